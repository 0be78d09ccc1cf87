//! Cutting away what lies outside the view, in clip space, before anything is divided by w.

use glam::{DVec2, DVec3, DVec4, Vec4, dvec4};

/// A corner of a primitive that is being clipped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corner {
    /// In clip space.
    pub position: DVec4,
    /// How much of each original vertex it holds, for mixing their colours and other attributes.
    pub weights: DVec3,
}

impl Corner {
    /// The corners of an uncut triangle.
    pub fn triangle(positions: [Vec4; 3]) -> [Self; 3] {
        [0, 1, 2].map(|i| Self { position: positions[i].as_dvec4(), weights: DVec3::AXES[i] })
    }
}

/// Keeps the points whose dot product with it is not negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane(pub DVec4);

impl Plane {
    /// Near, far, left, right, bottom and top. A `reach` of 1 is the picture's edge; more leaves a
    /// guard band around it, in which the rasterizer skips pixels more cheaply than a cut could.
    pub fn frustum(reach: DVec2) -> [Self; 6] {
        [
            Self(dvec4(0.0, 0.0, 1.0, 1.0)),
            Self(dvec4(0.0, 0.0, -1.0, 1.0)),
            Self(dvec4(1.0, 0.0, 0.0, reach.x)),
            Self(dvec4(-1.0, 0.0, 0.0, reach.x)),
            Self(dvec4(0.0, 1.0, 0.0, reach.y)),
            Self(dvec4(0.0, -1.0, 0.0, reach.y)),
        ]
    }

    pub fn distance(self, corner: &Corner) -> f64 {
        self.0.dot(corner.position)
    }

    pub fn keeps(self, corner: &Corner) -> bool {
        self.distance(corner) >= 0.0
    }

    /// Where an edge crosses the plane. Two triangles that share the edge both name its ends in
    /// this order, so they get the very same point and no crack opens between them.
    pub fn crossing(self, inside: &Corner, outside: &Corner) -> Corner {
        let (within, beyond) = (self.distance(inside), -self.distance(outside));
        let (near, far) = (beyond / (within + beyond), within / (within + beyond));
        let mut position = inside.position * near + outside.position * far;
        // Between enormous coordinates, rounding misses the plane: first by a lot, then by a little.
        let normal = self.0.with_w(0.0);
        for _ in 0..2 {
            position -= normal * (self.0.dot(position) / normal.length_squared());
        }
        Corner { position, weights: inside.weights * near + outside.weights * far }
    }

    /// Sutherland and Hodgman's step: adds to `kept` the part of a polygon inside this plane.
    pub fn clip_polygon(self, polygon: &[Corner], kept: &mut Vec<Corner>) {
        for (i, from) in polygon.iter().enumerate() {
            let to = &polygon[(i + 1) % polygon.len()];
            match (self.keeps(from), self.keeps(to)) {
                (true, true) => kept.push(*from),
                (true, false) => kept.extend([*from, self.crossing(from, to)]),
                (false, true) => kept.push(self.crossing(to, from)),
                (false, false) => {}
            }
        }
    }

    /// The part of a line inside this plane.
    pub fn clip_line(self, [from, to]: [Corner; 2]) -> Option<[Corner; 2]> {
        match (self.keeps(&from), self.keeps(&to)) {
            (true, true) => Some([from, to]),
            (true, false) => Some([from, self.crossing(&from, &to)]),
            (false, true) => Some([self.crossing(&to, &from), to]),
            (false, false) => None,
        }
    }
}
