//! A PLY file's header: which elements follow, and what each row of them holds.

use super::rows::Field;
use crate::formats::error::{Error, Result};
use crate::formats::limits;
use crate::formats::text::{self, Lines};
use glam::Vec3;
use ply_rs_bw::parser::{Parser, Reader};
use ply_rs_bw::ply::{DefaultElement, ElementDef, Encoding, PropertyType, ScalarType};

pub(super) struct Header {
    pub encoding: Encoding,
    pub elements: Vec<Element>,
    pub textures: Vec<String>,
}

pub(super) struct Element {
    /// With each property's name replaced by [`Field::key`].
    pub definition: ElementDef,
    /// A bit for each [`Field`] that it has.
    fields: u32,
    color_type: Option<ScalarType>,
}

impl Header {
    /// The header, and the lines or bytes after it.
    pub fn read(bytes: &[u8]) -> Result<(Self, Lines<'_>)> {
        let mut lines = Lines::new(bytes);
        if !lines.next().is_some_and(|line| line.eq_ignore_ascii_case(b"ply")) {
            return Err(Error::new("a PLY file starts with “ply”, and this does not").at_line(1));
        }

        // Pass on only the declarations: anything else in a header is somebody's remark.
        let parser = Parser::<DefaultElement>::new();
        let mut declarations = String::from("ply\n");
        let mut textures = Vec::new();
        loop {
            let line =
                lines.next().ok_or_else(|| Error::cut_off("“end_header”").at_line(lines.number))?;
            match text::split_keyword(line) {
                (b"end_header", _) => break,
                (b"format" | b"element" | b"property", _) => {
                    let declaration = text::name(line) + "\n";
                    let unreadable =
                        || Error::new(format!("{} is not a valid declaration", text::quote(line)));
                    parser
                        .read_header_line(&declaration)
                        .map_err(|_| unreadable().at_line(lines.number))?;
                    declarations += &declaration;
                }
                (_, remark) => {
                    let (word, path) = text::split_keyword(remark);
                    if word.eq_ignore_ascii_case(b"TextureFile") {
                        textures.push(text::name(path));
                    }
                }
            }
        }
        declarations += "end_header\n";
        let header =
            parser.read_header(&mut Reader::new(declarations.as_bytes())).map_err(|_| {
                Error::new("the header lacks its format, or has a property outside an element")
                    .at_line(lines.number)
            })?;

        let mut room = lines.rest.len() + usize::from(header.encoding == Encoding::Ascii);
        let elements = header
            .elements
            .into_values()
            .map(|element| Element::new(element, header.encoding, &mut room));
        let elements =
            elements.collect::<Result<_>>().map_err(|error| error.at_line(lines.number))?;
        Ok((Self { encoding: header.encoding, elements, textures }, lines))
    }
}

impl Element {
    /// Takes the least that the element's rows need out of `room`.
    fn new(mut definition: ElementDef, encoding: Encoding, room: &mut usize) -> Result<Self> {
        let (mut fields, mut color_type, mut row_size) = (0, None, 0);
        for (name, property) in std::mem::take(&mut definition.properties) {
            let (PropertyType::Scalar(first) | PropertyType::List(first, _)) = &property.data_type;
            row_size += match first {
                _ if encoding == Encoding::Ascii => 2,
                ScalarType::Char | ScalarType::UChar => 1,
                ScalarType::Short | ScalarType::UShort => 2,
                ScalarType::Int | ScalarType::UInt | ScalarType::Float => 4,
                ScalarType::Double => 8,
            };
            let field = Field::named(&name);
            fields |= 1 << field as u32;
            if field == Field::Red {
                color_type = Some(first.clone());
            }
            definition.properties.insert(field.key(&name), property);
        }

        if row_size == 0 {
            definition.count = 0;
        }
        let count = definition.count as u64;
        limits::check_room(count, &format!("{} rows", definition.name), row_size, *room)?;
        *room -= definition.count * row_size;
        match &*definition.name {
            "vertex" => limits::check_vertices(count)?,
            "face" | "tristrips" => limits::check_triangles(count)?,
            _ => {}
        }
        Ok(Self { definition, fields, color_type })
    }

    pub fn has(&self, field: Field) -> bool {
        self.fields & 1 << field as u32 != 0
    }

    /// Brings this element's colours into the range 0 to 1.
    pub fn scale_colors(&self, colors: &mut [Vec3]) {
        let exceed = |value| colors.iter().any(|color| color.max_element() > value);
        let white = match self.color_type {
            None => return,
            Some(ScalarType::Float | ScalarType::Double) if !exceed(2.0) => return,
            Some(ScalarType::UShort) if exceed(255.0) => 65535.0,
            Some(_) => 255.0,
        };
        colors.iter_mut().for_each(|color| *color /= white);
    }
}
