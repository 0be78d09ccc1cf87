//! One draw: decides what becomes of each primitive, and finds the pixels of those that stay.

mod miss;
mod outline;

use super::clip::{Corner, Plane};
use super::paint::{Painter, Piece};
use super::queue::Queue;
use super::vertex::{Projected, Projector, Shape, Vertices};
use super::watch::Watch;
use super::{Cull, DrawOptions, Fill, Mesh, Stats};
use crate::raster::Framebuffer;
use crate::raster::line_span::Offsets;
use crate::raster::span::SpanFinder;
use crate::raster::triangle::{SUBPIXELS, Triangle, edge_function};
use glam::{DMat3, IVec2, Vec3, Vec4Swizzles};

/// Working memory, kept from draw to draw so that steady drawing allocates nothing.
#[derive(Default)]
pub struct Scratch {
    spans: SpanFinder,
    offsets: Offsets,
    queue: Queue,
    polygon: Vec<Corner>,
    kept: Vec<Corner>,
    outline: Vec<Cut>,
}

/// A corner that clipping has left, and how much of each of the primitive's vertices it holds.
#[derive(Clone, Copy)]
struct Cut {
    corner: Projected,
    weights: Vec3,
}

pub struct Draw<'a> {
    pub mesh: &'a Mesh,
    pub options: &'a DrawOptions<'a>,
    pub projector: &'a Projector<'a>,
    pub painter: &'a Painter<'a>,
    pub frame: &'a mut Framebuffer,
    pub scratch: &'a mut Scratch,
    pub watch: Option<&'a mut Watch>,
}

impl Draw<'_> {
    /// Draws the primitives that `count` vertices make.
    #[inline(always)]
    pub fn run(&mut self, vertices: &Vertices, count: u32) -> Stats {
        let DrawOptions { topology, fill, .. } = *self.options;
        let size = self.frame.size().as_ivec2();
        let (mut culled, mut clipped) = (0, 0);
        let submitted = topology.primitive_count(count);
        for number in 0..submitted {
            let (ref shape, sides) = vertices.shape(number, topology.primitive(number));
            if is_out_of_view(shape, size) {
                clipped += 1;
            } else if sides == 3 && self.is_culled(shape) {
                culled += 1;
            } else if sides < 3 || fill != Fill::Solid {
                self.outline(shape, sides);
            } else if shape.needs_clipping() {
                self.clipped_triangle(number, shape.vertices);
            } else {
                self.triangle(shape, None, size);
            }
        }
        self.painter.finish(self.frame, &mut self.scratch.queue);
        if let Some(watch) = self.watch.take() {
            self.find_miss(vertices, submitted, watch);
            watch.end_draw();
        }
        Stats { submitted, culled, clipped, drawn: submitted - culled - clipped }
    }

    #[inline(always)]
    fn is_culled(&self, shape: &Shape) -> bool {
        let cull = self.options.cull;
        cull != Cull::None && self.faces_front(shape) == (cull == Cull::Front)
    }

    #[inline(always)]
    fn faces_front(&self, shape: &Shape) -> bool {
        if shape.needs_clipping() {
            return self.faces_front_in_clip_space(shape.vertices);
        }
        let [a, b, c] = shape.positions();
        edge_function(a, b, c) < 0
    }

    /// This determinant is the area on the screen times each corner's w, and needs no division.
    #[inline(never)]
    fn faces_front_in_clip_space(&self, vertices: [usize; 3]) -> bool {
        let [a, b, c] = self.in_clip_space(vertices).map(|corner| corner.position.xyw());
        DMat3::from_cols(a, b, c).determinant() > 0.0
    }

    #[inline(never)]
    fn in_clip_space(&self, vertices: [usize; 3]) -> [Corner; 3] {
        Corner::triangle(
            self.projector.to_clip(vertices.map(|vertex| self.mesh.positions()[vertex])),
        )
    }

    #[inline(always)]
    fn triangle(&mut self, shape: &Shape, weights: Option<&[Vec3; 3]>, size: IVec2) {
        let Some(triangle) = Triangle::new(shape.positions()) else { return };
        let (first, end) = triangle.bounds(size);
        if first.cmplt(end).all() {
            self.fill_triangle(&triangle, (first, end), shape, weights);
        }
    }

    #[inline(never)]
    fn fill_triangle(
        &mut self,
        triangle: &Triangle,
        bounds: (IVec2, IVec2),
        shape: &Shape,
        weights: Option<&[Vec3; 3]>,
    ) {
        let Scratch { spans, queue, .. } = self.scratch;
        let (spans, slopes) = spans.triangle(triangle, bounds, self.frame.size().x as i32);
        if !spans.is_empty() {
            self.frame.touch(bounds);
            let piece = &Piece { shape, weights, spans, slopes };
            match &mut self.watch {
                None => self.painter.paint(piece, self.frame, queue),
                Some(watch) => watch.paint(self.painter, piece, None, self.frame, queue),
            }
        }
    }

    #[inline(never)]
    fn clipped_triangle(&mut self, number: u32, vertices: [usize; 3]) {
        self.clip_triangle(vertices);
        let (apex, sides) = (fan_apex(&self.scratch.outline), self.scratch.outline.len());
        for i in 2..sides {
            let [a, b, c] = fan_triangle(&self.scratch.outline, apex, i);
            let shape = &Shape { number, vertices, corners: [&a.corner, &b.corner, &c.corner] };
            let size = self.frame.size().as_ivec2();
            self.triangle(shape, Some(&[a.weights, b.weights, c.weights]), size);
        }
    }

    /// Leaves what is in view of a triangle in [`Scratch::outline`].
    #[inline(never)]
    fn clip_triangle(&mut self, vertices: [usize; 3]) {
        let triangle = self.in_clip_space(vertices);
        let Scratch { polygon, kept, outline, .. } = self.scratch;
        polygon.clear();
        if triangle.iter().all(|corner| corner.position.is_finite()) {
            polygon.extend(triangle);
        }
        for plane in Plane::frustum(self.projector.reach.as_dvec2()) {
            kept.clear();
            plane.clip_polygon(polygon, kept);
            std::mem::swap(polygon, kept);
        }
        outline.clear();
        outline.extend(polygon.iter().filter_map(|corner| project(self.projector, corner)));
    }
}

#[inline(always)]
fn is_out_of_view(shape: &Shape, size: IVec2) -> bool {
    let [a, b, c] = shape.positions();
    let (least, most) = (a.min(b).min(c), a.max(b).max(c));
    if shape.needs_clipping() {
        // Only a plane that all three are beyond settles it.
        return most.x == Projected::OUTSIDE && a.y & b.y & c.y != 0;
    }
    most.cmplt(IVec2::ZERO).any() || least.cmpge(size * SUBPIXELS).any()
}

#[inline(never)]
fn project(projector: &Projector, corner: &Corner) -> Option<Cut> {
    let weights = corner.weights.as_vec3();
    Some(Cut { corner: projector.project_clipped(corner.position.as_vec4())?, weights })
}

fn fan_triangle(outline: &[Cut], apex: usize, i: usize) -> [Cut; 3] {
    [0, i - 1, i].map(|step| outline[(apex + step) % outline.len()])
}

/// Snapping can dent a clipped polygon. This finds a corner from which a fan still does not fold
/// over itself, which would draw some pixels twice.
fn fan_apex(outline: &[Cut]) -> usize {
    let is_unfolded = |&apex: &usize| {
        let areas = (2..outline.len()).map(|i| {
            let [a, b, c] = fan_triangle(outline, apex, i).map(|cut| cut.corner.position);
            edge_function(a, b, c)
        });
        let (least, most) =
            areas.fold((0, 0), |(least, most), area| (area.min(least), area.max(most)));
        least == 0 || most == 0
    };
    (0..outline.len()).find(is_unfolded).unwrap_or(0)
}
