//! Reads and prints a game as the list of the cards that were moved.

use super::rows::is_separator;
use super::token::{card_name, read_card};
use crate::error::{Cause, Result};
use crate::gap::{Board, Card, Move, ROWS};
use crate::text::{Span, Text};

/// A game of Montana can go round in circles, so only this limit bounds its length.
const MAX_MOVES: usize = 100_000;

/// Reads the cards moved, in order. Where a 2 of Montana has several gaps to go to, `2H@3` names
/// the row, from 1 to 4.
///
/// ```
/// use fewest::gap::{print_moves, read, read_moves};
///
/// let board = read("0 12 / 0 22 / 32 0 / 42 0", None)?.board;
/// let moves = read_moves(&board, "12@1, 2♥")?;
/// assert!(board.is_won_by(&moves));
/// assert_eq!(print_moves(&board, &moves), "2S@1 2H");
/// # Ok::<(), fewest::error::Error>(())
/// ```
pub fn read_moves(board: &Board, text: &str) -> Result<Vec<Move>> {
    let text = Text::new(text)?;
    let mut board = *board;
    let mut moves = Vec::new();
    for word in text.span().split(is_separator) {
        if moves.len() == MAX_MOVES {
            return Err(word.refusal(Cause::TooManyMoves { limit: MAX_MOVES }));
        }
        let next = read_move(&board, word, moves.len() + 1)?;
        board = board.after(next);
        moves.push(next);
    }
    Ok(moves)
}

fn read_move(board: &Board, word: Span, number: usize) -> Result<Move> {
    let unknown = || word.reject(|text| Cause::UnknownCardMove { text });
    let (name, row) = match word.find('@') {
        Some(at) => {
            let row = word.skip(at + 1).number().filter(|row| (1..=ROWS).contains(row));
            (word.before(at), Some(row.ok_or_else(unknown)? - 1))
        }
        None => (word, None),
    };
    let card = read_card(name).ok_or_else(unknown)?;
    let mut choices = moves_of(board, card);
    choices.retain(|choice| row.is_none_or(|row| choice.to[0] == row));
    match choices[..] {
        [only] => Ok(only),
        [] => Err(word.refusal(Cause::IllegalMove { text: word.quote(), number })),
        _ => {
            let spellings: Vec<_> = choices.iter().map(|&choice| with_row(choice)).collect();
            Err(word.refusal(Cause::AmbiguousMove {
                text: word.quote(),
                number,
                choices: spellings,
            }))
        }
    }
}

fn moves_of(board: &Board, card: Card) -> Vec<Move> {
    board.moves().filter(|legal| legal.card == card).collect()
}

fn with_row(played: Move) -> String {
    format!("{}@{}", card_name(played.card), played.to[0] + 1)
}

/// Writes legal moves in the form that [`read_moves`] reads.
pub fn print_moves(board: &Board, moves: &[Move]) -> String {
    let mut board = *board;
    let name = |&played: &Move| {
        let has_choice = moves_of(&board, played.card).len() > 1;
        board = board.after(played);
        if has_choice { with_row(played) } else { card_name(played.card) }
    };
    Vec::from_iter(moves.iter().map(name)).join(" ")
}
