//! This instance's cube tables: `prepare_cube`, and chunks for the browser's storage.

use super::deep_store;
use super::options::{Progress, memory_bytes, options};
use super::task::{Shared, Started, task};
use super::values::{FromJs, Js, to_js};
use crate::cube::{MIN_MEMORY_MB, Metric, Preparation, Request, TableLayout, Tables};
use crate::error::Result;
use crate::search::Budget;
use serde::Serialize;
use std::cell::RefCell;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

thread_local! {
    static TABLES: RefCell<Tables> = RefCell::new(Tables::with_deep_buffer(deep_store::open));
}

impl Shared for Tables {
    fn with<R>(work: impl FnOnce(&mut Self) -> R) -> R {
        TABLES.with_borrow_mut(work)
    }
}

pub fn cube_memory_bytes(memory_mb: &Option<JsValue>) -> Result<usize> {
    memory_bytes(memory_mb, MIN_MEMORY_MB, Request::DEFAULT_MEMORY_MB)
}

options! {
    pub struct PrepareOptions {
        metric: Metric = choice(),
        #[tsify(type = "number")]
        memory_mb: JsValue = unchecked(),
        time_ms: f64 = number(),
        .._progress: Progress<Readiness>,
    }
}

#[derive(Serialize, Tsify)]
pub struct Readiness {
    ready: bool,
    /// From 0 to 1.
    fraction: f64,
}

pub fn start_preparation((): (), options: PrepareOptions) -> Result<Started<Readiness>> {
    let metric = options.metric.unwrap_or(Metric::Half);
    let job = Preparation::new(metric, cube_memory_bytes(&options.memory_mb)?);
    Ok(task(job, Budget::time(options.time_ms.unwrap_or(f64::INFINITY)), |run| {
        to_js(&Readiness { ready: run.job.ready(), fraction: run.job.fraction() })
    }))
}

options! {
    pub struct TableOptions {
        metric: Metric = choice(),
        #[tsify(type = "number")]
        memory_mb: JsValue = unchecked(),
    }
}

/// The metric, and the memory in bytes.
fn table_of(options: &Js<TableOptions>) -> Result<(Metric, usize)> {
    let TableOptions { metric, memory_mb } = TableOptions::read(options)?;
    Ok((metric.unwrap_or(Metric::Half), cube_memory_bytes(&memory_mb)?))
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn has_large_table(options: &Js<TableOptions>) -> Result<bool> {
    let (metric, _) = table_of(options)?;
    Ok(Tables::with(|tables| tables.has_full_coset_table(metric)))
}

#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn full_coset_table_layout(options: &Js<TableOptions>) -> Result<Js<TableLayout>> {
    let (metric, _) = table_of(options)?;
    Ok(to_js(&TableLayout::of_full_coset_table(metric)))
}

/// Gives `undefined` until the table is complete.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn full_coset_table_block(
    options: &Js<TableOptions>,
    block: usize,
) -> Result<Option<Vec<u32>>> {
    let (metric, _) = table_of(options)?;
    Ok(Tables::with(|tables| tables.save_block(metric, block)))
}

/// Gives whether the table is complete and checked, or `undefined` if the block was refused.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn restore_full_coset_table_block(
    options: &Js<TableOptions>,
    block: usize,
    words: &[u32],
) -> Result<Option<bool>> {
    let (metric, memory_bytes) = table_of(options)?;
    Ok(Tables::with(|tables| tables.restore_block(metric, memory_bytes, block, words).ok()))
}

/// `undefined` past the last chunk, or without the table.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn save_table_chunk(options: &Js<TableOptions>, index: usize) -> Result<Option<Vec<u8>>> {
    let (metric, _) = table_of(options)?;
    Ok(Tables::with(|tables| tables.save_chunk(metric, index)))
}

/// Whether the table is now complete and checked; `undefined` if the chunk was refused.
#[cfg(feature = "solvers")]
#[wasm_bindgen]
pub fn restore_table_chunk(options: &Js<TableOptions>, chunk: &[u8]) -> Result<Option<bool>> {
    let (metric, memory_bytes) = table_of(options)?;
    Ok(Tables::with(|tables| tables.restore_chunk(metric, memory_bytes, chunk).ok()))
}
