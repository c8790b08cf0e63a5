//! Chooses the patterns for a goal. Any choice gives true bounds, so this decides only the speed.

use super::goal::TELLING_CORNERS;
use super::places::{self, ALL_CENTRES, ALL_CORNERS, ALL_EDGES, Places, place_of, side_of};
use super::projection::{MOST_STATES, Mark, Outline};
use super::{Goal, Start, bits, has, mask_of};
use crate::cube::geometry::STICKERS;

/// For ever larger patterns: the most entries in one, and how many are wanted.
pub const TIERS: [(usize, usize); 3] = [(340_000, 3), (7_000_000, 6), (150_000_000, 6)];
const MOST_PER_TIER: usize = 6;
/// A projection takes as long to number as about so many entries for each of its states to fill.
const ENTRIES_PER_STATE: usize = 42;
/// More states than this would push the columns' table of moves out of the cache.
const MOST_COLUMNS: usize = 13_000;
/// Interchangeable pieces are seen together, up to so many.
const MOST_TOGETHER: usize = 4;

/// A pattern to be made: its rows and its columns, each with a bound on the number of states.
pub type Draft = [(Outline, usize); 2];

/// What is seen whole or not at all: a piece, some interchangeable ones, or all of one kind's
/// orientations.
struct Feature {
    marks: Vec<Mark>,
    /// Features of one family get in each other's way, so the rows save room by seeing them together.
    family: Places,
}

struct Planner<'a> {
    start: &'a Start,
    /// For each position, those to which the moves can take its sticker, and their places.
    orbits: [(u64, Places); STICKERS],
    features: Vec<Feature>,
}

/// Patterns of at most `most_entries` that see every piece that matters, and overlap if `wanted`
/// is more than that takes.
pub fn drafts(start: &Start, most_entries: usize, wanted: usize) -> Vec<Draft> {
    let mut planner = Planner { start, orbits: orbits(start), features: Vec::new() };
    planner.add_features();
    let all = (1 << planner.features.len()) - 1;
    let (mut covered, mut tried) = (0, 0);
    let (mut drafts, mut seen): (_, Vec<u64>) = Default::default();
    loop {
        let open = if all & !covered != 0 { !covered } else { !tried };
        let has_enough = seen.len() >= if covered == all { wanted } else { MOST_PER_TIER };
        let Some(first) = bits(all & open).next().filter(|_| !has_enough) else { return drafts };
        let (draft, features) = planner.draft(first, most_entries);
        if seen.iter().all(|other| features & !other != 0) {
            seen.push(features);
            Vec::push(&mut drafts, draft);
        }
        tried |= 1 << first;
        covered |= features | 1 << first;
    }
}

fn orbits(start: &Start) -> [(u64, Places); STICKERS] {
    let moves = start.moves.list();
    let mut orbits = [(0, 0); STICKERS];
    for position in 0..STICKERS {
        let (mut orbit, mut known) = (1 << position, 0);
        while orbits[position].0 == 0 && orbit != known {
            let new = orbit & !known;
            known = orbit;
            moves.iter().for_each(|next| orbit |= next.effect().positions(new));
        }
        let found = (known, places::under(known));
        bits(known).for_each(|member| orbits[member] = found);
    }
    orbits
}

/// A piece by the sticker with the least positions, which is the same for interchangeable pieces.
#[inline(never)]
fn mark(goal: &Goal, piece: usize) -> Mark {
    let stickers = places::stickers(piece);
    let sticker = stickers.iter().fold(stickers[0], |least, &other| {
        if goal.allowed[other] < goal.allowed[least] { other } else { least }
    });
    let allowed = goal.allowed[sticker];
    let is_oriented = stickers.iter().any(|&other| goal.allowed[other] != allowed);
    Mark { sticker: sticker as u8, label: 0, is_oriented, allowed }
}

impl Planner<'_> {
    fn add_features(&mut self) {
        let corners_oriented = self.add_orientation(ALL_CORNERS);
        let edges_oriented = self.add_orientation(ALL_EDGES);
        self.add_pieces(ALL_EDGES, edges_oriented);
        self.add_pieces(ALL_CORNERS, corners_oriented);
    }

    /// Leaves out what is right and cannot change.
    #[inline(never)]
    fn add(&mut self, marks: Vec<Mark>, family: Places) {
        let is_right = |mark: &Mark| has(mark.allowed, mark.position(&self.start.arrangement));
        if self.most_states(&marks) > 1 || !marks.iter().all(is_right) {
            self.features.push(Feature { marks, family });
        }
    }

    /// Adds the orientations of all pieces of a kind, if the goal fixes them, and says so.
    #[inline(never)]
    fn add_orientation(&mut self, kind: Places) -> bool {
        let allowed = mask_of(STICKERS, &|position| side_of(position) == 0);
        let mut marks = Vec::new();
        for sticker in bits(places::stickers_on(kind)) {
            if self.start.goal.allowed[sticker] & !allowed == 0 {
                marks.push(Mark { sticker: sticker as u8, label: 0, is_oriented: true, allowed });
            }
        }
        let is_fixed = marks.len() == kind.count_ones() as usize;
        if is_fixed {
            self.add(marks, !kind);
        }
        is_fixed
    }

    #[inline(never)]
    fn add_pieces(&mut self, kind: Places, is_orientation_seen: bool) {
        let goal = &self.start.goal;
        let are_distinct = goal.pairs_tetrads && kind == ALL_CORNERS;
        let mark_of = |piece| {
            let mark = mark(goal, piece);
            let anyhow = places::stickers_on(places::under(mark.allowed));
            if is_orientation_seen {
                Mark { is_oriented: false, allowed: anyhow, ..mark }
            } else {
                mark
            }
        };
        let (mut left, mut label) = (goal.wanted & kind, 0);
        while let Some(first) = bits(left).next() {
            let allowed = mark_of(first).allowed;
            let is_alike = |piece| has(left, piece) && mark_of(piece).allowed == allowed;
            let class = if are_distinct { 1 << first } else { mask_of(places::COUNT, &is_alike) };
            (left, label) = (left & !class, label + 1);
            // With every other piece seen, most of a kind must lie on the places that are left.
            if is_orientation_seen && 2 * class.count_ones() > kind.count_ones() {
                continue;
            }
            let mut together = Vec::new();
            for piece in bits(class) {
                together.push(Mark { label, ..mark_of(piece) });
                if together.len() == MOST_TOGETHER || class >> piece == 1 {
                    self.add(std::mem::take(&mut together), kind);
                }
            }
        }
    }

    /// No projection with these marks has more states.
    #[inline(never)]
    fn most_states(&self, marks: &[Mark]) -> u64 {
        let orbit = |mark: &Mark| self.orbits[mark.position(&self.start.arrangement)];
        let (mut states, mut turnable) = (1_u64, 0);
        for (index, mark) in marks.iter().enumerate() {
            let (positions, places) = orbit(mark);
            let (mut taken, mut alike) = (0, 1);
            for other in &marks[..index] {
                if orbit(other).1 == places && (other.label == 0) == (mark.label == 0) {
                    taken += 1;
                    let is_in_step = !mark.is_oriented || orbit(other).0 == positions;
                    alike += u64::from(other.label == mark.label && is_in_step);
                }
            }
            let mut ways =
                if mark.is_oriented { positions.count_ones() / places.count_ones() } else { 1 };
            // Where all of a kind's orientations are seen, one follows from the others.
            let sides = places::stickers(place_of(mark.sticker.into())).len();
            if mark.label == 0 && ways > 1 && !has(turnable, sides) {
                (ways, turnable) = (1, turnable | 1 << sides);
            }
            states = states.saturating_mul(u64::from((places.count_ones() - taken) * ways)) / alike;
        }
        states
    }

    /// The pattern that sees as many features as fit, from `first` on, and a mask of those.
    fn draft(&self, first: usize, most_entries: usize) -> (Draft, u64) {
        let most_rows = MOST_STATES.min(most_entries / ENTRIES_PER_STATE);
        let limits = [most_rows as u64, most_rows.min(MOST_COLUMNS) as u64];
        let mut marks: [Vec<Mark>; 2] = Default::default();
        if self.start.moves.moves_centres() {
            for (label, centre) in (1..=2).zip(bits(ALL_CENTRES)) {
                marks[1].push(Mark { label, ..mark(&self.start.goal, centre) });
            }
        }
        let (mut states, mut features) = ([1, self.most_states(&marks[1])], 0);
        for index in (first..self.features.len()).chain(0..first) {
            let feature = &self.features[index];
            for side in usize::from(feature.family != self.features[first].family)..2 {
                let before = marks[side].len();
                marks[side].extend_from_slice(&feature.marks);
                let more = self.most_states(&marks[side]);
                if more <= limits[side] && more * states[1 - side] <= most_entries as u64 {
                    (states[side], features) = (more, features | 1 << index);
                    break;
                }
                marks[side].truncate(before);
            }
        }
        let [rows, columns] = marks;
        let [most_rows, most_columns] = states.map(|states| states as usize);
        ([(self.outline(rows), most_rows), (self.outline(columns), most_columns)], features)
    }

    #[inline(never)]
    fn outline(&self, marks: Vec<Mark>) -> Outline {
        let Start { goal, moves, .. } = self.start;
        let located = marks.iter().filter(|mark| mark.label != 0);
        let seen = places::under(located.fold(0, |stickers, mark| stickers | 1 << mark.sticker));
        let unseen = bits(places::stickers_on(!seen));
        let to_cover = places::under(
            !unseen.fold(0, |all, sticker| all | goal.allowed[sticker]) & ((1 << STICKERS) - 1),
        );
        let pairs_tetrads = goal.pairs_tetrads && TELLING_CORNERS & !seen == 0;
        Outline { marks, to_cover, pairs_tetrads, moves: *moves }
    }
}
