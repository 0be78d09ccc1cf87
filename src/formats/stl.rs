//! STL, as text or binary, parsed by `stl_io`. It is a bare list of triangles, with Z up as 3D
//! printers have it. The normals in the file are often zero or wrong, so they are not used.

use super::error::{Error, Result};
use super::feed::Feed;
use super::geometry::{self, Distinct, Draft};
use super::limits;
use super::reading::{Material, Progress, Reading};
use super::text::{self, Lines};
use glam::Vec3;
use std::io;

const HEADER_SIZE: usize = 80;
const TRIANGLES_START: usize = HEADER_SIZE + 4;
const TRIANGLE_SIZE: usize = 50;

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<()> {
    let mut mesh = if is_text(bytes) {
        read_text(&text::without_bom(bytes), reading.progress)?
    } else {
        read_binary(bytes, reading.progress)?
    };
    geometry::check_finite(&mesh.positions)?;
    geometry::add_normals_to_welded(&mut mesh);
    if let Some(colors) = face_colors(bytes) {
        mesh = geometry::with_corner_values(&mesh, &colors, &[]);
    }
    reading.add("", mesh, Material::default())
}

fn declared_count(bytes: &[u8]) -> Option<u64> {
    Some(u32::from_le_bytes(*bytes.get(HEADER_SIZE..)?.first_chunk()?).into())
}

pub(super) fn has_binary_length(bytes: &[u8]) -> bool {
    let length = |count| TRIANGLES_START as u64 + count * TRIANGLE_SIZE as u64;
    declared_count(bytes).map(length) == Some(bytes.len() as u64)
}

/// A binary header may start with `solid` too, but the count after it has a zero byte.
fn is_text(bytes: &[u8]) -> bool {
    let start = text::without_bom(&bytes[..bytes.len().min(512)]);
    let is_binary =
        has_binary_length(bytes) || start.iter().take(TRIANGLES_START).any(|&byte| byte == 0);
    !is_binary
        && (bytes.len() >= TRIANGLES_START
            || start.trim_ascii_start().to_ascii_lowercase().starts_with(b"solid"))
}

/// Gives each distinct position one vertex, which makes a sixth as many.
fn weld(source: &mut (impl io::Read + io::Seek), expected_triangles: usize) -> io::Result<Draft> {
    let mut points = Distinct::with_capacity(expected_triangles / 2);
    let mut indices = Vec::with_capacity(3 * expected_triangles);
    for triangle in stl_io::create_stl_reader(source)? {
        for corner in triangle?.vertices {
            indices.push(
                points.number(geometry::position_key(geometry::z_up_to_y_up(corner.0.into()))),
            );
        }
    }
    Ok(Draft { positions: bytemuck::cast_vec(points.into_keys()), indices, ..Draft::default() })
}

fn read_binary(bytes: &[u8], progress: Progress) -> Result<Draft> {
    let count = declared_count(bytes).ok_or_else(|| Error::cut_off("the end of its header"))?;
    limits::check_room(count, "triangles", TRIANGLE_SIZE, bytes.len() - TRIANGLES_START)?;
    limits::check_triangles(count)?;

    // A blank header in place of the file's, which `stl_io` might take for the start of text.
    let pieces =
        [&[b'\n'; HEADER_SIZE][..]].into_iter().chain(bytes[HEADER_SIZE..].chunks(1 << 18));
    let mut pieces = pieces.enumerate();
    let mut feed = Feed::new(|out| {
        if let Some((number, piece)) = pieces.next() {
            progress(((number << 18) as f32 / bytes.len() as f32).min(1.0));
            out.extend(piece);
        }
    });
    weld(&mut feed, count as usize).map_err(|_| Error::cut_off("its last triangle"))
}

fn read_text(text: &[u8], progress: Progress) -> Result<Draft> {
    let count = memchr::memmem::find_iter(text, b"endfacet").count();
    limits::check_triangles(count as u64)?;

    // `stl_io` reads one solid, with a name and in lower case, so make the file into that.
    let mut lines = Lines::new(text).reporting_to(progress);
    let mut line: &[u8] = b"";
    let (mut has_begun, mut is_in_facet, mut is_closed) = (false, false, false);
    let mut feed = Feed::new(|out| {
        if !std::mem::replace(&mut has_begun, true) {
            return out.extend(b"solid all\n");
        }
        for next in &mut lines {
            line = next;
            let (keyword, rest) = text::split_keyword(line);
            let is = |name: &str| keyword.eq_ignore_ascii_case(name.as_bytes());
            is_closed = false;
            if is("vertex") {
                out.extend(b"vertex ");
                text::push_numbers(out, rest);
            } else if is("facet") {
                is_in_facet = true;
                out.extend(b"facet normal 0 0 0");
            } else if !is_in_facet && (is("solid") || is("endsolid") || is("end") || is("color")) {
                is_closed = is("endsolid") || is("end");
                continue;
            } else {
                is_in_facet &= !is("endfacet");
                out.extend_from_slice(line);
                out.make_ascii_lowercase();
            }
            return out.push(b'\n');
        }
        if is_closed {
            out.extend(b"endsolid\n");
        }
    });
    let mesh = weld(&mut feed, count).map_err(|error| {
        let error = if error.kind() == io::ErrorKind::UnexpectedEof || lines.rest.is_empty() {
            Error::cut_off("“endsolid”")
        } else {
            Error::new(format!("{} is not what a facet has here", text::quote(line)))
        };
        error.at_line(lines.number)
    })?;
    limits::check_triangles(mesh.indices.len() as u64 / 3)?;
    Ok(mesh)
}

/// Binary files may keep five bits each of red, green and blue in a triangle's two spare bytes.
/// Materialise's convention is announced by `COLOR=` and a default colour in the header; in
/// VisCAM's, red and blue change places and the top bit has the opposite meaning.
fn face_colors(bytes: &[u8]) -> Option<Vec<Vec3>> {
    if !has_binary_length(bytes) {
        return None;
    }
    let triangles = bytes[TRIANGLES_START..].as_chunks::<TRIANGLE_SIZE>().0;
    let spare = triangles.iter().map(|&[.., low, high]| u16::from_le_bytes([low, high]));
    let header_color = memchr::memmem::find(&bytes[..HEADER_SIZE - 3], b"COLOR=")
        .map(|at| Vec3::from([6, 7, 8].map(|offset| f32::from(bytes[at + offset]) / 255.0)));

    let has_color = |bits: u16| (bits >> 15 == 0) == header_color.is_some();
    // Many programs write zeros whatever their header says.
    if !spare.clone().any(|bits| bits != 0 && has_color(bits)) {
        return None;
    }
    let shifts = if header_color.is_some() { [0, 5, 10] } else { [10, 5, 0] };
    let color = |bits: u16| match has_color(bits) {
        true => shifts.map(|shift| f32::from(bits >> shift & 31) / 31.0).into(),
        false => header_color.unwrap_or(Vec3::ONE),
    };
    Some(spare.map(color).collect())
}
