//! The exports with which JavaScript saves and restores this instance's full coset table.

use super::calls::read_options;
use super::{Js, to_js};
use crate::api::cube_tables::TableOptions;
use crate::api::task::ThreadContext;
use crate::cube::{Metric, TableLayout, Tables};
use crate::error::Result;
use wasm_bindgen::prelude::*;

/// The metric, and the memory in bytes.
fn read_metric_and_memory(options: Js<TableOptions>) -> Result<(Metric, usize)> {
    let options: TableOptions = read_options(options)?;
    Ok((options.metric(), options.memory_bytes()?))
}

#[wasm_bindgen]
pub fn has_full_coset_table(options: Js<TableOptions>) -> Result<bool> {
    let (metric, _) = read_metric_and_memory(options)?;
    Ok(Tables::with(|tables| tables.has_full_coset_table(metric)))
}

#[wasm_bindgen]
pub fn full_coset_table_layout(options: Js<TableOptions>) -> Result<Js<TableLayout>> {
    let (metric, _) = read_metric_and_memory(options)?;
    Ok(to_js(&TableLayout::of_full_coset_table(metric)))
}

/// Gives `undefined` until the table is complete.
#[wasm_bindgen]
pub fn full_coset_table_block(options: Js<TableOptions>, block: usize) -> Result<Option<Vec<u32>>> {
    let (metric, _) = read_metric_and_memory(options)?;
    Ok(Tables::with(|tables| tables.save_block(metric, block)))
}

/// Gives whether the table is complete and checked, or `undefined` if the block was refused.
#[wasm_bindgen]
pub fn restore_full_coset_table_block(
    options: Js<TableOptions>,
    block: usize,
    words: &[u32],
) -> Result<Option<bool>> {
    let (metric, memory_bytes) = read_metric_and_memory(options)?;
    Ok(Tables::with(|tables| tables.restore_block(metric, memory_bytes, block, words).ok()))
}
