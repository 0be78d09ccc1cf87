//! A toolbar and a menu. One table says both what to draw and what a tap means.

use crate::labs::game::outline;
use crate::labs::game::winter::{TileMap, Winter, blit_within, tile};
use crate::labs::kit::{Controls, Ink, Notes, Panel, Row, Text, text};
use crate::named_enum;
use crate::pipeline::Device;
use crate::raster::sprite::Rect;
use glam::{IVec2, UVec2, ivec2, uvec2};

pub const SIZE: UVec2 = uvec2(56, 42);
const HOME: u32 = 2;
const LAST_PLACE: u32 = 5;
const HEAD: [&str; 5] =
    ["sprites.element", "sprites.rectangle", "sprites.parent", "sprites.visible", "sprites.active"];
const SCENERY: TileMap = TileMap {
    digits: b"0200001\
              0000200\
              0000003\
              4444444",
    columns: 7,
};

named_enum! {
    enum State {
        Run = "run",
        Menu = "menu",
    }
}

struct Element {
    name: &'static str,
    rect: Rect,
    tile: u8,
    /// The row of the element that this one lies on.
    parent: Option<usize>,
    visible: bool,
    active: bool,
}

const TOOLBAR: usize = 0;
const LEFT: usize = 1;
const RIGHT: usize = 2;
const PAUSE: usize = 3;
const MENU: usize = 4;
const RESUME: usize = 5;
const RESTART: usize = 6;

/// Parents come before their children, so this is the order of drawing.
const ELEMENTS: [Element; 7] = [
    element("sprites.toolbar", Rect::new(0, 32, 56, 10), tile::PANEL, None),
    element("sprites.left", Rect::new(2, 33, 8, 8), tile::LEFT, Some(TOOLBAR)),
    element("sprites.right", Rect::new(12, 33, 8, 8), tile::RIGHT, Some(TOOLBAR)),
    element("sprites.pause", Rect::new(46, 33, 8, 8), tile::PAUSE, Some(TOOLBAR)),
    element("sprites.menu", Rect::new(15, 8, 26, 14), tile::PANEL, None),
    element("sprites.resume", Rect::new(18, 11, 8, 8), tile::RESUME, Some(MENU)),
    element("sprites.restart", Rect::new(30, 11, 8, 8), tile::HOME, Some(MENU)),
];

const fn element(name: &'static str, rect: Rect, tile: u8, parent: Option<usize>) -> Element {
    Element { name, rect, tile, parent, visible: true, active: true }
}

/// The topmost visible element under a pixel: the last one drawn.
fn hit_test(table: &[Element], pixel: IVec2) -> Option<usize> {
    table.iter().rposition(|element| element.visible && element.rect.contains(pixel))
}

pub struct Interface {
    state: State,
    /// Where the penguin stands, in tiles.
    place: u32,
    /// The row that the latest tap hit, and whether it was active.
    hit: Option<(usize, bool)>,
}

impl Default for Interface {
    fn default() -> Self {
        Self { state: State::Run, place: HOME, hit: None }
    }
}

impl Interface {
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>, shown: bool) {
        controls.choice("state", &mut self.state).when(shown);
        controls.whole("place", &mut self.place, 0..=LAST_PLACE).hidden();
        controls.panel("elements").when(shown);
    }

    fn table(&self) -> [Element; 7] {
        let mut table = ELEMENTS;
        table[TOOLBAR].active = self.state == State::Run;
        table[MENU].visible = self.state == State::Menu;
        table[LEFT].active = self.place > 0;
        table[RIGHT].active = self.place < LAST_PLACE;
        // What holds for a parent holds for its children.
        for row in 0..table.len() {
            if let Some(parent) = table[row].parent {
                table[row].visible &= table[parent].visible;
                table[row].active &= table[parent].active;
            }
        }
        table
    }

    pub fn tap(&mut self, pixel: IVec2) {
        let table = self.table();
        self.hit = hit_test(&table, pixel).map(|row| (row, table[row].active));
        match self.hit {
            Some((LEFT, true)) => self.place -= 1,
            Some((RIGHT, true)) => self.place += 1,
            Some((PAUSE, true)) => self.state = State::Menu,
            Some((RESUME, true)) => self.state = State::Run,
            Some((RESTART, true)) => (self.state, self.place) = (State::Run, HOME),
            _ => {}
        }
    }

    pub fn draw(&self, device: &mut Device, winter: &Winter) {
        winter.draw_map(device, SCENERY, Rect::new(0, 0, 56, 32), 0);
        device.blit(winter.penguin(self.place as i32), ivec2(8 * self.place as i32, 8));
        for element in self.table().iter().filter(|element| element.visible) {
            cover(device, winter, element.rect, element.tile);
            if !element.active {
                cover(device, winter, element.rect, tile::VEIL);
            }
        }
    }

    pub fn annotate(&self, notes: &mut Notes) -> Text {
        let table = self.table();
        notes.panel("elements", || self.panel(&table));
        let Some((row, active)) = self.hit else { return text!("sprites.no-hit") };
        if table[row].visible {
            outline(notes, table[row].rect, Ink::Yellow);
        }
        text!(if active { "sprites.hit" } else { "sprites.ignored" }, text!(table[row].name))
    }

    fn panel(&self, table: &[Element]) -> Panel {
        let (mut head, mut rows) = (Vec::new(), Vec::new());
        for &key in &HEAD {
            head.push(text!(key));
        }
        let flag = |on| text!(if on { "sprites.yes" } else { "sprites.no" });
        for (row, element) in table.iter().enumerate() {
            let (min, size) = (element.rect.min, element.rect.size());
            let cells = vec![
                text!(element.name),
                text!("sprites.rect", min.x, min.y, size.x, size.y),
                element.parent.map_or_else(|| Text::plain(""), |row| text!(table[row].name)),
                flag(element.visible),
                flag(element.active),
            ];
            let selected = self.hit.is_some_and(|(hit, _)| hit == row);
            rows.push(Row { cells, swatch: None, selected });
        }
        Panel::Table { head, rows, actions: &[] }
    }
}

/// Repeats a tile over a rectangle.
fn cover(device: &mut Device, winter: &Winter, rect: Rect, tile: u8) {
    let count = (rect.size() + 7) / 8;
    for index in 0..count.x * count.y {
        let at = rect.min + 8 * ivec2(index % count.x, index / count.x);
        blit_within(device, winter.tile(tile), at, rect);
    }
}
