//! Finds the cube that a person holds after slipping in a list of moves, from a few of its stickers.
//! docs/guided-play.md explains the method.

mod candidates;
mod index;
mod slips;
mod view;

pub use slips::SlippedMove;

use super::goals::{Hold, StickerPermutation};
use super::notation::LayerTurn;
use super::{Cube, Face, PartialStickers, Scheme, Stickers};
use crate::search::{Flow, Job};
use candidates::{Candidates, Explanation};
use index::SlipIndex;
use slips::Slip;
use view::{Facelets, View, facelets_of};

/// The time taken grows with the square of the number of moves.
pub const MAX_MOVES: usize = 1000;

/// No search of up to [`MAX_MOVES`] takes more memory than this.
pub const MEMORY_MB: usize = 32;

/// When this many different cubes fit, too little has been seen, and the search ends early.
const MAX_CANDIDATES: usize = 20_000;

const NODES_PER_SLICE: u64 = 64;

/// What the stickers seen say about the cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Found { cube: Cube, slips: Vec<SlippedMove> },
    Ambiguous { look_at: Face },
    NoMatch,
}

/// A list of moves, and all the slips that can be made in it.
struct Attempt {
    moves: Vec<LayerTurn>,
    effect: StickerPermutation,
    slips: Vec<Slip>,
    index: SlipIndex,
}

impl Attempt {
    fn new(start: &StickerPermutation, moves: Vec<LayerTurn>) -> Self {
        let (effect, slips) = (StickerPermutation::of_turns(&moves), slips::all_in(&moves));
        Self { index: SlipIndex::new(&start.then(&effect), &slips), moves, effect, slips }
    }

    /// The effect of the moves when they are made with the slips of these numbers.
    fn effect_with(&self, slips: &[usize]) -> StickerPermutation {
        slips.iter().fold(self.effect, |made, &number| made.then(&self.slips[number].effect))
    }
}

/// The search goes through an attempt's slips once in each pass.
#[derive(Clone, Copy)]
enum Pass {
    /// Tries each slip alone.
    Singles,
    /// Tries each slip after every earlier one.
    Pairs,
    /// Looks for cubes after three slips that fit too, and so cast doubt on the likeliest cube. It
    /// tries all pairs in moves that already have one of that cube's slips, of weight `shared_weight`.
    Rivals { shared_weight: f64 },
}

/// The likeliest cube within two slips.
struct Favourite {
    facelets: Facelets,
    slips: Vec<SlippedMove>,
    /// The moves for each pass for rivals that is still to come, and the weight of the slip in them.
    checks: Vec<(Vec<LayerTurn>, f64)>,
}

/// The search for the cube that fits the stickers seen. A node is one slip tried in one pass.
pub struct SlipFinder {
    start: StickerPermutation,
    view: View,
    attempt: Attempt,
    pass: Pass,
    /// How many slips this pass has yet to try. It takes the last first, since their cubes are the
    /// most alike and so matter most to the choice of a face if the search ends early.
    untried: usize,
    candidates: Candidates,
    favourite: Option<Favourite>,
    nodes: u64,
    finding: Option<Finding>,
}

impl SlipFinder {
    /// `scheme` gives the colours of `cube`. The centres of `seen` must all be given, and must differ.
    pub fn new(cube: &Cube, scheme: Scheme, moves: Vec<LayerTurn>, seen: &PartialStickers) -> Self {
        let start = StickerPermutation::of(cube);
        let attempt = Attempt::new(&start, moves);
        let mut finder = Self {
            start,
            view: View::new(seen, scheme, &attempt.effect),
            pass: Pass::Singles,
            untried: attempt.slips.len(),
            attempt,
            candidates: Candidates::default(),
            favourite: None,
            nodes: 0,
            finding: None,
        };
        finder.try_slips(&[]);
        finder
    }

    /// The result, once the search has finished.
    pub fn finding(&self) -> Option<&Finding> {
        self.finding.as_ref()
    }

    fn add_candidate(&mut self, slips: &[usize], hold: &Hold) {
        let made = self.attempt.effect_with(slips);
        let cube = facelets_of(&self.start.then(&made).then(&hold.effect));
        let (hold_odds, is_held_as_expected) = self.view.odds_of(&made, hold);
        let slip_odds: f64 =
            slips.iter().map(|&number| self.attempt.slips[number].weight).product();
        let weight = hold_odds * slip_odds;
        if let Pass::Rivals { shared_weight } = self.pass {
            self.candidates.add_weight(cube, shared_weight * weight);
        } else {
            let explanation = Explanation { slips: slips.to_vec(), weight, is_held_as_expected };
            self.candidates.add(cube, explanation);
        }
    }

    /// Adds the cube after these slips, in each hold in which it fits.
    fn try_slips(&mut self, slips: &[usize]) {
        let facelets = facelets_of(&self.start.then(&self.attempt.effect_with(slips)));
        for at in 0..self.view.by_hold.len() {
            let (hold, ref facts) = self.view.by_hold[at];
            if facts.iter().all(|fact| facelets[fact.sticker] == facelets[fact.centre]) {
                self.add_candidate(slips, hold);
            }
        }
    }

    /// Adds the cubes that fit after this slip and an earlier one. It works out what the stickers
    /// seen would be without this slip, and looks the earlier one up in the index.
    fn try_as_second(&mut self, second: usize) {
        let slips = &self.attempt.slips;
        let earlier = slips.partition_point(|slip| slip.moment() < slips[second].moment());
        let undo = slips[second].effect.inverse();
        for at in 0..self.view.by_hold.len() {
            let (hold, ref facts) = self.view.by_hold[at];
            let before_second = facts.iter().map(|fact| fact.moved(&undo));
            for first in self.attempt.index.matching(before_second, earlier) {
                if self.has_too_many_candidates() {
                    return;
                }
                self.add_candidate(&[first, second], hold);
            }
        }
    }

    fn has_too_many_candidates(&self) -> bool {
        self.candidates.len() >= MAX_CANDIDATES
    }

    fn end_pass(&mut self) {
        match self.pass {
            Pass::Singles => self.pass = Pass::Pairs,
            Pass::Pairs => {
                self.favourite = self.choose_favourite();
                self.decide_or_check();
            }
            Pass::Rivals { .. } => self.decide_or_check(),
        }
        self.untried = self.attempt.slips.len();
    }

    fn choose_favourite(&self) -> Option<Favourite> {
        let (facelets, explanation) = self.candidates.likeliest()?;
        let Attempt { moves, slips, .. } = &self.attempt;
        let slips: Vec<_> = explanation.slips.iter().map(|&number| &slips[number]).collect();
        let needs_checks = !self.view.is_complete();
        let checks =
            slips.iter().filter(|_| needs_checks).map(|slip| (slip.made_in(moves), slip.weight));
        Some(Favourite {
            facelets,
            slips: slips::describe(&slips, moves),
            checks: checks.collect(),
        })
    }

    /// Ends the search, unless the favourite looks right and has a check left to pass.
    fn decide_or_check(&mut self) {
        let Some(Favourite { facelets, slips, checks }) = &mut self.favourite else {
            self.finding = Some(Finding::NoMatch);
            return;
        };
        let move_count = self.attempt.moves.len();
        if !self.view.is_complete() && !self.candidates.is_clear(facelets, &self.view, move_count) {
            self.ask_for_face();
        } else if let Some((moves, shared_weight)) = checks.pop() {
            self.attempt = Attempt::new(&self.start, moves);
            self.pass = Pass::Rivals { shared_weight };
        } else {
            let cube = Stickers(facelets.map(|face| Face::ALL[usize::from(face)])).legal_cube();
            let cube = cube.expect("moves keep a cube legal");
            self.finding = Some(Finding::Found { cube, slips: slips.clone() });
        }
    }

    fn ask_for_face(&mut self) {
        let face = self.candidates.most_telling_face(&self.view);
        let look_at = face.expect("a cube that is in doubt has unseen stickers");
        self.finding = Some(Finding::Ambiguous { look_at });
    }
}

impl Job for SlipFinder {
    type Context = ();

    fn advance(&mut self, _: &mut (), max_nodes: u64) -> Flow {
        let end = self.nodes + max_nodes.min(NODES_PER_SLICE);
        while self.finding.is_none() {
            if self.has_too_many_candidates() {
                self.ask_for_face();
            } else if self.untried == 0 {
                self.end_pass();
            } else if self.nodes == end {
                return Flow::Working;
            } else {
                self.nodes += 1;
                self.untried -= 1;
                match self.pass {
                    Pass::Singles => self.try_slips(&[self.untried]),
                    Pass::Pairs | Pass::Rivals { .. } => self.try_as_second(self.untried),
                }
            }
        }
        Flow::Finished
    }

    fn nodes(&self) -> u64 {
        self.nodes
    }
}
