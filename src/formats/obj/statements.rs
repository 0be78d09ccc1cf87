//! An OBJ file's statements: which go on to `tobj` and in what shape, and what the others say.

use super::mtl;
use crate::formats::error::{Error, Result};
use crate::formats::limits;
use crate::formats::text::{self, Lines};
use std::collections::HashMap;

/// Lines, with those that end in a backslash joined to the next.
pub(super) struct Statements<'a> {
    lines: Lines<'a>,
    line: &'a [u8],
    joined: Vec<u8>,
}

impl<'a> Statements<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self { lines, line: b"", joined: Vec::new() }
    }

    /// The next keyword, and what follows it.
    pub fn next(&mut self) -> Option<(&[u8], &[u8])> {
        self.line = self.lines.next()?;
        // A comment may end in a Windows folder's name.
        if !self.line.ends_with(b"\\") || self.line.starts_with(b"#") {
            return Some(text::split_keyword(self.line));
        }
        self.joined.clear();
        let mut line = self.line;
        while let Some(start) = line.strip_suffix(b"\\") {
            self.joined.extend(start.iter().chain(b" "));
            line = self.lines.next().unwrap_or_default();
        }
        self.joined.extend(line);
        Some(text::split_keyword(self.joined.trim_ascii()))
    }

    pub fn quote(&self) -> String {
        text::quote(self.line)
    }

    pub fn blame(&self, cause: impl Into<String>) -> Error {
        Error::new(cause).at_line(self.lines.number)
    }
}

pub(super) fn without_comment(rest: &[u8]) -> &[u8] {
    rest[..memchr::memchr(b'#', rest).unwrap_or(rest.len())].trim_ascii_end()
}

/// What has to be known before the first vertex is parsed.
#[derive(Default)]
pub(super) struct Survey {
    pub has_faces: bool,
    pub has_lines: bool,
    has_colors: bool,
}

impl Survey {
    pub fn of(text: &[u8]) -> Result<Self> {
        let mut survey = Self::default();
        let (mut vertices, mut triangles) = (0, 0);
        let (mut promises_faces, mut ends_in_short_face) = (false, false);
        let mut statements = Statements::new(Lines::new(text));
        while let Some((keyword, rest)) = statements.next() {
            let values = || text::word_count(without_comment(rest));
            ends_in_short_face = false;
            match keyword {
                b"v" => {
                    vertices += 1;
                    survey.has_colors = survey.has_colors || values() >= 6;
                }
                b"f" => {
                    let corners = values();
                    triangles += corners.saturating_sub(2) as u64;
                    ends_in_short_face = corners < 3;
                    limits::check_triangles(triangles)?;
                }
                b"l" | b"p" => survey.has_lines = true,
                b"vt" | b"usemtl" => promises_faces = true,
                _ => {}
            }
        }
        limits::check_vertices(vertices)?;
        survey.has_faces = triangles > 0;
        if ends_in_short_face || (promises_faces && !survey.has_faces && !survey.has_lines) {
            return Err(Error::cut_off("its faces are complete").at_line(statements.lines.number));
        }
        Ok(survey)
    }
}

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
                self.group.name = shortened(rest);
                self.group_number = None;
            }
            b"usemtl" => {
                self.group.material = shortened(rest);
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

/// A name is copied for each group that it applies to, so its length has to be bounded.
pub(super) fn shortened(name: &[u8]) -> Vec<u8> {
    name[..name.len().min(256)].to_vec()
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

/// Reads a file again to find the line of a fault that showed only once it was parsed.
pub(super) fn find_fault(text: &[u8]) -> Option<Error> {
    const LISTS: [(&[u8], &str); 3] =
        [(b"v", "vertex"), (b"vt", "texture coordinate"), (b"vn", "normal")];
    let mut lengths = [0; 3];
    let mut statements = Statements::new(Lines::new(text));
    while let Some((keyword, rest)) = statements.next() {
        let values = || text::words(without_comment(rest));
        if let Some(list) = LISTS.iter().position(|&(known, _)| known == keyword) {
            lengths[list] += 1;
        }
        let cause = match keyword {
            b"v" => values()
                .take(3)
                .find(|value| fast_float2::parse(value).is_ok_and(|value: f32| !value.is_finite()))
                .map(|value| format!("{} is not a finite number", text::quote(value))),
            b"f" => values().find_map(|corner| {
                corner.split(|&byte| byte == b'/').zip(0..3).find_map(|(index, list)| {
                    let number = text::count(index.strip_prefix(b"-").unwrap_or(index))?;
                    let (length, thing) = (lengths[list], LISTS[list].1);
                    let is_wrong = if list == 0 {
                        number == 0 || number > length
                    } else {
                        length > 0 && number > length
                    };
                    is_wrong.then(|| {
                        format!(
                            "there is no {thing} {}: so far there are {length}, numbered from 1",
                            text::name(index)
                        )
                    })
                })
            }),
            _ => None,
        };
        if let Some(cause) = cause {
            return Some(statements.blame(cause));
        }
    }
    None
}
