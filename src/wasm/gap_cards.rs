//! Cards and boards for the page: their names, a deal being entered, and why a card cannot move.

use super::reading::{check_length, read_layout};
use super::replay::cell_from;
use super::values::{Js, Layout, Text, bad_argument, field, text_of, to_js};
use super::words::word_of;
use crate::error::Result;
use crate::gap::names::{self, CardNames, Highlight, Typed};
use crate::gap::{self, Board, Card, MAX_RANKS, MIN_RANKS, ROWS, Rows, Rules, Stuck};
use js_sys::{Array, Number};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

fn ranks_of(ranks: &Number) -> Result<u8> {
    let found = (MIN_RANKS..=MAX_RANKS).find(|&each| ranks.as_f64() == Some(each.into()));
    found.ok_or_else(|| bad_argument("ranks", "a whole number from 2 to 13", ranks))
}

/// Suit by suit, from the ace up.
#[derive(Serialize, Tsify)]
pub struct Deck(Vec<CardNames>);

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn gap_deck(ranks: &Number) -> Result<Js<Deck>> {
    let ranks = ranks_of(ranks)?;
    Ok(to_js(&Deck(names::deck(ranks).map(|card| CardNames::of(card, ranks)).collect())))
}

/// What a word that is typed letter by letter is so far.
#[cfg(feature = "solvers")]
#[wasm_bindgen(unchecked_return_type = "Card | 'gap' | 'begun' | 'unknown'")]
pub fn recognise_card(word: &Text, ranks: &Number) -> Result<JsValue> {
    check_length(word)?;
    Ok(match names::recognise(&text_of(word, "word")?, ranks_of(ranks)?) {
        Typed::Card(card) => to_js(&card).into(),
        Typed::Gap => "gap".into(),
        Typed::Begun => "begun".into(),
        Typed::Unknown => "unknown".into(),
    })
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn highlighted_cards(text: &Text, ranks: &Number) -> Result<Js<Highlight>> {
    check_length(text)?;
    Ok(to_js(&names::highlight(&text_of(text, "text")?, ranks_of(ranks)?)))
}

/// The argument `cards`: a place for each card of some deck, holding `null` or one of them.
fn places_of(cards: &JsValue) -> Option<Vec<Option<Card>>> {
    let cards = cards.dyn_ref::<Array>()?;
    let ranks = (MIN_RANKS..=MAX_RANKS)
        .find(|&ranks| usize::from(ranks) * ROWS == cards.length() as usize)?;
    let place = |value: JsValue| {
        if value.is_null() {
            return Some(None);
        }
        let written = (field(&value, "suit").as_f64()?, field(&value, "rank").as_f64()?);
        names::deck(ranks).find(|card| (card.suit.into(), card.rank.into()) == written).map(Some)
    };
    cards.iter().map(place).collect()
}

#[derive(Serialize, Tsify)]
pub struct LaidOut {
    /// A place that is still blank is `null` too.
    rows: Rows,
    /// The canonical text; `null` while a place is blank or a card is there twice.
    position: Option<String>,
}

/// `cards` are columns 1 to R of each row in turn, with an ace for each gap.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn lay_out_cards(
    #[wasm_bindgen(unchecked_param_type = "readonly (Card | null)[]")] cards: &JsValue,
    rules: &Js<Rules>,
) -> Result<Js<LaidOut>> {
    let places = places_of(cards)
        .ok_or_else(|| bad_argument("cards", "a card or null for each place of a deal", cards))?;
    let rules = word_of(rules).map_err(|words| bad_argument("rules", &words.either(), rules))?;
    let board = Board::new(rules, &places).filter(|_| !places.contains(&None));
    let position = board.map(|board| board.to_string());
    Ok(to_js(&LaidOut { rows: gap::lay_out(rules, &places), position }))
}

/// For a cell that no legal move touches.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn why_stuck(
    position: &Layout,
    #[wasm_bindgen(unchecked_param_type = "Cell")] cell: &JsValue,
) -> Result<Js<Stuck>> {
    let board = read_layout(position, None)?.board;
    let is_on_board = |&[row, column]: &gap::Cell| row < ROWS && column <= board.ranks().into();
    let found = cell_from(cell).filter(is_on_board);
    let cell = found.ok_or_else(|| bad_argument("cell", "on the board", cell))?;
    Ok(to_js(&board.why_stuck(cell)))
}
