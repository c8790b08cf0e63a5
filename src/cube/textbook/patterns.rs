//! The textbook searches' pattern databases (Culberson and Schaeffer, 1998). The 20 pieces form
//! five groups of four, and each database holds the moves needed to solve one group alone. The
//! heuristic is the largest of those five and of the moves needed to untwist the corners.

use super::{CORNER_WORDS, CubePuzzle, SOLVED, SPOTS, TwistTable, WORDS, kind_of, spot_in};
use crate::cube::Metric;
use std::cell::RefCell;

const ENTRIES: usize = SPOTS.pow(4);
const ENTRIES_PER_SLICE: usize = SPOTS.pow(3);
const UNSEEN: u8 = u8::MAX;

struct PatternDatabases {
    twists: TwistTable,
    /// The five databases, one after another.
    distances: Vec<u8>,
    /// The distance that is being expanded. Building scans all entries once for each distance,
    /// until a scan finds nothing new.
    distance: u8,
    /// How many entries the current scan has passed, and whether it has found a new one.
    swept: usize,
    has_grown: bool,
}

thread_local! {
    /// The databases of each metric. They take a tenth of a second to build, so all searches share
    /// them.
    static PATTERNS: RefCell<[Option<PatternDatabases>; 2]> = const { RefCell::new([None, None]) };
}

/// The index in `distances` of group number `word`, when its four pieces lie as in `pieces`. The
/// parent module describes how a state is packed into words.
fn entry(word: usize, pieces: u32) -> usize {
    let spot = |piece| spot_in(pieces, piece);
    (((word * SPOTS + spot(3)) * SPOTS + spot(2)) * SPOTS + spot(1)) * SPOTS + spot(0)
}

/// The largest of the tables' bounds. They must have been built.
pub fn bound(metric: Metric, state: &[u32]) -> u32 {
    PATTERNS.with_borrow(|patterns| {
        let patterns = patterns[metric as usize].as_ref().expect("the tables have been built");
        let mut twists = [0; 8];
        for corner in 0..4 * CORNER_WORDS {
            let spot = spot_in(state[corner / 4], corner % 4);
            twists[spot / 3] = (spot % 3) as u8;
        }
        let mut bound = patterns.twists.bound(&twists);
        for (word, &pieces) in state.iter().enumerate() {
            bound = bound.max(patterns.distances[entry(word, pieces)]);
        }
        bound.into()
    })
}

/// Builds for one time slice. Returns the databases' size in bytes once they are complete.
pub fn build(puzzle: &CubePuzzle) -> Option<usize> {
    PATTERNS.with_borrow_mut(|patterns| {
        let patterns = patterns[puzzle.metric as usize].get_or_insert_with(|| {
            let mut distances = vec![UNSEEN; WORDS * ENTRIES];
            for word in 0..WORDS {
                distances[entry(word, SOLVED[word])] = 0;
            }
            let twists = TwistTable::build(puzzle.metric);
            PatternDatabases { twists, distances, distance: 0, swept: 0, has_grown: false }
        });
        if patterns.swept < WORDS * ENTRIES {
            patterns.sweep(puzzle);
        } else if patterns.has_grown {
            (patterns.distance, patterns.swept) = (patterns.distance + 1, 0);
            patterns.has_grown = false;
        } else {
            return Some(WORDS * ENTRIES + size_of::<TwistTable>());
        }
        None
    })
}

impl PatternDatabases {
    fn sweep(&mut self, puzzle: &CubePuzzle) {
        for index in self.swept..self.swept + ENTRIES_PER_SLICE {
            if self.distances[index] != self.distance {
                continue;
            }
            let spot = |piece: u32| ((index / SPOTS.pow(piece) % SPOTS) as u32) << (8 * piece);
            let (word, pieces) = (index / ENTRIES, spot(0) | spot(1) | spot(2) | spot(3));
            for (next_move, spot_maps) in puzzle.turns.iter().zip(&puzzle.spot_maps) {
                let next = &mut self.distances[entry(word, spot_maps[kind_of(word)].word(pieces))];
                if *next == UNSEEN && next_move.cost == 1 {
                    (*next, self.has_grown) = (self.distance + 1, true);
                }
            }
        }
        self.swept += ENTRIES_PER_SLICE;
    }
}
