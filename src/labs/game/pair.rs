//! A setting of two whole numbers, such as `320,240`.

use crate::labs::kit::{Control, Controls, Text, Value, Word, text};
use glam::{IVec2, ivec2};

/// The least and the most that each of the two may be.
pub type Limits = [(i32, i32); 2];

struct Pair<'a>(&'a mut IVec2, Limits);

pub fn pair<'a, 'c>(
    controls: &'c mut Controls<'a>,
    name: &'static str,
    field: &'a mut IVec2,
    limits: Limits,
) -> &'c mut Control<'a> {
    controls.setting(name, Box::new(Pair(field, limits)))
}

/// The nearest pair within the limits.
pub fn limit(pair: IVec2, [x, y]: Limits) -> IVec2 {
    pair.min(ivec2(x.1, y.1)).max(ivec2(x.0, y.0))
}

impl Value for Pair<'_> {
    fn write(&self) -> String {
        self.0.write()
    }

    fn read(&mut self, text: &str) -> Option<()> {
        let pair = IVec2::read(text)?;
        *self.0 = (limit(pair, self.1) == pair).then_some(pair)?;
        Some(())
    }

    fn accepts(&self) -> Text {
        let [x, y] = self.1;
        text!("accepts.pair", x.0, x.1, y.0, y.1)
    }
}
