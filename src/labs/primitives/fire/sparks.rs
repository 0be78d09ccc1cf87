//! The heat that the pointer has added lately. It is a setting, so that a link shows it too.

use super::flames::{MEMORY, SIDE};
use crate::labs::kit::{Controls, List, Word, text};
use glam::IVec2;

/// More than a pointer leaves within the fire's memory.
const MOST_SPARKS: usize = 400;

/// Spelled `frame,x,y`.
#[derive(Clone, Copy, PartialEq)]
pub struct Spark {
    pub frame: u32,
    pub node: IVec2,
}

impl Spark {
    pub fn age(&self, frame: u32) -> u32 {
        frame.wrapping_sub(self.frame)
    }
}

impl Word for Spark {
    fn write(&self) -> String {
        format!("{},{}", self.frame, self.node.write())
    }

    fn read(word: &str) -> Option<Self> {
        let (frame, node) = word.split_once(',')?;
        Some(Self { frame: frame.parse().ok()?, node: IVec2::read(node)? })
    }
}

#[derive(Default)]
pub struct Sparks(pub Vec<Spark>);

impl Sparks {
    pub fn controls<'a>(&'a mut self, controls: &mut Controls<'a>) {
        let list = List {
            items: &mut self.0,
            count: 0..=MOST_SPARKS,
            allows: Box::new(|spark| spark.node.as_uvec2().max_element() < SIDE as u32),
            accepts: text!("fire.accepts-sparks", MOST_SPARKS, SIDE - 1),
        };
        controls.setting("sparks", Box::new(list)).hidden();
    }

    pub fn add(&mut self, spark: Spark) {
        if self.0.contains(&spark) {
            return;
        }
        if self.0.len() == MOST_SPARKS {
            self.0.remove(0);
        }
        self.0.push(spark);
    }

    /// Drops those that no longer show.
    #[inline(never)]
    pub fn forget(&mut self, frame: u32) {
        self.0.retain(|spark| spark.age(frame) < MEMORY);
    }
}
