//! Settings that list several things, such as `2,2 20,5 8,16`.

use super::{Swatch, Text, Value, decimal};
use crate::raster::Color;
use glam::{IVec2, Vec2, ivec2, vec2};
use std::ops::RangeInclusive;

/// Something that is spelled without spaces.
pub trait Word: Sized {
    fn write(&self) -> String;
    fn read(word: &str) -> Option<Self>;
}

pub struct List<'a, T> {
    pub items: &'a mut Vec<T>,
    pub count: RangeInclusive<usize>,
    pub allows: Box<dyn Fn(&T) -> bool>,
    pub accepts: Text,
}

impl<T: Word> Value for List<'_, T> {
    fn write(&self) -> String {
        let mut text = String::new();
        self.items.iter().for_each(|item| append(&mut text, " ", &item.write()));
        text
    }

    fn read(&mut self, text: &str) -> Option<()> {
        let mut items = Vec::new();
        each_word(text, &mut |word| {
            T::read(word).filter(&self.allows).map(|item| items.push(item))
        })?;
        self.count.contains(&items.len()).then(|| *self.items = items)
    }

    fn accepts(&self) -> Text {
        self.accepts.clone()
    }
}

/// Stops at the first word that is not taken. People type `2, 2` as readily as `2,2`.
#[inline(never)]
fn each_word(text: &str, take: &mut dyn FnMut(&str) -> Option<()>) -> Option<()> {
    let mut word = String::new();
    for piece in text.split_whitespace() {
        if !(word.is_empty() || word.ends_with(',') || piece.starts_with(',')) {
            take(&word)?;
            word.clear();
        }
        word += piece;
    }
    if word.is_empty() { Some(()) } else { take(&word) }
}

#[inline(never)]
fn append(list: &mut String, separator: &str, word: &str) {
    if !list.is_empty() {
        *list += separator;
    }
    *list += word;
}

impl Word for IVec2 {
    fn write(&self) -> String {
        format!("{},{}", self.x, self.y)
    }

    fn read(word: &str) -> Option<Self> {
        let (x, y) = word.split_once(',')?;
        Some(ivec2(x.trim().parse().ok()?, y.trim().parse().ok()?))
    }
}

impl Word for Vec2 {
    fn write(&self) -> String {
        format!("{},{}", decimal::write(self.x), decimal::write(self.y))
    }

    fn read(word: &str) -> Option<Self> {
        let (x, y) = word.split_once(',')?;
        Some(vec2(decimal::read(x)?, decimal::read(y)?))
    }
}

/// Six hexadecimal digits. The `#` is optional, since in a link it would start the fragment.
impl Word for Color {
    fn write(&self) -> String {
        format!("{:06x}", Swatch::from(*self).0)
    }

    fn read(word: &str) -> Option<Self> {
        let digits = word.strip_prefix('#').unwrap_or(word);
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        u32::from_str_radix(digits, 16).ok().filter(|_| is_hex).map(Color::hex)
    }
}
