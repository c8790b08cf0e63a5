//! Fits the weights in `src/gap/solver/evaluation.rs`.
//!
//! `cargo run --release --example fit_weights -- FIRST_DEAL DEALS MAX_NODES`
//!
//! It plays full decks with the present weights, and pairs each position on the way to a win with
//! others from the same queue. Logistic regression then finds the weights that put the first of
//! each pair ahead. Judge a change by running it again, on other deals, for the wins that it
//! reports.

use fewest::gap::training::{FEATURES, TrainingExample, WEIGHTS, training_examples};
use fewest::gap::{Rules, dealt_board};
use fewest::random::Random;

const RIVALS: usize = 20;
const ROUNDS: usize = 30;
const LEARNING_RATE: f64 = 0.002;
/// The solver's points for one unit of log odds.
const POINTS: f64 = 60.0;

type Vector = [f64; FEATURES];

/// For each pair, the rival's features minus the winner's.
fn add_pairs(examples: &[TrainingExample], random: &mut Random, pairs: &mut Vec<Vector>) {
    for winner in examples.iter().filter(|example| example.is_on_win) {
        let rivals: Vec<_> =
            examples.iter().filter(|it| !it.is_on_win && it.queue == winner.queue).collect();
        for _ in 0..RIVALS.min(rivals.len()) {
            let rival = rivals[random.below(rivals.len())];
            pairs.push(std::array::from_fn(|at| (rival.features[at] - winner.features[at]).into()));
        }
    }
}

fn dot(weights: &Vector, pair: &Vector) -> f64 {
    weights.iter().zip(pair).map(|(weight, feature)| weight * feature).sum()
}

fn fit(pairs: &mut [Vector], random: &mut Random) -> Vector {
    // A feature with large values takes smaller steps.
    let spread: Vector = std::array::from_fn(|at| {
        0.1 + pairs.iter().map(|pair| pair[at] * pair[at]).sum::<f64>() / pairs.len() as f64
    });
    let mut weights = [0.0; FEATURES];
    for round in 1..=ROUNDS {
        random.shuffle(pairs);
        for pair in pairs.iter() {
            let step = LEARNING_RATE / round as f64 / (1.0 + dot(&weights, pair).exp());
            (0..FEATURES).for_each(|at| weights[at] += step * pair[at] / spread[at]);
        }
    }
    weights
}

fn main() {
    let numbers: Vec<u32> = std::env::args().skip(1).map_while(|word| word.parse().ok()).collect();
    let [first, deals, max_nodes] = numbers[..] else {
        eprintln!("Usage: fit_weights FIRST_DEAL DEALS MAX_NODES");
        std::process::exit(2);
    };
    let (mut random, mut pairs, mut wins, mut total) = (Random::new(0), Vec::new(), 0, 0);
    for number in first..first + deals {
        let won = training_examples(dealt_board(number, 13, Rules::Montana), max_nodes.into());
        let Some((examples, nodes)) = won else { continue };
        add_pairs(&examples, &mut random, &mut pairs);
        (wins, total) = (wins + 1, total + nodes);
    }
    println!("The present weights won {wins} of {deals} deals, in {total} nodes.");
    if pairs.is_empty() {
        return;
    }
    let fitted = fit(&mut pairs, &mut random).map(|weight| (weight * POINTS).round());
    for (name, weights) in [("present", WEIGHTS.map(f64::from)), ("fitted", fitted)] {
        let right = pairs.iter().filter(|pair| dot(&weights, pair) > 0.0).count();
        let weights = weights.map(|weight| weight as i32);
        println!("{name:>7}: {weights:?} order {right} of {} pairs rightly", pairs.len());
    }
}
