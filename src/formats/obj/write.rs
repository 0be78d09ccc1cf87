//! Writing OBJ. Colours go on the vertices, so only textures need side files.

use crate::formats::files::{self, File};
use crate::formats::model::{Model, Part};
use glam::{Vec2, Vec3};
use std::fmt::{Result, Write};

/// The OBJ file and, if the model has textures, its MTL file and images.
pub(in crate::formats) fn write(model: &Model) -> (File, Vec<File>) {
    let (mut obj, mut mtl) = (String::new(), String::from("newmtl plain\n"));
    let mut side_files = Vec::new();
    for (number, image) in model.images.iter().enumerate() {
        if model.parts.iter().any(|part| part.texture == Some(number)) {
            let extension = if files::is_image(&image.name) {
                files::extension(&image.name)
            } else {
                "png".into()
            };
            let name = format!("texture{number}.{extension}");
            let _ = writeln!(mtl, "\nnewmtl texture{number}\nmap_Kd {name}");
            side_files.push(File::new(name, image.bytes.clone()));
        }
    }
    let has_materials = !side_files.is_empty();
    if has_materials {
        obj.push_str("mtllib model.mtl\n");
        side_files.push(File::new("model.mtl", mtl));
    }

    let mut written = Written::default();
    for part in &model.parts {
        let _ = writeln!(
            obj,
            "o {}",
            part.name.replace(|letter: char| letter.is_control() || letter == '\\', " ")
        );
        let _ = match part.texture {
            Some(number) => writeln!(obj, "usemtl texture{number}"),
            None if has_materials => writeln!(obj, "usemtl plain"),
            None => Ok(()),
        };
        let _ = write_part(part, &mut written, &mut obj);
    }
    (File::new("model.obj", obj), side_files)
}

/// OBJ numbers each list through the whole file, from 1.
#[derive(Default)]
struct Written {
    positions: usize,
    uvs: usize,
    normals: usize,
}

fn write_part(part: &Part, written: &mut Written, out: &mut String) -> Result {
    let mesh = &part.mesh;
    for (vertex, Vec3 { x, y, z }) in mesh.positions().iter().enumerate() {
        match mesh.colors().get(vertex).map(Vec3::to_array) {
            Some([r, g, b]) => writeln!(out, "v {x} {y} {z} {r} {g} {b}")?,
            None => writeln!(out, "v {x} {y} {z}")?,
        }
    }
    // Only a face can tie the other attributes to a vertex.
    let has_faces = part.triangles().next().is_some();
    let (uvs, normals) = if has_faces { (mesh.uvs(), mesh.normals()) } else { (&[][..], &[][..]) };
    for Vec2 { x: u, y: v } in uvs {
        writeln!(out, "vt {u} {}", 1.0 - v)?;
    }
    for Vec3 { x, y, z } in normals {
        writeln!(out, "vn {x} {y} {z}")?;
    }

    for triangle in part.triangles() {
        out.push('f');
        for vertex in triangle {
            let [v, vt, vn] =
                [written.positions, written.uvs, written.normals].map(|before| before + vertex + 1);
            match (uvs, normals) {
                ([], []) => write!(out, " {v}")?,
                (_, []) => write!(out, " {v}/{vt}")?,
                ([], _) => write!(out, " {v}//{vn}")?,
                _ => write!(out, " {v}/{vt}/{vn}")?,
            }
        }
        out.push('\n');
    }
    written.positions += mesh.positions().len();
    written.uvs += uvs.len();
    written.normals += normals.len();
    Ok(())
}
