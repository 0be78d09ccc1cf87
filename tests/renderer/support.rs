//! What the renderer's tests share.

use fastrand::Rng;
use glam::{IVec2, Mat4, Vec3, Vec4, ivec2, vec3};
use rasterlab::pipeline::{Blend, Device, DrawOptions, Mesh};
use rasterlab::raster::Color;

#[cfg(not(target_arch = "wasm32"))]
pub use core::prelude::v1::test as check;
#[cfg(target_arch = "wasm32")]
pub use wasm_bindgen_test::wasm_bindgen_test as check;

/// Runs a property once for each of so many seeds.
pub fn for_seeds(count: u64, mut property: impl FnMut(u64, &mut Rng)) {
    (0..count).for_each(|seed| property(seed, &mut Rng::with_seed(seed)));
}

pub fn between(rng: &mut Rng, low: f32, high: f32) -> f32 {
    low + (high - low) * rng.f32()
}

pub fn random_color(rng: &mut Rng) -> Vec3 {
    vec3(rng.f32(), rng.f32(), rng.f32())
}

pub fn device(size: IVec2) -> Device {
    Device::new(size.x as u32, size.y as u32).unwrap()
}

pub fn pixels(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
}

/// The normalised device coordinates of a point given in subpixels.
pub fn ndc(point: IVec2, size: IVec2) -> Vec3 {
    let ndc = point.as_dvec2() / size.as_dvec2() / 128.0 - 1.0;
    vec3(ndc.x as f32, -ndc.y as f32, 0.0)
}

/// Takes a position's z as its w, and puts the near plane at w = 0.5 and the far one at 64.
pub const Z_IS_W: Mat4 = Mat4::from_cols(
    Vec4::X,
    Vec4::Y,
    Vec4::new(0.0, 0.0, 64.5 / 63.5, 1.0),
    Vec4::new(0.0, 0.0, -64.0 / 63.5, 0.0),
);

/// Options with which a pixel's red counts how often it was drawn.
pub fn counting() -> DrawOptions<'static> {
    DrawOptions { blend: Blend::Add, color: Color::rgb(1, 0, 0), ..Default::default() }
}

pub fn draw(size: IVec2, mesh: &Mesh, options: &DrawOptions) -> Device {
    let mut device = device(size);
    device.draw(mesh, options).unwrap();
    device
}

pub fn at(device: &Device, pixel: IVec2) -> Color {
    device.frame().get(pixel).unwrap()
}

/// The most by which a channel differs.
pub fn distance(a: Color, b: Color) -> u8 {
    a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b))
}
