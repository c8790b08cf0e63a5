//! Every board along a list of moves, for the player to draw.

use super::entry::stickers_of;
use super::reading::{ReadGapOptions, check_length, read_layout};
use super::values::{
    FromJs, Js, Layout, PlayedMoves, Text, describe, field, text_of, to_js, whole_number,
};
use crate::cube::goals::Counting;
use crate::cube::{self, Face, Metric, notation::LayerTurn};
use crate::error::{Cause, Result};
use crate::gap::{self, Board, Card, Cell, Move as GapMove, ROWS, Rows, Rules};
use js_sys::{Array, JsString, Reflect};
use serde::Serialize;
use std::array;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The page holds a board for every move.
const MOST_MOVES: usize = 10_000;

fn check_count(moves: usize) -> Result<()> {
    if moves <= MOST_MOVES {
        return Ok(());
    }
    Err(Cause::TooManyMoves { limit: MOST_MOVES }.into())
}

#[derive(Serialize, Tsify)]
struct CountedMove {
    name: LayerTurn,
    face: Face,
    /// The first and the last layer that turn, counted from `face`: 0 to 2.
    layers: [usize; 2],
    /// Clockwise as seen from `face`, and as written: -3 to 3, never 0.
    quarters: i8,
    length: MoveLength,
}

/// In face turns, as the solver counts: a rotation 0, a wide move one face, a slice two.
#[derive(Serialize, Tsify)]
struct MoveLength {
    half: u32,
    quarter: u32,
    /// Here a slice is one.
    slice: u32,
}

#[derive(Serialize, Tsify)]
struct CubeBoard {
    colours: String,
    position: String,
    /// For each sticker, where it lay on the first board.
    homes: Vec<usize>,
    solved: bool,
}

/// There is one more board than there are moves.
#[derive(Serialize, Tsify)]
pub struct CubeReplay {
    moves: Vec<CountedMove>,
    boards: Vec<CubeBoard>,
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn replay_cube(colours: &JsString, moves: &Text) -> Result<Js<CubeReplay>> {
    let start = stickers_of(colours)?;
    check_length(moves)?;
    let moves = cube::read_moves(&text_of(moves, "moves")?)?;
    check_count(moves.len())?;
    let mut homes = array::from_fn(|sticker| sticker);
    let mut boards = Vec::with_capacity(moves.len() + 1);
    for step in 0..=moves.len() {
        let stickers = cube::Stickers(homes.map(|home| start.0[home]));
        boards.push(CubeBoard {
            colours: stickers.to_string(),
            position: stickers.to_cube()?.to_string(),
            homes: homes.to_vec(),
            solved: stickers.is_solved(),
        });
        homes = moves.get(step).map_or(homes, |next| next.apply(&homes));
    }
    let describe = |name: LayerTurn| CountedMove {
        name,
        face: name.face,
        layers: name.depths(),
        quarters: name.quarters,
        length: MoveLength {
            half: name.length(Metric::Half),
            quarter: name.length(Metric::Quarter),
            slice: Counting::Slices.length(&[name]),
        },
    };
    Ok(to_js(&CubeReplay { moves: moves.into_iter().map(describe).collect(), boards }))
}

#[derive(Serialize, Tsify)]
pub struct DealtBoard {
    position: String,
    rules: Rules,
    ranks: u8,
    rows: Rows,
    /// Columns 1 to R of each row in turn, with an ace for each gap.
    deal: Vec<Card>,
    legal: Vec<GapMove>,
    /// The gaps that take no card.
    dead: Vec<Cell>,
    /// How many cards of each row, from column 1 on, are in their final order.
    runs: Vec<usize>,
    won: bool,
    /// How many cards a win has in sequence.
    cards: usize,
    /// How many redeals the rules allow in one game.
    redeals: u8,
    /// `deal`, with `null` in each place that a redeal fills.
    kept: Vec<Option<Card>>,
}

impl From<&Board> for DealtBoard {
    fn from(board: &Board) -> Self {
        let columns = 0..=usize::from(board.ranks());
        let row = |row| columns.clone().map(|column| board.card_at([row, column])).collect();
        Self {
            position: board.to_string(),
            rules: board.rules(),
            ranks: board.ranks(),
            rows: (0..ROWS).map(row).collect(),
            deal: board.as_deal(),
            legal: gap::legal_moves(board),
            dead: board.gaps().filter(|&gap| board.cards_for(gap).next().is_none()).collect(),
            runs: (0..ROWS).map(|row| board.run_length(row)).collect(),
            won: board.is_won(),
            cards: board.cards_to_place(),
            redeals: board.rules().variant().redeals,
            kept: gap::kept_cards(board),
        }
    }
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn gap_board(layout: &Layout, options: Option<Js<ReadGapOptions>>) -> Result<Js<DealtBoard>> {
    let ReadGapOptions { rules } = ReadGapOptions::read(&options.into())?;
    Ok(to_js(&DealtBoard::from(&read_layout(layout, rules)?.board)))
}

#[derive(Serialize, Tsify)]
pub struct GapReplay {
    moves: Vec<GapMove>,
    /// The canonical text after each move. Describing every board in full would stall the page.
    positions: Vec<String>,
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn replay_gap(
    position: &Layout,
    moves: &PlayedMoves,
    options: Option<Js<ReadGapOptions>>,
) -> Result<Js<GapReplay>> {
    let ReadGapOptions { rules } = ReadGapOptions::read(&options.into())?;
    let (mut board, moves) = gap_game(position, moves, rules)?;
    let mut positions = Vec::with_capacity(moves.len());
    for &next in &moves {
        board = board.after(next);
        positions.push(board.to_string());
    }
    Ok(to_js(&GapReplay { moves, positions }))
}

/// The moves as the `moves` attribute takes them.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn write_gap_moves(position: &Layout, moves: &PlayedMoves) -> Result<String> {
    let (start, moves) = gap_game(position, moves, None)?;
    Ok(gap::print_moves(&start, &moves))
}

fn gap_game(
    position: &Layout,
    moves: &PlayedMoves,
    rules: Option<Rules>,
) -> Result<(Board, Vec<GapMove>)> {
    let start = read_layout(position, rules)?.board;
    let moves = gap_moves(start, moves)?;
    check_count(moves.len())?;
    Ok((start, moves))
}

/// The argument `moves`: the solver's objects, or the text of the cards moved.
pub fn gap_moves(start: Board, moves: &PlayedMoves) -> Result<Vec<GapMove>> {
    if Array::is_array(moves) {
        return move_objects(start, moves.unchecked_ref());
    }
    check_length(moves)?;
    gap::read_moves(&start, &text_of(moves, "moves")?)
}

/// Moves as the solver returns them, each of which must be legal in its turn.
fn move_objects(mut board: Board, objects: &Array) -> Result<Vec<GapMove>> {
    check_count(objects.length() as usize)?;
    let mut moves = Vec::new();
    for object in objects.iter() {
        let (from, to) = (cell_from(&field(&object, "from")), cell_from(&field(&object, "to")));
        let found = gap::legal_moves(&board)
            .into_iter()
            .find(|legal| (Some(legal.from), Some(legal.to)) == (from, to));
        let next = found.ok_or_else(|| {
            let on_board = from.filter(|from| board.cells().any(|cell| cell == *from));
            let card = on_board.and_then(|from| board.card_at(from));
            let text = card.map_or_else(|| describe(&object), gap::card_name);
            Cause::IllegalMove { text, number: moves.len() + 1 }
        })?;
        board = board.after(next);
        moves.push(next);
    }
    Ok(moves)
}

pub fn cell_from(cell: &JsValue) -> Option<Cell> {
    let part = |index| Some(whole_number(&Reflect::get_u32(cell, index).ok()?)? as usize);
    Some([part(0)?, part(1)?])
}
