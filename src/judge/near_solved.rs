//! Solves a net in at most five quarter turns by meeting in the middle: two turns from the net, and
//! a table of all that lies three from the goal.

use super::cube::{MOST_TURNS, TURNS};
use super::rings::Rings;
use crate::cube::{Stickers, Turn};

const TABLE_DEPTH: u8 = 3;
/// Room enough for the 1,195 entries to be found at the first try, as a rule.
const SLOT_BITS: u32 = 14;

/// For each turn, a bit for each that never follows it in the first of the shortest solutions.
const REDUNDANT: [u32; Turn::COUNT] = {
    let mut redundant = [0; Turn::COUNT];
    let mut pair = 0;
    while pair < TURNS.len() * TURNS.len() {
        let (first, second) = (pair / TURNS.len(), pair % TURNS.len());
        let (face, next_face) = (TURNS[first].face(), TURNS[second].face() as u8);
        let may_swap = next_face == face.opposite() as u8 && second < first;
        let is_half_turn = first == second && TURNS[first].quarters() == 1;
        if may_swap || next_face == face as u8 && !is_half_turn {
            redundant[TURNS[first].index()] |= 1 << TURNS[second].index();
        }
        pair += 1;
    }
    redundant
};

#[derive(Default)]
pub struct NearSolved {
    /// With their distances, the goal first.
    entries: Vec<(Rings, u8)>,
    /// An open-addressed table of indexes into `entries`, plus one.
    slots: Vec<u16>,
}

impl NearSolved {
    /// The first of the shortest solutions in the order of [`TURNS`], if they are short enough.
    pub fn solve(&mut self, net: &Stickers<char>) -> Option<Vec<Turn>> {
        let (start, goal) = Rings::of(net)?;
        // The goal differs only for a net on which faces share a colour.
        if self.entries.first().is_none_or(|(first, _)| *first != goal) {
            self.build(goal);
        }
        let shortest = self.distance(&start).unwrap_or(TABLE_DEPTH + 1);
        let mut path = Vec::with_capacity(MOST_TURNS);
        (shortest..=MOST_TURNS as u8)
            .any(|length| self.search(&start, length, &mut path))
            .then_some(path)
    }

    #[inline(never)]
    fn build(&mut self, goal: Rings) {
        *self = Self { entries: Vec::new(), slots: vec![0; 1 << SLOT_BITS] };
        self.add(goal, 0);
        let mut front = 0;
        while let Some(&(rings, distance @ ..TABLE_DEPTH)) = self.entries.get(front) {
            TURNS.iter().for_each(|&turn| self.add(rings.turn(turn), distance + 1));
            front += 1;
        }
    }

    fn add(&mut self, rings: Rings, distance: u8) {
        let slot = self.slot(&rings);
        if self.slots[slot] == 0 {
            self.entries.push((rings, distance));
            self.slots[slot] = self.entries.len() as u16;
        }
    }

    /// Where an entry is, or would be put.
    #[inline(always)]
    fn slot(&self, rings: &Rings) -> usize {
        let mut slot = (rings.hash() >> (u32::BITS - SLOT_BITS)) as usize;
        while let Some((other, _)) = self.entry(slot)
            && other != rings
        {
            slot = (slot + 1) % (1 << SLOT_BITS);
        }
        slot
    }

    #[inline(always)]
    fn entry(&self, slot: usize) -> Option<&(Rings, u8)> {
        self.entries.get(usize::from(self.slots[slot]).checked_sub(1)?)
    }

    #[inline(always)]
    fn distance(&self, rings: &Rings) -> Option<u8> {
        self.entry(self.slot(rings)).map(|&(_, distance)| distance)
    }

    /// Adds to `path` a solution of `left` turns, given that none is shorter.
    fn search(&self, rings: &Rings, left: u8, path: &mut Vec<Turn>) -> bool {
        let Some(left) = left.checked_sub(1) else { return true };
        let previous = path.last().map(|last| last.index());
        let redundant = previous.map_or(0, |previous| REDUNDANT[previous]);
        for &turn in &TURNS {
            if redundant >> turn.index() & 1 == 1 {
                continue;
            }
            let next = rings.turn(turn);
            if left > TABLE_DEPTH || self.distance(&next) == Some(left) {
                path.push(turn);
                if self.search(&next, left, path) {
                    return true;
                }
                path.pop();
            }
        }
        false
    }
}
