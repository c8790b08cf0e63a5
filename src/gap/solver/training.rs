//! Collects the training data with which `examples/fit_weights.rs` fits the weights that order
//! Montana's best-first search.

use super::Findings;
use super::best_first::BestFirstSearch;
use super::evaluation::Features;
pub use super::evaluation::{FEATURES, WEIGHTS};
use super::grid::Grid;
use crate::gap::Board;

/// A position that the search queued before it found its first win.
pub struct TrainingExample {
    /// The queue that it joined. It competed only with the positions in that queue.
    pub queue: usize,
    pub features: Features,
    /// Whether the win passes through this position.
    pub is_on_win: bool,
}

/// Runs the best-first search until it wins. Returns the positions that it queued and the number of
/// nodes that it took, or `None` if it found no win within `max_nodes`.
pub fn training_examples(board: Board, max_nodes: u64) -> Option<(Vec<TrainingExample>, u64)> {
    let mut findings = Findings::new(board, false);
    let mut search = BestFirstSearch::new(Grid::new(&board), usize::MAX, &mut findings);
    search.examples = Some(Vec::new());
    while findings.nodes < max_nodes && findings.moves.is_empty() && !findings.is_proved() {
        search.advance(findings.nodes + 1, &mut findings).ok()?;
    }
    search
        .examples
        .filter(|_| !findings.moves.is_empty())
        .map(|examples| (examples, findings.nodes))
}
