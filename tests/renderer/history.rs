//! A watched pixel's history, against answers worked out by hand and against the picture.

use crate::support::*;
use glam::{IVec2, Vec3, ivec2, vec2, vec3};
use rasterlab::named::Named;
use rasterlab::pipeline::{
    Blend, Cull, DrawOptions, Fill, Filter, History, Light, Mesh, Outcome, Shading, Topology,
};
use rasterlab::raster::sprite::{Rect, Sprite};
use rasterlab::raster::{Color, Texture};

const SIZE: IVec2 = ivec2(8, 8);

/// A triangle with its corners in pixels, at a depth from 0 to 1.
fn triangle(corners: [(f32, f32); 3], depth: f32) -> Mesh {
    Mesh::new(corners.map(|(x, y)| vec3(x / 4.0 - 1.0, 1.0 - y / 4.0, 2.0 * depth - 1.0)).into())
}

fn history(pixel: IVec2, meshes: &[&Mesh], options: &DrawOptions) -> History {
    let mut device = device(SIZE);
    device.watch(Some(pixel));
    device.clear(Color::BLACK);
    for mesh in meshes {
        device.draw(mesh, options).unwrap();
    }
    device.history().unwrap().clone()
}

const CORNER: [(f32, f32); 3] = [(0.5, 0.5), (4.5, 0.5), (0.5, 4.5)];

#[check]
fn edges_weights_and_depths_are_those_worked_out_by_hand() {
    let [middle, far, near] = [0.5, 0.75, 0.25].map(|depth| triangle(CORNER, depth));
    let options = DrawOptions { depth_test: true, ..Default::default() };
    let History { fragments, .. } = history(ivec2(1, 2), &[&middle, &far, &near], &options);
    let tests: Vec<_> =
        fragments.iter().map(|f| (f.draw, f.depth, f.stored_depth, f.passed)).collect();
    assert_eq!(
        tests,
        [(0, 0.5, Some(1.0), true), (1, 0.75, Some(0.5), false), (2, 0.25, Some(0.5), true)]
    );
    assert_eq!(fragments[0].weights, vec3(0.25, 0.25, 0.5));
    assert_eq!(fragments[0].edges.iter().map(|e| e.value).collect::<Vec<_>>(), [4.0, 4.0, 8.0]);
}

#[check]
fn a_tie_is_kept_on_a_left_edge_and_lost_on_a_right_one() {
    let tie = |pixel| {
        let History { mut fragments, miss, .. } =
            history(pixel, &[&triangle(CORNER, 0.5)], &Default::default());
        let fragment = fragments.pop().or(miss).unwrap();
        (fragment.outcome, fragment.edges.iter().find(|edge| edge.value == 0.0).unwrap().top_left)
    };
    assert_eq!(tie(ivec2(0, 2)), (Outcome::Drawn, true));
    assert_eq!(tie(ivec2(2, 2)), (Outcome::Outside, false));
}

#[check]
fn an_empty_pixel_is_told_why_the_nearest_triangle_missed() {
    let why = |meshes: &[&Mesh], options: DrawOptions| {
        let history = history(ivec2(1, 1), meshes, &options);
        assert!(history.fragments.is_empty());
        history.miss.map(|miss| (miss.draw, miss.outcome))
    };
    let plain = DrawOptions::default();
    let large = triangle([(0.5, 0.5), (7.5, 0.5), (0.5, 7.5)], 0.5);
    let far = triangle([(6.0, 6.0), (8.0, 6.0), (6.0, 8.0)], 0.5);
    let near = triangle([(3.0, 0.0), (8.0, 0.0), (3.0, 3.0)], 0.5);
    let mut tilted = large.clone();
    tilted.positions_mut()[0].z = -2.0;
    let in_a_row = triangle([(0.0, 0.0), (2.0, 2.0), (4.0, 4.0)], 0.5);
    assert_eq!(why(&[], plain), None);
    assert_eq!(why(&[&far, &near, &far], plain), Some((1, Outcome::Outside)));
    assert_eq!(
        why(&[&near, &large], DrawOptions { cull: Cull::Back, ..plain }),
        Some((1, Outcome::Culled))
    );
    assert_eq!(
        why(&[&large], DrawOptions { fill: Fill::Wireframe, ..plain }),
        Some((0, Outcome::Unfilled))
    );
    assert_eq!(why(&[&near, &tilted], plain), Some((1, Outcome::Clipped)));
    assert_eq!(why(&[&triangle(CORNER, 1.5)], plain), Some((0, Outcome::Clipped)));
    assert_eq!(why(&[&far, &in_a_row], plain), Some((1, Outcome::Degenerate)));
}

#[check]
fn a_sprite_tells_its_texel_and_whether_that_is_the_key() {
    let sheet = [Color::WHITE, Color::BLACK, Color::hex(0x0c0c0c), Color::WHITE];
    let source = Rect::new(1, 0, 2, 1);
    let sprite =
        Sprite { name: "dot", sheet: &sheet, sheet_width: 4, source, key: Some(Color::BLACK) };
    let mut device = device(SIZE);
    device.watch(Some(ivec2(3, 3)));
    device.clear(Color::WHITE);
    for x in [3, 2, 5] {
        device.blit(sprite, ivec2(x, 3));
    }
    let fragments = &device.history().unwrap().fragments;
    let found: Vec<_> =
        fragments.iter().map(|f| (f.outcome, f.texels[0].place.x, f.color)).collect();
    assert_eq!(found, [(Outcome::Keyed, 1, Color::WHITE), (Outcome::Drawn, 2, sheet[2])]);
}

#[check]
fn a_long_history_keeps_its_beginning_and_its_end() {
    let history = history(ivec2(1, 1), &[&triangle(CORNER, 0.5); 300], &counting());
    assert_eq!((history.fragments.len(), history.omitted), (256, 44));
    assert_eq!(history.fragments[255].draw, 299);
}

/// Each number in a history is checked by working the pixel's colour out from it.
#[check]
fn watching_changes_nothing_and_accounts_for_the_colour() {
    let size = ivec2(37, 23);
    let mut explained = 0;
    for_seeds(1500, |seed, rng| {
        let texels: Vec<u8> = (0..4 * 16 * 12).map(|_| rng.u8(..)).collect();
        let texture = Texture::new(16, 12, &texels).unwrap();
        let mut vectors = |low, high| -> Vec<Vec3> {
            (0..9).map(|_| Vec3::from([(); 3].map(|()| between(rng, low, high)))).collect()
        };
        let positions = vectors(-3.0, 3.0).iter().map(|p| *p + 2.0 * Vec3::Z).collect();
        let uvs = vectors(-2.0, 2.0).iter().map(|uv| vec2(uv.x, uv.y)).collect();
        let mesh =
            Mesh::new(positions).with_normals(vectors(-1.0, 1.0)).unwrap().with_uvs(uvs).unwrap();
        let options = DrawOptions {
            topology: Topology::ALL[rng.usize(..4)],
            matrix: Z_IS_W,
            fill: Fill::ALL[rng.usize(..5) / 4],
            shading: Shading::ALL[rng.usize(..3)],
            light: rng.bool().then(|| Light { specular: 0.3, shininess: 4, ..Light::default() }),
            depth_test: rng.bool(),
            blend: Blend::ALL[rng.usize(..5) / 4],
            texture: rng.bool().then_some(&texture),
            filter: Filter::ALL[rng.usize(..3)],
            color: Color::rgb(160, 120, 80),
            ..Default::default()
        };
        let plain = draw(size, &mesh, &options);
        let drawn: Vec<_> = pixels(size).filter(|&p| at(&plain, p) != Color::BLACK).collect();
        let pixel = rng.choice(drawn).unwrap_or_default();
        let mut watching = device(size);
        watching.watch(Some(pixel));
        watching.clear(Color::BLACK);
        watching.draw(&mesh, &options).unwrap();
        assert!(watching.frame().pixels() == plain.frame().pixels(), "seed {seed}");
        let history = watching.history().unwrap();
        assert_eq!(history.color, at(&plain, pixel), "seed {seed}");

        for fragment in history.fragments.iter().filter(|f| f.passed && !f.blended) {
            let mut expected = Vec3::from(options.color);
            if let Some(light) = fragment.light {
                expected = expected * light.diffuse + light.highlight;
            }
            if let Some(lookup) = fragment.texture {
                let mixed: Vec3 =
                    fragment.texels.iter().map(|t| Vec3::from(t.color) * t.weight).sum();
                // On the border of two texels, the nearest may fairly be either.
                let may_tie = options.filter == Filter::Nearest;
                assert!(may_tie || distance(mixed.into(), lookup.color) <= 4, "seed {seed}");
                expected *= Vec3::from(lookup.color);
            }
            assert!(distance(expected.into(), fragment.color) <= 2, "seed {seed}: {fragment:?}");
            assert!((fragment.weights.element_sum() - 1.0).abs() < 1e-3, "seed {seed}");
            explained += 1;
        }
    });
    assert!(explained > 1000);
}
