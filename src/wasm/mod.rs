//! The boundary with JavaScript: the only code that knows it exists.
//!
//! Quick calls are plain exports. Anything slow is a kind of job, listed in [`jobs`], that
//! JavaScript advances in slices, so `on_progress` never runs while Rust holds a borrow. A
//! caller's heuristic does run inside a slice, but of a job that borrows nothing shared.
//!
//! The TypeScript types come from here: a struct that derives `Tsify` is declared under its Rust
//! name, and an export's signature names it as [`values::Js<Struct>`].

// Each module uses only part of this code.
#![cfg_attr(not(all(feature = "solvers", feature = "scanners")), allow(unused))]

mod auditing;
mod cube_goals;
mod cube_parts;
mod cube_tables;
mod deep_store;
mod entry;
mod gap_cards;
mod gap_deals;
mod gap_play;
mod jobs;
mod judging;
mod options;
mod reading;
mod replay;
mod results;
mod scanning;
mod shuffle_cube;
mod solve_cube;
mod solve_gap;
mod task;
mod textbook;
mod tracing;
mod values;
mod words;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, skip_typescript)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
