//! Finds from a node's pruning values which moves can come next at one end of the solution.

use super::level::Level;
use crate::cube::coordinates::{AXES, TurnSet};
use crate::cube::tables::{PruningValues, Question, TableView};

/// The questions that tell whether a node of one level, or a child of it, is ruled out. The inverse's
/// values restrict the next move at the active end, and the cube's own values that at the other end.
pub struct AllowedTurns {
    node: Question,
    after_half_turn: Question,
    after_quarter_turn: Question,
    /// For each bit set of axes, the quarter turns about the other axes.
    quarter_turns: [TurnSet; 1 << AXES],
}

impl AllowedTurns {
    pub fn new(level: &Level, view: &TableView) -> Self {
        let (length, next_length) = (level.tested_length, level.next_tested_length);
        let mut allowed = Self {
            node: Question::cube(length, view.deep),
            after_half_turn: Question::cube(next_length, view.deep),
            after_quarter_turn: Question::turned(next_length, view.deep),
            quarter_turns: view.coordinates.symmetries.domino_turns,
        };
        for turns in &mut allowed.quarter_turns {
            *turns = TurnSet::QUARTERS.without(*turns);
            // The values are about the move after the half turn, so they allow all or nothing.
            if level.precedes_half_turn && !turns.is_empty() {
                *turns = TurnSet::ALL;
            }
        }
        if level.precedes_half_turn {
            // The split after an unknown half turn and a quarter turn is unknown too, so only what
            // holds for the whole coset can be used.
            allowed.after_quarter_turn = Question::coset(next_length);
        }
        allowed
    }

    /// Whether no axis rules out the node itself.
    #[inline(always)]
    pub fn may_pass(&self, values: PruningValues) -> bool {
        !values.rule_out(self.node)
    }

    /// The turns whose children are not known to fail. A child inherits a value on all three axes
    /// after a half turn, and on the turn's own axis after a quarter turn.
    #[inline(always)]
    pub fn by(&self, values: PruningValues) -> TurnSet {
        let halves = u32::from(!values.rule_out(self.after_half_turn)) * TurnSet::HALVES.0;
        TurnSet(halves) | self.quarter_turns[values.axes_ruling_out(self.after_quarter_turn)]
    }
}
