//! What labs allocate, counted byte by byte.

use crate::every_lab::act_at_random;
use crate::support::*;
use allocation_counter::measure;
use fastrand::Rng;
use rasterlab::labs::entries;

#[test]
fn a_figure_leaves_nothing_behind() {
    for entry in entries() {
        let usage = measure(|| {
            let (mut figure, mut rng) = (open(entry.name, ""), Rng::with_seed(5));
            for _ in 0..60 {
                act_at_random(&mut figure, &mut rng);
                figure.draw().unwrap();
            }
        });
        assert_eq!(usage.bytes_current, 0, "{}", entry.name);
    }
}

#[test]
fn the_largest_knot_is_built_by_drawing_takes_no_spare_room_and_is_given_back() {
    let mut figure = open("models", "resolution=40");
    figure.draw().unwrap();
    let set = measure(|| assert_eq!(apply(&mut figure, "scene=knot&detail=100"), []));
    assert!(set.bytes_max < 100_000, "{set:?}");

    // Each vertex takes 44 bytes in the mesh and 16 in the device, and each triangle 12.
    let needed = 2501 * 201 * (44 + 16) + 1_000_000 * 12;
    let drawn = measure(|| drop(pixels(&mut figure)));
    assert!(drawn.bytes_max < needed + 500_000, "{drawn:?}");

    let returned = measure(|| {
        apply(&mut figure, "scene=ship");
        figure.release();
        figure.draw().unwrap();
    });
    assert!(drawn.bytes_current + returned.bytes_current < 1000, "{returned:?}");
}
