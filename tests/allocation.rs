//! Steady drawing allocates nothing. A program of its own, because it replaces the allocator.
#![cfg(not(target_arch = "wasm32"))]

use glam::{Vec3, vec3};
use rasterlab::named::Named;
use rasterlab::pipeline::{Device, DrawOptions, Fill, Filter, Light, Mesh, Shading};
use rasterlab::raster::{Color, Texture};

#[test]
fn a_second_frame_allocates_nothing() {
    let clipped = [vec3(-1.0, -1.0, -3.0), vec3(1e5, -1.0, 0.0), Vec3::Y];
    let mesh = Mesh::new([clipped, Vec3::AXES.map(|corner| corner * 0.1)].concat());
    let texture = Texture::new(2, 2, &[255; 16]).unwrap();
    let mut device = Device::new(300, 200).unwrap();
    let mut frame = || {
        device.clear(Color::BLACK);
        for &fill in Fill::ALL {
            let options = DrawOptions {
                fill,
                shading: Shading::Phong,
                light: Some(Light::default()),
                texture: Some(&texture),
                filter: Filter::Trilinear,
                ..Default::default()
            };
            device.draw(&mesh, &options).unwrap();
        }
    };
    assert!(allocation_counter::measure(&mut frame).count_total > 0);
    assert_eq!(allocation_counter::measure(&mut frame).count_total, 0);
}
