//! What a player needs besides a solution: a plan, advice, and a review of a game.

use super::options::{Limits, options};
use super::reading::read_layout;
use super::replay::gap_moves;
use super::results::Stats;
use super::solve_gap::{gap_limits, known_win};
use super::task::{Started, task};
use super::values::{FromJs, Layout, PlayedMoves, field, to_js};
use crate::error::Result;
use crate::gap::{
    self, Advice, Card, Cell, Move as GapMove, Plan, Planner, Review, Rules, Verdict,
};
use crate::search::{Search, Status, Stop};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

options! {
    pub struct PlanOptions {
        rules: Rules = choice(),
        /// A win that is already known. It is the first plan.
        known: PlayedMoves = unchecked(),
        ..limits: Limits<GapPlan>,
    }
}

#[derive(Serialize, Tsify)]
pub struct GapPlan {
    rules: Rules,
    /// Whether this deal can be won. If it is `"solved"`, `moves` win.
    #[tsify(type = "Exclude<Status, \"none_within\">")]
    status: Status,
    moves: Vec<GapMove>,
    length: usize,
    /// The cards in sequence from the start of their rows after `moves`, aces not counted.
    placed: usize,
    /// What `placed` is in a win.
    cards: usize,
    /// True only on proof that no play places more, and none places as many in fewer moves.
    optimal: bool,
    /// No win is shorter; `null` when unsolvable.
    lower_bound: Option<u32>,
    /// `null` when the search finished.
    stopped_by: Option<Stop>,
    stats: Stats,
}

pub fn start_plan(layout: Layout, options: PlanOptions) -> Result<Started<GapPlan>> {
    let (budget, memory_bytes) = gap_limits(&options.limits)?;
    let board = read_layout(&layout, options.rules)?.board;
    let mut planner = Planner::new(board, memory_bytes);
    planner.offer(&known_win(board, &options.known)?);
    Ok(task(planner, budget, move |run| {
        let (outcome, Plan { moves, placed, optimal }) = (run.job.outcome(), run.job.plan());
        to_js(&GapPlan {
            rules: board.rules(),
            status: outcome.status,
            length: moves.len(),
            moves,
            placed,
            cards: board.cards_to_place(),
            optimal,
            lower_bound: outcome.lower_bound,
            stopped_by: run.stopped_by().filter(|_| !optimal),
            stats: Stats::of(run),
        })
    }))
}

options! {
    pub struct AdviceOptions {
        rules: Rules = choice(),
        ..limits: Limits<GapAdvice>,
    }
}

#[derive(Serialize, Tsify)]
struct AdvisedMove {
    card: Card,
    from: Cell,
    to: Cell,
    /// Whether the game can be won after this move.
    #[tsify(type = "Exclude<Status, \"none_within\">")]
    status: Status,
    /// The shortest win found that starts with this move, counting it; `null` unless solved.
    length: Option<u32>,
    /// True only on proof that no win that starts with this move is shorter.
    optimal: bool,
    /// The most cards that a play found after this move leaves in sequence, as in `plan_gap`.
    placed: usize,
    /// True only on proof that no play that starts with this move places more.
    most_placed: bool,
}

#[derive(Serialize, Tsify)]
pub struct GapAdvice {
    rules: Rules,
    /// Every legal move, gap by gap in reading order.
    moves: Vec<AdvisedMove>,
    /// `null` when the search finished.
    stopped_by: Option<Stop>,
    stats: Stats,
}

pub fn start_advice(layout: Layout, options: AdviceOptions) -> Result<Started<GapAdvice>> {
    let (budget, memory_bytes) = gap_limits(&options.limits)?;
    let board = read_layout(&layout, options.rules)?.board;
    Ok(task(Advice::new(board, memory_bytes), budget, move |run| {
        let mut moves = Vec::new();
        for ((gap::Move { card, from, to }, outcome), plan) in
            run.job.outcomes().into_iter().zip(run.job.plans())
        {
            let (status, length, optimal) = (outcome.status, outcome.length, outcome.is_optimal());
            let (placed, most_placed) = (plan.placed, plan.optimal || status == Status::Solved);
            moves.push(AdvisedMove {
                card,
                from,
                to,
                status,
                length,
                optimal,
                placed,
                most_placed,
            });
        }
        let (stopped_by, stats) = (run.stopped_by(), Stats::of(run));
        to_js(&GapAdvice { rules: board.rules(), moves, stopped_by, stats })
    }))
}

#[derive(Tsify)]
pub struct GapGame {
    layout: Layout,
    moves: PlayedMoves,
}

impl FromJs for GapGame {
    fn read(game: &JsValue) -> Result<Self> {
        Ok(Self { layout: field(game, "layout").into(), moves: field(game, "moves").into() })
    }
}

options! {
    pub struct ReviewOptions {
        rules: Rules = choice(),
        ..limits: Limits<GapReview>,
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
enum GameVerdict {
    Winnable,
    Lost,
    LostFromStart,
    Unknown,
}

#[derive(Serialize, Tsify)]
pub struct GapReview {
    rules: Rules,
    verdict: GameVerdict,
    /// The index of the move that lost the game; `null` unless that is proved.
    losing_move: Option<u32>,
    /// `null` when the search finished.
    stopped_by: Option<Stop>,
    stats: Stats,
}

pub fn start_review(game: GapGame, options: ReviewOptions) -> Result<Started<GapReview>> {
    let (budget, memory_bytes) = gap_limits(&options.limits)?;
    let board = read_layout(&game.layout, options.rules)?.board;
    let review = Review::new(board, &gap_moves(board, &game.moves)?, memory_bytes)?;
    Ok(task(review, budget, move |run| {
        let (verdict, losing_move) = match run.job.verdict() {
            Verdict::Winnable => (GameVerdict::Winnable, None),
            Verdict::Lost { by } => (GameVerdict::Lost, by.map(|index| index as u32)),
            Verdict::LostFromStart => (GameVerdict::LostFromStart, None),
            Verdict::Unknown => (GameVerdict::Unknown, None),
        };
        let (stopped_by, stats) = (run.stopped_by(), Stats::of(run));
        to_js(&GapReview { rules: board.rules(), verdict, losing_move, stopped_by, stats })
    }))
}
