//! STL, as text or binary. It is a bare list of triangles, with Z up as 3D printers have it. The
//! normals in the file are often zero or wrong, so they are not used.
//!
//! The parser is our own because the `stl_io` crate, before any normals are worked out, takes as
//! long as three.js over a text file and twice as long over a binary one.

mod ascii;
mod binary;

pub(super) use binary::{Binary, TRIANGLES_START, has_binary_length};

use super::error::Result;
use super::geometry::{self, Distinct, Draft, Key};
use super::reading::{Material, Reading};
use super::text;
use glam::{Vec3, Vec4};

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<()> {
    if is_text(bytes) {
        let surface = ascii::parse(&text::without_bom(bytes), reading.progress)?;
        return reading.add("", surface.into_mesh()?, Material::default());
    }
    let mut file = Binary::open(bytes, bytes.len())?;
    let pieces = bytes[TRIANGLES_START..].chunks(1 << 18);
    for (number, piece) in pieces.clone().enumerate() {
        (reading.progress)(number as f32 / pieces.len() as f32);
        file.append(piece);
    }
    file.finish(reading)
}

/// A binary header may start with `solid` too, but the count after it has a zero byte.
fn is_text(bytes: &[u8]) -> bool {
    let start = text::without_bom(&bytes[..bytes.len().min(512)]);
    let is_binary = has_binary_length(bytes, bytes.len())
        || start.iter().take(TRIANGLES_START).any(|&byte| byte == 0);
    !is_binary
        && (bytes.len() >= TRIANGLES_START
            || start.trim_ascii_start().to_ascii_lowercase().starts_with(b"solid"))
}

/// The triangles so far. Each distinct position gets one vertex, which makes a sixth as many.
struct Surface {
    points: Distinct,
    indices: Vec<u32>,
}

impl Surface {
    fn with_capacity(triangles: usize) -> Self {
        Self {
            points: Distinct::with_capacity(triangles / 2),
            indices: Vec::with_capacity(3 * triangles),
        }
    }

    /// Takes the [`geometry::position_key`] of each corner.
    fn add(&mut self, corners: &[Key]) {
        self.points.number(corners, &mut self.indices);
    }

    fn into_mesh(self) -> Result<Draft> {
        let upright = |key| geometry::z_up_to_y_up(bytemuck::cast::<Key, Vec4>(key).truncate());
        let positions: Vec<Vec3> = self.points.into_keys().iter().copied().map(upright).collect();
        geometry::check_finite(&positions)?;
        let mut mesh = Draft { positions, indices: self.indices, ..Draft::default() };
        geometry::add_normals_to_welded(&mut mesh);
        Ok(mesh)
    }
}
