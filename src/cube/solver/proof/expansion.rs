//! Expands one batch of the proof's nodes: groups their children, looks them up, and pushes those that
//! the tables do not rule out.

use super::allowed_turns::AllowedTurns;
use super::level::{ChangeEnds, Level};
use super::lookups::Lookups;
use super::node::{NO_TURN, Node};
use crate::cube::Turn;
use crate::cube::coordinates::{
    AXES, Coordinates, NearSolvedFilter, PackedCube, Side, TurnSet, TurnsOnAxes,
};
use crate::cube::solver::batch::reserve;
use crate::cube::tables::{HalfTurnMasks, PruningValues, TableView, Work};

const WORK_PER_GROUP: Work = 8;
const WORK_PER_FILTERED_TURN: Work = 20;
const WORK_PER_CHILD: Work = 18;

/// Children of one parent whose inverses differ only by a half turn at the start. They have the same
/// entries in the tables, and so are looked up once.
#[derive(Clone, Copy, Default)]
pub struct Group {
    /// The pruning values of the child that `turn` makes.
    pub values: PruningValues,
    pub turns: TurnSet,
    /// The one of `turns` that is looked up, or [`NO_TURN`] if the values are the parent's.
    pub turn: u8,
    pub parent: u16,
}

/// The batch, and the working space for expanding it.
#[derive(Default)]
pub struct Expansion {
    pub parents: Vec<Node>,
    /// The children of the batch, with the values of their inverses.
    pub groups: Vec<Group>,
    /// Once the groups have been ungrouped, the same children with the values of their cubes.
    cube_groups: Vec<Group>,
    spare_groups: Vec<Group>,
    pub lookups: Lookups,
    pub half_turn_masks: [HalfTurnMasks; Turn::COUNT],
}

impl Expansion {
    pub fn new(coordinates: &Coordinates) -> Self {
        Self {
            half_turn_masks: coordinates.turns_on_axes.about.map(HalfTurnMasks::new),
            ..Self::default()
        }
    }

    /// Pushes the children that the tables do not rule out, and returns the work done.
    pub fn run(&mut self, level: &Level, stack: &mut Vec<Node>, view: &TableView) -> Work {
        let (near_solved, held) = (&view.coordinates.near_solved, stack.len());
        self.list_groups(level, view.coordinates);
        let mut work = WORK_PER_GROUP * self.groups.len() as Work;
        if level.moves_left <= NearSolvedFilter::DEPTH {
            work += self.retain_turns(view.coordinates, &|cube| near_solved.may_contain(cube));
        }
        let (inverse, length) = ((Side::Inverse, 0..level.inverse_axes), level.tested_length);
        work += self.lookups.run(&mut self.groups, &self.parents, inverse, length, view);
        if level.looks_up_own_axis {
            self.ungroup(level, view);
            let own_axis = (Side::Inverse, TurnsOnAxes::OWN_AXIS..AXES);
            work += self.lookups.run(&mut self.groups, &self.parents, own_axis, length, view);
        }
        if level.looks_up_cube {
            self.ungroup(level, view);
            let cube = (Side::Cube, 0..AXES);
            work += self.lookups.run(&mut self.cube_groups, &self.parents, cube, length, view);
            // The corner table comes last, because its cache misses hardly overlap. Its depths all
            // lie within the horizon, where the cube is always looked up.
            if let Some(corners) =
                view.corner_table.filter(|table| table.covers_depth(level.moves_left))
            {
                let keeps = |cube: &PackedCube| corners.is_within(level.moves_left, cube);
                work += self.retain_turns(view.coordinates, &keeps);
            }
        } else {
            self.open_passing(&AllowedTurns::new(level, view));
        }
        self.push_children(level, stack, view);
        work + WORK_PER_CHILD * (stack.len() - held) as Work
    }

    /// Keeps, in the groups that are still open, the turns whose child passes `keeps`. This is for
    /// the tables that see the pieces' permutation. Returns the work done.
    #[inline(never)]
    fn retain_turns(
        &mut self,
        coordinates: &Coordinates,
        keeps: &dyn Fn(&PackedCube) -> bool,
    ) -> Work {
        let mut work = 0;
        self.lookups.open.retain(|&position| {
            let Group { turns, parent, .. } = &mut self.groups[usize::from(position)];
            let [cube, _] = &self.parents[usize::from(*parent)].sides;
            work += WORK_PER_FILTERED_TURN * Work::from(turns.size());
            *turns =
                turns.retain(|turn| keeps(&cube.then(&coordinates.symmetries.turn_cubes[turn])));
            !turns.is_empty()
        });
        work
    }

    /// Groups the parents' turns, gives each group what it inherits, and lists those to look up.
    #[inline(never)]
    pub fn list_groups(&mut self, level: &Level, coordinates: &Coordinates) {
        let own_axes = coordinates.turns_on_axes.of(Side::Inverse, TurnsOnAxes::OWN_AXIS);
        self.groups.clear();
        self.lookups.open.clear();
        for (parent, node) in self.parents.iter().enumerate() {
            let mut rest = node.turns_to_try;
            while let Some(turn) = rest.next() {
                let alike = rest & TurnSet::alike(turn) & level.grouped_turns;
                rest = rest.without(alike);
                let (turns, parent) = (alike | TurnSet::only(turn), parent as u16);
                let position = self.groups.len();
                self.groups.push(Group { turns, turn: turn as u8, parent, ..Group::default() });
                let group = &mut self.groups[position];
                if !TurnSet::HALVES.contains(turn) {
                    group.values = node.inverse_values.after_quarter_turn(own_axes[turn].axis);
                } else if level.inverse_axes < AXES {
                    (group.values, group.turn) = (node.inverse_values, NO_TURN);
                    continue;
                }
                self.lookups.open.push(position as u16);
            }
        }
    }

    /// Replaces the groups by their members that may still be solved, since each cube has values
    /// of its own.
    #[inline(never)]
    fn ungroup(&mut self, level: &Level, view: &TableView) {
        let allowed = AllowedTurns::new(level, view);
        self.open_passing(&allowed);
        std::mem::swap(&mut self.groups, &mut self.spare_groups);
        self.groups.clear();
        for &position in &self.lookups.open {
            let group = &self.spare_groups[usize::from(position)];
            let end = self.parents[usize::from(group.parent)].active_end;
            for turn in group.turns {
                let values = group.inverse_values(turn, &self.half_turn_masks);
                if !(end.after(turn as u8, view.metric).next_moves & allowed.by(values)).is_empty()
                {
                    let (turns, turn) = (TurnSet::only(turn), turn as u8);
                    self.groups.push(Group { values, turns, turn, ..*group });
                }
            }
        }
        let without_values = |&member| Group { values: PruningValues::NONE, ..member };
        self.cube_groups.clear();
        self.cube_groups.extend(self.groups.iter().map(without_values));
        self.lookups.open.clear();
        self.lookups.open.extend(0..self.groups.len() as u16);
    }

    /// Sets [`Lookups::open`] to every group that no axis rules out, including those that were not
    /// looked up.
    #[inline(never)]
    fn open_passing(&mut self, allowed: &AllowedTurns) {
        self.lookups.open.resize(self.groups.len(), 0);
        let (open, mut kept) = (&mut self.lookups.open[..], 0);
        for (position, group) in self.groups.iter().enumerate() {
            open[kept] = position as u16;
            kept += usize::from(allowed.may_pass(group.values));
        }
        self.lookups.open.truncate(kept);
    }

    /// Pushes the children that have a move left to try at both ends.
    #[inline(never)]
    fn push_children(&self, level: &Level, stack: &mut Vec<Node>, view: &TableView) {
        let allowed = AllowedTurns::new(level, view);
        let symmetries = &view.coordinates.symmetries;
        // What the subproblem requires of the next move applies to the end at which that is made.
        let active_turns =
            if level.change_ends == ChangeEnds::Always { TurnSet::ALL } else { level.next_turns };
        for &position in &self.lookups.open {
            let group = &self.groups[usize::from(position)];
            let parent = &self.parents[usize::from(group.parent)];
            let mut other_turns = parent.other_end.next_moves;
            let mut cube_values = PruningValues::NONE;
            if level.looks_up_cube {
                cube_values = self.cube_groups[usize::from(position)].values;
                other_turns = other_turns & allowed.by(cube_values);
                if other_turns.is_empty() {
                    continue;
                }
            }
            reserve(stack, Turn::COUNT);
            for turn in group.turns {
                let inverse_values = group.inverse_values(turn, &self.half_turn_masks);
                let turns = allowed.by(inverse_values) & active_turns;
                if turns.is_empty() {
                    continue;
                }
                let active_end = parent.active_end.after(turn as u8, view.metric);
                let turns_to_try = active_end.next_moves & turns;
                if turns_to_try.is_empty() {
                    continue;
                }
                let [cube, inverse] = &parent.sides;
                let mut child = Node {
                    sides: [
                        cube.then(&symmetries.turn_cubes[turn]),
                        symmetries.undo_cubes[turn].then(inverse),
                    ],
                    path: parent.path.then(turn),
                    inverse_values,
                    turns_to_try,
                    active_end,
                    other_end: parent.other_end,
                    made_at_back: parent.made_at_back << 1 | parent.made_at_back & 1,
                    moves_made: level.moves_made,
                    moves_left: level.moves_left,
                };
                let changes_ends = match level.change_ends {
                    ChangeEnds::Never => false,
                    ChangeEnds::IfBetter => other_turns.size() < turns_to_try.size(),
                    ChangeEnds::Always => true,
                };
                if changes_ends {
                    child = child.with_ends_changed(cube_values, other_turns & level.next_turns);
                }
                stack.push(child);
            }
        }
    }
}

impl Group {
    /// The values of the inverse of one member.
    #[inline(always)]
    pub fn inverse_values(
        &self,
        turn: usize,
        masks: &[HalfTurnMasks; Turn::COUNT],
    ) -> PruningValues {
        let after_half_turn = self.values.after_half_turn(&masks[turn]);
        if turn == usize::from(self.turn) { self.values } else { after_half_turn }
    }
}
