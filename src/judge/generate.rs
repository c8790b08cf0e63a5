//! Makes input files of random cases from a seed.
//!
//! Without traps, a seed must give the same cases in every release, so the order of the random draws
//! here must never change. Asking for more cases gives the same first ones.

use super::case::Problem;
use super::cube::{MAX_TURNS, SAMPLE_COLOURS, TURNS, net_text};
use super::gap::{RANKS, deal_text};
use super::traps;
use crate::cube::{Cube, Turn};
use crate::gap::{Card, ROWS, deal};
use crate::random::Random;

/// One deal in this many is already won when its aces move, which programs often get wrong.
const WON_DEAL_ONE_IN: usize = 25;
/// Scrambles go past the problem's limit on turns, to test that a program answers -1 for those.
const LONGEST_SCRAMBLE: usize = MAX_TURNS + 2;

/// An input file of random cases.
pub fn generate(problem: Problem, seed: u32, cases: usize) -> String {
    fill_file(problem, Vec::new(), Random::new(seed.into()), cases)
}

/// An input file that begins with the trap cases, and goes on with random ones.
pub fn generate_with_traps(problem: Problem, seed: u32, cases: usize) -> String {
    let mut random = Random::new(seed.into());
    let traps = match problem {
        Problem::Gap => traps::deals(&mut random),
        Problem::Cube => traps::cubes(&mut random),
    };
    fill_file(problem, traps, random, cases)
}

fn fill_file(problem: Problem, first: Vec<String>, mut random: Random, cases: usize) -> String {
    let random_cases = std::iter::repeat_with(|| match problem {
        Problem::Gap => deal_text(random_deal(&mut random).iter().map(|card| card.number(RANKS))),
        Problem::Cube => net_text(&random_cube(&mut random), SAMPLE_COLOURS),
    });
    let mut file = format!("{cases}\n");
    for (index, text) in first.into_iter().chain(random_cases).take(cases).enumerate() {
        // The problems' samples have a blank line above every case except the first cube.
        if index > 0 || problem == Problem::Gap {
            file.push('\n');
        }
        file.push_str(&text);
    }
    file
}

fn random_deal(random: &mut Random) -> Vec<Card> {
    if random.below(WON_DEAL_ONE_IN) > 0 {
        return deal(random.next_u64() as u32, RANKS);
    }
    // With each suit in order and its ace last, the deal is won as soon as the aces move.
    let row = |suit| (2..=RANKS).chain([1]).map(move |rank| Card { suit, rank });
    (1..=ROWS as u8).flat_map(row).collect()
}

fn random_cube(random: &mut Random) -> Cube {
    let length = random.below(LONGEST_SCRAMBLE + 1);
    let mut turns: Vec<Turn> = Vec::new();
    while turns.len() < length {
        let turn = TURNS[random.below(TURNS.len())];
        if turns.last() != Some(&turn.inverse()) {
            turns.push(turn);
        }
    }
    Cube::SOLVED.after(&turns)
}
