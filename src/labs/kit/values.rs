//! The kinds of value that a setting can hold, and how each is spelled.

use super::{Text, Widget, decimal, text};
use crate::named::Named;
use std::ops::RangeInclusive;

/// A lab's field, seen as text. A lab with a setting of its own kind implements this.
pub trait Value {
    fn write(&self) -> String;

    /// Takes the value that `text` spells, or changes nothing and returns `None`.
    fn read(&mut self, text: &str) -> Option<()>;

    /// What [`Self::read`] takes, for messages and the reference.
    fn accepts(&self) -> Text;

    fn widget(&self) -> Widget {
        Widget::Field
    }
}

pub struct Switch<'a>(pub &'a mut bool);

impl Value for Switch<'_> {
    fn write(&self) -> String {
        if *self.0 { "on" } else { "off" }.into()
    }

    fn read(&mut self, text: &str) -> Option<()> {
        *self.0 = match text {
            // In HTML, an attribute without a value is on.
            "on" | "" => true,
            "off" => false,
            _ => return None,
        };
        Some(())
    }

    fn accepts(&self) -> Text {
        text!("accepts.switch")
    }

    fn widget(&self) -> Widget {
        Widget::Toggle
    }
}

/// The part of [`Named`] that needs no generics, so that [`Choice`] is compiled once.
pub trait Choose {
    fn chosen(&self) -> &'static str;
    fn choose(&mut self, index: usize);
}

impl<T: Named> Choose for T {
    fn chosen(&self) -> &'static str {
        self.name()
    }

    fn choose(&mut self, index: usize) {
        *self = T::ALL[index];
    }
}

pub struct Choice<'a>(pub &'a mut dyn Choose, pub &'static [&'static str]);

impl Value for Choice<'_> {
    fn write(&self) -> String {
        self.0.chosen().into()
    }

    fn read(&mut self, text: &str) -> Option<()> {
        self.0.choose(self.1.iter().position(|&name| name == text)?);
        Some(())
    }

    fn accepts(&self) -> Text {
        Text::one_of(self.1)
    }

    fn widget(&self) -> Widget {
        Widget::Choice { options: self.1 }
    }
}

pub struct Whole<'a>(pub &'a mut u32, pub RangeInclusive<u32>);

impl Value for Whole<'_> {
    fn write(&self) -> String {
        self.0.to_string()
    }

    fn read(&mut self, text: &str) -> Option<()> {
        *self.0 = text.parse().ok().filter(|number| self.1.contains(number))?;
        Some(())
    }

    fn accepts(&self) -> Text {
        text!("accepts.whole", *self.1.start(), *self.1.end())
    }

    fn widget(&self) -> Widget {
        Widget::Slider { min: *self.1.start() as f32, max: *self.1.end() as f32, step: 1.0 }
    }
}

pub struct Number<'a> {
    pub number: &'a mut f32,
    pub range: RangeInclusive<f32>,
    /// How far the slider moves at a time.
    pub step: f32,
}

impl Value for Number<'_> {
    fn write(&self) -> String {
        decimal::write(*self.number)
    }

    fn read(&mut self, text: &str) -> Option<()> {
        *self.number = decimal::read(text).filter(|number| self.range.contains(number))?;
        Some(())
    }

    fn accepts(&self) -> Text {
        text!("accepts.number", *self.range.start(), *self.range.end())
    }

    fn widget(&self) -> Widget {
        Widget::Slider { min: *self.range.start(), max: *self.range.end(), step: self.step }
    }
}
