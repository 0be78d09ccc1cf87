//! How a new colour meets the one already there.

use super::color_lanes::{Colorx4, Weightx4};
use crate::named_enum;

named_enum! {
    pub enum Blend {
        /// It replaces it.
        None = "none",
        /// They add up, to white at most.
        Add = "add",
        /// It covers it as far as it is opaque.
        Alpha = "alpha",
    }
}

impl Blend {
    /// What has been drawn is opaque, whatever the alpha of `color`.
    #[inline(always)]
    pub(crate) fn apply(
        self,
        color: Colorx4,
        below: Colorx4,
        opacity: impl Fn() -> Weightx4,
    ) -> Colorx4 {
        let blended = match self {
            Self::None => color,
            Self::Add => below.saturating_add(color),
            Self::Alpha => below.mix(color, opacity()),
        };
        blended.opaque()
    }
}
