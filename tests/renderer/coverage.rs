//! Exactly which pixels are drawn.

use crate::support::*;
use fastrand::Rng;
use glam::{IVec2, Vec2, Vec3, ivec2, vec2};
use rasterlab::pipeline::{DrawOptions, Mesh};
use rasterlab::raster::triangle::{Triangle, center};

/// Coverage without a fill rule or a bounding box: the sample is nudged right, and a far smaller
/// way down, after which it lies on no edge.
fn covers_nudged(corners: [IVec2; 3], pixel: IVec2) -> bool {
    let scaled = |point: IVec2| (i128::from(point.x) << 60, i128::from(point.y) << 60);
    let (x, y) = scaled(center(pixel));
    let sides = [0, 1, 2].map(|i| {
        let (from, along) = (scaled(corners[i]), corners[(i + 1) % 3] - corners[i]);
        (i128::from(along.x) * (y + 1 - from.1) - i128::from(along.y) * (x + (1 << 30) - from.0))
            .signum()
    });
    sides == [1; 3] || sides == [-1; 3]
}

/// Triangles of every size from a fraction of a pixel up, often with corners on pixel centres.
fn random_corners(rng: &mut Rng, size: IVec2, largest: u32) -> [IVec2; 3] {
    let middle = ivec2(rng.i32(0..size.x * 256), rng.i32(0..size.y * 256));
    let (radius, grid) =
        (rng.i32(128..256) << rng.u32(0..=largest), [1, 1, 128, 256][rng.usize(..4)]);
    let mut corner =
        || (middle + ivec2(rng.i32(-radius..radius), rng.i32(-radius..radius))) / grid * grid + 128;
    let [a, b, c] = [corner(), corner(), corner()];
    let sliver = (a + b) / 2 + ivec2(rng.i32(-2..3), rng.i32(-2..3));
    [a, b, if rng.u8(..5) == 0 { sliver } else { c }]
}

fn assert_exact(size: IVec2, triangles: &[[IVec2; 3]], seed: u64) {
    let mut expected = vec![0; size.element_product() as usize];
    for triangle in triangles.iter().filter_map(|&corners| Triangle::new(corners)) {
        for (pixel, sample) in triangle.samples(size) {
            expected[(pixel.y * size.x + pixel.x) as usize] += u8::from(sample.covered);
        }
    }
    let mesh = Mesh::new(triangles.as_flattened().iter().map(|&point| ndc(point, size)).collect());
    let device = draw(size, &mesh, &counting());
    for (pixel, expected) in pixels(size).zip(expected) {
        assert_eq!(at(&device, pixel).r, expected, "seed {seed}, pixel {pixel} of {size}");
    }
}

#[check]
fn the_top_left_rule_equals_nudging_the_sample() {
    let size = ivec2(12, 12);
    for_seeds(2000, |seed, rng| {
        let corners = random_corners(rng, size, 4);
        let samples =
            Triangle::new(corners).into_iter().flat_map(|triangle| triangle.samples(size));
        let covered = samples.filter(|(_, sample)| sample.covered).map(|(pixel, _)| pixel);
        assert!(
            covered.eq(pixels(size).filter(|&pixel| covers_nudged(corners, pixel))),
            "seed {seed}"
        );
    });
}

#[check]
fn the_kernel_covers_what_the_scalar_rasterizer_does() {
    for_seeds(1000, |seed, rng| {
        let size = ivec2(rng.i32(1..140), rng.i32(1..140));
        let triangles: Vec<_> =
            (0..rng.usize(1..80)).map(|_| random_corners(rng, size, 8)).collect();
        assert_exact(size, &triangles, seed);
    });
}

#[check]
fn coverage_is_exact_in_the_largest_pictures_and_across_the_guard_band() {
    for (seed, size) in
        (0..).zip([ivec2(4096, 4096), ivec2(4093, 61), ivec2(3, 4095), ivec2(256, 256)])
    {
        let rng = &mut Rng::with_seed(seed);
        let triangles: Vec<_> = (0..100).map(|_| random_corners(rng, size, 12)).collect();
        assert_exact(size, &triangles, seed);
    }
}

/// A grid of jittered quadrilaterals over ±`reach`, each split at random and wound at random.
fn tiling(rng: &mut Rng, reach: f32, mut place: impl FnMut(&mut Rng, Vec2) -> Vec3) -> Mesh {
    let cells = rng.u32(1..40);
    let mut positions = Vec::new();
    for node in pixels(IVec2::splat(cells as i32 + 1)) {
        let jitter = vec2(between(rng, -0.2, 0.2), between(rng, -0.2, 0.2));
        positions.push(place(rng, ((node.as_vec2() + jitter) / cells as f32 * 2.0 - 1.0) * reach));
    }
    let mut indices = Vec::new();
    for cell in pixels(IVec2::splat(cells as i32)) {
        let first = cell.y as u32 * (cells + 1) + cell.x as u32;
        let mut around = [first, first + 1, first + cells + 2, first + cells + 1];
        around.rotate_left(rng.usize(..4));
        for mut triangle in [[around[0], around[1], around[2]], [around[0], around[2], around[3]]] {
            rng.shuffle(&mut triangle);
            indices.extend(triangle);
        }
    }
    Mesh::new(positions).with_indices(indices).unwrap()
}

#[check]
fn a_tiling_touches_each_pixel_once() {
    for_seeds(400, |seed, rng| {
        let size = ivec2(rng.i32(1..150), rng.i32(1..150));
        // The larger reaches cross the guard band, so that triangles are cut.
        let reach = [1.7, 1.7, 10.0, 2e3, 1e5][seed as usize % 5];
        let mesh = tiling(rng, reach, |rng, at| at.extend(1.0) * between(rng, 1.0, 50.0));
        let device = draw(size, &mesh, &DrawOptions { matrix: Z_IS_W, ..counting() });
        assert!(device.frame().pixels().iter().all(|pixel| pixel.r == 1), "seed {seed}");
    });
}

#[check]
fn a_tiling_cut_by_the_near_and_far_planes_touches_each_pixel_between_them_once() {
    for_seeds(400, |seed, rng| {
        let size = ivec2(rng.i32(20..150), rng.i32(20..150));
        // A floor, from behind the eye to beyond the far plane.
        let height = between(rng, 0.1, 8.0);
        let mesh = tiling(rng, 200.0, |_, at| Vec3::new(at.x, -height, at.y));
        let device = draw(size, &mesh, &DrawOptions { matrix: Z_IS_W, ..counting() });
        for pixel in pixels(size) {
            let below_horizon = -ndc(center(pixel), size).y;
            let margin = (below_horizon - height / 64.0).min(height / 0.5 - below_horizon);
            let count = at(&device, pixel).r;
            let is_on_the_cut = margin.abs() < 0.02 / size.y as f32;
            assert!(
                count == u8::from(margin > 0.0) || (is_on_the_cut && count <= 1),
                "seed {seed}, {pixel}"
            );
        }
    });
}
