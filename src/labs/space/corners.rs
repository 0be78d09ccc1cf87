//! Points in space as settings, and a triangle whose corners the reader can drag.

use super::matrices::on_screen;
use super::shapes::Shape;
use crate::labs::kit::{Control, Controls, Ink, List, Notes, Text, Word, decimal, text};
use glam::{Mat4, Vec2, Vec3, vec2, vec3};

/// No coordinate of a point is larger than this.
const LIMIT: f32 = 3.0;
/// An arrow key moves a handle by this share of the picture's width.
pub const KEY_STEP: f32 = 1.0 / 50.0;

impl Word for Vec3 {
    fn write(&self) -> String {
        self.truncate().write() + "," + &decimal::write(self.z)
    }

    fn read(word: &str) -> Option<Self> {
        let (xy, z) = word.rsplit_once(',')?;
        Some(Vec2::read(xy)?.extend(decimal::read(z)?))
    }
}

/// Declares a list of `x,y,z` that keeps its length.
#[inline(never)]
pub fn points<'a, 'b>(
    controls: &'b mut Controls<'a>,
    name: &'static str,
    items: &'a mut Vec<Vec3>,
) -> &'b mut Control<'a> {
    let (count, accepts) = (items.len(), text!("accepts.points-in-space", items.len(), LIMIT));
    let allows = Box::new(|point: &Vec3| point.abs().max_element() <= LIMIT);
    controls.setting(name, Box::new(List { items, count: count..=count, allows, accepts }))
}

pub struct Corners(pub Vec<Vec3>);

impl Corners {
    pub fn array(&self) -> [Vec3; 3] {
        [self.0[0], self.0[1], self.0[2]]
    }

    pub fn shape(&self, inks: [Ink; 3]) -> Shape {
        Shape::Triangle(self.array(), inks)
    }

    /// Adds three handles. That of a corner behind the eye waits outside the picture.
    pub fn annotate(&self, notes: &mut Notes, matrix: &Mat4, size: Vec2) {
        for (corner, &name) in ["a", "b", "c"].iter().enumerate() {
            let at = on_screen(self.0[corner], matrix, size).unwrap_or(-size);
            notes.handle(at, text!("space.corner", name), Ink::White, KEY_STEP * size.x);
            notes.label(at, vec2(-1.1, -1.1), Text::plain(name), Ink::White);
        }
    }

    /// Moves a corner to a place in the picture, keeping its distance in front of the eye.
    #[inline(never)]
    pub fn drag(&mut self, corner: usize, to: Vec2, matrix: &Mat4, size: Vec2) {
        let ndc = 2.0 * to / size - 1.0;
        let depth = matrix.project_point3(self.0[corner]).z;
        let moved = matrix.inverse().project_point3(vec3(ndc.x, -ndc.y, depth));
        if moved.is_finite() {
            self.0[corner] = moved.clamp(Vec3::splat(-LIMIT), Vec3::splat(LIMIT));
        }
    }
}
