//! The rows of a PLY file's elements, with the properties that a mesh can use.

use super::header::Element;
use crate::formats::error::{Error, Result};
use crate::formats::reading::Progress;
use crate::formats::text::{self, Lines};
use glam::Vec3;
use ply_rs_bw::parser::Parser;
use ply_rs_bw::ply::{
    BeginList, ElementDef, Encoding, Property, PropertyAccess, PropertyAccessResult,
};

/// Progress is reported once in this many rows.
const ROWS_PER_REPORT: usize = 1 << 15;

/// What a property means. The components of a vector follow each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    X,
    Y,
    Z,
    NormalX,
    NormalY,
    NormalZ,
    Red,
    Green,
    Blue,
    U,
    V,
    Texture,
    Corners,
    CornerUvs,
    Unused,
}

impl Field {
    pub fn named(name: &str) -> Self {
        match &*name.to_ascii_lowercase() {
            "x" => Self::X,
            "y" => Self::Y,
            "z" => Self::Z,
            "nx" | "normal_x" => Self::NormalX,
            "ny" | "normal_y" => Self::NormalY,
            "nz" | "normal_z" => Self::NormalZ,
            "red" | "r" | "diffuse_red" => Self::Red,
            "green" | "g" | "diffuse_green" => Self::Green,
            "blue" | "b" | "diffuse_blue" => Self::Blue,
            "u" | "s" | "texture_u" | "texture_s" => Self::U,
            "v" | "t" | "texture_v" | "texture_t" => Self::V,
            "texnumber" => Self::Texture,
            "vertex_indices" | "vertex_index" => Self::Corners,
            "texcoord" => Self::CornerUvs,
            _ => Self::Unused,
        }
    }

    /// The parser passes a property's name with every value. This name has the field as its
    /// first byte, so that no strings need comparing.
    pub fn key(self, name: &str) -> String {
        format!("{}{name}", self as u8 as char)
    }
}

/// Undoes [`Field::key`], as far as the field's number.
fn field_in(key: &str) -> usize {
    key.as_bytes()[0].into()
}

const CORNERS: usize = Field::Corners as usize;
const CORNER_UVS: usize = Field::CornerUvs as usize;

#[derive(Default)]
pub(super) struct Row {
    values: [f32; Field::Unused as usize + 1],
    corners: Vec<i32>,
    pub corner_uvs: Vec<f32>,
}

impl Row {
    pub fn corners(&self) -> &[u32] {
        bytemuck::cast_slice(&self.corners)
    }

    /// The value of `first` and of the two fields after it.
    pub fn vector(&self, first: Field) -> Vec3 {
        Vec3::from_slice(&self.values[first as usize..])
    }
}

impl PropertyAccess for Row {
    fn new() -> Self {
        Self::default()
    }

    // Nearly every value is one of these two, and a `Property` is slow to make and to drop.
    #[inline(always)]
    fn set_float(&mut self, key: &str, value: f32) -> PropertyAccessResult {
        match field_in(key) {
            CORNERS => return PropertyAccessResult::UnsupportedType,
            field => self.values[field] = value,
        }
        PropertyAccessResult::Set
    }

    #[inline(always)]
    fn begin_list_int(&mut self, key: &str, _length: usize) -> BeginList<'_, i32> {
        if field_in(key) != CORNERS {
            return BeginList::UseSetter;
        }
        self.corners = Vec::with_capacity(4);
        BeginList::Fill(&mut self.corners)
    }

    fn set_property(&mut self, key: &str, property: Property) -> PropertyAccessResult {
        fn indices<T: Into<i32>>(list: Vec<T>) -> Vec<i32> {
            list.into_iter().map(T::into).collect()
        }
        match (field_in(key), property) {
            (CORNERS, Property::ListChar(list)) => self.corners = indices(list),
            (CORNERS, Property::ListUChar(list)) => self.corners = indices(list),
            (CORNERS, Property::ListShort(list)) => self.corners = indices(list),
            (CORNERS, Property::ListUShort(list)) => self.corners = indices(list),
            (CORNERS, Property::ListInt(list)) => self.corners = list,
            (CORNERS, Property::ListUInt(list)) => self.corners = bytemuck::cast_vec(list),
            (CORNERS, _) => return PropertyAccessResult::UnsupportedType,
            (CORNER_UVS, Property::ListFloat(list)) => self.corner_uvs = list,
            (CORNER_UVS, Property::ListDouble(list)) => {
                self.corner_uvs = list.iter().map(|&uv| uv as f32).collect()
            }
            (field, scalar) => self.values[field] = scalar.to_f32_lossy().unwrap_or_default(),
        }
        PropertyAccessResult::Set
    }
}

pub(super) struct Rows<'a> {
    parser: Parser<Row>,
    encoding: Encoding,
    lines: Lines<'a>,
    length: usize,
    progress: Progress<'a>,
}

impl<'a> Rows<'a> {
    pub fn new(encoding: Encoding, lines: Lines<'a>, progress: Progress<'a>) -> Self {
        Self { parser: Parser::new(), encoding, length: lines.rest.len(), lines, progress }
    }

    pub fn for_each(
        &mut self,
        element: &Element,
        mut take: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let definition = &element.definition;
        let cut_off = || {
            let ElementDef { count, name, .. } = definition;
            Error::cut_off(format_args!("the last of its {count} {name} rows"))
        };
        for number in 0..definition.count {
            if number.is_multiple_of(ROWS_PER_REPORT) {
                (self.progress)(1.0 - self.lines.rest.len() as f32 / self.length as f32);
            }
            let rest = &mut self.lines.rest;
            let row = match self.encoding {
                Encoding::BinaryLittleEndian => {
                    self.parser.read_little_endian_element(rest, definition)
                }
                Encoding::BinaryBigEndian => self.parser.read_big_endian_element(rest, definition),
                Encoding::Ascii => {
                    let line = self.lines.next().ok_or_else(cut_off);
                    line.and_then(|line| self.take_line(line, definition, &mut take))
                        .map_err(|error| error.at_line(self.lines.number))?;
                    continue;
                }
            };
            take(row.as_ref().map_err(|_| cut_off())?)?;
        }
        Ok(())
    }

    fn take_line(
        &self,
        line: &[u8],
        definition: &ElementDef,
        mut take: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let mut parse_and_take = |line: &str| {
            self.parser.read_ascii_element(line, definition).as_ref().ok().map(&mut take)
        };
        let taken = str::from_utf8(line).ok().and_then(&mut parse_and_take);
        taken.or_else(|| parse_and_take(&respell(line)?)).unwrap_or_else(|| {
            let (line, name) = (text::quote(line), &definition.name);
            Err(Error::new(format!("{line} is not a {name} as the header declares it")))
        })
    }
}

/// The parser's grammar lacks `.5`, `1.`, `nan`, decimal commas, and `255.0` for a whole number.
fn respell(line: &[u8]) -> Option<String> {
    let mut numbers = Vec::new();
    text::push_numbers(&mut numbers, line);
    let spell = |word| {
        let value: f64 = fast_float2::parse(word).ok()?;
        // Too large a number reads as infinity, which is treated as not-a-number is.
        Some(if value.is_finite() { value.to_string() } else { "1e999".to_owned() })
    };
    Some(text::words(&numbers).map(spell).collect::<Option<Vec<_>>>()?.join(" "))
}
