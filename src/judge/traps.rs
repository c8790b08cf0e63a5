//! The trap cases: 30 for each problem, mostly small, on which typically wrong programs fail.
//!
//! The cases that are the same for every seed catch each wrong program in
//! tests/package/traps.test.js. They were found by running such programs on many small puzzles, and
//! keeping a few that together catch them all. The first ten cases cover the commonest bugs.

use super::cube::{MAX_TURNS, SAMPLE_COLOURS, TURNS, net_text};
use super::cube_search;
use super::gap::{COLUMNS, WON, deal_text};
use crate::cube::{Cube, Stickers};
use crate::random::Random;

/// The trap cases begin with one random deal for each answer from 0 up to this.
const LONGEST_SHORT_DEAL: usize = 5;

const FIXED_DEALS: [&str; 24] = [
    // Under the hash `key = 2 × key + card`, a board on the only winning path collides with an
    // earlier one.
    "14 13 31 12 16 17 15 / 22 23 24 25 26 27 21 / 32 33 34 35 36 37 41 / 42 43 44 45 46 47 11",
    // A card must step aside into the last column.
    "12 13 14 15 16 17 11 / 22 23 24 25 26 27 41 / 32 33 34 35 37 36 21 / 42 43 44 45 46 47 31",
    // Every gap follows a 7, so this is lost, although every card has the right rank.
    "12 13 14 15 16 17 21 / 32 23 24 25 26 27 31 / 22 33 34 35 36 37 11 / 42 43 44 45 46 47 41",
    // A gap after a gap or after a 7 comes before the gap that must be filled.
    "12 13 21 15 47 11 31 / 22 23 24 25 26 27 17 / 32 33 34 35 36 37 14 / 42 43 44 45 46 41 16",
    "12 13 14 15 16 17 31 / 22 23 24 25 26 27 42 / 32 33 34 35 36 37 43 / 47 21 44 45 46 41 11",
    "12 27 14 15 16 17 25 / 22 44 31 21 26 11 41 / 32 33 34 42 36 37 23 / 24 43 13 45 46 47 35",
    // Only the very last cell is wrong.
    "12 13 14 15 16 17 11 / 22 23 24 25 26 27 21 / 32 33 34 35 36 37 41 / 42 43 44 45 46 31 47",
    // The first win that a depth-first search finds is not the shortest. The deal comes twice, for
    // programs that keep something from the case before.
    "12 13 14 15 32 16 21 / 22 23 24 25 26 27 17 / 31 33 34 35 36 37 41 / 42 43 44 45 46 47 11",
    "12 13 14 15 32 16 21 / 22 23 24 25 26 27 17 / 31 33 34 35 36 37 41 / 42 43 44 45 46 47 11",
    // Putting a card into a gap after a gap would win these, or win them sooner.
    "16 13 14 15 12 17 21 / 22 23 24 25 26 27 41 / 32 33 34 35 36 31 11 / 42 43 44 45 46 47 37",
    "12 13 14 15 17 41 21 / 22 23 24 25 26 27 16 / 32 33 34 35 36 37 31 / 42 43 44 45 46 47 11",
    "12 13 14 15 16 17 27 / 22 23 26 25 24 41 21 / 32 33 34 35 36 37 31 / 42 43 44 45 46 47 11",
    "12 27 14 15 16 17 45 / 22 47 24 23 26 21 35 / 32 33 34 31 36 37 41 / 42 43 44 11 46 25 13",
    // Following a card with the next rank of another suit would win this.
    "12 13 14 15 16 17 11 / 22 23 24 25 47 27 31 / 32 33 34 35 36 37 21 / 42 43 44 45 46 26 41",
    // These defeat other hashes of the form `key = base × key + digit`: in base 2, 3, 4 or 7, read
    // forwards or backwards, and with the cards numbered or split into digits in several ways.
    "12 13 14 15 16 17 31 / 22 23 24 25 26 27 11 / 32 33 34 35 36 37 21 / 42 45 44 41 43 47 46",
    "12 13 14 15 16 17 31 / 22 23 24 25 26 27 21 / 34 33 11 35 32 37 41 / 42 43 44 45 46 47 36",
    "12 13 14 15 16 17 31 / 22 23 24 25 26 27 44 / 32 33 34 35 21 42 11 / 36 43 37 45 46 47 41",
    "12 27 14 15 16 17 21 / 22 23 26 25 11 24 31 / 32 33 34 35 36 37 13 / 42 43 44 45 46 47 41",
    "21 15 14 41 12 17 23 / 13 16 24 25 26 27 45 / 32 33 34 35 36 37 31 / 42 43 44 22 46 47 11",
    "12 13 22 34 42 15 41 / 21 23 24 25 26 27 11 / 32 14 31 35 36 37 16 / 33 43 44 45 46 47 17",
    "11 13 16 15 12 17 33 / 22 23 24 41 26 27 25 / 31 36 34 32 35 37 14 / 21 43 44 45 46 47 42",
    "12 13 16 21 14 17 24 / 22 15 47 25 31 27 44 / 23 33 36 35 32 37 41 / 42 43 26 45 46 11 34",
    "12 21 43 23 16 17 45 / 22 15 47 34 26 27 25 / 32 13 37 35 46 33 24 / 42 14 11 31 44 36 41",
    // This takes 53 moves and over 8,000 boards, for tables and limits that are too small.
    "24 35 12 13 23 31 27 / 32 25 43 33 37 15 17 / 26 34 42 14 41 45 21 / 47 22 36 46 44 11 16",
];

pub fn deals(random: &mut Random) -> Vec<String> {
    let short = (0..=LONGEST_SHORT_DEAL).map(|length| short_deal(length, random));
    short.chain(FIXED_DEALS.map(|deal| deal.replace(" / ", "\n") + "\n")).collect()
}

/// A deal whose answer is exactly `length`. It takes back that many moves from the won board, each
/// with a card that was in its final cell. Every such card must move, so no win is shorter.
fn short_deal(length: usize, random: &mut Random) -> String {
    let mut cells = WON;
    for _ in 0..length {
        let in_play = (0..cells.len()).filter(|cell| cell % COLUMNS > 0);
        let gaps = Vec::from_iter(in_play.clone().filter(|&cell| cells[cell] == 0));
        let follows_predecessor =
            |&cell: &usize| WON[cell] > 0 && cells[cell - 1..=cell] == WON[cell - 1..=cell];
        let cards = Vec::from_iter(in_play.filter(follows_predecessor));
        cells.swap(cards[random.below(cards.len())], gaps[random.below(gaps.len())]);
    }
    let mut aces = vec![11, 21, 31, 41];
    random.shuffle(&mut aces);
    let in_play = cells.chunks(COLUMNS).flat_map(|row| &row[1..]);
    deal_text(in_play.map(|&card| if card > 0 { card.into() } else { aces.pop().unwrap_or(0) }))
}

enum CubeTrap {
    Scramble(&'static str),
    /// The same, with other colours on the faces than in the problem's sample.
    Recoloured(&'static str),
    /// A random cube that needs exactly this many turns, which is at most one over the limit.
    Distance(usize),
}

use CubeTrap::{Distance, Recoloured, Scramble};

#[rustfmt::skip]
const CUBES: [CubeTrap; 30] = [
    Scramble(""),
    Scramble("L"), Scramble("F'"), Scramble("R"), Scramble("B'"), Scramble("U"), Scramble("D'"),
    Scramble("R R"),
    Distance(MAX_TURNS), Distance(MAX_TURNS + 1),
    Scramble("L'"), Scramble("F"), Scramble("R'"), Scramble("B"), Scramble("U'"), Scramble("D"),
    Scramble("L R'"),
    Recoloured("F U'"),
    Distance(2), Distance(3), Distance(4),
    // A single turn moves only stickers that look alike. In these, each face turns each way while
    // its own stickers differ, and so do those of each strip around it.
    Scramble("R D' B' U' F"), Scramble("F' D F' R B"), Scramble("D' L U B L'"), Scramble("B' R' B L' B"),
    // These have the other half turns, and turns of opposite faces in a row.
    Scramble("U U D D F"), Scramble("F B' L L U"), Recoloured("F F B B R'"),
    // These need six turns, although the first has only three moves.
    Scramble("R R U U R R"), Scramble("L F U' R B D'"),
];

/// The sample's colours on the same cube, held another way.
const OTHER_COLOURS: [char; 6] = ['b', 'g', 'w', 'r', 'o', 'y'];

pub fn cubes(random: &mut Random) -> Vec<String> {
    let scrambled = |moves: &str| {
        if moves.is_empty() { Cube::SOLVED } else { moves.parse().expect("these are turns") }
    };
    let text_of = |trap: &CubeTrap| match *trap {
        Scramble(moves) => net_text(&scrambled(moves), SAMPLE_COLOURS),
        Recoloured(moves) => net_text(&scrambled(moves), OTHER_COLOURS),
        Distance(length) => net_text(&cube_at_distance(length, random), SAMPLE_COLOURS),
    };
    CUBES.iter().map(text_of).collect()
}

fn cube_at_distance(length: usize, random: &mut Random) -> Cube {
    loop {
        let cube =
            (0..length).fold(Cube::SOLVED, |cube, _| cube.turn(TURNS[random.below(TURNS.len())]));
        let solution = cube_search::solve(&Stickers::of(&cube, SAMPLE_COLOURS));
        // No solution is found only if `length` is one over the limit and the cube needs it all.
        if solution.is_none_or(|turns| turns.len() == length) {
            return cube;
        }
    }
}
