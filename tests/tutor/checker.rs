use crate::gallery::drawn_by_the_device;
use rasterlab::named::Named;
use rasterlab::raster::Color;
use rasterlab::tutor::checker::{Checker, TestScene};
use rasterlab::tutor::{Mistake, Renderer};

#[test]
fn the_real_pipeline_passes() {
    for &test in TestScene::ALL {
        let checker = Checker::new(test);
        let picture = drawn_by_the_device(&checker.scene);
        let finding = checker.check(&picture);
        assert_eq!((finding.undone, finding.mistake), (vec![], None));
        assert_eq!(checker.fairest(&picture).differing(&picture).count(), 0);
    }
}

#[test]
fn each_mistake_is_named_even_in_a_flipped_picture_with_swapped_channels() {
    for &test in TestScene::ALL {
        let checker = Checker::new(test);
        for suspect in Renderer::suspects(test.mistakes()).into_iter().chain([Renderer::CORRECT]) {
            let picture = suspect.render(&checker.scene);
            let finding = checker.check(&picture);
            assert_eq!((finding.undone, finding.mistake), (vec![], suspect.mistake), "{suspect:?}");

            // An empty picture is the same either way up.
            if !suspect.makes(Mistake::DepthClearedNear) {
                let finding = checker.check(&picture.upside_down().with_red_and_blue_swapped());
                assert_eq!(finding.undone, [Mistake::UpsideDown, Mistake::SwappedChannels]);
                assert_eq!((finding.mistake, finding.mended), (suspect.mistake, picture));
            }
        }
    }
}

#[test]
fn noise_is_given_no_name() {
    for &test in TestScene::ALL {
        let checker = Checker::new(test);
        let (mut picture, mut random) = (checker.right.clone(), fastrand::Rng::with_seed(1));
        picture.pixels.fill_with(|| Color::hex(random.u32(..)));
        let finding = checker.check(&picture);
        assert_eq!((finding.undone, finding.mistake), (vec![], None));
    }
}
