//! What the proof does with the children of one batch, which have all made the same number of moves.

use super::plan::{Schedule, Step};
use crate::cube::coordinates::{AXES, TurnSet};
use crate::cube::solver::Checkpoint;
use crate::cube::solver::prefixes::Prefixes;
use crate::cube::tables::TableView;

/// Whether a child makes its next move at the other end of the solution.
#[derive(Clone, Copy, PartialEq)]
pub enum ChangeEnds {
    Never,
    /// If the other end has fewer moves to try.
    IfBetter,
    Always,
}

#[derive(Clone, Copy)]
pub struct Level {
    pub moves_made: u8,
    pub moves_left: u8,
    /// The length that the tables are asked about. It leaves out a half turn that the subproblem
    /// requires next, since the tables cannot see it.
    pub tested_length: u8,
    /// The length that the tables would be asked about after one more move. It leaves out a required
    /// half turn that is one of the next two moves.
    pub next_tested_length: u8,
    /// Whether the subproblem requires a half turn next.
    pub precedes_half_turn: bool,
    /// The turns that the subproblem allows for the children's next move.
    pub next_turns: TurnSet,
    /// On how many axes a child's inverse is looked up: 0, 2 or 3. With 2, a quarter turn inherits the
    /// parent's value on its own axis, and a half turn inherits all three and is not looked up.
    pub inverse_axes: usize,
    /// Whether the children that pass are then looked up one by one on their turn's own axis. The inherited
    /// value there says too little about the moves that can follow a half turn.
    pub looks_up_own_axis: bool,
    /// The turns that may join a group of [`TurnSet::alike`] turns, which shares one lookup.
    pub grouped_turns: TurnSet,
    /// Whether the cube itself is looked up, on all three axes.
    pub looks_up_cube: bool,
    pub change_ends: ChangeEnds,
}

impl Level {
    /// While the schedule has steps left, only the inverse is looked up after a move at the front, since
    /// the cube would see a coming half turn. At the back nothing is looked up until the last move there.
    pub fn new(moves_made: u8, moves_left: u8, schedule: &Schedule, view: &TableView) -> Self {
        let Schedule { steps, horizon } = schedule;
        let Some(&[step, next, ..]) = steps.get(usize::from(moves_made) - 1..) else {
            return Self::unrestricted(moves_made, moves_left, *horizon, view);
        };
        // The lookups are arranged as in a search that is shorter by the half turn still to come.
        let later = &steps[moves_made.into()..];
        let half_turns = u8::from(later.ends_with(&[Step::HalfTurn]));
        let level = Self::unrestricted(moves_made, moves_left - half_turns, *horizon, view);

        // The tables do see the half turn while another move lies before it.
        let unseen_after = |moves: usize| if later.len() <= moves + 1 { half_turns } else { 0 };
        let is_at_back = step == Step::AtBack;
        let changes_ends = is_at_back != (next == Step::AtBack);
        Self {
            moves_left,
            tested_length: moves_left - unseen_after(0),
            next_tested_length: moves_left - 1 - unseen_after(1),
            precedes_half_turn: next == Step::HalfTurn,
            next_turns: match next {
                Step::Any | Step::AtBack => TurnSet::ALL,
                Step::QuarterTurn => TurnSet::QUARTERS,
                Step::HalfTurn => TurnSet::HALVES,
            },
            inverse_axes: if is_at_back { 0 } else { level.inverse_axes },
            looks_up_own_axis: next == Step::HalfTurn && view.deep.is_some(),
            // The search is about to return to the front, where the next level inherits these values.
            looks_up_cube: is_at_back && changes_ends,
            change_ends: if changes_ends { ChangeEnds::Always } else { ChangeEnds::Never },
            ..level
        }
    }

    fn unrestricted(moves_made: u8, moves_left: u8, horizon: u8, view: &TableView) -> Self {
        let inverse_axes = match moves_left.checked_sub(horizon) {
            Some(3..) => 0,
            // The root has no values to pass on.
            Some(0 | 1) if moves_made > 1 => AXES - 1,
            // With two moves more than the horizon left little is pruned, but the children inherit the values.
            // With fewer than the horizon left each level has its own best table, so the parent's will not do.
            _ => AXES,
        };
        let grouped_turns = match inverse_axes {
            // A checkpoint needs the first moves in dictionary order, which grouping would disturb.
            _ if moves_made <= Checkpoint::MOVES => TurnSet(0),
            // Only the member that is looked up gets all of the deep table's values, and at this
            // level each child needs them all to pass on to its own children.
            AXES if view.deep.is_some() && moves_left > horizon => TurnSet(0),
            // A group of half turns takes its parent's values, which this level does not rely on.
            AXES => TurnSet::QUARTERS,
            _ => TurnSet::ALL,
        };
        let looks_up_cube = moves_left <= horizon;
        // The tables must not decide where a prefix is made, or shares and checkpoints would vary.
        let may_change = looks_up_cube && moves_made >= Prefixes::LENGTH;
        Self {
            moves_made,
            moves_left,
            tested_length: moves_left,
            next_tested_length: moves_left.saturating_sub(1),
            precedes_half_turn: false,
            next_turns: TurnSet::ALL,
            inverse_axes,
            looks_up_own_axis: false,
            grouped_turns,
            looks_up_cube,
            change_ends: if may_change { ChangeEnds::IfBetter } else { ChangeEnds::Never },
        }
    }

    /// Whether this level makes many lookups. With two moves fewer than the horizon left, the tables have
    /// already ruled out nearly every node.
    pub fn is_busy(&self, horizon: u8) -> bool {
        (self.inverse_axes > 0 || self.looks_up_cube) && self.tested_length + 1 >= horizon
    }
}
