//! Material for `examples/fit_promise.rs`, which fits the weights that grade Montana's positions.

use super::Findings;
use super::free_rows::FreeRows;
use super::grid::Grid;
use super::promise::Features;
pub use super::promise::{FEATURES, WEIGHTS};
use crate::gap::Board;

/// A position that was queued on the way to a first win.
pub struct Lesson {
    pub queue: usize,
    pub features: Features,
    /// Whether the win passes through it.
    pub wins: bool,
}

/// What the best-first search queued until it won, and how many nodes that took; `None` if it did
/// not win within `max_nodes`.
pub fn lessons(board: Board, max_nodes: u64) -> Option<(Vec<Lesson>, u64)> {
    let mut findings = Findings::new(board, false);
    let mut search = FreeRows::new(Grid::new(&board), usize::MAX, &mut findings);
    search.lessons = Some(Vec::new());
    while findings.nodes < max_nodes && findings.moves.is_empty() && !findings.is_proved() {
        search.advance(findings.nodes + 1, &mut findings).ok()?;
    }
    search.lessons.filter(|_| !findings.moves.is_empty()).map(|lessons| (lessons, findings.nodes))
}
