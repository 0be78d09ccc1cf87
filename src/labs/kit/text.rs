//! Words for the reader. Rust only names them; the wording is in `www/strings/`.

use serde::Serialize;
use std::ops::Deref;

/// Boxed, because wasm passes a pointer in a register but copies anything larger through memory.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(transparent)]
pub struct Text(Box<Phrase>);

/// The key of an interface string, and what goes into its `{0}`, `{1}`, ….
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Phrase {
    pub key: &'static str,
    pub arguments: Vec<Argument>,
}

impl Deref for Text {
    type Target = Phrase;

    fn deref(&self) -> &Phrase {
        &self.0
    }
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
        $crate::labs::kit::Text::new($key)$(.with($argument))*
    };
}
pub(crate) use text;

// Called from hundreds of places, where inlining them would cost kilobytes.
impl Text {
    #[inline(never)]
    pub fn new(key: &'static str) -> Self {
        Self(Box::new(Phrase { key, arguments: Vec::new() }))
    }

    #[inline(never)]
    pub fn with(mut self, argument: impl Into<Argument>) -> Self {
        self.0.arguments.push(argument.into());
        self
    }

    /// A number or a literal with no words around it.
    pub fn plain(argument: impl Into<Argument>) -> Self {
        text!("plain", argument)
    }

    pub fn one_of(names: &[&str]) -> Self {
        text!("accepts.one-of", names.join(", "))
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
