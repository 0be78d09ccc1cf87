//! One blit: a rectangle of the sheet on the left, copied to the little screen on the right.

use crate::labs::game::outline;
use crate::labs::game::pair::{Limits, limit, pair};
use crate::labs::game::sheet::{KEY, Sheet};
use crate::labs::game::winter::{TileMap, Winter, blit_within};
use crate::labs::kit::{Controls, Image, Ink, Moment, Notes, Panel, Text, Trace, text};
use crate::pipeline::Device;
use crate::raster::Color;
use crate::raster::sprite::{Rect, Sprite};
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
use std::rc::Rc;

/// The layout for our own sheet. For a larger one, all of it is `scale` times as large.
const SIZE: UVec2 = uvec2(100, 64);
const SHEET: Rect = Rect::new(4, 10, 32, 48);
const SCREEN: Rect = Rect::new(45, 14, 48, 40);
/// A sheet that does not fit even then is scrolled.
const LARGEST_SCALE: i32 = 10;
const FARTHEST: i32 = 16_384;
const PLACES: Limits = [(-FARTHEST, FARTHEST); 2];
const SCENERY: TileMap = TileMap {
    digits: b"020001\
              000200\
              000000\
              000003\
              446644",
    columns: 6,
};

pub struct Copying {
    /// The source rectangle, on the sheet.
    corner: IVec2,
    size: IVec2,
    /// The sprite's corner, on the screen.
    position: IVec2,
    keyed: bool,
    /// One colour.
    key: Vec<Color>,
    /// The reader's image, the key that stands for its transparent parts, and the sheet made so.
    own: Option<(Rc<Image>, Color, Sheet)>,
    scale: i32,
    winter: Winter,
}

impl Default for Copying {
    fn default() -> Self {
        let (corner, size, position) = (IVec2::ZERO, IVec2::splat(16), ivec2(2, 16));
        let winter = Winter::new(1);
        Self { corner, size, position, keyed: true, key: vec![KEY], own: None, scale: 1, winter }
    }
}

impl Copying {
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>, shown: bool) {
        controls.switch("keyed", &mut self.keyed).when(shown);
        controls.colors("key", &mut self.key, 1..=1).more().when(shown);
        pair(controls, "corner", &mut self.corner, [(0, FARTHEST); 2]).more().when(shown);
        pair(controls, "size", &mut self.size, [(1, FARTHEST); 2]).more().when(shown);
        pair(controls, "position", &mut self.position, PLACES).more().when(shown);
    }

    pub fn load(&mut self, image: &Rc<Image>) {
        let (size, room) = (image.size.as_ivec2(), SHEET.size());
        self.scale = ((size + room - 1) / room).max_element().min(LARGEST_SCALE);
        self.winter = Winter::new(self.scale);
        self.own = Some((image.clone(), self.key[0], Sheet::from_image(image, self.key[0])));
        // Sixteen texels are a speck of a large sheet. A rectangle that somebody chose is kept.
        if self.size == IVec2::splat(16) {
            self.size *= self.scale;
        }
    }

    pub fn settle(&mut self) {
        if let Some((image, key, sheet)) = &mut self.own
            && *key != self.key[0]
        {
            (*key, *sheet) = (self.key[0], Sheet::from_image(image, self.key[0]));
        }
    }

    pub fn size(&self) -> UVec2 {
        SIZE * self.scale as u32
    }

    #[inline(never)]
    fn scaled(&self, rect: Rect) -> Rect {
        Rect { min: rect.min * self.scale, max: rect.max * self.scale }
    }

    fn sheet(&self) -> &Sheet {
        self.own.as_ref().map_or(&self.winter.sheet, |own| &own.2)
    }

    /// The source rectangle, shrunk and moved if need be to lie on the sheet.
    fn source(&self) -> Rect {
        let size = self.size.min(self.sheet().size());
        Rect::at(self.corner.min(self.sheet().size() - size), size)
    }

    /// Where the whole sprite would be in the picture.
    fn target(&self) -> Rect {
        Rect::at(self.scaled(SCREEN).min + self.position, self.source().size())
    }

    pub fn visible_size(&self) -> IVec2 {
        self.target().overlap(self.scaled(SCREEN)).map_or(IVec2::ZERO, Rect::size)
    }

    /// How much of the sheet's width and height there is room for.
    fn share_shown(&self) -> Vec2 {
        (self.scaled(SHEET).size().as_vec2() / self.sheet().size().as_vec2()).min(Vec2::ONE)
    }

    /// The whole sheet and its corner in the picture. It scrolls to keep the source in sight.
    fn shown_sheet(&self) -> (Sprite<'_>, IVec2) {
        let scroll = self.source().min.as_vec2() * (1.0 - self.share_shown());
        let all = Rect::at(IVec2::ZERO, self.sheet().size());
        (self.sheet().opaque("sheet", all), self.scaled(SHEET).min - scroll.as_ivec2())
    }

    pub fn draw(&self, device: &mut Device, now: &Moment) {
        let (sheet, corner) = self.shown_sheet();
        blit_within(device, sheet, corner, self.scaled(SHEET));
        let mut window = self.scaled(SCREEN);
        self.winter.draw_map(device, SCENERY, window, 0);

        // A step is a row, so the steps so far are what shows through a shorter window.
        let (target, rows) = (self.target(), now.step_limit().min(FARTHEST as usize) as i32);
        window.max.y = window.max.y.min(target.min.y.max(window.min.y) + rows);
        let key = self.keyed.then_some(self.key[0]);
        blit_within(
            device,
            Sprite { name: "cutting", source: self.source(), key, ..sheet },
            target.min,
            window,
        );
    }

    pub fn annotate(&self, notes: &mut Notes, now: &Moment) -> Text {
        let (source, target, visible) = (self.source(), self.target(), self.visible_size());
        let (corner, screen) = (self.shown_sheet().1, self.scaled(SCREEN));
        let shown = Rect::at(corner + source.min, source.size());
        for &(x, key) in &[(20.0, "sprites.sheet"), (69.0, "sprites.screen")] {
            notes.label(vec2(x, 4.0) * self.scale as f32, Vec2::ZERO, Text::new(key), Ink::Grey);
        }
        outline(notes, shown, Ink::Orange);
        outline(notes, target, Ink::Grey);
        let mut cut = IVec2::ZERO;
        if let Some(visible) = target.overlap(screen).filter(|&visible| visible != target) {
            cut = visible.min - target.min;
            outline(notes, visible, Ink::Green);
            outline(notes, Rect::at(shown.min + cut, visible.size()), Ink::Green);
        }
        notes.handle(target.min.as_vec2(), text!("sprites.position"), Ink::White, 1.0);
        notes.handle(shown.min.as_vec2(), text!("sprites.corner"), Ink::Orange, 1.0);
        notes.handle(shown.max.as_vec2(), text!("sprites.size"), Ink::Orange, 1.0);

        notes.panel("source", || {
            let y = now.step.unwrap_or(u32::MAX).min(visible.y as u32).saturating_sub(1);
            let mut trace = Trace::of("src/raster/sprite.rs#blit");
            trace.lines = if self.keyed { &["Some(key) =>"] } else { &["None =>"] };
            trace.note("y", y);
            trace.note("texels.len()", visible.x);
            Panel::Trace(trace)
        });
        let (from, to) = (source.min + cut, self.position + cut);
        match visible {
            IVec2::ZERO => text!("sprites.nothing-copied"),
            _ => text!("sprites.copied", visible.x, visible.y, from.x, from.y, to.x, to.y),
        }
    }

    pub fn drag(&mut self, handle: usize, to: Vec2) {
        let (source, sheet) = (self.source(), self.sheet().size());
        // The handles stay in the picture, where they can be reached.
        let to = to.min(self.size().as_vec2()).max(Vec2::ZERO);
        let pixel = (to + 0.5).as_ivec2();
        let moved = pixel - (self.shown_sheet().1 + source.min);
        match handle {
            0 => self.position = pixel - self.scaled(SCREEN).min,
            1 => {
                let corner = source.min + (moved.as_vec2() / self.share_shown()).as_ivec2();
                self.corner = corner.min(sheet - source.size()).max(IVec2::ZERO);
            }
            _ => {
                self.size = limit(moved, [(1, sheet.x - source.min.x), (1, sheet.y - source.min.y)])
            }
        }
    }

    /// Makes the key the colour of the sheet at this pixel of the picture.
    pub fn pick_key(&mut self, pixel: IVec2) {
        let (sheet, corner) = self.shown_sheet();
        if let Some((_, color)) = sheet.texel_on(corner, pixel)
            && self.scaled(SHEET).contains(pixel)
        {
            (self.key[0], self.keyed) = (color, true);
            self.settle();
        }
    }
}
