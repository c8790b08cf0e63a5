//! The deep table lies outside the instance, in a buffer that JavaScript owns. Workers can share such a
//! buffer without the threads that only nightly Rust offers, and it can be given back to the system.

use super::task::Shared;
use super::values::{Js, to_js};
use crate::cube::{DeepTableBuffer, DeepTableSize, Metric, Tables};
use crate::search::MIB;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = deepStore)]
extern "C" {
    #[wasm_bindgen(js_name = open)]
    fn open_buffer(rung: JsValue) -> bool;
    fn gather(words: &mut [u32]);
    #[wasm_bindgen(js_name = blocksDone)]
    fn blocks_done() -> usize;
    fn claim() -> Option<usize>;
    fn put(block: usize, words: &[u32]);
    fn close();
}

/// One size of the deep table.
#[derive(Serialize, Tsify)]
pub struct DeepRung {
    /// Differs between any two tables, of this release or another.
    id: u32,
    blocks: usize,
    block_words: usize,
    /// The least that admits it.
    memory_mb: usize,
    /// How many times faster a long proof is than with the large table alone.
    speed: f64,
    /// On a typical desktop.
    build_ms: f64,
}

#[inline(never)]
fn describe(rung: DeepTableSize) -> Js<DeepRung> {
    to_js(&DeepRung {
        id: rung.layout().id,
        blocks: DeepTableSize::BLOCKS,
        block_words: rung.block_words(),
        memory_mb: rung.memory_bytes().div_ceil(MIB),
        speed: rung.speedup(),
        build_ms: rung.work() as f64 / 1e6,
    })
}

/// The rungs count from the smallest; `undefined` past the last.
#[wasm_bindgen]
pub fn deep_rung(is_quarter: bool, index: usize) -> Option<Js<DeepRung>> {
    let metric = if is_quarter { Metric::Quarter } else { Metric::Half };
    DeepTableSize::all(metric).get(index).copied().map(describe)
}

#[wasm_bindgen]
pub fn close_deep_table() {
    Tables::with(Tables::close_deep);
}

struct Buffer;

pub fn open(rung: DeepTableSize) -> Option<Box<dyn DeepTableBuffer>> {
    open_buffer(describe(rung).into()).then(|| Box::new(Buffer) as _)
}

impl DeepTableBuffer for Buffer {
    fn gather(&self, words: &mut [u32]) {
        gather(words);
    }

    fn blocks_done(&self) -> usize {
        blocks_done()
    }

    fn claim(&mut self) -> Option<usize> {
        claim()
    }

    fn put(&mut self, block: usize, words: &[u32]) {
        put(block, words);
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        close();
    }
}
