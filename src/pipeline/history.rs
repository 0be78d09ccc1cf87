//! Why one pixel has its colour. [`Device::watch`](super::Device::watch) records it.

use crate::raster::triangle::{SUBPIXELS, Triangle, center, is_top_left};
use crate::raster::{Color, Texel};
use glam::{IVec2, Vec2, Vec3};
use serde::Serialize;

/// All that has happened to a pixel since the picture was cleared.
#[derive(Clone, Debug, Serialize)]
pub struct History {
    pub pixel: IVec2,
    /// What the clear left.
    pub background: Color,
    /// What the last fragment left.
    pub color: Color,
    /// In drawing order.
    pub fragments: Vec<Fragment>,
    /// How many are left out before the last, to keep to [`Self::MOST_FRAGMENTS`].
    pub omitted: u32,
    /// If there are no fragments, the primitive that came nearest.
    pub miss: Option<Fragment>,
}

impl History {
    pub const MOST_FRAGMENTS: usize = 256;

    pub(super) fn new(pixel: IVec2, background: Color) -> Self {
        Self { pixel, background, color: background, fragments: Vec::new(), omitted: 0, miss: None }
    }

    pub(super) fn add(&mut self, fragment: Fragment) {
        if self.fragments.len() == Self::MOST_FRAGMENTS {
            self.fragments.pop();
            self.omitted += 1;
        }
        (self.color, self.miss) = (fragment.color, None);
        self.fragments.push(fragment);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Point,
    Line,
    Triangle,
    Sprite,
    /// A pixel plotted on behalf of no primitive.
    Paint,
}

impl Kind {
    pub(super) fn with_vertices(count: usize) -> Self {
        match count {
            1 => Self::Point,
            2 => Self::Line,
            _ => Self::Triangle,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Drawn,
    /// It failed the depth test.
    Hidden,
    /// The sprite's texel is its colour key.
    Keyed,
    /// The rest are misses. The primitive does not reach the pixel.
    Outside,
    /// It would cover the pixel, but faces the wrong way.
    Culled,
    /// It would cover the pixel, but is beyond the near or far plane there.
    Clipped,
    /// It would cover the pixel, but its inside was not drawn.
    Unfilled,
    /// Its corners are in a row.
    Degenerate,
}

/// One primitive's attempt on the pixel.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fragment {
    /// How many draws and blits came before its own.
    pub draw: u32,
    /// Its number in that draw, from 0.
    pub primitive: u32,
    pub kind: Kind,
    pub outcome: Outcome,
    /// Whether the outcome is [`Outcome::Drawn`].
    pub passed: bool,
    /// What was rasterized, in pixels: the primitive, an edge of it, or a piece left by clipping.
    pub corners: Vec<Vec2>,
    /// The edge opposite each corner, if there are three.
    pub edges: Vec<Edge>,
    /// How much of each of the primitive's vertices the pixel holds, corrected for perspective.
    pub weights: Vec3,
    /// From 0 at the near plane to 1 at the far one.
    pub depth: f32,
    /// What `depth` was tested against, if it was.
    pub stored_depth: Option<f32>,
    pub light: Option<Lighting>,
    pub texture: Option<Lookup>,
    /// The sprite's name.
    pub sprite: Option<&'static str>,
    /// The sprite's texel, or those that the texture's filter mixed.
    pub texels: Vec<Texel>,
    /// How much of its colour a plotted pixel got. `None` unless it was plotted.
    pub coverage: Option<f32>,
    /// Whether its colour was blended with the one before.
    pub blended: bool,
    /// The pixel afterwards.
    pub color: Color,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Edge {
    /// The edge function at the pixel's centre, in square pixels; positive on the triangle's side.
    pub value: f32,
    /// Whether a value of exactly zero counts as inside.
    pub top_left: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Lighting {
    /// Whether it was worked out at the pixel, and not at the vertices.
    pub per_pixel: bool,
    /// The cosine of the angle between the normal and the light.
    pub facing: f32,
    /// The surface shows its colour × `diffuse` + `highlight`.
    pub diffuse: f32,
    pub highlight: f32,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Lookup {
    pub uv: Vec2,
    /// 0 unless the filter is trilinear.
    pub mip_level: f32,
    /// What the filter made of the texels.
    pub color: Color,
}

impl Fragment {
    /// As much as follows from where the snapped `corners` lie around `pixel`.
    #[inline(never)]
    pub(super) fn new(history: &History, source: Source, corners: &[IVec2]) -> Self {
        let (mut edges, mut weights, at) = (Vec::new(), Vec3::X, center(history.pixel));
        if let [a, b] = *corners {
            let along = nearest_along(a.as_vec2(), b.as_vec2(), at.as_vec2());
            weights = Vec3::new(1.0 - along, along, 0.0);
        } else if let Some(triangle) = corners.try_into().ok().and_then(Triangle::new) {
            let sample = triangle.sample(at);
            weights = sample.weights;
            edges.extend((0..3).map(|corner| {
                let (from, to) = triangle.edge(corner);
                let value = sample.edges[corner] as f32 / SUBPIXELS.pow(2) as f32;
                Edge { value, top_left: is_top_left(from, to) }
            }));
        }
        Self {
            draw: source.draw,
            primitive: source.primitive,
            kind: source.kind,
            outcome: Outcome::Drawn,
            passed: true,
            corners: corners.iter().map(|corner| corner.as_vec2() / SUBPIXELS as f32).collect(),
            edges,
            weights,
            depth: 0.0,
            stored_depth: None,
            light: None,
            texture: None,
            sprite: None,
            texels: Vec::new(),
            coverage: None,
            blended: false,
            color: history.color,
        }
    }

    pub(super) fn fail(&mut self, outcome: Outcome) {
        (self.outcome, self.passed) = (outcome, false);
    }
}

/// Which primitive a fragment comes from.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Source {
    pub draw: u32,
    pub primitive: u32,
    pub kind: Kind,
}

/// How far along a segment, from 0 to 1, it is nearest to `point`.
pub(super) fn nearest_along(from: Vec2, to: Vec2, point: Vec2) -> f32 {
    let along = to - from;
    (along.dot(point - from) / along.length_squared().max(f32::MIN_POSITIVE)).clamp(0.0, 1.0)
}
