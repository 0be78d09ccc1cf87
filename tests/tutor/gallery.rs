use glam::{IVec2, ivec2};
use rasterlab::named::Named;
use rasterlab::pipeline::Device;
use rasterlab::tutor::checker::TestScene;
use rasterlab::tutor::gallery::{Exhibit, exhibit};
use rasterlab::tutor::{Mistake, Picture, Renderer, Scene};

const MOMENTS: [f32; 6] = [0.0, 0.13, 0.25, 0.41, 0.58, 0.75];

pub fn drawn_by_the_device(scene: &Scene) -> Picture {
    let mut device = Device::new(scene.size.x, scene.size.y).unwrap();
    scene.draw(&mut device).unwrap();
    Picture { size: scene.size, pixels: device.frame().pixels().to_vec() }
}

#[test]
fn without_a_mistake_the_renderer_draws_what_the_device_draws() {
    let exhibits = Mistake::ALL
        .iter()
        .flat_map(|&mistake| MOMENTS.map(|at| (mistake.name(), exhibit(mistake, at))));
    let tests = TestScene::ALL.iter().map(|test| (test.name(), Exhibit::Scene(test.scene())));
    for (name, exhibit) in exhibits.chain(tests) {
        let (Exhibit::Scene(scene) | Exhibit::Outlined(scene)) = exhibit else { continue };
        let real = drawn_by_the_device(&scene);
        let nudged = Renderer::NUDGED.map(|renderer| renderer.render(&scene));
        let ours = Renderer::CORRECT.render(&scene).conceding(&real, &nudged);
        assert_eq!(ours.differing(&real).count(), 0, "{name}");
    }
}

#[test]
fn every_mistake_shows_throughout_its_exhibit() {
    for &mistake in Mistake::ALL {
        for moment in MOMENTS {
            let exhibit = exhibit(mistake, moment);
            let (right, wrong) =
                (exhibit.draw(Renderer::CORRECT), exhibit.draw(Renderer::making(mistake)));
            assert!(right.differing(&wrong).count() >= 3, "{mistake:?} at {moment}");
        }
    }
}

#[test]
fn a_mistake_in_another_stage_changes_nothing() {
    let flat = TestScene::Flat.scene();
    let right = Renderer::CORRECT.render(&flat);
    for mistake in
        [Mistake::ReversedDepth, Mistake::FlippedV, Mistake::InwardNormals, Mistake::MatrixOrder]
    {
        assert_eq!(Renderer::making(mistake).render(&flat), right, "{mistake:?}");
    }
}

#[test]
fn the_mistaken_lines_are_those_worked_out_on_paper() {
    let line =
        |mistake, a: (i32, i32), b: (i32, i32)| Renderer::making(mistake).line(a.into(), b.into());
    let cells =
        |cells: &[(i32, i32)]| cells.iter().map(|&(x, y)| ivec2(x, y)).collect::<Vec<IVec2>>();
    assert_eq!(line(Mistake::AlwaysAlongX, (0, 0), (2, 6)), cells(&[(0, 0), (1, 3), (2, 6)]));
    assert_eq!(line(Mistake::OneWayLoop, (3, 0), (0, 1)), []);
    assert_eq!(line(Mistake::Truncation, (0, 0), (3, 1)), cells(&[(0, 0), (1, 0), (2, 0), (3, 1)]));
    assert_eq!(line(Mistake::DirectedTies, (0, 0), (2, 1)), cells(&[(0, 0), (1, 0), (2, 1)]));
    assert_eq!(line(Mistake::DirectedTies, (2, 1), (0, 0)), cells(&[(2, 1), (1, 1), (0, 0)]));
}
