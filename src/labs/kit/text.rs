//! Words for the reader. Rust only names them; the wording is in `www/strings/`.

use serde::Serialize;

/// The key of an interface string, and what goes into its `{0}`, `{1}`, ….
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Text {
    pub key: &'static str,
    pub arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    Number(f64),
    /// Shown as it is, in every language.
    Literal(String),
    Text(Text),
}

/// `text!("lines.slope", dy, dx)` makes a [`Text`] from numbers, strings and other texts.
macro_rules! text {
    ($key:expr $(, $argument:expr)* $(,)?) => {
        $crate::labs::kit::Text::new($key)$(.with($argument.into()))*
    };
}
pub(crate) use text;

impl Text {
    pub fn new(key: &'static str) -> Self {
        Self { key, arguments: Vec::new() }
    }

    #[inline(never)] // Called from hundreds of places, so inlining it costs kilobytes.
    pub fn with(mut self, argument: Argument) -> Self {
        self.arguments.push(argument);
        self
    }

    /// A number or a literal with no words around it.
    pub fn plain(argument: impl Into<Argument>) -> Self {
        text!("plain", argument)
    }

    pub fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        text!("accepts.one-of", names.collect::<Vec<_>>().join(", "))
    }
}

macro_rules! number_arguments {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
number_arguments!(u8, i32, u32, i64, usize, f32, f64);

impl From<&str> for Argument {
    #[inline(never)]
    fn from(literal: &str) -> Self {
        Self::Literal(literal.into())
    }
}

impl From<String> for Argument {
    fn from(literal: String) -> Self {
        Self::Literal(literal)
    }
}

impl From<Text> for Argument {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}
