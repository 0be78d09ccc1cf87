//! MTL, the materials of an OBJ file. Only the diffuse colour and texture can be drawn, so only
//! those go on to `tobj`, and no other statement can spoil the file.

use super::statements::without_comment;
use crate::formats::files::{self, File};
use crate::formats::limits;
use crate::formats::reading::{Material, Reading};
use crate::formats::text::{self, Lines};
use glam::{Affine2, Vec2, Vec3};
use std::collections::{HashMap, HashSet};
use std::fmt::Write;

pub(super) struct Library<'a> {
    /// Each material by name, with the file that it is in.
    materials: HashMap<Vec<u8>, (tobj::Material, &'a File)>,
    /// If a whole file is missing, its materials need no warnings of their own.
    is_complete: bool,
}

impl<'a> Library<'a> {
    pub fn read(paths: &[String], reading: &mut Reading<'a>) -> Self {
        let mut library = Self { materials: HashMap::new(), is_complete: !paths.is_empty() };
        let mut seen = HashSet::new();
        for path in paths {
            let Some(file) = reading.side_file(path, reading.file) else {
                reading.warn(format!("the material file {} is missing", files::base_name(path)));
                library.is_complete = false;
                continue;
            };
            if !seen.insert(&file.name) {
                continue;
            }
            let (materials, bad_line) = parse(&file.bytes);
            if let Some(line) = bad_line {
                reading.warn(format!(
                    "the colour in {}, line {line}, is not one or three numbers",
                    file.name
                ));
            }
            for (name, material) in materials {
                // `#` may start a comment, or be part of the name as in “Material #25”.
                library
                    .materials
                    .entry(without_comment(&name).to_vec())
                    .or_insert((material.clone(), file));
                library.materials.insert(name, (material, file));
            }
        }
        library
    }

    pub fn material(&self, name: &[u8], reading: &mut Reading) -> Material {
        let found = self.materials.get(name).or_else(|| self.materials.get(without_comment(name)));
        let Some((material, file)) = found else {
            if self.is_complete && !matches!(name, b"" | b"(null)" | b"None") {
                reading.warn(format!(
                    "the material {} is not in the material file",
                    text::quote(name)
                ));
            }
            return Material::default();
        };
        let color = material.diffuse.map(Vec3::from);
        let Some((path, uv_transform)) = material.diffuse_texture.as_deref().map(texture_map)
        else {
            return Material { color, ..Material::default() };
        };
        // The colour multiplies the texture, but exporters write black to mean “only the texture”.
        let color = color.filter(|&color| color != Vec3::ZERO);
        Material { color, texture: reading.texture(path, file), uv_transform }
    }
}

pub(in crate::formats) fn side_files(bytes: &[u8]) -> Vec<String> {
    let maps = parse(bytes).0.into_iter().filter_map(|(_, material)| material.diffuse_texture);
    maps.map(|map| texture_map(&map).0.to_owned()).collect()
}

/// The materials with their names, and the first line whose colour could not be read.
fn parse(bytes: &[u8]) -> (Vec<(Vec<u8>, tobj::Material)>, Option<usize>) {
    let text = text::without_bom(bytes);
    let mut lines = Lines::new(&text);
    let (mut names, mut tidy, mut bad_line) = (Vec::new(), String::new(), None);
    while let Some((keyword, rest)) = lines.next().map(text::split_keyword) {
        let _ = match &keyword.to_ascii_lowercase()[..] {
            b"newmtl" => {
                // Names stay here, because they need not be UTF-8.
                names.push(limits::short_name(rest).to_vec());
                writeln!(tidy, "newmtl {}", names.len())
            }
            b"kd" => {
                let numbers = text::words(without_comment(rest)).map(text::local_number);
                match numbers.collect::<Option<Vec<_>>>().as_deref() {
                    Some([grey]) => writeln!(tidy, "Kd {grey} {grey} {grey}"),
                    Some([r, g, b, ..]) => writeln!(tidy, "Kd {r} {g} {b}"),
                    _ => {
                        bad_line.get_or_insert(lines.number);
                        continue;
                    }
                }
            }
            b"map_kd" if !text::name(rest).trim().is_empty() => {
                writeln!(tidy, "map_Kd {}", text::name(rest))
            }
            _ => continue,
        };
    }
    let (materials, _) = tobj::load_mtl_buf(&mut tidy.as_bytes()).unwrap_or_default();
    (names.into_iter().zip(materials).collect(), bad_line)
}

/// The files of an `mtllib` statement. Spaces separate them, but also occur within names.
pub(super) fn library_names(rest: &[u8]) -> Vec<String> {
    let rest = text::name(rest);
    let mut rest = file_name(&rest);
    let mut names = Vec::new();
    let ends_name = |text: &[u8]| {
        text[..4].eq_ignore_ascii_case(b".mtl") && matches!(text[4], b' ' | b'\t' | b'"')
    };
    while !rest.is_empty() {
        let end = rest.as_bytes().windows(5).position(ends_name).map_or(rest.len(), |at| at + 4);
        names.push(rest[..end].to_owned());
        rest = rest[end..].trim_start_matches([' ', '\t', '"']);
    }
    names
}

/// Takes off quotes, and a comment that follows the extension.
fn file_name(text: &str) -> &str {
    let comment = text.find('.').and_then(|dot| Some(dot + text[dot..].find(" #")?));
    text[..comment.unwrap_or(text.len())].trim().trim_matches('"')
}

/// Splits `-s 2 2 1 -clamp on wood grain.png` into the file's name and what the options do to UVs.
fn texture_map(statement: &str) -> (&str, Affine2) {
    let first_word =
        |text| str::split_once(text, [' ', '\t']).map(|(word, rest)| (word, rest.trim_start()));
    let (mut scale, mut offset) = (Vec2::ONE, Vec2::ZERO);
    let mut rest = statement;
    while let Some((option, after)) = first_word(rest) {
        let most_values = match option {
            "-s" | "-o" | "-t" => 3,
            "-mm" => 2,
            "-blendu" | "-blendv" | "-bm" | "-boost" | "-cc" | "-clamp" | "-colorspace"
            | "-imfchan" | "-texres" | "-type" => 1,
            _ => break,
        };
        rest = after;
        for axis in 0..most_values {
            let Some((word, after)) = first_word(rest) else { break };
            match (option, text::number(word.as_bytes())) {
                (_, None) if axis > 0 => break,
                ("-s", Some(value)) if axis < 2 => scale[axis] = value,
                ("-o", Some(value)) if axis < 2 => offset[axis] = value,
                _ => {}
            }
            rest = after;
        }
    }
    (file_name(rest), Affine2::from_scale_angle_translation(scale, 0.0, offset))
}
