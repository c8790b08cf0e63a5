//! The forms in which a caller can give a puzzle or moves.

use crate::cube::{self, Cube};
use crate::error::{Cause, Error, Result};
use crate::gap::{self, Board, Cell, Move, Rules};
use std::str::FromStr;

/// Text that JavaScript may also give as the bytes of a file.
pub type Text = String;

/// The page holds a board for every move, so longer games are refused.
const MAX_MOVES: usize = 10_000;

pub(crate) fn check_move_count(count: usize) -> Result<()> {
    if count <= MAX_MOVES { Ok(()) } else { Err(Cause::TooManyMoves { limit: MAX_MOVES }.into()) }
}

/// Reads a scramble, facelets or a net.
///
/// ```
/// let cube: fewest::cube::Cube = "(R U R' U')6".parse()?;
/// assert!(cube.is_solved());
/// # Ok::<(), fewest::error::Error>(())
/// ```
impl FromStr for Cube {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(cube::read(text, None)?.cube)
    }
}

/// Reads a deal or a position, under the rules that its shape suggests. [`gap::read`] takes others.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Ok(gap::read(text, None)?.board)
    }
}

/// A deal or position of Gap.
#[derive(Clone, Debug)]
pub enum Layout {
    Text(String),
    /// Four rows of card numbers or names.
    Rows(Vec<Vec<String>>),
    /// A board keeps its own rules unless the option `rules` is given.
    Board(Board),
}

impl Layout {
    pub(super) fn read(&self, rules: Option<Rules>) -> Result<gap::Reading> {
        match self {
            Self::Text(text) => gap::read(text, rules),
            Self::Rows(rows) => gap::read_rows(rows, rules),
            Self::Board(board) => gap::read(&board.to_string(), rules.or(Some(board.rules()))),
        }
    }
}

impl From<&str> for Layout {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<Board> for Layout {
    fn from(board: Board) -> Self {
        Self::Board(board)
    }
}

/// Moves of Gap that have yet to be checked against a board.
#[derive(Clone, Debug)]
pub enum PlayedMoves {
    /// The cards moved, such as `"3C 2S@1"`.
    Text(String),
    /// The cells that each move is from and to. `None` stands for a value that is no move at all.
    Cells(Vec<Option<[Cell; 2]>>),
}

impl PlayedMoves {
    /// The moves, each of which must be legal in its turn.
    pub(super) fn read(&self, mut board: Board) -> Result<Vec<Move>> {
        let all_cells = match self {
            Self::Text(text) => return gap::read_moves(&board, text),
            Self::Cells(all_cells) => all_cells,
        };
        let mut moves = Vec::new();
        for &cells in all_cells {
            let Some(next) = board.moves().find(|legal| cells == Some([legal.from, legal.to]))
            else {
                let from = board.cells().find(|&cell| cells.is_some_and(|[from, _]| from == cell));
                let card = from.and_then(|from| board.card_at(from));
                let text = card.map_or("that card".into(), gap::card_name);
                return Err(Cause::IllegalMove { text, number: moves.len() + 1 }.into());
            };
            board = board.after(next);
            moves.push(next);
        }
        Ok(moves)
    }
}

impl From<&str> for PlayedMoves {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<&[Move]> for PlayedMoves {
    fn from(moves: &[Move]) -> Self {
        Self::Cells(moves.iter().map(|next| Some([next.from, next.to])).collect())
    }
}

/// Moves of the cube as text. JavaScript may also give an array of them.
#[derive(Clone, Debug)]
pub struct CubeMoves(pub String);

impl From<&str> for CubeMoves {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}
