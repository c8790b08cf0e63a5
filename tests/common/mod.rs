//! Property tests, and the reference data that `tests/data/README.md` describes.
#![allow(dead_code)] // Each test binary uses its own part of this module.

use fewest::cube::{self, Cube, Metric, Turn};
use fewest::random::Random;
use fewest::search::{Algorithm, MIB, SearchSpec, TextbookSearch, Translated};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use std::cell::RefCell;

/// Runs `test` on the same `cases` values every time, and shrinks the first on which it panics.
pub fn for_all<T: std::fmt::Debug>(
    cases: u32,
    values: impl Strategy<Value = T>,
    test: impl FnMut(T),
) {
    let rng_seed = RngSeed::Fixed(1);
    let config =
        ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() };
    let test = RefCell::new(test);
    let passes = |value| {
        test.borrow_mut()(value);
        Ok(())
    };
    TestRunner::new(config).run(&values, passes).unwrap_or_else(|failure| panic!("{failure}"));
}

/// One of `choices`, which shrinks towards the first.
pub fn one_of(choices: &[&'static str]) -> impl Strategy<Value = &'static str> + Clone + use<> {
    prop::sample::select(choices.to_vec())
}

pub fn any_cube() -> impl Strategy<Value = Cube> {
    any::<u64>().prop_map(|seed| Cube::random(&mut Random::new(seed)))
}

/// The textbook IDA* with the bound that counts stickers, practical up to about seven moves.
pub fn iterative_deepening(
    cube: Cube,
    metric: Metric,
    max_length: Option<u32>,
) -> Translated<TextbookSearch, Turn> {
    let spec = SearchSpec { max_length, ..cube::textbook::search_spec(&cube, metric, MIB) };
    let search = TextbookSearch::new(Algorithm::IdaStar, spec);
    Translated { search, translate: cube::textbook::translate }
}

/// A file of `tests/data` or of `../shared/data`. A clone may lack the latter, so a test that needs
/// it is marked `#[ignore = "needs ../shared/data"]`.
pub fn reference(name: &str) -> String {
    let read =
        |folder| std::fs::read_to_string(format!("{}/{folder}/{name}", env!("CARGO_MANIFEST_DIR")));
    let text = read("tests/data").or_else(|_| read("../shared/data"));
    text.unwrap_or_else(|error| panic!("cannot read the reference file {name}: {error}"))
}

/// The rows of a reference table, without its header.
pub fn reference_rows(name: &str) -> Vec<Vec<String>> {
    let cells = |line: &str| line.split('\t').map(String::from).collect();
    let rows: Vec<_> = reference(name).lines().skip(1).map(cells).collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}
