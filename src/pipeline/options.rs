//! Everything that a draw can be told.

use super::{Blend, Filter, Light, Topology};
use crate::named_enum;
use crate::raster::{Color, Texture};
use glam::Mat4;

named_enum! {
    /// How much of each primitive is drawn.
    pub enum Fill {
        Solid = "solid",
        Wireframe = "wireframe",
        Points = "points",
    }
}

named_enum! {
    /// Where colour and light are worked out.
    pub enum Shading {
        /// At each vertex, and mixed in between.
        Gouraud = "gouraud",
        /// At the primitive's first vertex, for all of it.
        Flat = "flat",
        /// At each pixel.
        Phong = "phong",
    }
}

named_enum! {
    /// Which triangles are left out. One faces front if its corners run counter-clockwise.
    pub enum Cull {
        None = "none",
        Back = "back",
        Front = "front",
    }
}

#[derive(Clone, Copy, Debug)]
pub struct DrawOptions<'a> {
    pub topology: Topology,
    /// The first vertex to read, or the first index if the mesh has them.
    pub first: u32,
    /// How many to read; `None` is all the rest.
    pub count: Option<u32>,
    /// From model space to OpenGL's clip space: y up, and z from −w (near) to w (far).
    pub matrix: Mat4,
    pub fill: Fill,
    pub shading: Shading,
    pub light: Option<Light>,
    pub cull: Cull,
    /// Draws only where nearer than what is there, and records the new depth.
    pub depth_test: bool,
    pub blend: Blend,
    /// Multiplies the colour, after lighting.
    pub texture: Option<&'a Texture>,
    pub filter: Filter,
    /// Multiplies the colour of every vertex.
    pub color: Color,
    /// Opacity from 0 to 1, for [`Blend::Alpha`]. The texture's alpha multiplies it.
    pub alpha: f32,
}

impl Default for DrawOptions<'_> {
    #[inline]
    fn default() -> Self {
        Self {
            topology: Topology::default(),
            first: 0,
            count: None,
            matrix: Mat4::IDENTITY,
            fill: Fill::default(),
            shading: Shading::default(),
            light: None,
            cull: Cull::default(),
            depth_test: false,
            blend: Blend::default(),
            texture: None,
            filter: Filter::default(),
            color: Color::WHITE,
            alpha: 1.0,
        }
    }
}
