//! The one error type: a cause that a person can act on, and its place.

mod cause;
mod message;

pub use cause::{Cause, PieceKind};
pub use message::quote;

use serde::Serialize;

pub type Result<T> = std::result::Result<T, Error>;

/// Why an input or an option was refused: a [`Cause`] put into words, and where it lies.
///
/// ```
/// use fewest::error::{Cause, Error};
///
/// let error = Error::from(Cause::RowCount { found: 3 });
/// assert_eq!((error.code, &*error.message), ("row_count", "A layout has 4 rows, not 3."));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Stable and snake_case; programs and translations select on it.
    pub code: &'static str,
    /// In English.
    pub message: String,
    /// The values in the message, by name.
    pub details: Vec<(&'static str, Detail)>,
    pub place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Place {
    /// Counted from 1 in the original text.
    Text {
        line: usize,
        column: usize,
    },
    /// `[row, column]` on a Gap board.
    Cells {
        cells: Vec<[usize; 2]>,
    },
    /// Indexes into the 54 facelets.
    Stickers {
        stickers: Vec<usize>,
    },
    Option {
        option: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Detail {
    Number(usize),
    Text(String),
    List(Vec<Detail>),
}

impl Error {
    #[inline(never)]
    fn with(mut self, name: &'static str, value: Detail) -> Self {
        self.details.push((name, value));
        self
    }

    #[inline(never)]
    pub fn at(mut self, place: Place) -> Self {
        self.place = Some(place);
        self
    }

    /// An option whose value cannot be used. `expected` completes "must be …".
    pub fn bad_option(option: &str, expected: &str, found: &str) -> Self {
        let (expected, found) = (expected.into(), found.into());
        Cause::BadOption { option: option.into(), expected, found }
            .at(Place::Option { option: option.into() })
    }

    /// Names the option that a bad one `conflicts_with` or `needs`.
    pub fn relating(self, relation: &'static str, option: &str) -> Self {
        self.with(relation, option.into())
    }

    /// Places this in a text, and says so at the start of its message.
    pub fn on_line(self, line: usize, column: usize) -> Self {
        let mut error = self.with("line", line.into()).with("column", column.into());
        error.prepend("Line {line}, column {column}: ", 0);
        error.at(Place::Text { line, column })
    }

    /// Says which case of a contest's file this is about, counting from 1.
    pub fn in_case(self, case: usize) -> Self {
        let mut error = self.with("case", case.into());
        if error.message.starts_with("Line ") {
            error.prepend("Case {case}, line", "Line".len());
        } else {
            error.prepend("Case {case}: ", 0);
        }
        error
    }

    /// Says that the fault is the goal's, not the cube's.
    pub fn in_goal(mut self) -> Self {
        self.prepend("In the option goal: ", 0);
        self.with("option", "goal".into())
    }

    /// Lists the cells of a Gap board that are at fault, for an editor to mark.
    pub fn about_cells(self, cells: &[[usize; 2]]) -> Self {
        self.with("cells", Detail::List(cells.iter().map(|cell| cell.to_vec().into()).collect()))
    }

    /// Names the one sticker, counted from 1 on its face, that is likely to be wrong.
    pub fn with_suspect(self, sticker: usize, face: String) -> Self {
        let mut error = self.with("sticker", sticker.into()).with("face", face.into());
        error.append(" Check sticker {sticker} of face {face}.");
        error
    }
}

impl Cause {
    pub fn at(self, place: Place) -> Error {
        Error::from(self).at(place)
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<usize> for Detail {
    fn from(number: usize) -> Self {
        Self::Number(number)
    }
}

impl From<&str> for Detail {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Detail {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Detail>> From<Vec<T>> for Detail {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
