//! Binary STL: a header, a count, and for each triangle a normal, three corners and two spare bytes.

use super::Surface;
use crate::formats::error::{Error, Result};
use crate::formats::geometry::{self, Key};
use crate::formats::limits;
use crate::formats::reading::{Material, Reading};
use glam::{Vec3, Vec3A};

const HEADER_SIZE: usize = 80;
pub const TRIANGLES_START: usize = HEADER_SIZE + 4;
const TRIANGLE_SIZE: usize = 50;
/// Triangles are taken this many at a time.
const BATCH: usize = 64;

fn declared_count(start: &[u8]) -> Option<u64> {
    Some(u32::from_le_bytes(*start.get(HEADER_SIZE..)?.first_chunk()?).into())
}

/// Whether a file that begins with `start` has just the `length` that its count calls for.
pub fn has_binary_length(start: &[u8], length: usize) -> bool {
    let length_for = |count| TRIANGLES_START as u64 + count * TRIANGLE_SIZE as u64;
    declared_count(start).map(length_for) == Some(length as u64)
}

/// A file that is given piece by piece, and keeps none of the pieces.
pub struct Binary {
    surface: Surface,
    /// Each triangle's spare bytes.
    spares: Vec<u16>,
    /// The bytes so far of a triangle that the next piece completes.
    partial: Vec<u8>,
    /// Of the latest batch.
    corners: Vec<[Key; 3]>,
    count: usize,
    header_color: Option<Vec3>,
}

impl Binary {
    /// Reads the header at the `start` of a file of `length` bytes.
    pub fn open(start: &[u8], length: usize) -> Result<Self> {
        let count = declared_count(start).ok_or_else(|| Error::cut_off("the end of its header"))?;
        limits::check_room(count, "triangles", TRIANGLE_SIZE, length - TRIANGLES_START)?;
        limits::check_triangles(count)?;
        let count = count as usize;
        let header_color = memchr::memmem::find(&start[..HEADER_SIZE - 3], b"COLOR=")
            .map(|at| Vec3::from([6, 7, 8].map(|offset| f32::from(start[at + offset]) / 255.0)));
        Ok(Self {
            surface: Surface::with_capacity(count),
            spares: Vec::with_capacity(count),
            partial: Vec::new(),
            corners: Vec::new(),
            count,
            header_color,
        })
    }

    /// Takes the next bytes after the header.
    pub fn append(&mut self, piece: &[u8]) {
        let lacking = (TRIANGLE_SIZE - self.partial.len()).min(piece.len());
        self.partial.extend(&piece[..lacking]);
        let Some(&first) = self.partial.first_chunk() else { return };
        self.add(&[first]);
        let (triangles, partial) = piece[lacking..].as_chunks();
        triangles.chunks(BATCH).for_each(|batch| self.add(batch));
        self.partial = partial.to_vec();
    }

    fn add(&mut self, triangles: &[[u8; TRIANGLE_SIZE]]) {
        // Some files are padded after their last triangle.
        let triangles = &triangles[..triangles.len().min(self.count - self.spares.len())];
        self.corners.clear();
        self.corners.extend(
            triangles
                .iter()
                .map(|triangle| [corner(triangle, 12), corner(triangle, 24), corner(triangle, 36)]),
        );
        self.surface.add(self.corners.as_flattened());
        self.spares
            .extend(triangles.iter().map(|&[.., low, high]| u16::from_le_bytes([low, high])));
    }

    pub fn finish(self, reading: &mut Reading) -> Result<()> {
        if self.spares.len() < self.count {
            return Err(Error::cut_off("its last triangle"));
        }
        let mut mesh = self.surface.into_mesh()?;
        if let Some(colors) = face_colors(&self.spares, self.header_color) {
            mesh = geometry::with_face_colors(&mesh, &colors);
        }
        reading.add("", mesh, Material::default())
    }
}

#[inline(always)]
fn corner(triangle: &[u8; TRIANGLE_SIZE], at: usize) -> Key {
    let numbers = triangle[at..].as_chunks().0;
    let axis = |axis: usize| f32::from_le_bytes(numbers[axis]);
    geometry::position_key(Vec3A::new(axis(0), axis(1), axis(2)))
}

/// The spare bytes may hold five bits each of red, green and blue. Materialise's convention is
/// announced by `COLOR=` and a default colour in the header; in VisCAM's, red and blue change
/// places and the top bit has the opposite meaning.
fn face_colors(spares: &[u16], header_color: Option<Vec3>) -> Option<Vec<Vec3>> {
    let has_color = |bits: u16| (bits >> 15 == 0) == header_color.is_some();
    // Many programs write zeros whatever their header says.
    if !spares.iter().any(|&bits| bits != 0 && has_color(bits)) {
        return None;
    }
    let shifts = if header_color.is_some() { [0, 5, 10] } else { [10, 5, 0] };
    let color = |&bits: &u16| match has_color(bits) {
        true => shifts.map(|shift| f32::from(bits >> shift & 31) / 31.0).into(),
        false => header_color.unwrap_or(Vec3::ONE),
    };
    Some(spares.iter().map(color).collect())
}
