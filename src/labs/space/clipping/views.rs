//! The onlooker's picture of the frustum, and the camera's own picture in a corner of it.

use super::notes::PLANES;
use super::{Clipping, EYE, Scene, View, applied};
use crate::labs::kit::{Ink, Moment, Notes, Stroke, Text, text};
use crate::labs::space::matrices::{chain, on_screen, times};
use crate::labs::space::shapes::cube;
use crate::labs::space::spikes::draw_lines;
use crate::labs::space::studio::{BACKDROP, Studio};
use crate::labs::space::subject::ALL;
use crate::pipeline::{Blend, Device, DrawOptions, Error, Fill};
use crate::raster::Color;
use glam::{Mat3, Mat4, UVec2, Vec2, Vec3, vec2, vec3};

/// The camera's own view takes this share of the picture's width and height.
const INSET: f32 = 0.38;
/// The wires of what has been cut away.
const GHOST: Color = Color::hex(0x646d85);

/// From world space to the clip space of the onlooker, who looks at the middle of the frustum and
/// leaves room for the inset.
#[inline(never)]
pub(super) fn onlooker(studio: &Studio) -> Mat4 {
    let (room, middle) = (vec3(0.0, -0.14, 0.0), vec3(0.2, 0.0, 0.7));
    chain(&Mat4::from_translation(room), &studio.orbit.camera(), &Mat4::from_translation(-middle))
}

/// The plane of the latest step; or else near and far, the one that is behind the other first.
fn planes_on_show(studio: &Studio, now: &Moment) -> &'static [usize] {
    match now.step {
        Some(_) => &[0, 1, 2, 3, 4, 5][applied(now).saturating_sub(1)..applied(now)],
        None if studio.orbit.yaw.abs() < 90.0 => &[1, 0],
        None => &[0, 1],
    }
}

impl Clipping {
    pub(super) fn draw_from_outside(
        &self,
        studio: &Studio,
        device: &mut Device,
        solid: &DrawOptions,
        now: &Moment,
    ) -> Result<(), Error> {
        device.clear(BACKDROP);
        if let Some(cut) = &self.cut {
            let (fill, matrix) = (Fill::Wireframe, solid.matrix);
            let ghost = DrawOptions { fill, matrix, color: GHOST, ..Default::default() };
            studio.subject.draw(device, &ghost, false, ALL)?;
            cut.remains.draw(device, solid, true, ALL)?;
        } else {
            studio.subject.draw(device, solid, true, ALL)?;
        }

        let (matrix, blend) = (self.frustum(studio), Blend::Alpha);
        draw_lines(device, &cube::edges(), &matrix, Ink::Grey)?;
        let mut pane =
            DrawOptions { matrix, blend, alpha: 0.2, depth_test: true, ..Default::default() };
        for &plane in planes_on_show(studio, now) {
            let (_, ink, side) = PLANES[plane];
            (pane.first, pane.count, pane.color) = (6 * side, Some(6), ink.color());
            device.draw(&cube::mesh(), &pane)?;
        }
        Ok(())
    }

    /// The frustum is the cube from −1 to 1, taken backward through the camera's matrix. This does
    /// that, and goes on to the onlooker's clip space.
    #[inline(never)]
    fn frustum(&self, studio: &Studio) -> Mat4 {
        times(&onlooker(studio), &self.camera().inverse())
    }

    /// A device has one picture and one depth buffer, so the camera's view needs a second device.
    pub(super) fn draw_inset(
        &mut self,
        studio: &mut Studio,
        device: &mut Device,
        seen: &DrawOptions<'static>,
        now: &Moment,
    ) -> Result<(), Error> {
        let size = inset_size(now);
        let inset = match &mut self.inset {
            Some(inset) => inset,
            none => none.insert(Device::new(size.x, size.y)?),
        };
        inset.resize(size.x, size.y)?;
        inset.watch(device.watched());
        inset.clear(Color::BLACK);
        studio.draw(inset, seen, true, ALL)?;
        if self.view != View::Outside {
            device.paste(inset);
        }
        Ok(())
    }

    pub(super) fn annotate_outside(&self, studio: &Studio, notes: &mut Notes, now: &Moment) {
        let (onlooker, size) = (onlooker(studio), now.size.as_vec2());
        let frustum = self.frustum(studio);
        if let Some(eye) = on_screen(EYE, &onlooker, size) {
            for &corner in &cube::VERTICES[..4] {
                if let Some(corner) = on_screen(corner, &frustum, size) {
                    notes.path(&[eye, corner], Ink::Grey, Stroke::Dashed);
                }
            }
            notes.dots(&[eye], Ink::White);
            notes.label(eye, Vec2::Y * 1.2, text!("clipping.eye"), Ink::White);
        }
        for &plane in planes_on_show(studio, now) {
            let (name, ink, _) = PLANES[plane];
            if let Some(at) = on_screen(LABEL_PLACES[plane], &frustum, size) {
                notes.label(at, Vec2::Y * 0.9, Text::new(name), ink);
            }
        }
        if self.scene == Scene::Triangle {
            self.annotate_polygon(notes, &onlooker, size);
        }
        if self.view == View::Both {
            let end = inset_size(now).as_vec2();
            notes.rectangle(Vec2::ZERO, end, Ink::Grey, Stroke::Outline);
            notes.label(
                vec2(end.x / 2.0, end.y),
                Vec2::Y * 0.8,
                text!("clipping.inset"),
                Ink::Grey,
            );
        }
    }

    fn annotate_polygon(&self, notes: &mut Notes, onlooker: &Mat4, size: Vec2) {
        let [a, b, c] = self.corners.array();
        let from_weights = times(onlooker, &Mat4::from_mat3(Mat3::from_cols(a, b, c)));
        let mut outline = Vec::new();
        for &corner in &[a, b, c, a] {
            outline.extend_from_slice(on_screen(corner, onlooker, size).as_slice());
        }
        if outline.len() == 4 {
            notes.path(&outline, Ink::Grey, Stroke::Dashed);
        }
        outline.clear();
        for corner in self.cut.as_ref().map_or(&[][..], |cut| &cut.after) {
            let at = on_screen(corner.weights.as_vec3(), &from_weights, size);
            outline.extend_from_slice(at.as_slice());
        }
        if !outline.is_empty() {
            notes.path(&outline, Ink::White, Stroke::Outline);
            notes.dots(&outline, Ink::White);
        }
        self.corners.annotate(notes, onlooker, size);
    }
}

/// A point on the border of each plane, in NDC.
const LABEL_PLACES: [Vec3; 6] = [
    vec3(1.0, -1.0, -1.0),
    vec3(1.0, -1.0, 1.0),
    vec3(-1.0, 1.0, 0.0),
    vec3(1.0, -1.0, 0.0),
    vec3(1.0, -1.0, 0.0),
    vec3(0.0, 1.0, 0.0),
];

fn inset_size(now: &Moment) -> UVec2 {
    (now.size.as_vec2() * INSET).as_uvec2().max(UVec2::ONE)
}
