//! A model made ready to look at. Its vertices stay as they are, and a matrix brings them into view.

use super::cached::Cached;
use super::stand_in::Grid;
use crate::labs::kit::{Model, Moment, Part};
use crate::pipeline::{Device, DrawOptions, Error, Mesh, Stats, Topology};
use crate::raster::Texture;
use glam::{Mat4, Vec3};
use std::ops::Range;
use std::rc::Rc;

/// An `f32` has seven digits. This many radii from the origin, rounding begins to shake the picture.
const FARTHEST: f32 = 2000.0;
/// Beyond these radii, the squared area of a triangle may not fit in an `f32`.
const RADII: Range<f32> = 1e-7..1e8;

/// Fewer primitives than this are not worth a stand-in.
const FEWEST_TO_SIMPLIFY: usize = 20_000;
/// A stand-in's cells are about so many pixels wide.
const PIXELS_PER_CELL: u32 = 4;

#[derive(Default)]
pub struct Subject {
    pub model: Rc<Model>,
    /// One for each part.
    pub textures: Vec<Option<Rc<Texture>>>,
    /// The middle of the bounding box.
    pub centre: Vec3,
    /// From the centre to the box's highest corner.
    pub reach: Vec3,
    /// The length that is shown as 1.
    pub radius: f32,
    stand_in: Cached<Grid, Vec<Mesh>>,
    uses_stand_in: bool,
}

impl Subject {
    /// Shown where it is, and as large as it is.
    #[inline(never)]
    pub fn in_place(model: Rc<Model>) -> Self {
        let textures = model.parts.iter().map(|part| part.texture.clone()).collect();
        Self {
            model,
            textures,
            centre: Vec3::ZERO,
            reach: Vec3::ONE,
            radius: 1.0,
            ..Self::default()
        }
    }

    /// Shown in a ball of radius 1 at the origin.
    pub fn framed(model: Rc<Model>) -> Self {
        let (centre, reach, radius) = measure(&model);
        let mut subject = Self { centre, reach, radius, ..Self::in_place(model) };
        if centre.abs().max_element() > FARTHEST * radius || !RADII.contains(&radius) {
            subject.move_to_origin();
        }
        subject
    }

    /// Does to a copy of the vertices what no `f32` matrix could do exactly enough.
    fn move_to_origin(&mut self) {
        for part in &mut Rc::make_mut(&mut self.model).parts {
            for position in part.mesh.positions_mut() {
                *position = (*position - self.centre) / self.radius;
            }
        }
        (self.centre, self.reach, self.radius) = (Vec3::ZERO, self.reach / self.radius, 1.0);
    }

    /// Moves the centre to the origin, and then scales.
    pub fn fit(&self) -> Mat4 {
        Mat4::from_scale(Vec3::splat(1.0 / self.radius)) * Mat4::from_translation(-self.centre)
    }

    pub fn parts(&self) -> &[Part] {
        &self.model.parts
    }

    /// How many primitives it has: triangles, or the points of a point cloud.
    #[inline(never)]
    pub fn count(&self) -> usize {
        self.parts().iter().map(primitives).sum()
    }

    /// A primitive's mesh and its vertices there, counting through all parts. A point has the same
    /// vertex three times.
    #[inline(never)]
    pub fn primitive(&self, mut number: usize) -> Option<(&Mesh, [usize; 3])> {
        for part in self.parts() {
            if number < primitives(part) {
                let vertex =
                    |corner| part.mesh.vertex_at(number * corners(part) + corner % corners(part));
                return Some((&part.mesh, [vertex(0), vertex(1), vertex(2)]));
            }
            number -= primitives(part);
        }
        None
    }

    /// Has the following draws show a stand-in, if that would help a hurried figure.
    #[inline(never)]
    pub fn keep_pace(&mut self, now: &Moment) {
        self.uses_stand_in = now.hurried && now.step.is_none() && self.count() > FEWEST_TO_SIMPLIFY;
        if self.uses_stand_in {
            let cells = (now.size.y / PIXELS_PER_CELL).clamp(32, 160);
            let grid = Grid { centre: self.centre, radius: self.reach.max_element(), cells };
            self.stand_in.get(grid, || grid.simplify(&self.model.parts));
        }
    }

    /// Draws those primitives whose numbers are in `range`.
    pub fn draw(
        &self,
        device: &mut Device,
        options: &DrawOptions,
        textured: bool,
        mut range: Range<usize>,
    ) -> Result<Stats, Error> {
        let mut stats = Stats::default();
        let stand_in = self.stand_in.latest().filter(|_| self.uses_stand_in);
        for (index, (part, texture)) in self.parts().iter().zip(&self.textures).enumerate() {
            let mesh = stand_in.map_or(&part.mesh, |meshes| &meshes[index]);
            let (available, corners) = (mesh.element_count() / corners(part), corners(part));
            let count = range.end.min(available).saturating_sub(range.start);
            if count > 0 {
                let options = DrawOptions {
                    topology: part.topology,
                    first: (range.start * corners) as u32,
                    count: Some((count * corners) as u32),
                    texture: texture.as_deref().filter(|_| textured),
                    ..*options
                };
                stats += device.draw(mesh, &options)?;
            }
            range = range.start.saturating_sub(available)..range.end.saturating_sub(available);
        }
        Ok(stats)
    }
}

/// The middle of a model's bounding box, half its size, and how far from there the model reaches.
pub fn measure(model: &Model) -> (Vec3, Vec3, f32) {
    let (mut low, mut high) = (Vec3::INFINITY, Vec3::NEG_INFINITY);
    each_position(model, &mut |position| (low, high) = (low.min(position), high.max(position)));
    let (centre, reach) = (low / 2.0 + high / 2.0, high / 2.0 - low / 2.0);

    // Distances are squared in units of the box, where they can neither overflow nor vanish.
    let (unit, mut farthest) = (reach.max_element(), 1.0_f32);
    each_position(model, &mut |position| {
        farthest = farthest.max(((position - centre) / unit).length_squared());
    });
    (centre, reach, if unit > 0.0 { unit * farthest.sqrt() } else { 1.0 })
}

#[inline(never)]
fn each_position(model: &Model, visit: &mut dyn FnMut(Vec3)) {
    for part in &model.parts {
        part.mesh.positions().iter().copied().filter(|at| at.is_finite()).for_each(&mut *visit);
    }
}

/// How many vertices each primitive of a part takes.
pub fn corners(part: &Part) -> usize {
    if part.topology == Topology::PointList { 1 } else { 3 }
}

pub fn primitives(part: &Part) -> usize {
    part.mesh.element_count() / corners(part)
}
