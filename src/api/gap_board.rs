//! `read_gap`, and what the page needs to draw, edit and replay a board.

use super::inputs::{Layout, PlayedMoves, check_move_count};
use super::options::options;
use crate::error::{Cause, Result};
use crate::gap::{
    self, Board, Card, Cell, Format as GapFormat, Move as GapMove, ROWS, Rows, Rules, Stuck,
};
use serde::Serialize;

options! {
    pub struct ReadGapOptions {
        rules: Rules,
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GapReading {
    /// Rows of numbers joined by ` / `, gaps as `0`.
    pub position: String,
    /// Whether the input was a deal, with no gaps, or a position, with four.
    pub format: GapFormat,
    pub rules: Rules,
    pub ranks: u8,
}

pub fn read_gap(layout: &Layout, options: ReadGapOptions) -> Result<GapReading> {
    let gap::Reading { board, format } = layout.read(options.rules)?;
    Ok(GapReading {
        position: board.to_string(),
        format,
        rules: board.rules(),
        ranks: board.ranks(),
    })
}

/// Everything that the page shows about one board.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GapBoard {
    pub position: String,
    pub rules: Rules,
    pub ranks: u8,
    pub rows: Rows,
    /// The board written as a deal: row by row without column 0, and with an ace for each gap.
    pub deal: Vec<Card>,
    pub legal: Vec<GapMove>,
    /// The gaps that take no card.
    pub dead: Vec<Cell>,
    /// How many cards of each row, from column 1 on, are in their final order.
    pub runs: Vec<usize>,
    pub won: bool,
    /// How many cards a win has in sequence.
    pub cards: usize,
    /// How many redeals the rules allow in one game.
    pub redeals: u8,
    /// `deal`, with `null` in each place that a redeal fills.
    pub kept: Vec<Option<Card>>,
}

pub fn describe_board(layout: &Layout, options: ReadGapOptions) -> Result<GapBoard> {
    let board = layout.read(options.rules)?.board;
    let columns = 0..=usize::from(board.ranks());
    let row = |row| columns.clone().map(|column| board.card_at([row, column])).collect();
    Ok(GapBoard {
        position: board.to_string(),
        rules: board.rules(),
        ranks: board.ranks(),
        rows: (0..ROWS).map(row).collect(),
        deal: board.as_deal(),
        legal: board.moves().collect(),
        dead: board.gaps().filter(|&gap| board.cards_for(gap).next().is_none()).collect(),
        runs: (0..ROWS).map(|row| board.run_length(row)).collect(),
        won: board.is_won(),
        cards: board.cards_to_place(),
        redeals: board.rules().variant().redeals,
        kept: gap::kept_cards(&board),
    })
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GapReplay {
    pub moves: Vec<GapMove>,
    /// The position after each move, as text. Describing every board in full would stall the page.
    pub positions: Vec<String>,
}

pub fn replay_gap(
    layout: &Layout,
    moves: &PlayedMoves,
    options: ReadGapOptions,
) -> Result<GapReplay> {
    let mut board = layout.read(options.rules)?.board;
    let moves = moves.read(board)?;
    check_move_count(moves.len())?;
    let play = |&next: &GapMove| {
        board = board.after(next);
        board.to_string()
    };
    Ok(GapReplay { positions: moves.iter().map(play).collect(), moves })
}

/// The moves as text, in the form that the `moves` attribute takes.
pub fn write_moves(layout: &Layout, moves: &PlayedMoves) -> Result<String> {
    let board = layout.read(None)?.board;
    Ok(gap::print_moves(&board, &moves.read(board)?))
}

/// A deal that is being entered.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LaidOut {
    /// A place that is still blank is `null`, as a gap is.
    pub rows: Rows,
    /// The canonical text; `null` while a place is blank or a card is there twice.
    pub position: Option<String>,
}

/// Lays out a deal that is being entered. `cards` go row by row without column 0, with an ace for
/// each gap and `None` for each place that is still blank.
pub fn lay_out_cards(cards: &[Option<Card>], rules: Rules) -> LaidOut {
    let board = Board::new(rules, cards).filter(|_| !cards.contains(&None));
    LaidOut { rows: gap::lay_out(rules, cards), position: board.map(|board| board.to_string()) }
}

/// Explains why no legal move takes a card from or to `cell`.
pub fn why_stuck(layout: &Layout, cell: Cell) -> Result<Stuck> {
    let board = layout.read(None)?.board;
    if cell[0] >= ROWS || cell[1] > board.ranks().into() {
        let (argument, expected, found) =
            ("cell".into(), "on the board".into(), format!("{cell:?}"));
        return Err(Cause::BadArgument { argument, expected, found }.into());
    }
    Ok(board.why_stuck(cell))
}
