//! Enums whose values have names, for attributes, links and the JavaScript API.

/// An enum that can be spelled as text. Declare one with [`named_enum!`](crate::named_enum).
pub trait Named: Copy + PartialEq + 'static {
    /// Every value, in the order of declaration.
    const ALL: &'static [Self];
    /// The name of each of [`Self::ALL`].
    const NAMES: &'static [&'static str];

    fn name(self) -> &'static str;

    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|&known| known == name).map(|index| Self::ALL[index])
    }
}

/// Declares an enum that implements [`Named`]. Its first value is its default.
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $visibility:vis enum $enum:ident {
        $(#[$first_meta:meta])* $first:ident = $first_name:literal,
        $($(#[$value_meta:meta])* $value:ident = $name:literal,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        $visibility enum $enum {
            $(#[$first_meta])* #[default] $first,
            $($(#[$value_meta])* $value,)*
        }

        impl $crate::named::Named for $enum {
            const ALL: &'static [Self] = &[Self::$first, $(Self::$value),*];
            const NAMES: &'static [&'static str] = &[$first_name, $($name),*];

            fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }
    };
}
