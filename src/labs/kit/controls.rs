//! A lab's declaration of its settings, buttons and panels.
//!
//! The HTML control, the attribute, the query parameter, the validation and the reference table
//! all come from this one list. A setting borrows the field that it stands for.

use super::values::{Choice, Choose, Number, Switch, Whole};
use super::{List, Value, text};
use crate::named::Named;
use crate::raster::Color;
use glam::{IVec2, Vec2};
use serde::Serialize;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Widget {
    Toggle,
    Choice {
        options: &'static [&'static str],
    },
    Slider {
        min: f32,
        max: f32,
        step: f32,
    },
    /// Free text.
    Field,
    /// Play, back, forward and a slider, for going through a drawing.
    Stepper {
        count: u32,
        playing: bool,
    },
    Button,
    /// Filled in by the lab's notes.
    Panel,
}

/// Where a control stands when a figure shows them all.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Main,
    /// Folded away, to leave a phone's screen to the picture.
    More,
    /// In the row of icons that all labs share.
    Tools,
    Nowhere,
}

pub struct Control<'a> {
    pub name: &'static str,
    pub widget: Widget,
    pub place: Place,
    /// Buttons and panels have none.
    pub value: Option<Box<dyn Value + 'a>>,
}

impl Control<'_> {
    pub fn more(&mut self) -> &mut Self {
        self.at(Place::More)
    }

    /// For a setting that is only ever an attribute.
    pub fn hidden(&mut self) -> &mut Self {
        self.at(Place::Nowhere)
    }

    /// Hides the control while it has no effect.
    pub fn when(&mut self, relevant: bool) -> &mut Self {
        if relevant { self } else { self.hidden() }
    }

    pub fn at(&mut self, place: Place) -> &mut Self {
        self.place = place;
        self
    }
}

#[derive(Default)]
pub struct Controls<'a>(pub Vec<Control<'a>>);

// Labs call these from many places, where inlining them would cost kilobytes.
impl<'a> Controls<'a> {
    #[inline(never)]
    pub fn switch(&mut self, name: &'static str, field: &'a mut bool) -> &mut Control<'a> {
        self.setting(name, Box::new(Switch(field)))
    }

    pub fn choice<T: Named>(&mut self, name: &'static str, field: &'a mut T) -> &mut Control<'a> {
        self.one_of(name, field, T::NAMES)
    }

    #[inline(never)]
    fn one_of(
        &mut self,
        name: &'static str,
        field: &'a mut dyn Choose,
        options: &'static [&'static str],
    ) -> &mut Control<'a> {
        self.setting(name, Box::new(Choice(field, options)))
    }

    #[inline(never)]
    pub fn whole(
        &mut self,
        name: &'static str,
        field: &'a mut u32,
        range: RangeInclusive<u32>,
    ) -> &mut Control<'a> {
        self.setting(name, Box::new(Whole(field, range)))
    }

    #[inline(never)]
    pub fn number(
        &mut self,
        name: &'static str,
        number: &'a mut f32,
        range: RangeInclusive<f32>,
        step: f32,
    ) -> &mut Control<'a> {
        self.setting(name, Box::new(Number { number, range, step }))
    }

    /// A list of `x,y` in whole numbers from 0 to `largest`.
    #[inline(never)]
    pub fn cells(
        &mut self,
        name: &'static str,
        items: &'a mut Vec<IVec2>,
        count: RangeInclusive<usize>,
        largest: i32,
    ) -> &mut Control<'a> {
        let accepts = text!("accepts.cells", how_many(&count), largest);
        let allows = move |cell: &IVec2| cell.min_element() >= 0 && cell.max_element() <= largest;
        self.setting(name, Box::new(List { items, count, allows: Box::new(allows), accepts }))
    }

    /// A list of `x,y` in decimals from 0 to `largest`.
    #[inline(never)]
    pub fn points(
        &mut self,
        name: &'static str,
        items: &'a mut Vec<Vec2>,
        count: RangeInclusive<usize>,
        largest: f32,
    ) -> &mut Control<'a> {
        let accepts = text!("accepts.points", how_many(&count), largest);
        let allows = move |at: &Vec2| at.min_element() >= 0.0 && at.max_element() <= largest;
        self.setting(name, Box::new(List { items, count, allows: Box::new(allows), accepts }))
    }

    #[inline(never)]
    pub fn colors(
        &mut self,
        name: &'static str,
        items: &'a mut Vec<Color>,
        count: RangeInclusive<usize>,
    ) -> &mut Control<'a> {
        let accepts = text!("accepts.colors", how_many(&count));
        self.setting(name, Box::new(List { items, count, allows: Box::new(|_| true), accepts }))
    }

    #[inline(never)]
    pub fn setting(&mut self, name: &'static str, value: Box<dyn Value + 'a>) -> &mut Control<'a> {
        self.add(name, value.widget(), Some(value))
    }

    /// Sends [`Input::Action`](super::Input::Action) with its name.
    pub fn button(&mut self, name: &'static str) -> &mut Control<'a> {
        self.add(name, Widget::Button, None)
    }

    /// Makes room for the panel that the lab's notes give under this name.
    pub fn panel(&mut self, name: &'static str) -> &mut Control<'a> {
        self.add(name, Widget::Panel, None)
    }

    #[inline(never)]
    fn add(
        &mut self,
        name: &'static str,
        widget: Widget,
        value: Option<Box<dyn Value + 'a>>,
    ) -> &mut Control<'a> {
        self.0.push_mut(Control { name, widget, place: Place::Main, value })
    }

    /// The names and values of the settings, leaving out buttons and panels.
    pub fn settings(&mut self) -> impl Iterator<Item = (&'static str, &mut (dyn Value + 'a))> {
        self.0.iter_mut().filter_map(|control| Some((control.name, control.value.as_deref_mut()?)))
    }
}

fn how_many(count: &RangeInclusive<usize>) -> super::Text {
    match (*count.start(), *count.end()) {
        (0, most) => text!("accepts.up-to", most),
        (least, most) if least == most => super::Text::plain(most),
        (least, most) => text!("accepts.between", least, most),
    }
}
