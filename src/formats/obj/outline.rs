//! Which statements go on to `tobj` and in what shape, and what the others say.

use super::mtl;
use super::statements::without_comment;
use super::survey::Survey;
use crate::formats::{limits, text};
use std::collections::HashMap;

/// The faces that become one part.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Group {
    /// How many `o` statements came before: objects stay apart even if they share a name.
    object: usize,
    pub name: Vec<u8>,
    pub material: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    /// A place in [`Outline::groups`].
    pub group: u32,
    pub smoothing: u32,
}

/// The statements that `tobj` is not given.
#[derive(Default)]
pub(super) struct Outline {
    pub libraries: Vec<String>,
    pub groups: Vec<Group>,
    group_numbers: HashMap<Group, u32>,
    /// Each style, and how many faces in a row have it.
    runs: Vec<(Style, usize)>,
    group: Group,
    group_number: Option<u32>,
    smoothing: u32,
    /// Whether the latest face had texture coordinates, and normals.
    attributes: (bool, bool),
}

impl Outline {
    /// Notes a statement, or writes it to `out` in a form that `tobj` reads.
    pub fn take(&mut self, keyword: &[u8], rest: &[u8], survey: &Survey, out: &mut Vec<u8>) {
        match keyword {
            b"v" => write_vertex(without_comment(rest), survey, out),
            b"vt" | b"vn" if survey.has_faces => {
                out.extend(keyword);
                out.push(b' ');
                text::push_numbers(out, without_comment(rest));
                // A texture coordinate's v is optional, and a normal that Windows printed as
                // `-1.#IND` has lost its end as a comment.
                out.extend(b" 0 0\n");
            }
            b"f" if survey.has_faces => self.write_face(without_comment(rest), out),
            b"s" => {
                let group = without_comment(rest);
                self.smoothing =
                    text::count(group).map_or(u32::from(group == b"on"), |number| number as u32);
            }
            b"o" | b"g" => {
                self.group.object += usize::from(keyword == b"o");
                self.group.name = limits::short_name(rest).to_vec();
                self.group_number = None;
            }
            b"usemtl" => {
                self.group.material = limits::short_name(rest).to_vec();
                self.group_number = None;
            }
            b"mtllib" => self.libraries.extend(mtl::library_names(rest)),
            _ => {}
        }
    }

    fn write_face(&mut self, corners: &[u8], out: &mut Vec<u8>) {
        let group = *self.group_number.get_or_insert_with(|| {
            *self.group_numbers.entry(self.group.clone()).or_insert_with(|| {
                self.groups.push(self.group.clone());
                self.groups.len() as u32 - 1
            })
        });
        let style = Style { group, smoothing: self.smoothing };
        match self.runs.last_mut() {
            Some((latest, faces)) if *latest == style => *faces += 1,
            _ => self.runs.push((style, 1)),
        }

        // In one of `tobj`'s meshes every corner must have the same attributes; `g` starts another.
        let attributes = common_attributes(corners);
        if std::mem::replace(&mut self.attributes, attributes.unwrap_or_default())
            != self.attributes
        {
            out.extend(b"g\n");
        }
        out.extend(b"f ");
        if attributes.is_some() {
            out.extend_from_slice(corners);
        } else {
            for corner in text::words(corners) {
                out.extend(corner.iter().take_while(|&&byte| byte != b'/').chain(b" "));
            }
        }
        out.push(b'\n');
    }

    /// The style of each face, in the file's order.
    pub fn face_styles(&self) -> impl Iterator<Item = Style> {
        self.runs.iter().flat_map(|&(style, faces)| std::iter::repeat_n(style, faces))
    }
}

/// Whether a face's corners have texture coordinates, and normals, if they all agree.
fn common_attributes(corners: &[u8]) -> Option<(bool, bool)> {
    if memchr::memchr(b'/', corners).is_none() {
        return Some((false, false));
    }
    let mut each = text::words(corners).map(|corner| {
        let mut present =
            corner.split(|&byte| byte == b'/').skip(1).map(|index| !matches!(index, b"" | b"0"));
        (present.next() == Some(true), present.next() == Some(true))
    });
    let first = each.next()?;
    each.all(|other| other == first).then_some(first)
}

/// If any vertex has a colour, `tobj` needs one for all. Not-a-number stands for none.
fn write_vertex(values: &[u8], survey: &Survey, out: &mut Vec<u8>) {
    out.extend(b"v ");
    let count = text::word_count(values);
    if count == 3 || count == 6 {
        text::push_numbers(out, values);
    } else {
        // Leave out a curve's weight or a colour's opacity.
        for value in text::words(values).take(if count > 6 { 6 } else { 3 }) {
            text::push_numbers(out, value);
            out.push(b' ');
        }
    }
    if survey.has_colors && (3..6).contains(&count) {
        out.extend(b" nan nan nan");
    }
    // `tobj` keeps only the vertices that a face uses.
    out.extend(if survey.has_faces { &b"\n"[..] } else { b"\nf -1\n" });
}
