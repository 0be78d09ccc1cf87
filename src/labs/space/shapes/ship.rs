//! A small spaceship. Each piece is a tube, given as a table of its cross-sections.

use super::builder::{Builder, Ring};
use crate::pipeline::Mesh;
use crate::raster::Color;
use glam::{Vec3A, vec3a};

const WHITE: Color = Color::hex(0xf4f6fa);
const ORANGE: Color = Color::hex(0xff8a1e);
const STEEL: Color = Color::hex(0x667089);
const GLASS: Color = Color::hex(0x1f78d8);
const GLOW: Color = Color::hex(0x8ff0ff);

/// The centre's x, y and z and the two radii, all in hundredths; and the paint.
type Section = ([i16; 5], Color);

struct Piece {
    sides: usize,
    /// The directions of the two radii.
    axes: [Vec3A; 2],
    /// The rows of the texture that it takes.
    band: [f32; 2],
    /// From the front or the root. A piece off the middle is built on both sides.
    sections: &'static [Section],
}

const LENGTHWISE: [Vec3A; 2] = [Vec3A::NEG_Y, Vec3A::NEG_X];
const SIDEWAYS: [Vec3A; 2] = [Vec3A::NEG_Z, Vec3A::Y];
const UPWARD: [Vec3A; 2] = [Vec3A::NEG_Z, Vec3A::NEG_X];
const UNMARKED: [f32; 2] = [0.955, 0.985];

#[rustfmt::skip]
const PIECES: &[Piece] = &[
    // Hull
    Piece { sides: 12, axes: LENGTHWISE, band: [0.0, 0.5], sections: &[
        ([0, -7, 150, 0, 0], ORANGE), ([0, -6, 136, 6, 9], ORANGE), ([0, -4, 112, 11, 16], ORANGE),
        ([0, -4, 112, 11, 16], WHITE), ([0, -1, 60, 18, 26], WHITE), ([0, 0, 0, 23, 33], WHITE),
        ([0, 0, -55, 23, 34], WHITE), ([0, 0, -92, 17, 26], WHITE), ([0, 0, -92, 17, 26], STEEL),
        ([0, 0, -106, 11, 18], STEEL), ([0, 0, -108, 0, 0], STEEL),
    ] },
    // Canopy
    Piece { sides: 10, axes: LENGTHWISE, band: UNMARKED, sections: &[
        ([0, 9, 94, 0, 0], GLASS), ([0, 13, 76, 10, 10], GLOW), ([0, 17, 46, 16, 16], GLASS),
        ([0, 18, 14, 15, 15], GLASS), ([0, 18, 14, 15, 15], STEEL), ([0, 18, 6, 14, 14], STEEL),
        ([0, 18, -48, 0, 0], WHITE),
    ] },
    // Wing
    Piece { sides: 8, axes: SIDEWAYS, band: [0.5, 0.75], sections: &[
        ([20, -4, -18, 68, 9], WHITE), ([62, -6, -42, 46, 6], WHITE), ([114, -11, -66, 27, 4], WHITE),
        ([114, -11, -66, 27, 4], ORANGE), ([136, -13, -77, 19, 3], ORANGE),
    ] },
    // Pod on the wing's tip
    Piece { sides: 6, axes: LENGTHWISE, band: UNMARKED, sections: &[
        ([137, -13, -4, 0, 0], STEEL), ([137, -13, -42, 3, 3], STEEL), ([137, -13, -52, 6, 6], WHITE),
        ([137, -13, -96, 6, 6], WHITE), ([137, -13, -108, 0, 0], STEEL),
    ] },
    // Engine
    Piece { sides: 10, axes: LENGTHWISE, band: [0.75, 0.93], sections: &[
        ([50, 9, 4, 0, 0], STEEL), ([50, 9, -8, 9, 9], Color::BLACK), ([50, 9, 2, 14, 14], STEEL),
        ([50, 9, 2, 14, 14], ORANGE), ([50, 9, -16, 18, 18], ORANGE), ([50, 9, -16, 18, 18], WHITE),
        ([50, 9, -84, 19, 19], WHITE), ([50, 9, -84, 19, 19], STEEL), ([50, 9, -112, 14, 14], STEEL),
    ] },
    // Exhaust
    Piece { sides: 10, axes: LENGTHWISE, band: UNMARKED, sections: &[
        ([50, 9, -112, 14, 14], GLASS), ([50, 9, -116, 10, 10], GLOW), ([50, 9, -146, 0, 0], WHITE),
    ] },
    // Fin
    Piece { sides: 6, axes: UPWARD, band: UNMARKED, sections: &[
        ([52, 22, -58, 30, 4], WHITE), ([64, 56, -86, 17, 3], WHITE), ([64, 56, -86, 17, 3], ORANGE),
        ([70, 73, -100, 10, 2], ORANGE), ([70, 74, -101, 0, 0], ORANGE),
    ] },
    // Small wing at the nose
    Piece { sides: 6, axes: SIDEWAYS, band: UNMARKED, sections: &[
        ([14, -4, 82, 20, 4], ORANGE), ([52, -7, 60, 7, 2], ORANGE), ([53, -7, 59, 0, 0], ORANGE),
    ] },
];

/// With its nose toward positive z.
pub fn mesh() -> Mesh {
    let mut builder = Builder::default();
    for piece in PIECES {
        let mut rings = rings(piece);
        builder.tube(&rings, piece.sides);
        if rings[0].centre.x != 0.0 {
            for ring in &mut rings {
                // A mirror turns a surface inside out, unless its rings also run the other way.
                ring.centre.x *= -1.0;
                ring.along *= vec3a(1.0, -1.0, -1.0);
            }
            builder.tube(&rings, piece.sides);
        }
    }
    builder.drop_slivers();
    builder.finish()
}

fn rings(piece: &Piece) -> Vec<Ring> {
    let Piece { axes: [across, along], band: [top, bottom], sections, .. } = *piece;
    let centre = |[x, y, z, ..]: [i16; 5]| vec3a(x.into(), y.into(), z.into()) / 100.0;
    let progress = |numbers| (centre(numbers) - centre(sections[0].0)).dot(across.cross(along));
    let length = progress(sections[sections.len() - 1].0);
    let mut rings = Vec::new();
    for &(numbers, paint) in sections {
        rings.push(Ring {
            centre: centre(numbers),
            across: across * f32::from(numbers[3]) / 100.0,
            along: along * f32::from(numbers[4]) / 100.0,
            color: paint.into(),
            v: top + (bottom - top) * progress(numbers) / length,
        });
    }
    rings
}
