//! Numbers that make no sense are drawn harmlessly or not at all; requests that make none are refused.

use crate::support::*;
use fastrand::Rng;
use glam::{Vec3, ivec2, vec2, vec3};
use rasterlab::named::Named;
use rasterlab::pipeline::{Device, DrawOptions, Fill, Light, Mesh};
use rasterlab::raster::{Color, Texture};

fn wild(rng: &mut Rng) -> f32 {
    let odd = [0.0, 1.0, 1e-40, 1e-20, 1e4, 1e9, 1e30, f32::MAX, f32::INFINITY, f32::NAN];
    between(rng, -1.0, 1.0).signum()
        * if rng.u8(..4) == 0 { odd[rng.usize(..odd.len())] } else { rng.f32() }
}

fn pick<T: Named>(rng: &mut Rng) -> T {
    T::ALL[rng.usize(..T::ALL.len())]
}

#[check]
fn wild_numbers_in_any_mode_leave_a_valid_picture() {
    let texture = Texture::new(5, 3, &[200; 60]).unwrap();
    for_seeds(4000, |seed, rng| {
        let mut vectors =
            || (0..9).map(|_| vec3(wild(rng), wild(rng), wild(rng))).collect::<Vec<_>>();
        let mesh =
            Mesh::new(vectors()).with_colors(vectors()).unwrap().with_normals(vectors()).unwrap();
        let mesh = mesh.with_uvs((0..9).map(|_| vec2(wild(rng), wild(rng))).collect()).unwrap();
        let mut matrix = [Z_IS_W, Default::default()][rng.usize(..2)];
        matrix.as_mut()[rng.usize(..16)] += wild(rng);
        let light = Light {
            direction: Vec3::splat(wild(rng)),
            specular: wild(rng),
            shininess: rng.u32(..) >> rng.u32(..32),
            ..Light::default()
        };
        let options = DrawOptions {
            matrix,
            topology: pick(rng),
            fill: pick(rng),
            shading: pick(rng),
            cull: pick(rng),
            blend: pick(rng),
            filter: pick(rng),
            light: rng.bool().then_some(light),
            texture: rng.bool().then_some(&texture),
            depth_test: rng.bool(),
            alpha: wild(rng),
            ..Default::default()
        };
        let size = ivec2(rng.i32(1..40), rng.i32(1..40));
        let device = draw(size, &mesh, &options);
        let is_valid = |pixel| {
            at(&device, pixel).a == 255
                && device.frame().depth(pixel).is_some_and(|depth| (-0.001..=1.0).contains(&depth))
        };
        assert!(pixels(size).all(is_valid), "seed {seed}");
    });
}

#[check]
fn a_triangle_with_a_corner_that_is_no_number_draws_nothing() {
    for (bad, axis) in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY]
        .into_iter()
        .flat_map(|bad| [0, 1, 2].map(|axis| (bad, axis)))
    {
        let mut corners = vec![vec3(-1.0, -1.0, 0.0), vec3(1.0, -1.0, 0.0), Vec3::Y];
        corners[2][axis] = bad;
        let device = draw(ivec2(9, 9), &Mesh::new(corners), &counting());
        assert_eq!(device.frame().pixels(), [Color::BLACK; 81]);
    }
}

#[check]
fn corners_at_1e30_still_cover_the_right_pixels() {
    let reds = |corners: [(f32, f32); 3], fill| {
        let mesh = Mesh::new(corners.map(|(x, y)| vec3(x, y, 0.0)).to_vec());
        let device = draw(ivec2(4, 2), &mesh, &DrawOptions { fill, ..counting() });
        device.frame().pixels().iter().map(|pixel| pixel.r).collect::<Vec<_>>()
    };
    let all_around = [(-1e30, -1e30), (1e30, -1e30), (0.0, 1e30)];
    assert_eq!(reds(all_around, Fill::Solid), [1; 8]);
    assert_eq!(reds(all_around, Fill::Wireframe), [0; 8]);
    assert_eq!(reds([(0.0, 0.0), (1e30, 0.0), (0.0, 1e30)], Fill::Solid), [0, 0, 1, 1, 0, 0, 0, 0]);
}

#[check]
fn refusals_name_their_cause() {
    let mesh = || Mesh::new(vec![Vec3::ZERO; 3]);
    let mut device = device(ivec2(2, 2));
    let mut draw = |first, count| {
        device.draw(&mesh(), &DrawOptions { first, count, ..Default::default() }).err()
    };
    for (error, expected) in [
        (
            mesh().with_colors(vec![Vec3::ONE]).err(),
            "colors, one for each vertex: expected 3, found 1",
        ),
        (mesh().with_indices(vec![0, 3]).err(), "indices[1] is 3, but the mesh has 3 vertices"),
        (draw(1, Some(3)), "first 1 and count 3 go past the mesh's end at 3"),
        (draw(4, None), "first 4 and count 0 go past"),
        (draw(2, Some(u32::MAX)), "go past"),
        (Device::new(4097, 1).err(), "4097 × 1, but each side must be 1 to 4096"),
        (Texture::new(0, 1, &[]).err(), "the texture's size is 0 × 1"),
        (Texture::new(2, 2, &[0; 15]).err(), "expected 16, found 15"),
    ] {
        assert!(error.is_some_and(|error| error.to_string().contains(expected)), "{error:?}");
    }
}
