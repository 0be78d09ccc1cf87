//! The renderer, as programs use it.

use super::draw::{Draw, Scratch};
use super::fetch::Vertices;
use super::history::{History, Kind};
use super::paint::Painter;
use super::vertex::{Projected, Projector};
use super::watch::Watch;
use super::{DrawOptions, Error, Mesh};
use crate::raster::lanes::LANES;
use crate::raster::sprite::{self, Rect, Sprite};
use crate::raster::{Color, Framebuffer};
use glam::{IVec2, Vec2, uvec2};
use std::ops::{AddAssign, Range};

/// What became of a draw's primitives. The last three add up to the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub submitted: u32,
    /// Left out for the way they face.
    pub culled: u32,
    /// Left out for lying wholly outside the view.
    pub clipped: u32,
    /// Rasterized, whole or in part, even if they then covered no pixel.
    pub drawn: u32,
}

impl AddAssign for Stats {
    fn add_assign(&mut self, other: Self) {
        self.submitted += other.submitted;
        self.culled += other.culled;
        self.clipped += other.clipped;
        self.drawn += other.drawn;
    }
}

/// Draws meshes into a picture of its own.
///
/// ```
/// use glam::{ivec2, vec3};
/// use rasterlab::pipeline::{Device, DrawOptions, Mesh};
/// use rasterlab::raster::Color;
///
/// let mut device = Device::new(64, 64)?;
/// let mesh = Mesh::new(vec![vec3(-1.0, -1.0, 0.0), vec3(1.0, -1.0, 0.0), vec3(0.0, 1.0, 0.0)]);
/// device.clear(Color::BLACK);
/// device.draw(&mesh, &DrawOptions { color: Color::hex(0xff8000), ..Default::default() })?;
/// assert_eq!(device.frame().get(ivec2(32, 32)), Some(Color::rgb(255, 128, 0)));
/// # Ok::<(), rasterlab::pipeline::Error>(())
/// ```
pub struct Device {
    frame: Framebuffer,
    projected: Vec<[Projected; LANES]>,
    scratch: Box<Scratch>,
    watched: Option<IVec2>,
    watch: Option<Box<Watch>>,
}

impl Device {
    /// With a black picture, each side of which is 1 to [`Framebuffer::MAX_SIDE`] pixels.
    #[inline]
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        let frame = Framebuffer::new(width, height)?;
        Ok(Self {
            frame,
            projected: Vec::new(),
            scratch: Box::default(),
            watched: None,
            watch: None,
        })
    }

    /// Starts a black picture of another size. Does nothing if the size is the same.
    #[inline]
    pub fn resize(&mut self, width: u32, height: u32) -> Result<(), Error> {
        if self.frame.size() != uvec2(width, height) {
            (self.frame, self.watch) = (Framebuffer::new(width, height)?, None);
        }
        Ok(())
    }

    pub fn frame(&self) -> &Framebuffer {
        &self.frame
    }

    /// Clears colour and depth.
    pub fn clear(&mut self, color: Color) {
        self.frame.clear(color);
        let watched = self.watched.filter(|&pixel| self.frame.offset(pixel).is_some());
        self.watch = watched.map(|pixel| Box::new(Watch::new(pixel, color)));
    }

    /// Records the history of this pixel, or of none, from each following [`Self::clear`] on.
    pub fn watch(&mut self, pixel: Option<IVec2>) {
        self.watched = pixel;
    }

    pub fn watched(&self) -> Option<IVec2> {
        self.watched
    }

    /// Of the pixel that was being watched at the last clear, unless it is outside the picture.
    pub fn history(&self) -> Option<&History> {
        self.watch.as_ref().map(|watch| &watch.history)
    }

    /// Tells the history which point, line or triangle the following plots draw.
    pub fn announce(&mut self, primitive: u32, corners: &[Vec2]) {
        if let Some(watch) = &mut self.watch {
            watch.announced(primitive, corners);
        }
    }

    /// Moves one pixel toward `color` by `coverage`, from 0 to 1. Ignored outside the picture.
    pub fn plot(&mut self, pixel: IVec2, color: Color, coverage: f32) {
        self.frame.plot(pixel, color, coverage);
        if let Some(watch) = self.watch.as_mut().filter(|watch| watch.history.pixel == pixel) {
            watch.plotted(coverage, &self.frame);
        }
    }

    /// Plots every pixel of a rectangle, a row at a time.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        self.frame.fill(rect, color);
        if let Some(watch) = self.watch.as_mut().filter(|watch| rect.contains(watch.history.pixel))
        {
            watch.plotted(1.0, &self.frame);
        }
    }

    /// Copies a sprite, with its top left corner `at`. What falls outside the picture is left out.
    pub fn blit(&mut self, sprite: Sprite, at: IVec2) {
        sprite::blit(&mut self.frame, sprite, at);
        if let Some(watch) = &mut self.watch {
            watch.blitted(sprite, at, &self.frame);
        }
    }

    /// Copies another device's picture over the top left corner, and takes over its history.
    pub fn paste(&mut self, inset: &mut Self) {
        let (sheet, size) = (inset.frame.pixels(), inset.frame.size());
        let source = Rect::at(IVec2::ZERO, size.as_ivec2());
        let picture = Sprite { name: "", sheet, sheet_width: size.x as usize, source, key: None };
        sprite::blit(&mut self.frame, picture, IVec2::ZERO);
        if inset.watch.is_some() {
            self.watch = inset.watch.take();
        }
    }

    /// Draws a mesh, or a range of it. Fails only if the range goes past the mesh's end.
    pub fn draw(&mut self, mesh: &Mesh, options: &DrawOptions) -> Result<Stats, Error> {
        let places = places(mesh, options)?;
        let count = places.len() as u32;
        let projector = &Projector::new(options.matrix, self.frame.size());
        let vertices = Vertices::project(mesh, places, projector, &mut self.projected);
        let painter = &Painter::new(mesh, options);
        let (frame, scratch) = (&mut self.frame, &mut *self.scratch);
        let mut watch = self.watch.as_deref_mut();
        if let Some(watch) = &mut watch {
            watch.begin_draw(Kind::with_vertices(options.topology.sides()));
        }
        Ok(Draw { mesh, options, projector, painter, frame, scratch, watch }.run(&vertices, count))
    }
}

/// The vertices or indices that a draw reads.
#[inline]
fn places(mesh: &Mesh, options: &DrawOptions) -> Result<Range<usize>, Error> {
    let (first, available) = (options.first, mesh.element_count());
    let count = options.count.unwrap_or((available as u32).saturating_sub(first));
    match first.checked_add(count) {
        Some(end) if end as usize <= available => Ok(first as usize..end as usize),
        _ => Err(Error::Range { first, count, available }),
    }
}
