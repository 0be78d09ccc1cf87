//! The block format. Each block is a letter and a count: `N` a name, `V` vertices (Z up),
//! `P` triangles and, optionally, `M` texture coordinates. A repeated letter starts another object.

use super::error::{Error, Result};
use super::geometry::{self, Draft, Smoothing};
use super::limits::Tally;
use super::reading::{Material, Reading};
use super::text::{self, Values};

#[derive(Default)]
struct Object {
    name: String,
    mesh: Draft,
    letters_seen: Vec<u8>,
}

pub(super) fn read(bytes: &[u8], reading: &mut Reading) -> Result<()> {
    let text = text::without_bom(bytes);
    let mut values = Values::new(&text, reading.progress);
    let mut tally = Tally::default();
    let mut object = Object::default();

    while let Some(word) = values.word() {
        let &[letter @ (b'N' | b'V' | b'P' | b'M')] = word else {
            let cause = format!(
                "expected a block's letter (N, V, P or M), but found {}",
                text::quote(word)
            );
            return Err(values.blame(Error::new(cause)));
        };
        if object.letters_seen.contains(&letter) {
            if matches!(letter, b'P' | b'M') {
                return Err(values.blame(Error::new(format!(
                    "a second {} block for the same vertices",
                    letter as char
                ))));
            }
            std::mem::take(&mut object).finish(&values, reading)?;
        }
        object.letters_seen.push(letter);
        object.read_block(letter, &mut values, &mut tally)?;
    }
    object.finish(&values, reading)
}

impl Object {
    fn read_block(&mut self, letter: u8, values: &mut Values, tally: &mut Tally) -> Result<()> {
        let mesh = &mut self.mesh;
        match letter {
            b'N' => {
                values.list_length("letters in the name", 0)?;
                self.name = read_name(values);
            }
            b'V' => {
                let count = values.list_length("vertices", 3)?;
                tally.add(0, count as u64, 1).map_err(|error| values.blame(error))?;
                mesh.positions.reserve_exact(count);
                for _ in 0..count {
                    mesh.positions
                        .push(geometry::z_up_to_y_up(values.numbers("a vertex's x y z")?.into()));
                }
            }
            b'P' => {
                let count = values.list_length("triangles", 3)?;
                tally.add(count as u64, 0, 1).map_err(|error| values.blame(error))?;
                mesh.indices.reserve_exact(3 * count);
                for _ in 0..count {
                    mesh.indices.extend(values.triangle(mesh.positions.len())?);
                }
            }
            _ => {
                let (count, vertices) =
                    (values.list_length("texture coordinates", 2)?, mesh.positions.len());
                if count != vertices {
                    let cause =
                        format!("M has {count} texture coordinates, but V has {vertices} vertices");
                    return Err(values.blame(Error::new(cause)));
                }
                mesh.uvs.reserve_exact(count);
                for _ in 0..count {
                    mesh.uvs.push(values.numbers("a vertex's u v")?.into());
                }
            }
        }
        Ok(())
    }

    fn finish(mut self, values: &Values, reading: &mut Reading) -> Result<()> {
        if !self.letters_seen.contains(&b'P') {
            return Err(values.blame(Error::cut_off("an object's P block of triangles")));
        }
        geometry::finish(&mut self.mesh, Smoothing::ByAngle)?;
        reading.add(&self.name, self.mesh, Material::default())
    }
}

/// A name runs to the end of its line, or to the next block if that comes first.
fn read_name(values: &mut Values) -> String {
    let mut words = Vec::new();
    while !is_at_block(values.clone()) && (words.is_empty() || !values.is_at_line_end()) {
        let Some(word) = values.word() else { break };
        words.push(text::name(word));
    }
    words.join(" ")
}

fn is_at_block(mut values: Values) -> bool {
    matches!(values.word(), Some(b"N" | b"V" | b"P" | b"M"))
        && values.word().and_then(text::count).is_some()
}
