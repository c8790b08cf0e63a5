//! `deal_gap` and `redeal_gap`.

use super::options::{Limits, bad_option, options};
use super::reading::read_layout;
use super::results::Stats;
use super::solve_gap::gap_limits;
use super::task::{Started, task};
use super::values::{FromJs, Js, Layout, to_js};
use crate::error::Result;
use crate::gap::{self, Board, Dealer, MAX_RANKS, MIN_RANKS, PysolNumber, Rules};
use crate::search::Stop;
use js_sys::Math;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

options! {
    pub struct DealOptions {
        /// 0 to 4294967295; random if left out.
        number: u32 = integer(0..=u32::MAX),
        /// A game number of PySolFC, in place of `number`: up to 20 digits, or `ms` and a number.
        #[tsify(type = "string")]
        pysol: JsValue = unchecked(),
        /// 2 to 13; 7 if left out, and 13 with `pysol`.
        ranks: u32 = integer(MIN_RANKS.into()..=MAX_RANKS.into()),
        /// Gap if left out, and Montana with `pysol`.
        rules: Rules = choice(),
        /// Go on from `number` to the first deal for which a win is found.
        winnable: bool = flag(),
        ..limits: Limits<GapDeal>,
    }
}

#[derive(Serialize, Tsify)]
pub struct GapDeal {
    /// With `ranks`, names the same cards in every release and under all rules.
    #[tsify(type = "number")]
    number: Option<u32>,
    ranks: u8,
    rules: Rules,
    /// The deal as it falls, aces included.
    layout: String,
    /// The canonical text of the board on which play starts.
    position: String,
    /// `true` once a win has been found; `null` if none was asked for or a limit came first.
    #[tsify(type = "true | null")]
    winnable: Option<bool>,
    /// `null` when the search finished.
    stopped_by: Option<Stop>,
    stats: Stats,
}

/// Short enough to read out.
fn random_number() -> u32 {
    (Math::random() * 1e6) as u32
}

fn pysol_number(options: &DealOptions) -> Result<Option<PysolNumber>> {
    let Some(text) = &options.pysol else { return Ok(None) };
    let (option, value): (_, JsValue) = match *options {
        DealOptions { number: Some(number), .. } => ("number", number.into()),
        DealOptions { ranks: Some(ranks @ ..13), .. } => ("ranks", ranks.into()),
        DealOptions { winnable: Some(true), .. } => ("winnable", true.into()),
        _ => {
            let expected = "text: up to 20 digits, or ms and a number below 8589934592";
            let number = text.as_string().and_then(|text| PysolNumber::read(&text));
            return number.map(Some).ok_or_else(|| bad_option("pysol", expected, text));
        }
    };
    Err(bad_option(option, "left out with pysol", &value))
}

pub fn start_deal((): (), options: DealOptions) -> Result<Started<GapDeal>> {
    const CONTEST_RANKS: u32 = 7;
    let pysol = pysol_number(&options)?;
    let number = options.number.unwrap_or_else(random_number);
    let ranks = options.ranks.unwrap_or(CONTEST_RANKS) as u8;
    let rules = options.rules.unwrap_or(if pysol.is_some() { Rules::Montana } else { Rules::Gap });
    let (budget, memory_bytes) = gap_limits(&options.limits)?;
    let dealer = match options.winnable {
        Some(true) => Dealer::winnable(number, ranks, rules, memory_bytes),
        _ => Dealer::any(number, ranks, rules),
    };
    Ok(task(dealer, budget, move |run| {
        let number = run.job.number();
        let cards = pysol.map_or_else(|| gap::deal(number, ranks), PysolNumber::deal);
        let board = Board::dealt(rules, &cards).expect("a deal holds every card once");
        to_js(&GapDeal {
            number: pysol.is_none().then_some(number),
            ranks: board.ranks(),
            rules,
            layout: gap::layout_text(&cards),
            position: board.to_string(),
            winnable: run.job.has_won().then_some(true),
            stopped_by: run.stopped_by(),
            stats: Stats::of(run),
        })
    }))
}

options! {
    pub struct RedealOptions {
        rules: Rules = choice(),
        /// 0 to 4294967295; random if left out.
        seed: u32 = integer(0..=u32::MAX),
    }
}

#[derive(Serialize, Tsify)]
pub struct GapRedeal {
    /// The canonical text of the board on which play goes on.
    position: String,
    rules: Rules,
    /// Gives the same `position` from the same layout and rules in every release.
    seed: u32,
    /// How many redeals these rules allow in one game.
    redeals: u8,
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn redeal_gap(layout: &Layout, options: Option<Js<RedealOptions>>) -> Result<Js<GapRedeal>> {
    let RedealOptions { rules, seed } = RedealOptions::read(&options.into())?;
    let (board, seed) = (read_layout(layout, rules)?.board, seed.unwrap_or_else(random_number));
    let (position, rules) = (gap::redeal(&board, seed).to_string(), board.rules());
    Ok(to_js(&GapRedeal { position, rules, seed, redeals: rules.variant().redeals }))
}
