//! The pixels of the coverage lab.

use super::sampling::Face;
use super::{Coverage, Mode, in_square_cells};
use crate::labs::kit::{BACKGROUND, Ink, Moment};
use crate::pipeline::{self, Blend, Device, DrawOptions, Mesh};
use crate::raster::triangle::{center, edge_function};
use glam::camera::rh::proj::opengl::orthographic;
use glam::{IVec2, ivec2};

pub fn paint(lab: &Coverage, device: &mut Device, now: &Moment) -> Result<(), pipeline::Error> {
    device.clear(BACKGROUND);
    let faces = lab.faces(now);
    let adding = lab.mode == Mode::Overdraw;
    if !lab.fills() {
        signs(lab, &faces, device, now);
    } else if lab.sampling.is_standard() && lab.step(now).is_none() {
        through_pipeline(&faces, adding, device)?;
    } else {
        lab.walk(&faces, now, &mut |index, cell| {
            let face = &faces[index];
            if cell == face.bounds.min {
                device.announce(index as u32, &face.corners());
            }
            if lab.sampling.hits(&face.triangle, cell) > 0 {
                let color = lab.sampling.resolve(&faces[..=index], cell, adding);
                device.plot(cell, color, 1.0);
            }
        });
    }
    Ok(())
}

fn through_pipeline(
    faces: &[Face],
    adding: bool,
    device: &mut Device,
) -> Result<(), pipeline::Error> {
    let (mut positions, mut colors) = (Vec::new(), Vec::new());
    for face in faces {
        for corner in &face.corners() {
            positions.push(corner.extend(0.0));
        }
        colors.extend_from_slice(&face.colors);
    }
    let size = device.frame().size().as_vec2();
    let options = DrawOptions {
        matrix: orthographic(0.0, size.x, size.y, 0.0, -1.0, 1.0),
        blend: if adding { Blend::Add } else { Blend::None },
        ..DrawOptions::default()
    };
    device.draw(&Mesh::new(positions).with_colors(colors)?, &options).map(drop)
}

/// Tints every cell of the field by the signs of edge functions.
fn signs(lab: &Coverage, faces: &[Face], device: &mut Device, now: &Moment) {
    let (a, b) = (lab.corner(0, now), lab.corner(1, now));
    let size = lab.field.size.as_ivec2();
    for y in 0..size.y {
        for x in 0..size.x {
            let cell = ivec2(x, y);
            let (ink, strength) = match faces.first() {
                Some(face) => sides_tint(face, cell),
                None if lab.mode == Mode::Edge => {
                    edge_tint(edge_function(a, b, center(cell)), size)
                }
                None => return,
            };
            device.plot(cell, ink.color(), strength);
        }
    }
}

/// The sign picks the ink, which grows stronger with the value.
fn edge_tint(value: i64, size: IVec2) -> (Ink, f32) {
    let share = 2.0 * in_square_cells(value.abs()) / size.element_product() as f32;
    let strength = 0.25 + 0.5 * share.min(1.0);
    match value {
        0 => (Ink::Grey, 0.8),
        1.. => (Ink::Blue, strength),
        _ => (Ink::Orange, strength),
    }
}

fn sides_tint(face: &Face, cell: IVec2) -> (Ink, f32) {
    let sample = face.at_centre(cell);
    let outside = sample.edges.iter().filter(|&&value| value < 0).count();
    match outside {
        _ if sample.covered => (Ink::Blue, 1.0),
        0 | 1 => (Ink::Blue, 0.25),
        _ => (Ink::Blue, 0.0),
    }
}
