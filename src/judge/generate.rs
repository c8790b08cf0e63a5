//! Makes input files of random cases from a seed.
//!
//! A seed must give the same cases in every release, so the order of the random draws here must
//! never change. Asking for more cases gives the same first ones.

use super::case::Problem;
use super::cube::{MAX_TURNS, NET_ORDER, ROW_LENGTHS, TURNS};
use super::gap::RANKS;
use crate::cube::{Cube, Turn};
use crate::gap::{Card, ROWS, deal};
use crate::random::Random;
use std::fmt::Write;

/// One deal in this many is already won when its aces move, which programs often get wrong.
const WON_DEAL_ONE_IN: usize = 25;
/// Scrambles go past the problem's limit on turns, to test that a program answers -1 for those.
const LONGEST_SCRAMBLE: usize = MAX_TURNS + 2;
/// The colours of the problem's sample, for the faces U R F D L B.
const COLOURS: [char; 6] = ['w', 'b', 'g', 'y', 'r', 'o'];

/// An input file of random cases.
pub fn generate(problem: Problem, seed: u32, cases: usize) -> String {
    let mut random = Random::new(seed.into());
    let mut file = format!("{cases}\n");
    for case in 0..cases {
        // The problems' samples have a blank line above every case except the first cube.
        if case > 0 || problem == Problem::Gap {
            file.push('\n');
        }
        match problem {
            Problem::Gap => print_deal(&random_deal(&mut random), &mut file),
            Problem::Cube => print_net(&random_cube(&mut random), &mut file),
        }
    }
    file
}

fn random_deal(random: &mut Random) -> Vec<Card> {
    if random.below(WON_DEAL_ONE_IN) > 0 {
        return deal(random.next_u64() as u32, RANKS);
    }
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

fn print_deal(cards: &[Card], file: &mut String) {
    for (card, place) in cards.iter().zip(1..) {
        _ = write!(file, "{}{}", card.number(RANKS), if place % RANKS == 0 { '\n' } else { ' ' });
    }
}

fn print_net(cube: &Cube, file: &mut String) {
    let facelets = cube.facelets();
    let mut stickers = NET_ORDER.iter();
    for length in ROW_LENGTHS {
        file.push_str(if length == ROW_LENGTHS[0] { "      " } else { "" });
        for &sticker in stickers.by_ref().take(length) {
            file.push(COLOURS[facelets[usize::from(sticker)] as usize]);
            file.push(' ');
        }
        file.pop();
        file.push('\n');
    }
}
