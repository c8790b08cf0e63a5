//! Reads the library's own types from JavaScript values.

use super::from_js::{FromJs, Input, argument, describe, field};
use crate::api::audit::{Audited, PuzzleName};
use crate::api::cube_parts::CubeSearchPart;
use crate::api::find_slip::SlipQuestion;
use crate::api::gap_play::GapGame;
use crate::api::inputs::{CubeMoves, Layout, PlayedMoves, check_move_count};
use crate::api::judge::JudgeFile;
use crate::api::options::ProgressCallback;
use crate::api::trace::Table;
use crate::cube::goals::{ListOrder, Until};
use crate::cube::method::{LayersStage, Method};
use crate::cube::notation::without_rotations;
use crate::cube::{self, Checkpoint, Colour, Forecast, Metric, SearchProgress};
use crate::error::{Cause, Error, Place, Result, bad_option};
use crate::gap::{Cell, GapPart, PlanPreference, Rules};
use crate::search::puzzle::Heuristic;
use crate::search::{Outcome, Status, Stop};
use crate::text::{MAX_INPUT_BYTES, variant_named};
use crate::{CubeAlgorithm, CubeMetric, GapAlgorithm};
use js_sys::{Array, Function};
use std::marker::PhantomData;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Text, or the bytes of a file that holds it. */
export type Text = string | Uint8Array;

export type JudgeFile = Text;

/** Text, or four rows of card numbers or names. */
export type Layout = Text | readonly (readonly (number | string | null)[])[];

/** Moves as the solver returns them, or the cards moved, as text. */
export type PlayedMoves = string | readonly GapMove[];

/** Moves as the solver returns them, or as text. */
export type CubeMoves = string | readonly string[];

/** A move of either puzzle. */
export type AnyMove = string | GapMove;

/** `null` and `Infinity` are no limit. */
export type Limit = number | null;

export type ProgressCallback<Report> = (report: Report) => unknown;

export type HeuristicName = "none" | "misplaced" | "pattern";

/** A built-in heuristic, or a function from a position, as text, to a number from 0 up. */
export type Heuristic = HeuristicName | ((position: string) => number);
"#;

/// Reads each of these enums from the word that serde gives its variant.
macro_rules! read_from_words {
    ($($enum:ty),*) => {$(
        impl FromJs for $enum {
            fn from_js(input: Input) -> Result<Self> {
                let word = input.value.as_string().unwrap_or_default();
                variant_named(&word).map_err(|error| input.refusal(&error.choices()))
            }
        }
    )*};
}

read_from_words!(CubeAlgorithm, CubeMetric, cube::Format, LayersStage, Method, Metric, Until);
read_from_words!(Colour, ListOrder);
read_from_words!(GapAlgorithm, GapPart, PlanPreference, PuzzleName, Rules, Status, Stop, Table);

/// Only checks the type. The loop in JavaScript keeps the function and calls it.
impl<Report> FromJs for ProgressCallback<Report> {
    fn from_js(input: Input) -> Result<Self> {
        if input.value.is_function() {
            Ok(Self(PhantomData))
        } else {
            Err(input.refusal("a function"))
        }
    }
}

impl FromJs for JudgeFile {
    fn from_js(input: Input) -> Result<Self> {
        // The job takes an output as an option, but to callers of `check_gap` it is an argument.
        let input = Input { is_option: false, ..input };
        input.text(usize::MAX)?.map(Self).ok_or_else(|| input.refusal("text or a Uint8Array"))
    }
}

impl FromJs for Layout {
    fn from_js(input: Input) -> Result<Self> {
        /// No layout has nearly so many rows, or cards in a row.
        const MAX_ITEMS: u32 = 100;
        if let Some(text) = input.text(MAX_INPUT_BYTES)? {
            return Ok(Self::Text(text));
        }
        let items = |value: &JsValue| {
            let list = Input::argument("layout", value);
            let expected = "text, a Uint8Array or four arrays of at most 14 cards";
            list.items(MAX_ITEMS).ok_or_else(|| list.refusal(expected))
        };
        let row = |row: &JsValue| items(row)?.iter().map(card_text).collect();
        items(input.value)?.iter().map(row).collect::<Result<_>>().map(Self::Rows)
    }
}

fn card_text(card: &JsValue) -> Result<String> {
    /// No card's name is nearly so long.
    const MAX_BYTES: usize = 1000;
    let input = Input::argument("card", card);
    match input.text(MAX_BYTES) {
        Ok(Some(name)) if card.is_string() => Ok(name),
        _ if card.is_null() => Ok(String::new()),
        _ if card.as_f64().is_some() => Ok(describe(card)),
        _ => Err(input.refusal("a number or a name")),
    }
}

impl FromJs for Cell {
    fn from_js(input: Input) -> Result<Self> {
        let cell = input.field("0").and_then(|row| Ok([row, input.field("1")?]));
        cell.map_err(|_| input.refusal("a row and a column"))
    }
}

impl FromJs for PlayedMoves {
    fn from_js(input: Input) -> Result<Self> {
        let Some(moves) = input.value.dyn_ref::<Array>() else {
            return String::from_js(input).map(Self::Text);
        };
        check_move_count(moves.length() as usize)?;
        let cells = |next: JsValue| {
            let next = Input::argument("move", &next);
            Some([next.field("from").ok()?, next.field("to").ok()?])
        };
        Ok(Self::Cells(moves.iter().map(cells).collect()))
    }
}

impl FromJs for CubeMoves {
    fn from_js(input: Input) -> Result<Self> {
        let Some(moves) = input.value.dyn_ref::<Array>() else {
            return String::from_js(input).map(Self);
        };
        check_move_count(moves.length() as usize)?;
        if !moves.iter().all(|next| next.is_string()) {
            return Err(input.refusal("text or an array of moves as text"));
        }
        argument("moves", &moves.join(" ")).map(Self)
    }
}

thread_local! {
    /// Set when a caller's heuristic returns no estimate. The search then stops, and its job throws this.
    pub static HEURISTIC_ERROR: std::cell::Cell<Option<Error>> = const { std::cell::Cell::new(None) };
}

impl FromJs for Heuristic {
    fn from_js(input: Input) -> Result<Self> {
        if let Some(function) = input.value.dyn_ref::<Function>().cloned() {
            return Ok(Self::Given(Box::new(move |position| estimate(&function, position))));
        }
        match input.value.as_string().as_deref() {
            Some("none") => Ok(Self::None),
            Some("misplaced") => Ok(Self::Misplaced),
            Some("pattern") => Ok(Self::Pattern),
            _ => {
                let expected = "a function, \"none\", \"misplaced\" or \"pattern\"";
                Err(bad_option("heuristic", expected, &describe(input.value)))
            }
        }
    }
}

fn estimate(heuristic: &Function, position: &str) -> f64 {
    let answer = heuristic.call1(&JsValue::UNDEFINED, &position.into()).unwrap_or_default();
    match answer.as_f64() {
        // `abs` turns -0 into 0.
        Some(estimate) if estimate >= 0.0 => estimate.abs(),
        _ => {
            let cause = Cause::BadHeuristic { found: describe(&answer), position: position.into() };
            HEURISTIC_ERROR.set(Some(cause.at(Place::Option { option: "heuristic".into() })));
            f64::NAN
        }
    }
}

impl FromJs for Audited {
    fn from_js(input: Input) -> Result<Self> {
        Ok(Self { puzzle: input.field("puzzle")?, heuristic: input.field("heuristic")? })
    }
}

impl FromJs for GapGame {
    fn from_js(input: Input) -> Result<Self> {
        Ok(Self { layout: input.field("layout")?, moves: input.field("moves")? })
    }
}

impl FromJs for SlipQuestion {
    fn from_js(input: Input) -> Result<Self> {
        Ok(Self {
            cube: input.field("cube")?,
            moves: input.field("moves")?,
            seen: input.field("seen")?,
        })
    }
}

impl FromJs for CubeSearchPart {
    fn from_js(input: Input) -> Result<Self> {
        Ok(Self {
            cube: input.field("cube")?,
            known: input.field("known")?,
            lower_bound: input.field("lower_bound")?,
            checkpoint: input.field::<Option<u32>>("checkpoint")?.map(Checkpoint),
            slowness: input.field("slowness")?,
            share: input.field("share")?,
            shares: input.field("shares")?,
            lean_table: input.field("lean_table")?,
            large_tables: input.field::<Option<bool>>("large_tables")?.unwrap_or(false),
        })
    }
}

/// Reads back a worker's `CubeReport`, so that it can be joined with the other workers' reports.
impl FromJs for SearchProgress {
    fn from_js(report: Input) -> Result<Self> {
        let (stats, forecast) = (field(report.value, "stats"), field(report.value, "forecast"));
        let (stats, forecast) =
            (Input::argument("stats", &stats), Input::argument("forecast", &forecast));
        let CubeMoves(moves) = report.field("moves")?;
        Ok(Self {
            outcome: Outcome {
                status: report.field("status")?,
                moves: without_rotations(&cube::read_moves(&moves)?),
                length: report.field("length")?,
                lower_bound: report.field("lower_bound")?,
            },
            stopped_by: report.field("stopped_by")?,
            nodes: stats.field::<Option<u64>>("nodes")?.unwrap_or(0),
            time_ms: stats.field::<Option<f64>>("time_ms")?.unwrap_or(0.0),
            forecast: Forecast {
                building: forecast.field("building")?,
                next_bound_ms: forecast.field("next_bound_ms")?,
                proof_ms: forecast.field("proof_ms")?,
                slowness: forecast.field("slowness")?,
                checkpoint: Checkpoint(forecast.field::<Option<u32>>("checkpoint")?.unwrap_or(0)),
            },
        })
    }
}
