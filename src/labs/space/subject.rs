//! A model made ready to look at. Its vertices stay as they are, and a matrix brings them into view.

use super::cached::Cached;
use super::parts::{corners, primitives, vertices};
use super::stand_in::Grid;
use crate::labs::kit::{Model, Part};
use crate::pipeline::{Device, DrawOptions, Error, Mesh, Stats};
use crate::raster::Texture;
use glam::{Mat4, Vec3, Vec3A};
use std::ops::Range;
use std::rc::Rc;

/// An `f32` has seven digits. This many radii from the origin, rounding begins to shake the picture.
const FARTHEST: f32 = 2000.0;
/// Beyond these radii, the squared area of a triangle may not fit in an `f32`.
const RADII: Range<f32> = 1e-7..1e8;

/// Fewer primitives than this are not worth a stand-in.
const FEWEST_TO_SIMPLIFY: usize = 20_000;
/// A stand-in's cells are about so many pixels wide.
const PIXELS_PER_CELL: u32 = 6;

/// The range of every primitive.
pub const ALL: Range<usize> = 0..usize::MAX;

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
    /// The centre and the reach in the units that the model came in.
    pub as_measured: [Vec3; 2],
    stand_in: Cached<Grid, Vec<Mesh>>,
    uses_stand_in: bool,
}

impl Subject {
    /// Shown where it is, and as large as it is.
    #[inline(never)]
    pub fn new(model: Rc<Model>) -> Self {
        let mut textures = Vec::new();
        for part in &model.parts {
            textures.push(part.texture.clone());
        }
        Self { model, textures, reach: Vec3::ONE, radius: 1.0, ..Self::default() }
    }

    /// Has it shown in a ball of radius 1 at the origin.
    pub fn frame(&mut self) {
        (self.centre, self.reach, self.radius) = measure(self.parts());
        self.as_measured = [self.centre, self.reach];
        let is_far = self.centre.abs().max_element() > FARTHEST * self.radius;
        if is_far || !RADII.contains(&self.radius) {
            self.move_to_origin();
        }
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

    /// A primitive's mesh and its vertices there, counting through all parts.
    #[inline(never)]
    pub fn primitive(&self, mut number: usize) -> Option<(&Mesh, [usize; 3])> {
        for part in self.parts() {
            if number < primitives(part) {
                return Some((&part.mesh, vertices(part, number)));
            }
            number -= primitives(part);
        }
        None
    }

    /// Has the following draws show a stand-in, if that would help a sketch of this height.
    pub fn keep_pace(&mut self, is_sketch: bool, height: u32) {
        self.uses_stand_in = is_sketch && self.count() > FEWEST_TO_SIMPLIFY;
        if self.uses_stand_in {
            let cells = (height / PIXELS_PER_CELL).clamp(32, 128);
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
        let (mut stats, mut options) = (Stats::default(), *options);
        let stand_in = self.stand_in.latest().filter(|_| self.uses_stand_in);
        for (index, part) in self.parts().iter().enumerate() {
            let mesh = stand_in.map_or(&part.mesh, |meshes| &meshes[index]);
            let (available, corners) = (mesh.element_count() / corners(part), corners(part));
            let count = range.end.min(available).saturating_sub(range.start);
            if count > 0 {
                options.topology = part.topology;
                options.first = (range.start * corners) as u32;
                options.count = Some((count * corners) as u32);
                options.texture = self.textures[index].as_deref().filter(|_| textured);
                stats += device.draw(mesh, &options)?;
            }
            range = range.start.saturating_sub(available)..range.end.saturating_sub(available);
        }
        Ok(stats)
    }
}

/// The middle of a model's bounding box, half its size, and how far from there the model reaches.
fn measure(parts: &[Part]) -> (Vec3, Vec3, f32) {
    let (mut low, mut high) = (Vec3A::INFINITY, Vec3A::NEG_INFINITY);
    each_position(parts, |position| (low, high) = (low.min(position), high.max(position)));
    let (centre, reach) = (low / 2.0 + high / 2.0, high / 2.0 - low / 2.0);

    // Distances are squared in units of the box, where they can neither overflow nor vanish.
    let (unit, mut farthest) = (reach.max_element(), 1.0);
    each_position(parts, |position| {
        let squared = ((position - centre) / unit).length_squared();
        farthest = if squared > farthest { squared } else { farthest };
    });
    (centre.into(), reach.into(), if unit > 0.0 { unit * f32::sqrt(farthest) } else { 1.0 })
}

fn each_position(parts: &[Part], mut visit: impl FnMut(Vec3A)) {
    for part in parts {
        for &position in part.mesh.positions() {
            let position = Vec3A::from(position);
            if position.is_finite_mask().all() {
                visit(position);
            }
        }
    }
}
