//! A cube of which only some pieces are seen: its states are numbered, and moves are a table.

use super::goal::tetrads_agree;
use super::places::{Places, place_of, side_of};
use super::{Arrangement, MoveSet, has};
use crate::cube::geometry::STICKERS;
use crate::cube::tables::{SLICE_WORK, Work};

/// A state's number fits 16 bits, with one value to spare.
pub const MOST_STATES: usize = u16::MAX as usize;
const VACANT: u16 = u16::MAX;
const WORK_PER_MOVE: Work = 40;

/// One piece that is seen, by one of its stickers.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark {
    pub sticker: u8,
    /// From 1 up, and the same for interchangeable pieces; 0 where only orientation is seen.
    pub label: u8,
    pub is_oriented: bool,
    /// The positions at which the goal takes the sticker.
    pub allowed: u64,
}

impl Mark {
    /// This mark's share of a state's key: each place has bits for a label and a side.
    #[inline(never)]
    fn key(self, position: usize) -> u128 {
        let (place, label) = (place_of(position), u128::from(self.label));
        let side = if self.is_oriented { side_of(position) as u128 } else { 0 };
        match place {
            0..8 => (label << 2 | side) << (6 * place),
            8..20 => (label << 1 | side) << (5 * place + 8),
            _ => label << (2 * place + 68),
        }
    }

    pub fn position(self, arrangement: &Arrangement) -> usize {
        arrangement.position(self.sticker.into())
    }
}

/// What is seen of a cube, and what the goal asks of that.
#[derive(Clone, PartialEq)]
pub struct Outline {
    pub marks: Vec<Mark>,
    /// The places that no unseen piece may fill.
    pub to_cover: Places,
    pub pairs_tetrads: bool,
    pub moves: MoveSet,
}

impl Outline {
    #[inline(never)]
    fn key(&self, arrangement: &Arrangement) -> u128 {
        self.marks.iter().fold(0, |key, mark| key | mark.key(mark.position(arrangement)))
    }

    fn is_met(&self, arrangement: &Arrangement) -> bool {
        let mut uncovered = self.to_cover;
        self.marks.iter().all(|mark| {
            let position = mark.position(arrangement);
            uncovered &= !(u64::from(mark.label != 0) << place_of(position));
            has(mark.allowed, position)
        }) && uncovered == 0
            && (!self.pairs_tetrads || tetrads_agree(arrangement))
    }
}

/// The states that the moves can reach from some start.
pub struct Projection {
    pub outline: Outline,
    keys: Vec<u128>,
    /// For each state, the state after each move of the set.
    turned: Vec<u16>,
    move_count: usize,
    /// The states that may meet the goal.
    pub goals: Vec<u16>,
}

impl Projection {
    /// The most that one of so many states takes, while it is made as well.
    pub fn most_bytes(states: usize, move_count: usize) -> usize {
        states * (size_of::<u128>() + 2 * move_count + size_of::<Arrangement>() + 10)
    }

    pub fn bytes(&self) -> usize {
        size_of::<u128>() * self.keys.capacity() + 2 * (self.turned.capacity() + self.goals.len())
    }

    pub fn len(&self) -> usize {
        self.keys.len()
    }

    /// `None` for a cube that the moves cannot make from this projection's start.
    #[inline(never)]
    pub fn state_of(&self, arrangement: &Arrangement) -> Option<u16> {
        let key = self.outline.key(arrangement);
        self.keys.iter().position(|&other| other == key).map(|state| state as u16)
    }

    #[inline(always)]
    pub fn neighbours(&self, state: usize) -> &[u16] {
        &self.turned[state * self.move_count..][..self.move_count]
    }
}

/// Numbers a projection's states, breadth first.
pub struct Census {
    pub projection: Projection,
    effects: Vec<&'static Arrangement>,
    /// For each mark and position.
    mark_keys: Vec<[u128; STICKERS]>,
    /// States, by the hash of their keys.
    slots: Vec<u16>,
    /// A cube in each state.
    examples: Vec<Arrangement>,
}

impl Census {
    /// There must be no more than `most_states`.
    pub fn new(outline: Outline, start: &Arrangement, most_states: usize) -> Self {
        let mut effects = Vec::new();
        outline.moves.list().iter().for_each(|next| effects.push(next.effect()));
        let mut mark_keys = Vec::new();
        for mark in &outline.marks {
            let mut keys = [0; STICKERS];
            // Those of another kind's positions are never read.
            (0..STICKERS).for_each(|position| keys[position] = mark.key(position));
            mark_keys.push(keys);
        }
        let first_key = outline.key(start);
        let projection = Projection {
            outline,
            keys: Vec::with_capacity(most_states),
            turned: Vec::with_capacity(most_states * effects.len()),
            move_count: effects.len(),
            goals: Vec::new(),
        };
        let slots = vec![VACANT; (2 * most_states).next_power_of_two()];
        let examples = Vec::with_capacity(most_states);
        let mut census = Self { projection, effects, mark_keys, slots, examples };
        census.number(first_key, start, &Arrangement::SOLVED);
        census
    }

    pub fn work(states: usize, move_count: usize) -> Work {
        (states * move_count) as Work * WORK_PER_MOVE
    }

    /// The state with this key, which is that of `before` after `effect`.
    #[inline(always)]
    fn number(&mut self, key: u128, before: &Arrangement, effect: &Arrangement) -> u16 {
        const SCATTER: u64 = 0x9E37_79B9_7F4A_7C15;
        let mixed = (key as u64).wrapping_mul(SCATTER).rotate_left(32) ^ (key >> 64) as u64;
        let mut slot = (mixed.wrapping_mul(SCATTER) >> 40) as usize;
        let keys = &mut self.projection.keys;
        loop {
            slot = (slot + 1) & (self.slots.len() - 1);
            let state = self.slots[slot];
            if state == VACANT {
                assert!(keys.len() < keys.capacity(), "a projection is larger than its bound");
                self.slots[slot] = keys.len() as u16;
                keys.push(key);
                self.examples.push(before.then(effect));
                return self.slots[slot];
            }
            if keys[usize::from(state)] == key {
                return state;
            }
        }
    }

    /// Works for a slice, and says whether every state is now known.
    #[inline(never)]
    pub fn advance(&mut self) -> bool {
        let move_count = self.effects.len();
        for _ in 0..SLICE_WORK / Self::work(1, move_count) {
            let state = self.projection.turned.len() / move_count;
            if state == self.projection.len() {
                return true;
            }
            let example = self.examples[state];
            if self.projection.outline.is_met(&example) {
                self.projection.goals.push(state as u16);
            }
            for next in 0..move_count {
                let (effect, mut key) = (self.effects[next], 0);
                for (mark, keys) in self.projection.outline.marks.iter().zip(&self.mark_keys) {
                    key |= keys[effect.position(mark.position(&example))];
                }
                let after = self.number(key, &example, effect);
                self.projection.turned.push(after);
            }
        }
        false
    }
}
