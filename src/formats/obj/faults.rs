//! What is wrong with an OBJ file, and on which line.

use super::statements::{Statements, without_comment};
use crate::formats::error::Error;
use crate::formats::text::{self, Lines};

/// `statements` has just given the line that `tobj` failed on.
pub(super) fn explain(error: tobj::LoadError, text: &[u8], statements: &Statements) -> Error {
    use tobj::LoadError::*;
    let expected = match error {
        FaceVertexOutOfBounds
        | FaceTexCoordOutOfBounds
        | FaceNormalOutOfBounds
        | FaceColorOutOfBounds => {
            // These come to light only after the last face.
            let vague = || Error::new("a face uses a vertex that comes later or does not exist");
            return find(text).unwrap_or_else(vague);
        }
        PositionParseError | NormalParseError => "three numbers",
        TexcoordParseError => "two numbers",
        FaceParseError => "corners such as 1, 1/2 or 1/2/3",
        _ => "numbers",
    };
    statements.blame(Error::new(format!("expected {expected} in {}", statements.quote())))
}

/// Reads a file again to find the line of a fault that showed only once it was parsed.
pub(super) fn find(text: &[u8]) -> Option<Error> {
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
            return Some(statements.blame(Error::new(cause)));
        }
    }
    None
}
