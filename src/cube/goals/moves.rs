//! The moves that a search may make, and what each counts.

use super::{Arrangement, Hold, bits, has, mask_of};
use crate::cube::notation::{LayerTurn, Layers};
use crate::cube::{Face, Metric, Turn, read_moves};
use std::sync::LazyLock;

const AMOUNTS: usize = 3;
/// Each with whether it is named from the far end of its axis.
const LAYERS: [(Layers, bool); 6] = [
    (Layers::Outer, false),
    (Layers::Outer, true),
    (Layers::Slice, false),
    (Layers::LowerCaseWide, false),
    (Layers::LowerCaseWide, true),
    (Layers::Whole, false),
];
const PER_AXIS: usize = LAYERS.len() * AMOUNTS;
const MOVES: usize = 3 * PER_AXIS;

/// Any turn, numbered by axis, then layers, then amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(u8);

static EFFECTS: LazyLock<Vec<Arrangement>> = LazyLock::new(|| {
    let mut effects: Vec<Arrangement> = Vec::with_capacity(MOVES);
    for index in 0..MOVES {
        effects.push(match index % AMOUNTS {
            0 => Arrangement::of_turn(Move(index as u8).turn()),
            more => effects[index - 1].then(&effects[index - more]),
        });
    }
    effects
});

impl Move {
    /// `None` if no one turn has this effect.
    #[inline(never)]
    pub fn with_effect(effect: &Arrangement) -> Option<Self> {
        EFFECTS.iter().position(|other| other == effect).map(|index| Self(index as u8))
    }

    #[inline(never)]
    pub fn of(turn: LayerTurn) -> Self {
        let (axis, is_far) = (turn.face as usize % 3, turn.face as usize / 3);
        let layers = match turn.layers {
            Layers::Outer => is_far,
            Layers::Slice => 2,
            Layers::Wide | Layers::LowerCaseWide => 3 + is_far,
            Layers::Whole => 5,
        };
        let first = Self((axis * PER_AXIS + layers * AMOUNTS) as u8);
        let quarters = if first.turn().face == turn.face { turn.quarters } else { -turn.quarters };
        Self(first.0 + quarters.rem_euclid(4) as u8 - 1)
    }

    #[inline(never)]
    pub fn turn(self) -> LayerTurn {
        let (layers, is_far) = LAYERS[usize::from(self.0) % PER_AXIS / AMOUNTS];
        // E and M turn as D and L do.
        let is_far = is_far || layers == Layers::Slice && self.axis() < 2;
        let face = Face::ALL[self.axis() + 3 * usize::from(is_far)];
        LayerTurn { face, layers, quarters: [1, 2, -1][usize::from(self.0) % AMOUNTS] }
    }

    /// For a turn of one face.
    pub fn face_turn(self) -> Turn {
        Turn::new(self.turn().face, self.0 % AMOUNTS as u8 + 1)
    }

    #[inline(never)]
    pub fn effect(self) -> &'static Arrangement {
        &EFFECTS[usize::from(self.0)]
    }

    pub fn axis(self) -> usize {
        usize::from(self.0) / PER_AXIS
    }

    /// Turns on one axis commute, so they are tried in one order and each of their layers once.
    pub fn may_follow(self, last: Self) -> bool {
        self.axis() != last.axis() || self.0 / AMOUNTS as u8 > last.0 / AMOUNTS as u8
    }

    /// Adds this move to a sequence, joined with one of the same layers if only its axis is between.
    pub fn append_to(self, moves: &mut Vec<Self>) {
        const GROUP: u8 = AMOUNTS as u8;
        let mut joined = self;
        for at in (0..moves.len()).rev() {
            if moves[at].axis() != self.axis() {
                break;
            } else if moves[at].0 / GROUP == self.0 / GROUP {
                let quarters = (moves.remove(at).0 % GROUP + self.0 % GROUP + 2) % 4;
                let Some(amount) = quarters.checked_sub(1) else { return };
                joined = Self(self.0 - self.0 % GROUP + amount);
                break;
            }
        }
        moves.push(joined);
    }

    /// This move's name once the cube is held another way.
    #[inline(never)]
    pub fn viewed(self, hold: &Hold) -> Self {
        Self::with_effect(&hold.view(self.effect())).expect("a move is one from every side")
    }

    /// The reverse of [`Self::viewed`].
    #[inline(never)]
    pub fn unviewed(self, hold: &Hold) -> Self {
        let effect = hold.effect.then(self.effect()).then(&hold.undoing);
        Self::with_effect(&effect).expect("a move is one from every side")
    }

    #[inline(never)]
    pub fn play(start: &Arrangement, moves: &[Self]) -> Arrangement {
        moves.iter().fold(*start, |arrangement, next| arrangement.then(next.effect()))
    }

    #[inline(never)]
    pub fn turns(moves: &[Self]) -> Vec<LayerTurn> {
        let mut turns = Vec::new();
        moves.iter().for_each(|next| turns.push(next.turn()));
        turns
    }
}

/// How moves are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// As face turns, so that a slice is two.
    Faces(Metric),
    /// Every turn is one.
    Slices,
}

impl Counting {
    /// The metric that counts turns of single faces the same way.
    pub fn metric(self) -> Metric {
        if let Self::Faces(metric) = self { metric } else { Metric::Half }
    }

    #[inline(never)]
    fn cost(self, turn: LayerTurn) -> u32 {
        let length = turn.length(self.metric());
        if self == Self::Slices { length.min(1) } else { length }
    }

    #[inline(never)]
    pub fn length(self, turns: &[LayerTurn]) -> u32 {
        turns.iter().map(|&turn| self.cost(turn)).sum()
    }
}

/// The moves allowed. Each one's inverse is among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveSet {
    mask: u64,
    pub counting: Counting,
}

const ON_EACH_AXIS: u64 = 1 | 1 << PER_AXIS | 1 << (2 * PER_AXIS);
const FACE_TURNS: u64 = 0o77 * ON_EACH_AXIS;
const SLICE_TURNS: u64 = 0o700 * ON_EACH_AXIS;
const ROTATIONS: u64 = 0o700_000 * ON_EACH_AXIS;

impl MoveSet {
    /// Every face turn, and the slices too where they count one.
    pub fn usual(counting: Counting) -> Self {
        let slices = if counting == Counting::Slices { SLICE_TURNS } else { 0 };
        Self { mask: FACE_TURNS | slices, counting }
    }

    /// Reads `R U2` or `<R, U2>`. A quarter turn allows every amount of its layers, and a half turn
    /// only itself. `None` unless there are turns, and none is a rotation.
    pub fn read(text: &str, counting: Counting) -> Option<Self> {
        const LONGEST_TEXT: usize = 1000;
        let (mut words, mut mask) = (String::new(), 0);
        for next in Some(text).filter(|text| text.len() <= LONGEST_TEXT)?.chars() {
            words.push(if matches!(next, ',' | '，' | '<' | '>' | '⟨' | '⟩') {
                ' '
            } else {
                next
            });
        }
        for turn in read_moves(&words).ok()? {
            let index = usize::from(Move::of(turn).0);
            let amounts = if index % AMOUNTS == 1 { 0b010 } else { 0b111 };
            mask |= amounts << (index - index % AMOUNTS);
        }
        (mask != 0 && mask & ROTATIONS == 0).then_some(Self { mask, counting })
    }

    pub fn has_every_face_turn(self) -> bool {
        self.mask & FACE_TURNS == FACE_TURNS
    }

    pub fn moves_centres(self) -> bool {
        self.mask & !FACE_TURNS != 0
    }

    /// Whether these are the 18 face turns and no more.
    pub fn is_plain(self) -> bool {
        self.mask == FACE_TURNS
    }

    pub(in crate::cube) fn contains(self, next: Move) -> bool {
        has(self.mask, next.0.into())
    }

    #[inline(never)]
    pub(in crate::cube) fn list(self) -> Vec<Move> {
        let mut list = Vec::new();
        bits(self.mask).for_each(|index| list.push(Move(index as u8)));
        list
    }

    pub(super) fn count(self) -> usize {
        self.mask.count_ones() as usize
    }

    /// What each move of [`Self::list`] counts.
    #[inline(never)]
    pub(super) fn costs(self) -> Vec<u8> {
        let mut costs = Vec::new();
        self.list().iter().for_each(|next| costs.push(self.counting.cost(next.turn()) as u8));
        costs
    }

    /// These moves' names once the cube is held another way.
    pub(super) fn viewed(self, hold: &Hold) -> Self {
        if self == Self::usual(self.counting) {
            return self;
        }
        let mask = mask_of(MOVES, &|index| self.contains(Move(index as u8).unviewed(hold)));
        Self { mask, ..self }
    }
}
