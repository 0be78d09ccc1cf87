//! One draw: decides what becomes of each primitive, and finds the pixels of those that stay.

mod miss;
mod outline;

use super::clip::{Corner, Plane};
use super::paint::{Mix, Painter, Piece};
use super::queue::Queue;
use super::vertex::{Projected, Projector, Shape, Vertices};
use super::watch::Watch;
use super::{Cull, DrawOptions, Fill, Mesh, Stats};
use crate::raster::bounds::Bounds;
use crate::raster::lanes::{LANES, constant};
use crate::raster::large_triangle::LargeTriangle;
use crate::raster::line_run::AllPlaces;
use crate::raster::run::{Batch, Course, Runs};
use crate::raster::small_triangle::FourTriangles;
use crate::raster::triangle::{SUBPIXELS, Triangle, edge_function};
use crate::raster::{Framebuffer, small_triangle};
use glam::{DMat3, IVec2, Vec3, Vec4Swizzles};
use wide::i32x4;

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

/// A corner that clipping has left, and how much of each of the primitive's vertices it holds.
#[derive(Clone, Copy)]
struct Cut {
    corner: Projected,
    weights: Vec3,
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
                self.primitive(
                    &vertices.shape(number, vertices.assemble(topology, number)),
                    &mut stats,
                );
            }
        }
        self.paint();
        if let Some(watch) = self.watch.take() {
            self.find_miss(vertices, submitted, watch);
            watch.end_draw();
        }
        Stats { drawn: submitted - stats.culled - stats.clipped, ..stats }
    }

    /// Takes four at a time, and hands any that is large or needs clipping to [`Self::primitive`].
    #[inline(never)]
    fn filled_triangles(&mut self, vertices: Vertices, stats: &mut Stats) {
        let DrawOptions { topology, cull, .. } = *self.options;
        let (size, count) = (self.frame.size().as_ivec2(), stats.submitted);
        let mut room = vertices.room();
        for first in (0..count).step_by(LANES) {
            let four = vertices.assemble_four(topology, first, count, &mut room);
            let [a, b, c] = [
                vertices.positions(four, 0),
                vertices.positions(four, 1),
                vertices.positions(four, 2),
            ];
            let triangles = FourTriangles::new([a.0, b.0, c.0], [a.1, b.1, c.1], size);

            // Each of these has a bit for each triangle.
            let present = (1 << (count - first).min(LANES as u32)) - 1;
            let small = present
                & triangles.are_small()
                & !triangles.start_at_x(constant!(i32x4, Projected::OUTSIDE));
            let in_view = small & triangles.meet_picture();
            let culled = in_view
                & match cull {
                    Cull::None => 0,
                    Cull::Back => !triangles.run_counterclockwise(),
                    Cull::Front => triangles.run_counterclockwise(),
                };
            stats.clipped += (small & !in_view).count_ones();
            stats.culled += culled.count_ones();
            let mut left = (present & !small) | (in_view & !culled & triangles.may_cover());
            if left == 0 {
                continue;
            }

            let set_up = triangles.set_up();
            while left != 0 {
                let lane = left.trailing_zeros() as usize % LANES;
                left &= left - 1;
                if small >> lane & 1 == 0 {
                    self.primitive(&vertices.shape(first + lane as u32, four[lane]), stats);
                    continue;
                }
                let first_run = self.scratch.runs.len();
                let course = set_up.add_runs(lane, size.x as u32, &mut self.scratch.runs);
                self.frame.touch(set_up.bounds[lane]);
                self.add_piece(
                    vertices.shape(first + lane as u32, four[lane]),
                    None,
                    course,
                    first_run,
                );
            }
        }
    }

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
            self.large_triangle(shape, None);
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

    #[inline(never)]
    fn large_triangle(&mut self, shape: &Shape, mix: Option<&Mix>) {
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

    /// Makes a piece of the latest runs, if there are any, and leaves room for the next.
    #[inline(always)]
    fn add_piece(&mut self, shape: Shape, mix: Option<&Mix>, course: Course, first_run: usize) {
        let Scratch { pieces, runs, .. } = self.scratch;
        let piece = Piece { shape, mix: mix.copied(), course, runs: [first_run, runs.len()] };
        pieces.push_if(runs.len() > first_run, piece);
        if pieces.room() == 0 || runs.room() < small_triangle::MAX_RUNS {
            self.paint();
        }
    }

    #[inline(never)]
    fn paint(&mut self) {
        let reads_picture = self.reads_picture();
        let Scratch { pieces, runs, places, queue, .. } = self.scratch;
        let (pieces, runs, places) = (pieces.take(), runs.take(), places.take());
        if !places.is_empty() {
            if reads_picture {
                self.frame.gather(places);
            } else if self.painter.depth_test {
                self.frame.clear_spare_depths(places.len());
            }
        }
        match &mut self.watch {
            None => self.painter.paint(pieces, runs, self.frame, queue),
            Some(watch) => {
                for piece in pieces {
                    watch.paint(
                        self.painter,
                        piece,
                        runs,
                        places.as_flattened(),
                        self.frame,
                        queue,
                    );
                }
            }
        }
        self.painter.finish(self.frame, queue);
        if !places.is_empty() {
            self.frame.scatter(places, self.painter.depth_test);
        }
    }

    #[inline(never)]
    fn clipped_triangle(&mut self, number: u32, vertices: [usize; 3]) {
        self.clip_triangle(vertices);
        let (apex, sides) = (fan_apex(&self.scratch.outline), self.scratch.outline.len());
        for i in 2..sides {
            let [a, b, c] = fan_triangle(&self.scratch.outline, apex, i);
            let shape = &Shape { number, vertices, corners: [a.corner, b.corner, c.corner] };
            self.large_triangle(shape, Some(&[a.weights, b.weights, c.weights]));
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
            let [a, b, c] = fan_triangle(outline, apex, i).map(|cut| cut.corner.position());
            edge_function(a, b, c)
        });
        let (least, most) =
            areas.fold((0, 0), |(least, most), area| (area.min(least), area.max(most)));
        least == 0 || most == 0
    };
    (0..outline.len()).find(is_unfolded).unwrap_or(0)
}
