//! Why a model could not be read, in words for the person who opened it.

use std::fmt;

pub(super) type Result<T> = std::result::Result<T, Error>;

/// Shown as `cube.obj, line 12: the cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Empty when no file is to blame.
    pub file: String,
    /// For text, counted from 1.
    pub line: Option<usize>,
    pub cause: String,
}

impl Error {
    #[cold]
    pub(super) fn new(cause: impl Into<String>) -> Self {
        Self { file: String::new(), line: None, cause: cause.into() }
    }

    /// The file stops before something that it promised.
    pub(super) fn cut_off(lacking: impl fmt::Display) -> Self {
        Self::new(format!("the file is cut off or corrupt: it ends before {lacking}"))
    }

    pub(super) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub fn in_file(self, name: &str) -> Self {
        Self { file: name.to_owned(), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, line, cause } = self;
        match line {
            _ if file.is_empty() => write!(out, "{cause}"),
            Some(line) => write!(out, "{file}, line {line}: {cause}"),
            None => write!(out, "{file}: {cause}"),
        }
    }
}

impl std::error::Error for Error {}
