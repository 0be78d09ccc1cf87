//! A first pass over an OBJ file, which allocates nothing.

use super::statements::{Statements, without_comment};
use crate::formats::error::{Error, Result};
use crate::formats::limits;
use crate::formats::text::{self, Lines};

/// What has to be known before the first vertex is parsed.
#[derive(Default)]
pub(super) struct Survey {
    pub has_faces: bool,
    pub has_lines: bool,
    /// Texture coordinates or normals.
    pub has_attributes: bool,
    pub has_colors: bool,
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
                b"vt" => (survey.has_attributes, promises_faces) = (true, true),
                b"vn" => survey.has_attributes = true,
                b"usemtl" => promises_faces = true,
                _ => {}
            }
        }
        limits::check_vertices(vertices)?;
        survey.has_faces = triangles > 0;
        if ends_in_short_face || (promises_faces && !survey.has_faces && !survey.has_lines) {
            return Err(statements.blame(Error::cut_off("its faces are complete")));
        }
        Ok(survey)
    }
}
