//! The colours and depths of the kernel against the scalar definitions.

use crate::support::*;
use fastrand::Rng;
use glam::{IVec2, Mat4, Vec2, Vec3, Vec4, ivec2, vec2, vec3};
use rasterlab::pipeline::{Blend, Device, DrawOptions, Filter, Light, Mesh, Shading};
use rasterlab::raster::triangle::{Triangle, center};
use rasterlab::raster::{Color, Texture};
use std::array::from_fn;
use std::ops::{Add, Mul};

/// A triangle in perspective, of any size, whose corners land exactly on known subpixels.
struct Scene {
    size: IVec2,
    triangle: Triangle,
    positions: [Vec3; 3],
}

impl Scene {
    fn random(rng: &mut Rng) -> Self {
        Self::with_distances(rng, |rng| between(rng, 1.0, 8.0))
    }

    fn with_distances(rng: &mut Rng, distance: impl Fn(&mut Rng) -> f32) -> Self {
        let size = ivec2(rng.i32(100..130), rng.i32(100..130));
        let radius = 256 << rng.u32(1..8);
        let corners =
            from_fn(|_| size * 128 + ivec2(rng.i32(-radius..radius), rng.i32(-radius..radius)));
        let positions = corners.map(|corner| ndc(corner, size).with_z(1.0) * distance(rng));
        Self { size, triangle: Triangle::new(corners).unwrap(), positions }
    }

    fn mesh(&self) -> Mesh {
        Mesh::new(self.positions.to_vec())
    }

    fn draw(&self, mesh: &Mesh, options: DrawOptions) -> Device {
        draw(self.size, mesh, &DrawOptions { matrix: Z_IS_W, ..options })
    }

    fn covered(&self) -> impl Iterator<Item = IVec2> {
        self.triangle
            .samples(self.size)
            .filter(|(_, sample)| sample.covered)
            .map(|(pixel, _)| pixel)
    }

    /// Perspective-correct interpolation.
    fn mix<T: Mul<f32, Output = T> + Add<Output = T>>(&self, point: IVec2, [a, b, c]: [T; 3]) -> T {
        let weights = self.triangle.sample(point).weights / Vec3::from(self.positions.map(|p| p.z));
        let weights = weights / weights.element_sum();
        a * weights.x + b * weights.y + c * weights.z
    }

    fn assert_near(
        &self,
        device: &Device,
        levels: u8,
        seed: u64,
        expected: impl Fn(IVec2) -> Color,
    ) {
        for pixel in self.covered() {
            let (found, expected) = (at(device, pixel), expected(center(pixel)));
            assert!(
                distance(found, expected) <= levels,
                "seed {seed}, {pixel}: {found:?}, not {expected:?}"
            );
        }
    }
}

#[check]
fn colors_and_depths_are_perspective_correct() {
    for_seeds(300, |seed, rng| {
        let (scene, colors) = (Scene::random(rng), from_fn(|_| random_color(rng)));
        let mesh = scene.mesh().with_colors(colors.to_vec()).unwrap();
        let device = scene.draw(&mesh, DrawOptions { depth_test: true, ..Default::default() });
        scene.assert_near(&device, 1, seed, |point| scene.mix(point, colors).into());
        for pixel in scene.covered() {
            let depth =
                Z_IS_W.project_point3(scene.mix(center(pixel), scene.positions)).z / 2.0 + 0.5;
            assert!((device.frame().depth(pixel).unwrap() - depth).abs() < 1e-6, "seed {seed}");
        }
    });
}

#[check]
fn the_slightest_perspective_is_left_out_only_where_it_cannot_show() {
    for_seeds(300, |seed, rng| {
        let farthest = 1.0 + 0.5_f32.powi(rng.i32(3..10));
        let scene = Scene::with_distances(rng, |rng| if rng.bool() { 1.0 } else { farthest });
        let colors = from_fn(|_| random_color(rng).round());
        let mesh = scene.mesh().with_colors(colors.to_vec()).unwrap();
        let device = scene.draw(&mesh, DrawOptions::default());
        scene.assert_near(&device, 1, seed, |point| scene.mix(point, colors).into());
    });
}

#[check]
fn colors_stay_true_toward_the_horizon() {
    for_seeds(300, |seed, rng| {
        let scene = Scene::with_distances(rng, |rng| 2.0_f32.powi(rng.i32(0..30)));
        let colors = from_fn(|_| random_color(rng).round());
        let mesh = scene.mesh().with_colors(colors.to_vec()).unwrap();
        let matrix = Mat4::from_cols(Vec4::X, Vec4::Y, Vec4::W, Vec4::ZERO);
        let device = draw(scene.size, &mesh, &DrawOptions { matrix, ..Default::default() });
        scene.assert_near(&device, 1, seed, |point| scene.mix(point, colors).into());
    });
}

#[check]
fn colors_without_perspective_stay_true_along_the_longest_rows() {
    let size = ivec2(1500, 9);
    for_seeds(100, |seed, rng| {
        let corners = from_fn(|_| ivec2(rng.i32(0..1500 * 256) >> (seed % 8), rng.i32(-999..3333)));
        let colors: [Vec3; 3] = from_fn(|_| random_color(rng).round());
        let mesh = Mesh::new(corners.map(|corner| ndc(corner, size)).to_vec());
        let blend = [Blend::None, Blend::Add][rng.usize(..2)];
        let device = draw(
            size,
            &mesh.with_colors(colors.to_vec()).unwrap(),
            &DrawOptions { blend, ..Default::default() },
        );
        for (pixel, sample) in
            Triangle::new(corners).unwrap().samples(size).filter(|(_, sample)| sample.covered)
        {
            let expected = glam::Mat3::from_cols(colors[0], colors[1], colors[2]) * sample.weights;
            assert!(distance(at(&device, pixel), expected.into()) <= 1, "seed {seed}, {pixel}");
        }
    });
}

#[check]
fn light_follows_blinn_phong_per_primitive_vertex_or_pixel() {
    for_seeds(200, |seed, rng| {
        let (scene, colors) = (Scene::random(rng), from_fn(|_| random_color(rng)));
        let mut toward_eye = || (random_color(rng) - vec3(0.5, 0.5, 1.3)).normalize();
        let (normals, direction) = (from_fn(|_| toward_eye()), toward_eye());
        let shininess = rng.u32(1..70);
        let lit = |color: Vec3, normal: Vec3, position: Vec3| {
            let (normal, halfway) =
                (normal.normalize(), (direction - position.normalize()).normalize());
            let facing = normal.dot(direction).max(0.0);
            let highlight = normal.dot(halfway).max(0.0).powi(shininess as i32) * facing.ceil();
            (color * (0.1 + 0.9 * facing) + 0.6 * highlight).min(Vec3::ONE)
        };
        let at_vertices = from_fn(|i| lit(colors[i], normals[i], scene.positions[i]));

        let long_normals = normals.map(|normal| normal * between(rng, 0.1, 9.0)).to_vec();
        let mesh =
            scene.mesh().with_colors(colors.to_vec()).unwrap().with_normals(long_normals).unwrap();
        let light = Light {
            direction: direction * 3.0,
            ambient: 0.1,
            specular: 0.6,
            shininess,
            ..Light::default()
        };
        let draw = |shading| {
            scene.draw(&mesh, DrawOptions { shading, light: Some(light), ..Default::default() })
        };
        scene.assert_near(&draw(Shading::Flat), 1, seed, |_| at_vertices[0].into());
        scene.assert_near(&draw(Shading::Gouraud), 1, seed, |point| {
            scene.mix(point, at_vertices).into()
        });
        scene.assert_near(&draw(Shading::Phong), 1, seed, |point| {
            let [color, normal, position] =
                [colors, normals, scene.positions].map(|all| scene.mix(point, all));
            lit(color, normal, position).into()
        });
    });
}

fn random_texture(rng: &mut Rng) -> Texture {
    let (width, height) = (rng.u32(1..70), rng.u32(1..70));
    let rgba: Vec<u8> = (0..4 * width * height).map(|_| rng.u8(..)).collect();
    Texture::new(width, height, &rgba).unwrap()
}

#[check]
fn textures_are_sampled_as_the_scalar_sampler_does() {
    for_seeds(200, |seed, rng| {
        let (scene, texture) = (Scene::random(rng), random_texture(rng));
        let uvs: [Vec2; 3] = from_fn(|_| vec2(between(rng, -2.0, 2.0), between(rng, -2.0, 2.0)));
        let color = if rng.bool() { Color::WHITE } else { random_color(rng).into() };
        let tinted = |texel: Color| Color::from(Vec3::from(texel) * Vec3::from(color));
        let mesh = scene.mesh().with_uvs(uvs.to_vec()).unwrap();
        let texture = &texture;
        let draw = |filter| {
            scene.draw(
                &mesh,
                DrawOptions { texture: Some(texture), filter, color, ..Default::default() },
            )
        };

        for (filter, levels) in [(Filter::Bilinear, 3), (Filter::Trilinear, 4)] {
            scene.assert_near(&draw(filter), levels, seed, |point| {
                let slope = |step: IVec2| {
                    (scene.mix(point + step, uvs) - scene.mix(point - step, uvs)) * 32.0
                };
                let level = texture.mip_level(slope(4 * IVec2::X), slope(4 * IVec2::Y));
                tinted(texture.sample(scene.mix(point, uvs), filter, level))
            });
        }

        // Within 1/256 of a texel's border, either side is right.
        let (nearest, slack) = (draw(Filter::Nearest), 1.0 / 256.0 / texture.size().as_vec2());
        for pixel in scene.covered() {
            let uv = scene.mix(center(pixel), uvs);
            let nearby = [slack, -slack, slack.with_x(-slack.x), slack.with_y(-slack.y)];
            let texels = nearby.map(|off| tinted(texture.sample(uv + off, Filter::Nearest, 0.0)));
            assert!(
                texels.iter().any(|&texel| distance(texel, at(&nearest, pixel)) <= 1),
                "seed {seed}"
            );
        }
    });
}

#[check]
fn blending_adds_or_covers_by_opacity() {
    for_seeds(100, |seed, rng| {
        let scene = Scene::random(rng);
        let (below, color, alpha) = (random_color(rng).into(), random_color(rng).into(), rng.f32());
        let glass = Texture::new(1, 1, &[255, 255, 255, 102]).unwrap();
        for (blend, texture, expected) in [
            (Blend::Add, None, Color::from(Vec3::from(below) + Vec3::from(color))),
            (Blend::Alpha, None, Color::mix(below, color, alpha)),
            (Blend::Alpha, Some(&glass), Color::mix(below, color, alpha * 0.4)),
            (Blend::None, Some(&glass), color),
        ] {
            let mut device = device(scene.size);
            device.clear(below);
            let options =
                DrawOptions { matrix: Z_IS_W, blend, texture, color, alpha, ..Default::default() };
            device.draw(&scene.mesh(), &options).unwrap();
            scene.assert_near(&device, u8::from(blend == Blend::Alpha), seed, |_| expected);
            assert!(device.frame().pixels().iter().all(|pixel| pixel.a == 255));
        }
    });
}
