//! Primitives are set up, queued and painted many at a time, which must not show.

use crate::support::*;
use glam::{Vec3, Vec3Swizzles, ivec2};
use rasterlab::named::Named;
use rasterlab::pipeline::{
    Blend, Cull, DrawOptions, Fill, Filter, Light, Mesh, Shading, Stats, Topology,
};
use rasterlab::raster::{Color, Texture};

#[check]
fn one_draw_of_many_triangles_equals_a_draw_of_each() {
    let size = ivec2(301, 97);
    let texture = Texture::new(2, 2, &std::array::from_fn::<_, 16, _>(|i| 16 * i as u8)).unwrap();
    for_seeds(120, |seed, rng| {
        // Triangles from under a pixel to over the picture, some of them through the near plane.
        let (count, mut positions) = (rng.u32(1..90), Vec::new());
        for _ in 0..count {
            let middle = (random_color(rng) * 2.4 - 1.2).with_z(1.0) * between(rng, 0.6, 4.0);
            let reach = [0.02, 0.3, 1.0, 6.0][rng.usize(..4)];
            positions.extend([(); 3].map(|()| middle + (random_color(rng) - 0.5) * reach));
        }
        let colors: Vec<Vec3> = positions.iter().map(|_| random_color(rng)).collect();
        let uvs = colors.iter().map(|color| color.xy()).collect();
        let mesh = Mesh::new(positions).with_colors(colors).unwrap().with_uvs(uvs).unwrap();
        let options = DrawOptions {
            matrix: Z_IS_W,
            fill: [Fill::Solid, Fill::Solid, Fill::Wireframe, Fill::Points][seed as usize % 4],
            cull: *rng.choice(Cull::ALL).unwrap(),
            shading: *rng.choice(Shading::ALL).unwrap(),
            blend: *rng.choice(Blend::ALL).unwrap(),
            filter: *rng.choice(Filter::ALL).unwrap(),
            light: rng.bool().then(|| Light { specular: 0.5, two_sided: true, ..Light::default() }),
            texture: rng.bool().then_some(&texture),
            depth_test: rng.bool(),
            alpha: 0.6,
            ..Default::default()
        };

        let (mut together, mut apart, mut sum) = (device(size), device(size), Stats::default());
        for first in (0..count).map(|triangle| 3 * triangle) {
            sum += apart.draw(&mesh, &DrawOptions { first, count: Some(3), ..options }).unwrap();
        }
        assert_eq!(together.draw(&mesh, &options).unwrap(), sum, "seed {seed}");
        for pixel in pixels(size) {
            let [found, expected] =
                [&together, &apart].map(|device| (at(device, pixel), device.frame().depth(pixel)));
            assert_eq!(found, expected, "seed {seed}, {pixel}");
        }
    });
}

#[check]
fn indices_draw_what_their_vertices_would() {
    let size = ivec2(40, 30);
    let mut indexed = device(size);
    for_seeds(100, |seed, rng| {
        // From few indices scattered over many vertices, to many that share a few.
        let positions: Vec<Vec3> =
            (0..rng.u32(1..8) << (seed % 8)).map(|_| random_color(rng) * 2.0 - 1.0).collect();
        let indices: Vec<u32> = (0..30).map(|_| rng.u32(..positions.len() as u32)).collect();
        let listed = Mesh::new(indices.iter().map(|&index| positions[index as usize]).collect());
        let topology = *rng.choice(Topology::ALL).unwrap();
        let options =
            DrawOptions { topology, first: rng.u32(..9), count: Some(rng.u32(..22)), ..counting() };

        // The device is reused, so that it still holds the vertices of earlier meshes.
        indexed.clear(Color::BLACK);
        indexed.draw(&Mesh::new(positions).with_indices(indices).unwrap(), &options).unwrap();
        let expected = draw(size, &listed, &options);
        assert!(indexed.frame().pixels() == expected.frame().pixels(), "seed {seed}");
    });
}
