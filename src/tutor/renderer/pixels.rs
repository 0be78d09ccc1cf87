//! From polygons to pixels.

use super::{Face, Mistake, Picture, Renderer, Scene, Varying};
use crate::raster::triangle::{SUBPIXELS, Triangle, center, edge_function, is_top_left, snap};
use crate::raster::{Color, Filter};
use glam::{IVec2, Vec2, Vec3, ivec2, vec2, vec3};

/// An unclipped corner can be anywhere. Beyond this many pixels its edge functions would not fit.
const FARTHEST: f32 = 1e6;

/// What one triangle offers one pixel.
#[derive(Clone, Copy, Debug)]
pub struct Fragment {
    pub pixel: IVec2,
    /// Barycentric, on the screen.
    pub weights: Vec3,
    pub depth: f32,
    pub color: Color,
}

impl Renderer {
    pub(in crate::tutor) fn fill(self, scene: &Scene, faces: &[Face]) -> Picture {
        let mut picture = Picture::filled(scene.size, scene.background);
        let mut depths = vec![self.cleared_depth(); picture.pixels.len()];
        self.fragments(scene, faces, &mut |Fragment { pixel, depth, color, .. }| {
            let Some(offset) = picture.offset(pixel) else { return };
            if scene.depth_test && !self.passes(depth, depths[offset]) {
                return;
            }
            depths[offset] = depth;
            if scene.additive { picture.add(pixel, color) } else { picture.set(pixel, color) }
        });
        self.present(picture)
    }

    fn cleared_depth(self) -> f32 {
        match self.mistake {
            Some(Mistake::ReversedDepth | Mistake::DepthClearedNear) => 0.0,
            _ => 1.0,
        }
    }

    pub(in crate::tutor) fn passes(self, depth: f32, stored: f32) -> bool {
        match self.mistake {
            Some(Mistake::NoDepthTest) => true,
            Some(Mistake::ReversedDepth) => depth > stored,
            _ => depth < stored,
        }
    }

    /// Every fragment of every face, before the depth test.
    pub(in crate::tutor) fn fragments(
        self,
        scene: &Scene,
        faces: &[Face],
        emit: &mut dyn FnMut(Fragment),
    ) {
        for Face { polygon, brightness } in faces {
            for i in 2..polygon.len() {
                self.triangle(scene, [0, i - 1, i].map(|i| polygon[i]), *brightness, emit);
            }
        }
    }

    fn triangle(
        self,
        scene: &Scene,
        corners: [Varying; 3],
        brightness: f32,
        emit: &mut dyn FnMut(Fragment),
    ) {
        let screen = corners.map(|corner| self.to_screen(scene, corner.clip));
        let Some(triangle) = Triangle::new(screen.map(|at| self.snap(at.truncate()))) else {
            return;
        };
        let depths = Vec3::from(screen.map(|at| at.z));

        // One pixel more all round, since not every renderer samples at the centre.
        let size = scene.size.as_ivec2();
        let (first, end) = triangle.bounds(size);
        let (first, end) = ((first - 1).max(IVec2::ZERO), (end + 1).min(size));
        for y in first.y..end.y {
            for x in first.x..end.x {
                let pixel = ivec2(x, y);
                if let Some(weights) = self.cover(&triangle, pixel) {
                    let color = self.shade(scene, &corners, weights, brightness);
                    emit(Fragment { pixel, weights, depth: weights.dot(depths), color });
                }
            }
        }
    }

    fn snap(self, position: Vec2) -> IVec2 {
        let position = position.clamp(Vec2::splat(-FARTHEST), Vec2::splat(FARTHEST));
        if !self.makes(Mistake::WholePixelVertices) {
            return snap(position);
        }
        let exact = snap(position).as_vec2() / SUBPIXELS as f32;
        // A program in whole numbers cuts the fraction off, and so means the centre of that pixel.
        snap(if self.second_way { exact.floor() + 0.5 } else { exact.round() })
    }

    /// The weights of a pixel, if the triangle covers it.
    fn cover(self, triangle: &Triangle, pixel: IVec2) -> Option<Vec3> {
        let corner = pixel * SUBPIXELS;
        let point = if self.makes(Mistake::CornerSamples) { corner } else { center(pixel) };
        let sample = triangle.sample(point + self.nudge);
        let covered = match self.mistake {
            Some(Mistake::ExcludedEdges) => sample.edges.iter().all(|&value| value > 0),
            Some(Mistake::NoFillRule) => sample.edges.iter().all(|&value| value >= 0),
            // With the corners the other way round, all three values have the other sign.
            Some(Mistake::OneWinding) => {
                sample.covered && (triangle.signed_area > 0) != self.second_way
            }
            Some(Mistake::EdgeOverflow) => (0..3).all(|corner| {
                let (from, to) = triangle.edge(corner);
                let value = edge_function(from, to, point) as i32;
                value > 0 || (value == 0 && is_top_left(from, to))
            }),
            _ => sample.covered,
        };
        covered.then_some(sample.weights)
    }

    fn shade(self, scene: &Scene, corners: &[Varying; 3], weights: Vec3, light: f32) -> Color {
        let [a, b, c] = corners;
        let Vec3 { x, y, z } = self.undo_perspective(self.pair(weights), corners);
        let color = (a.color * x + b.color * y + c.color * z) * light;
        let Some(texture) = &scene.texture else { return color.into() };
        let uv = a.uv * x + b.uv * y + c.uv * z;
        let uv = if self.makes(Mistake::FlippedV) { vec2(uv.x, 1.0 - uv.y) } else { uv };
        let uv = uv + self.texel_nudge / texture.size().as_vec2();
        (color * Vec3::from(texture.sample(uv, Filter::Nearest, 0.0))).into()
    }

    /// Gives each corner the weight of the edge opposite it.
    fn pair(self, weights: Vec3) -> Vec3 {
        let Vec3 { x, y, z } = weights;
        match self.mistake {
            Some(Mistake::MisplacedWeights) if self.second_way => vec3(y, z, x),
            Some(Mistake::MisplacedWeights) => vec3(z, x, y),
            _ => weights,
        }
    }

    fn undo_perspective(self, weights: Vec3, corners: &[Varying; 3]) -> Vec3 {
        if self.makes(Mistake::AffineTextures) {
            return weights;
        }
        let divided = weights / Vec3::from(corners.map(|corner| corner.clip.w));
        divided / divided.element_sum()
    }
}
