//! One draw: decides what becomes of each primitive, and finds the pixels of those that stay.

mod batch;
mod cut;
mod fours;
mod miss;
mod outline;

use super::clip::Corner;
use super::fetch::Vertices;
use super::paint::{Mix, Painter, Piece};
use super::queue::Queue;
use super::vertex::{Projected, Projector, Shape};
use super::watch::Watch;
use super::{Cull, DrawOptions, Fill, Mesh, Stats};
use crate::raster::bounds::Bounds;
use crate::raster::large_triangle::LargeTriangle;
use crate::raster::line_run::AllPlaces;
use crate::raster::run::{Batch, Runs};
use crate::raster::triangle::{SUBPIXELS, Triangle, edge_function};
use crate::raster::{Framebuffer, small_triangle};
use cut::Cut;
use glam::{DMat3, IVec2, Vec4Swizzles};

/// Working memory, kept from draw to draw so that steady drawing allocates nothing.
#[derive(Default)]
pub struct Scratch {
    /// Those that wait to be painted.
    pieces: Batch<Piece, 32>,
    runs: Runs,
    places: AllPlaces,
    queue: Queue,
    polygon: Vec<Corner>,
    kept: Vec<Corner>,
    outline: Vec<Cut>,
}

pub struct Draw<'a> {
    pub mesh: &'a Mesh,
    pub options: &'a DrawOptions<'a>,
    pub projector: &'a Projector,
    pub painter: &'a Painter<'a>,
    pub frame: &'a mut Framebuffer,
    pub scratch: &'a mut Scratch,
    pub watch: Option<&'a mut Watch>,
}

impl Draw<'_> {
    /// Draws the primitives that `count` vertices make.
    #[inline(always)]
    pub fn run(&mut self, vertices: &Vertices, count: u32) -> Stats {
        let topology = self.options.topology;
        let submitted = topology.primitive_count(count);
        let mut stats = Stats { submitted, ..Stats::default() };
        if topology.sides() == 3 && self.options.fill == Fill::Solid {
            self.filled_triangles(*vertices, &mut stats);
        } else {
            for number in 0..submitted {
                let shape = vertices.shape(number, vertices.assemble(topology, number));
                self.primitive(&shape, &mut stats);
            }
        }
        self.paint();
        if let Some(watch) = self.watch.take() {
            self.find_miss(vertices, submitted, watch);
            watch.end_draw();
        }
        Stats { drawn: submitted - stats.culled - stats.clipped, ..stats }
    }

    /// Small filled triangles are asked the same questions four at a time, in `fours.rs`.
    #[inline(never)]
    fn primitive(&mut self, shape: &Shape, stats: &mut Stats) {
        let is_triangle = self.options.topology.sides() == 3;
        if is_out_of_view(shape, self.frame.size().as_ivec2()) {
            stats.clipped += 1;
        } else if is_triangle && self.is_culled(shape) {
            stats.culled += 1;
        } else if !is_triangle || self.options.fill != Fill::Solid {
            self.outline(shape);
        } else if shape.needs_clipping() {
            self.clipped_triangle(shape.number, shape.vertices);
        } else {
            self.triangle(shape, None);
        }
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
            vertices.map(|vertex| self.projector.to_clip(&self.mesh.positions()[vertex])),
        )
    }

    /// Of any size, within the guard band.
    #[inline(never)]
    fn triangle(&mut self, shape: &Shape, mix: Option<&Mix>) {
        let Some(triangle) = Triangle::new(shape.positions()) else { return };
        let size = self.frame.size().as_ivec2();
        let (first, end) = triangle.bounds(size);
        if first.x >= end.x {
            return;
        }
        self.frame.touch(Bounds::new(first, end));
        let triangle = LargeTriangle::new(&triangle);
        let mut y = first.y;
        while y < end.y {
            let runs = &mut self.scratch.runs;
            let first_run = runs.len();
            while y < end.y && runs.room() >= small_triangle::MAX_RUNS {
                triangle.add_row(y, first.x..end.x, size.x, runs);
                y += 1;
            }
            self.add_piece(*shape, mix, triangle.course(), first_run);
        }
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
