//! One draw: decides what becomes of each primitive, and finds the pixels of those that stay.

use super::clip::{Corner, Plane};
use super::paint::{Painter, Piece};
use super::queue::Queue;
use super::vertex::{Projected, Projector, Vertices};
use super::{Cull, DrawOptions, Fill, Mesh, Primitive, Stats};
use crate::raster::Framebuffer;
use crate::raster::span::{self, Slopes, Span};
use crate::raster::triangle::{SUBPIXELS, Triangle, edge_function};
use glam::{DMat3, DVec2, IVec2, Vec3, Vec4Swizzles};

/// Lines are cut at this many times the picture's size, since every pixel of a line is walked.
const LINE_REACH: i32 = 3;

/// Working memory, kept from draw to draw so that steady drawing allocates nothing.
#[derive(Default)]
pub struct Scratch {
    spans: Vec<Span>,
    queue: Box<Queue>,
    polygon: Vec<Corner>,
    kept: Vec<Corner>,
    outline: Vec<(Projected, Vec3)>,
}

pub struct Draw<'a> {
    pub mesh: &'a Mesh,
    pub options: &'a DrawOptions<'a>,
    pub projector: &'a Projector<'a>,
    pub vertices: Vertices<'a>,
    pub painter: Painter<'a>,
    pub frame: &'a mut Framebuffer,
    pub scratch: &'a mut Scratch,
}

impl Draw<'_> {
    pub fn run(&mut self, count: u32) -> Stats {
        let topology = self.options.topology;
        let mut stats = Stats { submitted: topology.primitive_count(count), ..Stats::default() };
        for primitive in topology.assemble(count) {
            let places = match primitive {
                Primitive::Point(a) => [a, a, a],
                Primitive::Line([a, b]) => [a, b, b],
                Primitive::Triangle(places) => places,
            };
            let corners = places.map(|place| *self.vertices.projected(place));
            let vertices = places.map(|place| self.vertices.number(place));
            let sides = primitive.vertices().len();
            if self.is_out_of_view(&corners) {
                stats.clipped += 1;
            } else if sides == 3 && self.is_culled(vertices, &corners) {
                stats.culled += 1;
            } else {
                stats.drawn += 1;
                match (self.options.fill, sides) {
                    (Fill::Solid, 3) => self.triangle(vertices, corners),
                    (Fill::Wireframe, 3) => {
                        (0..3).for_each(|i| self.line(vertices, &corners, [i, (i + 1) % 3]))
                    }
                    (Fill::Solid | Fill::Wireframe, 2) => self.line(vertices, &corners, [0, 1]),
                    _ => (0..sides).for_each(|i| self.line(vertices, &corners, [i, i])),
                }
            }
        }
        self.painter.finish(self.frame, &mut self.scratch.queue);
        stats
    }

    fn is_out_of_view(&self, corners: &[Projected; 3]) -> bool {
        let [a, b, c] = corners.map(|corner| corner.position);
        if corners.iter().any(Projected::is_outside) {
            return corners.iter().all(Projected::is_outside) && a.y & b.y & c.y != 0;
        }
        let end = self.frame.size().as_ivec2() * SUBPIXELS;
        a.max(b).max(c).cmplt(IVec2::ZERO).any() || a.min(b).min(c).cmpge(end).any()
    }

    fn is_culled(&self, vertices: [usize; 3], corners: &[Projected; 3]) -> bool {
        let faces_front = || {
            if corners.iter().any(Projected::is_outside) {
                let [a, b, c] = self.in_clip_space(vertices).map(|corner| corner.position.xyw());
                DMat3::from_cols(a, b, c).determinant() > 0.0
            } else {
                edge_function(corners[0].position, corners[1].position, corners[2].position) < 0
            }
        };
        match self.options.cull {
            Cull::None => false,
            Cull::Back => !faces_front(),
            Cull::Front => faces_front(),
        }
    }

    fn in_clip_space(&self, vertices: [usize; 3]) -> [Corner; 3] {
        Corner::triangle(
            self.projector.to_clip(vertices.map(|vertex| self.mesh.positions()[vertex])),
        )
    }

    fn triangle(&mut self, vertices: [usize; 3], corners: [Projected; 3]) {
        if !corners.iter().any(Projected::is_outside) {
            return self.piece(vertices, corners, None);
        }
        let triangle = self.in_clip_space(vertices);
        let Scratch { polygon, kept, outline, .. } = self.scratch;
        polygon.clear();
        polygon.extend(triangle);
        for plane in Plane::frustum(self.projector.reach.as_dvec2()) {
            kept.clear();
            plane.clip_polygon(polygon, kept);
            std::mem::swap(polygon, kept);
        }
        outline.clear();
        if triangle.iter().all(|corner| corner.position.is_finite()) {
            outline.extend(polygon.iter().filter_map(|corner| {
                Some((
                    self.projector.project_clipped(corner.position.as_vec4())?,
                    corner.weights.as_vec3(),
                ))
            }));
        }
        for i in 2..outline.len() {
            let fan = [0, i - 1, i].map(|i| self.scratch.outline[i]);
            self.piece(vertices, fan.map(|corner| corner.0), Some(&fan.map(|corner| corner.1)));
        }
    }

    fn piece(
        &mut self,
        vertices: [usize; 3],
        corners: [Projected; 3],
        weights: Option<&[Vec3; 3]>,
    ) {
        let Some(triangle) = Triangle::new(corners.map(|corner| corner.position)) else { return };
        let slopes =
            span::triangle(&triangle, self.frame.size().as_ivec2(), &mut self.scratch.spans);
        self.paint(vertices, corners, weights, slopes);
    }

    fn line(&mut self, vertices: [usize; 3], corners: &[Projected; 3], ends: [usize; 2]) {
        let size = self.frame.size().as_ivec2();
        let is_near = |end: &Projected| {
            !end.is_outside() && (2 * end.pixel() - size).abs().cmple(size * LINE_REACH).all()
        };
        let mut line = ends.map(|end| (corners[end], Vec3::AXES[end]));
        if !line.iter().all(|(end, _)| is_near(end)) {
            let triangle = self.in_clip_space(vertices);
            let whole = ends.map(|end| triangle[end]);
            let planes = Plane::frustum(DVec2::splat(LINE_REACH.into()));
            let Some(cut) = planes.iter().try_fold(whole, |line, plane| plane.clip_line(line))
            else {
                return;
            };
            for (end, corner) in line.iter_mut().zip(cut) {
                let Some(projected) = self.projector.project_clipped(corner.position.as_vec4())
                else {
                    return;
                };
                *end = (projected, corner.weights.as_vec3());
            }
        }
        let [(from, from_weights), (to, to_weights)] = line;
        let slopes = span::line(from.pixel(), to.pixel(), self.frame, &mut self.scratch.spans);
        self.paint(vertices, [from, to, to], Some(&[from_weights, to_weights, to_weights]), slopes);
    }

    fn paint(
        &mut self,
        vertices: [usize; 3],
        corners: [Projected; 3],
        weights: Option<&[Vec3; 3]>,
        slopes: Slopes,
    ) {
        let spans = &self.scratch.spans;
        if !spans.is_empty() {
            self.painter.paint(
                &Piece { vertices, corners, weights, spans, slopes },
                self.frame,
                &mut self.scratch.queue,
            );
        }
        self.scratch.spans.clear();
    }
}
