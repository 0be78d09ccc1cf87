//! Topologies, fill modes, culling, depth and lines, in pictures small enough to read.

use crate::support::*;
use glam::{IVec2, Vec2, Vec2Swizzles, Vec3, ivec2, vec3};
use rasterlab::pipeline::{Cull, Device, DrawOptions, Fill, Light, Mesh, Shading, Stats, Topology};
use rasterlab::raster::Color;
use rasterlab::raster::line::{Walk, bresenham};
use rasterlab::raster::triangle::center;

const SIZE: IVec2 = ivec2(5, 5);

/// Clockwise from the top left, each with its own number as its red.
fn square() -> Mesh {
    let corners = [(0, 0), (4, 0), (4, 4), (0, 4)].map(|pixel| ndc(center(pixel.into()), SIZE));
    let colors = [1.0, 2.0, 3.0, 4.0].map(|red| vec3(red / 255.0, 0.0, 0.0));
    Mesh::new(corners.to_vec()).with_colors(colors.to_vec()).unwrap()
}

fn reds(mesh: &Mesh, options: DrawOptions) -> String {
    let device = draw(SIZE, mesh, &DrawOptions { shading: Shading::Flat, ..options });
    let digit = |pixel: &Color| char::from(b".1234"[usize::from(pixel.r)]);
    let rows = device.frame().pixels().chunks(5).map(|row| row.iter().map(digit).collect());
    rows.collect::<Vec<String>>().join(" ")
}

#[check]
fn each_topology_takes_flat_color_from_its_first_vertex() {
    for (topology, expected) in [
        (Topology::PointList, "1...2 ..... ..... ..... 4...3"),
        (Topology::LineList, "11111 ..... ..... ..... 33333"),
        (Topology::LineStrip, "11112 ....2 ....2 ....2 33333"),
        (Topology::TriangleList, "1111. .111. ..11. ...1. ....."),
        (Topology::TriangleStrip, "1111. .112. ..22. .222. ....."),
        (Topology::TriangleFan, "2222. 3222. 3322. 3332. ....."),
    ] {
        assert_eq!(reds(&square(), DrawOptions { topology, ..Default::default() }), expected);
    }
}

#[check]
fn fill_modes_draw_edges_or_corners() {
    let filled = |fill| reds(&square(), DrawOptions { fill, ..Default::default() });
    assert_eq!(filled(Fill::Wireframe), "11111 .1..1 ..1.1 ...11 ....1");
    assert_eq!(filled(Fill::Points), "1...1 ..... ..... ..... ....1");
}

#[check]
fn a_range_reads_vertices_or_indices() {
    let points = |first, count| DrawOptions {
        topology: Topology::PointList,
        first,
        count,
        ..Default::default()
    };
    let indexed = square().with_indices(vec![3, 0, 2, 1, 1]).unwrap();
    assert_eq!(reds(&square(), points(1, Some(2))), "....2 ..... ..... ..... ....3");
    assert_eq!(reds(&indexed, points(0, Some(2))), "1.... ..... ..... ..... 4....");
    assert_eq!(reds(&indexed, points(2, None)), "....2 ..... ..... ..... ....3");
    assert_eq!(reds(&indexed, points(5, None)), "..... ..... ..... ..... .....");
}

#[check]
fn all_of_a_strip_faces_one_way_even_when_it_is_clipped() {
    let floor = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 4.0), (1.0, 4.0), (-1.0, 5.0), (1.0, 5.0)];
    let mesh = Mesh::new(floor.map(|(x, z)| vec3(x, -1.0, z)).to_vec());
    for (cull, culled) in [(Cull::None, 0), (Cull::Back, 0), (Cull::Front, 4)] {
        let options =
            DrawOptions { topology: Topology::TriangleStrip, matrix: Z_IS_W, cull, ..counting() };
        let stats = device(SIZE).draw(&mesh, &options).unwrap();
        assert_eq!(stats, Stats { submitted: 4, culled, clipped: 0, drawn: 4 - culled });
    }
}

#[check]
fn triangles_beyond_any_plane_count_as_clipped() {
    for away in [Vec3::X, Vec3::Y, Vec3::Z].into_iter().flat_map(|axis| [3.0 * axis, -3.0 * axis]) {
        let mesh = Mesh::new(square().positions().iter().map(|&corner| corner + away).collect());
        assert_eq!(device(SIZE).draw(&mesh, &counting()).unwrap().clipped, 1, "{away}");
    }
}

#[check]
fn only_nearer_fragments_pass_the_depth_test() {
    for fill in [Fill::Solid, Fill::Wireframe, Fill::Points] {
        let mut device = device(SIZE);
        let mut draw_at = |z: f32| {
            let mesh =
                Mesh::new(square().positions().iter().map(|corner| corner.with_z(z)).collect());
            device.draw(&mesh, &DrawOptions { fill, depth_test: true, ..counting() }).unwrap();
            at(&device, IVec2::ZERO).r
        };
        assert_eq!([0.5, 0.5, 0.75, -0.5].map(&mut draw_at), [1, 1, 1, 2]);
        assert_eq!(device.frame().depth(IVec2::ZERO), Some(0.25));
    }
}

#[check]
fn lines_are_bresenhams_with_colors_mixed_along_them() {
    for_seeds(200, |seed, rng| {
        let reach = [6, 60, 800][seed as usize % 3];
        let ends = [(); 2].map(|()| ivec2(rng.i32(-reach / 3..reach), rng.i32(-20..60)));
        assert_draws_line(ivec2(700, 40), ends);
        assert_draws_line(ivec2(40, 700), ends.map(|end| end.yx()));
    });
}

#[check]
fn the_longest_lines_are_bresenhams_too() {
    for_seeds(6, |_, rng| {
        let from = ivec2(rng.i32(-4090..-3000), rng.i32(-4090..-3000));
        assert_draws_line(IVec2::splat(4096), [from, ivec2(rng.i32(7000..8190), 8100)]);
    });
}

fn assert_draws_line(size: IVec2, [from, to]: [IVec2; 2]) {
    let mesh = Mesh::new(vec![ndc(center(from), size), ndc(center(to), size)]);
    let mesh = mesh.with_colors(vec![Vec3::Z, Vec3::ONE]).unwrap();
    let options = DrawOptions { topology: Topology::LineList, ..Default::default() };
    let device = draw(size, &mesh, &options);
    let cells = bresenham(Walk::new(from, to)).map(|step| step.cell);
    let cells: Vec<_> = cells.filter(|&cell| device.frame().get(cell).is_some()).collect();
    assert_eq!(device.frame().pixels().iter().filter(|pixel| pixel.b > 0).count(), cells.len());
    for cell in cells {
        let steps = |to: IVec2| (to - from).abs().max_element() as f32;
        let along = steps(cell) / steps(to).max(1.0);
        assert!(distance(at(&device, cell), vec3(along, along, 1.0).into()) <= 1, "{from} to {to}");
    }
}

#[check]
fn two_sided_light_falls_on_the_side_that_is_seen() {
    // The square runs clockwise, so its face normal points away from the eye at +z.
    let mesh = Mesh::new(square().positions().to_vec());
    let with_normals = |normal| mesh.clone().with_normals(vec![normal; 4]).unwrap();
    let red = |mesh: &Mesh, two_sided, face_normals| {
        let light = Light { eye: Some(Vec3::Z), two_sided, face_normals, ..Light::default() };
        at(&draw(SIZE, mesh, &DrawOptions { light: Some(light), ..Default::default() }), IVec2::X).r
    };
    assert_eq!([red(&mesh, false, false), red(&mesh, true, false)], [51, 255]);
    assert_eq!(
        [red(&with_normals(Vec3::Z), false, false), red(&with_normals(Vec3::Z), false, true)],
        [255, 51]
    );
    assert_eq!(
        [Vec3::Z, -Vec3::Z].map(|normal| red(&with_normals(normal), true, false)),
        [255, 255]
    );
}

#[check]
fn clear_removes_whatever_was_drawn() {
    let mut device = Device::new(37, 23).unwrap();
    for_seeds(300, |seed, rng| {
        let reach = [0.2, 1.0, 1e4][rng.usize(..3)];
        let corner = |_| (Vec2::new(rng.f32(), rng.f32()) * 2.0 - 1.0).extend(0.0) * reach;
        let mesh = Mesh::new((0..3).map(corner).collect());
        let fill = [Fill::Solid, Fill::Wireframe, Fill::Points][rng.usize(..3)];
        device
            .draw(&mesh, &DrawOptions { fill, depth_test: rng.bool(), ..Default::default() })
            .unwrap();
        device.plot(ivec2(rng.i32(-40..80), rng.i32(-20..40)), Color::WHITE, 1.0);
        let color = Color::rgb(u8::from(rng.u8(..4) == 0), 0, 0);
        device.clear(color);
        let is_clear =
            |pixel| at(&device, pixel) == color && device.frame().depth(pixel) == Some(1.0);
        assert!(pixels(ivec2(37, 23)).all(is_clear), "seed {seed}");
    });
}
