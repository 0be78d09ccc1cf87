//! A picture of 5 × 3 pixels, and below it the same picture as the row of bytes that it really is.

use crate::labs::game::outline;
use crate::labs::game::pair::{Limits, limit, pair};
use crate::labs::kit::{Controls, Ink, Notes, Stroke, Text, text};
use crate::named_enum;
use crate::pipeline::Device;
use crate::raster::Color;
use crate::raster::sprite::Rect;
use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};

pub const SIZE: UVec2 = uvec2(64, 42);
const WIDTH: i32 = 5;
const HEIGHT: i32 = 3;
const PIXELS: Limits = [(0, WIDTH - 1), (0, HEIGHT - 1)];
const ROW_INKS: [Ink; 3] = [Ink::Blue, Ink::Orange, Ink::Green];
/// The picture's corner, and the side of one of its pixels, in cells.
const PICTURE: IVec2 = ivec2(17, 2);
const SIDE: i32 = 6;
/// The first byte. Each is one cell wide.
const STRIP: IVec2 = ivec2(2, 27);

named_enum! {
    enum Layout {
        Canvas = "canvas",
        Bmp = "bmp",
    }
}

impl Layout {
    fn bytes_per_pixel(self) -> i32 {
        if self == Self::Canvas { 4 } else { 3 }
    }

    /// The bytes from the start of one row to the start of the next: always a multiple of four.
    fn pitch(self) -> i32 {
        (WIDTH * self.bytes_per_pixel() + 3) / 4 * 4
    }

    /// The bytes that come before a pixel.
    fn offset(self, IVec2 { x, y }: IVec2) -> i32 {
        match self {
            Self::Canvas => y * self.pitch() + 4 * x,
            Self::Bmp => (HEIGHT - 1 - y) * self.pitch() + 3 * x,
        }
    }
}

pub struct Memory {
    layout: Layout,
    pixel: IVec2,
}

impl Default for Memory {
    fn default() -> Self {
        Self { layout: Layout::Canvas, pixel: ivec2(3, 1) }
    }
}

fn color(pixel: IVec2) -> Color {
    ROW_INKS[pixel.y as usize].color().mix(Color::WHITE, pixel.x as f32 * 0.17)
}

fn square(pixel: IVec2) -> Rect {
    Rect::at(PICTURE + pixel * SIDE, IVec2::splat(SIDE))
}

impl Memory {
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>, shown: bool) {
        controls.choice("layout", &mut self.layout).when(shown);
        pair(controls, "chosen", &mut self.pixel, PIXELS).hidden();
    }

    pub fn choose(&mut self, at: Vec2) {
        self.pixel = limit((at.as_ivec2().max(PICTURE) - PICTURE) / SIDE, PIXELS);
    }

    fn bytes(&self, pixel: IVec2) -> Rect {
        let corner = STRIP + ivec2(self.layout.offset(pixel), 0);
        Rect::at(corner, ivec2(self.layout.bytes_per_pixel(), 8))
    }

    pub fn draw(&self, device: &mut Device) {
        for pixel in (0..WIDTH * HEIGHT).map(|index| ivec2(index % WIDTH, index / WIDTH)) {
            let (color, bytes) = (color(pixel), self.bytes(pixel));
            device.fill(square(pixel), color);
            device.fill(bytes, color);
            // Under each pixel's colour, its bytes: red, green, blue and alpha, each as bright as it is.
            let Color { r, g, b, .. } = color;
            let mut channels =
                [Color::rgb(r, 0, 0), Color::rgb(0, g, 0), Color::rgb(0, 0, b), Color::WHITE];
            if self.layout == Layout::Bmp {
                channels.swap(0, 2);
            }
            for byte in 0..bytes.size().x {
                device.fill(
                    Rect::at(bytes.min + ivec2(byte, 5), ivec2(1, 3)),
                    channels[byte as usize],
                );
            }
        }
    }

    pub fn annotate(&self, notes: &mut Notes) -> Text {
        let (layout, pixel) = (self.layout, self.pixel);
        for y in 0..HEIGHT {
            let start = self.bytes(ivec2(0, y)).min.as_vec2();
            let middle = start + vec2(layout.pitch() as f32 / 2.0, 11.0);
            notes.label(middle, Vec2::ZERO, text!("sprites.row", y), ROW_INKS[y as usize]);
        }
        let (square, bytes) = (square(pixel), self.bytes(pixel));
        let centre = square.min.as_vec2() + SIDE as f32 / 2.0;
        outline(notes, bytes, Ink::White);
        notes.path(&[centre, bytes.min.as_vec2()], Ink::White, Stroke::Arrow);
        notes.handle(centre, text!("sprites.chosen"), Ink::White, SIDE as f32);
        let key = if layout == Layout::Canvas { "sprites.offset" } else { "sprites.bmp-offset" };
        text!(key, pixel.x, pixel.y, layout.pitch(), layout.offset(pixel))
    }
}
