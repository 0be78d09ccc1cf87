//! One vertex, followed from the model to the screen.

use crate::labs::kit::Panel;
use crate::labs::space::matrices::chain;
use crate::labs::space::wording::{axes, row};
use glam::{Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, vec2};

/// The same point in each of the six spaces.
pub struct Journey {
    pub model: Vec4,
    pub world: Vec4,
    pub view: Vec4,
    pub clip: Vec4,
    pub ndc: Vec3,
    pub screen: Vec2,
}

/// The matrices that take a mesh to clip space.
pub struct Matrices {
    pub world: Mat4,
    pub view: Mat4,
    pub projection: Mat4,
}

/// Where a vertex lands on a screen of `size` pixels.
#[inline(never)]
pub fn follow(vertex: Vec3, matrices: &Matrices, size: Vec2) -> Journey {
    let model = vertex.extend(1.0);
    let world = matrices.world * model;
    let view = matrices.view * world;
    let clip = matrices.projection * view;
    let ndc = clip.xyz() / clip.w;
    // Rows are counted downward, so y is flipped.
    let screen = vec2(ndc.x + 1.0, 1.0 - ndc.y) / 2.0 * size;
    Journey { model, world, view, clip, ndc, screen }
}

impl Matrices {
    pub fn product(&self) -> Mat4 {
        chain(&self.projection, &self.view, &self.world)
    }
}

impl Journey {
    pub fn is_in_front(&self) -> bool {
        self.clip.w > 0.0
    }

    pub fn table(&self) -> Panel {
        let rows = vec![
            row(Some("cube.space.model"), self.model.as_ref()),
            row(Some("cube.space.world"), self.world.as_ref()),
            row(Some("cube.space.view"), self.view.as_ref()),
            row(Some("cube.space.clip"), self.clip.as_ref()),
            row(Some("cube.space.ndc"), self.ndc.as_ref()),
            row(Some("cube.space.screen"), self.screen.as_ref()),
        ];
        Panel::Table { head: axes(Some("cube.space")), rows, actions: &[] }
    }
}
