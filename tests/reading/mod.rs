//! Reading puzzles from text, and the help that the cube's editor gives.

mod any_text;
mod cube_moves;
mod cube_stickers;
mod entry;
mod gap;
mod recolourings;
mod sheets;
mod surroundings;

use crate::common::{any_cube, for_all, one_of};
use fewest::error::{Error, Place};
use proptest::{collection::vec, prelude::*, sample::Index};

/// An error's code, line and column.
fn fault(error: Error) -> (&'static str, usize, usize) {
    match error.place {
        Some(Place::Text { line, column }) => (error.code, line, column),
        _ => panic!("no place in the text: {error}"),
    }
}

/// A way to type or save a text that must make no difference to how it is read.
#[derive(Clone, Debug)]
struct Saving {
    /// Whether ASCII is replaced by its full-width forms.
    is_wide: bool,
    /// What stands for a space and for a line break, and what comes first and last.
    marks: [&'static str; 4],
}

fn any_saving() -> impl Strategy<Value = Saving> {
    let marks = [
        one_of(&[" ", " ", "  ", "\u{a0}", "\u{3000}", " \u{200b}"]),
        one_of(&["\n", "\r\n", "\r", "\n\n", " \n"]),
        one_of(&["", "", "\u{feff}", "\n", " "]),
        one_of(&["", "\n", "\r\n\u{1a}", "\n\n ", "\u{1a}"]),
    ];
    (prop::bool::weighted(0.25), marks).prop_map(|(is_wide, marks)| Saving { is_wide, marks })
}

impl Saving {
    fn apply(&self, text: &str) -> String {
        let widen = |next: char| match next {
            '!'..='~' if self.is_wide => char::from_u32(next as u32 + 0xfee0).unwrap(),
            _ => next,
        };
        let [space, line_break, start, end] = self.marks;
        let text: String = text.chars().map(widen).collect();
        format!("{start}{}{end}", text.replace(' ', space).replace('\n', line_break))
    }
}

/// The moves that a text is read as, or the error's code, line and column.
fn moves_or_fault(
    text: &str,
    format: Option<fewest::cube::Format>,
) -> Result<String, (&'static str, usize, usize)> {
    let moves = fewest::cube::read(text, format).map_err(fault)?.moves.expect(text);
    Ok(moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "))
}
