//! Fragments that need more than a colour: per-pixel light, or a texture.
//!
//! They wait in a queue, across runs and primitives, and then each effect is one short loop over
//! all of them. A single loop that did everything would run out of registers, stall on its long
//! chain of dependent steps, and have to be compiled for every combination of effects.

mod enqueue;

pub use enqueue::Enqueue;

use super::light::{Cosines, Lamp};
use super::{Blend, Filter};
use crate::raster::color_lanes::Colorx4;
use crate::raster::lanes::{Vec3x4, quad_at, saturate};
use crate::raster::run::Run;
use crate::raster::sampler::{Footprint, Levels, Sampler, Uvx4};
use crate::raster::{Color, Framebuffer, MipLevel, Texture};
use glam::{Vec2, vec2};
use wide::f32x4;

/// The queue is emptied once it holds more quads than this; the longest run adds as many again.
const BATCH: usize = Run::MAX_QUADS;
const CAPACITY: usize = 2 * BATCH;

/// What is left to do to queued fragments, in this order.
pub struct Effects<'a> {
    pub lamp: Option<Lamp>,
    pub texture: Option<&'a Texture>,
    pub filter: Filter,
    /// Whether the texture is all the colour that there is.
    pub is_white: bool,
    pub blend: Blend,
    pub alpha: f32,
}

/// Four fragments side by side.
#[derive(Clone, Copy, Default)]
struct Quad {
    offset: usize,
    visible: f32x4,
    /// Into the stretches of its run.
    distance: f32x4,
    color: Colorx4,
}

/// Where on the texture a quad lies, and what it finds there.
#[derive(Clone, Copy, Default)]
struct Lookup {
    uv: Uvx4,
    mip_level: f32x4,
    footprint: Footprint,
    levels: Levels,
    texel: Colorx4,
    /// From the mip levels before the one just read.
    sharper: Colorx4,
}

/// What lighting needs to know of a quad.
#[derive(Clone, Copy, Default)]
struct Surface {
    color: Vec3x4,
    cosines: Cosines,
}

pub struct Queue {
    length: usize,
    quads: [Quad; CAPACITY],
    lookups: [Lookup; CAPACITY],
    surfaces: [Surface; CAPACITY],
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            length: 0,
            quads: [Quad::default(); CAPACITY],
            lookups: [Lookup::default(); CAPACITY],
            surfaces: [Surface::default(); CAPACITY],
        }
    }
}

/// What the effects worked out for one fragment.
pub struct Workings {
    pub uv: Vec2,
    pub mip_level: f32,
    pub texel: Color,
    /// Of its whole quad.
    pub cosines: Cosines,
}

impl Queue {
    /// For one lane of the quad at `offset`, which must have been in the latest flush.
    pub fn workings(&self, offset: usize, lane: usize) -> Workings {
        let slot = self.quads.iter().position(|quad| quad.offset == offset).unwrap_or(0);
        let Lookup { uv, mip_level, texel, .. } = &self.lookups[slot];
        Workings {
            uv: vec2(uv.u.as_array()[lane], uv.v.as_array()[lane]),
            mip_level: mip_level.as_array()[lane],
            texel: bytemuck::cast(texel.0.as_array()[lane]),
            cosines: self.surfaces[slot].cosines,
        }
    }

    #[inline(always)]
    pub fn flush_if_over(&mut self, length: usize, effects: &Effects, frame: &mut Framebuffer) {
        if self.length > length {
            self.flush(effects, frame);
        }
    }

    #[inline(never)]
    fn flush(&mut self, effects: &Effects, frame: &mut Framebuffer) {
        let length = std::mem::take(&mut self.length);
        let (quads, lookups) = (&mut self.quads[..length], &mut self.lookups[..length]);
        if let Some(lamp) = effects.lamp {
            illuminate(quads, &self.surfaces[..length], lamp);
        }
        if let Some(texture) = effects.texture {
            sample(quads, lookups, texture, effects.filter);
            if effects.is_white && effects.blend == Blend::None {
                return store(
                    quads,
                    lookups.iter().map(|lookup| lookup.texel),
                    Blend::None,
                    1.0,
                    frame,
                );
            }
            for (quad, Lookup { texel, .. }) in quads.iter_mut().zip(lookups) {
                quad.color = if effects.is_white { *texel } else { texel.modulate(quad.color) };
            }
        }
        let colors = quads.iter().map(|quad| quad.color);
        match effects.blend {
            // The usual case gets a loop of its own.
            Blend::None => store(quads, colors, Blend::None, 1.0, frame),
            blend => store(quads, colors, blend, effects.alpha, frame),
        }
    }
}

#[inline(never)]
fn illuminate(quads: &mut [Quad], surfaces: &[Surface], lamp: Lamp) {
    for (quad, surface) in quads.iter_mut().zip(surfaces) {
        quad.color = Colorx4::from_levels(lamp.illuminate(surface.color, surface.cosines));
    }
}

#[inline(never)]
fn sample(quads: &[Quad], lookups: &mut [Lookup], texture: &Texture, filter: Filter) {
    match filter {
        Filter::Nearest => {
            let sampler = Sampler::new(&texture.levels()[0]);
            for lookup in lookups {
                lookup.texel = sampler.nearest(lookup.uv);
            }
        }
        Filter::Bilinear => bilinear(lookups, &texture.levels()[0]),
        Filter::Trilinear => {
            let last = f32x4::splat((texture.levels().len() - 1) as f32);
            for (quad, lookup) in quads.iter().zip(lookups.iter_mut()) {
                lookup.levels = Levels::new(lookup.mip_level, last, quad.visible);
            }
            for alike in lookups.chunk_by_mut(|a, b| a.levels.needed == b.levels.needed) {
                trilinear(alike, texture.levels());
            }
        }
    }
}

#[inline(never)]
fn bilinear(lookups: &mut [Lookup], level: &MipLevel) {
    let sampler = Sampler::new(level);
    for lookup in lookups.iter_mut() {
        lookup.footprint = sampler.footprint(lookup.uv);
    }
    for lookup in lookups {
        lookup.texel = sampler.bilinear(&lookup.footprint);
    }
}

/// For lookups that all need the same levels.
#[inline(always)]
fn trilinear(lookups: &mut [Lookup], levels: &[MipLevel]) {
    let (sharpest, softest) = lookups[0].levels.needed;
    bilinear(lookups, &levels[sharpest as usize]);
    for level in sharpest + 1..softest + 1 {
        for lookup in lookups.iter_mut() {
            lookup.sharper = lookup.texel;
        }
        bilinear(lookups, &levels[level as usize]);
        for lookup in lookups.iter_mut() {
            lookup.texel = lookup.sharper.mix(lookup.texel, lookup.levels.weight(level));
        }
    }
}

#[inline(always)]
fn store(
    quads: &[Quad],
    colors: impl Iterator<Item = Colorx4>,
    blend: Blend,
    alpha: f32,
    frame: &mut Framebuffer,
) {
    let (opacity, pixels) = (saturate(f32x4::splat(alpha)), frame.colors_mut());
    for (quad, color) in quads.iter().zip(colors) {
        let stored = quad_at(pixels, quad.offset);
        blend
            .apply(color, Colorx4::load(stored), || color.alpha(opacity))
            .store(quad.visible, stored);
    }
}
