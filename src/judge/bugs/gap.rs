//! The known bugs of programs for Gap. Most are tested by running a contest program that has them.

use super::{Bug, Observation, Suspect};
use crate::judge::case::CaseInput;
use crate::judge::gap::{COLUMNS, Cells, RANKS, WON, cells_of};
use crate::search::{MIB, Visited};
use std::collections::VecDeque;

/// A simulated program has room for about 90,000 boards. If it needs more, it is taken to give the
/// right answer.
const MEMORY_BYTES: usize = 4 * MIB;

/// What is wrong with a simulated program.
#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    /// A gap after a gap takes the successor of the nearest card to its left.
    LooksPastGaps,
    /// At a gap after a gap, it stops looking for moves.
    StopsAfterGap,
    /// A 7 is followed by the next suit's card of this rank.
    NextSuitAfterSeven(u8),
    /// At a gap after a 7, it stops looking for moves.
    StopsAfterSeven,
    /// It stops at both of these kinds of gap.
    StopsAtDeadGap,
    IgnoresGapsInLastColumn,
    IgnoresCardsInLastColumn,
    FirstGapOnly,
    /// It answers with the first win of a depth-first search.
    DepthFirst {
        is_first_gap_first: bool,
    },
    /// Its visited table holds only a key of each board.
    Key(FoldedKey),
}

pub fn solved_at_start() -> Suspect {
    miscounts(Bug::SolvedAtStart, |length| (length > 0).then_some(length))
}

/// The bugs to test for, in order. The first that explains a program's answers is reported. Those
/// that spoil the fewest deals come first, since they are the least likely to match by chance.
pub fn suspects() -> Vec<Suspect> {
    let simulated = |bug, flaw| Suspect::new(bug, move |seen| is_answer_of(flaw, seen));
    let base_two = FoldedKey::all().filter(|key| key.base == 2 && key.digits == Digits::Number);
    let mut suspects =
        Vec::from_iter(base_two.map(|key| simulated(Bug::KeyCollision, Flaw::Key(key))));
    suspects.extend([
        miscounts(Bug::OffByOne, |length| Some(length + 1)),
        miscounts(Bug::OffByOne, |length| Some(length + usize::from(length > 0))),
        miscounts(Bug::OffByOne, |length| length.checked_sub(1)),
        miscounts(Bug::OffByOne, |length| Some(length.saturating_sub(1))),
        miscounts(Bug::CountsAces, |length| Some(length + 4)),
        Suspect::new(Bug::ZeroForUnsolvable, |seen| {
            seen.answer.length == seen.case.length.or(Some(0))
        }),
        simulated(Bug::LastColumn, Flaw::IgnoresGapsInLastColumn),
        simulated(Bug::LastColumn, Flaw::IgnoresCardsInLastColumn),
        simulated(Bug::GapAfterGap, Flaw::LooksPastGaps),
        simulated(Bug::GapAfterGap, Flaw::StopsAfterGap),
        simulated(Bug::GapAfterSeven, Flaw::NextSuitAfterSeven(1)),
        simulated(Bug::GapAfterSeven, Flaw::NextSuitAfterSeven(2)),
        simulated(Bug::GapAfterSeven, Flaw::StopsAfterSeven),
        simulated(Bug::GapAfterGap, Flaw::StopsAtDeadGap),
        simulated(Bug::NotShortest, Flaw::DepthFirst { is_first_gap_first: true }),
        simulated(Bug::NotShortest, Flaw::DepthFirst { is_first_gap_first: false }),
        simulated(Bug::FirstGapOnly, Flaw::FirstGapOnly),
        keeps_visited(0),
        keeps_visited(1),
        Suspect::new(Bug::KeyCollision, could_be_collision),
    ]);
    suspects
}

/// A bug that turns each right length into `count` of it.
fn miscounts(bug: Bug, count: fn(usize) -> Option<usize>) -> Suspect {
    Suspect::new(bug, move |seen| seen.answer.length == seen.case.length.and_then(count))
}

/// Once the won board is in the visited table, no later search can reach it. It gets there with the
/// first win of at least `length` moves, since some programs test the start before they store it.
fn keeps_visited(length: usize) -> Suspect {
    Suspect::new(Bug::VisitedNotCleared, move |seen| {
        // `None` is less than any `Some`, so the won board is also reachable before the first win.
        let is_reachable = |&right: &usize| right == 0 || seen.longest_before < Some(length);
        seen.answer.length == seen.case.length.filter(is_reachable)
    })
}

/// Whether a collision loses a solution depends on details of the program, such as its order of
/// moves. So here each wrong answer may match another key, and a right answer rules nothing out.
fn could_be_collision(seen: &Observation) -> bool {
    match (seen.answer.length, seen.case.length) {
        (given, right) if given == right => true,
        (_, None) => false,
        (Some(given), Some(right)) if given < right => false,
        _ => FoldedKey::all().any(|key| is_answer_of(Flaw::Key(key), seen)),
    }
}

/// Whether the usual contest program, a breadth-first search with a visited table, gives the
/// observed answer if it has this flaw.
fn is_answer_of(flaw: Flaw, seen: &Observation) -> bool {
    let CaseInput::Gap(board) = &seen.case.puzzle else { return false };
    let mut visited = Visited::new(KEY_WORDS, false, MEMORY_BYTES);
    let mut frontier = VecDeque::from([(cells_of(board), 0)]);
    while let Some((cells, length)) = frontier.pop_front() {
        if cells == WON {
            return seen.answer.length == Some(length);
        }
        let key = key_of(&cells, flaw);
        if visited.find(&key).is_some() {
            continue;
        }
        if visited.push(&key, 0).is_err() {
            return seen.answer.length == seen.case.length;
        }
        let mut successors = successors(&cells, flaw);
        if flaw == (Flaw::DepthFirst { is_first_gap_first: true }) {
            successors.reverse();
        }
        for next in successors {
            match flaw {
                Flaw::DepthFirst { .. } => frontier.push_front((next, length + 1)),
                _ => frontier.push_back((next, length + 1)),
            }
        }
    }
    seen.answer.length.is_none()
}

fn successors(cells: &Cells, flaw: Flaw) -> Vec<Cells> {
    let is_in_last_column = |cell: usize| cell % COLUMNS == COLUMNS - 1;
    let mut successors = Vec::new();
    for gap in (0..cells.len()).filter(|&cell| cells[cell] == 0 && cell % COLUMNS > 0) {
        let left = match flaw {
            Flaw::LooksPastGaps => *cells[..gap].iter().rfind(|&&card| card > 0).unwrap_or(&0),
            _ => cells[gap - 1],
        };
        // A card's number is 10 × suit + rank, and a gap is 0.
        let wanted = match (left % 10, flaw) {
            (0, Flaw::StopsAfterGap) | (RANKS, Flaw::StopsAfterSeven) => break,
            (0 | RANKS, Flaw::StopsAtDeadGap) => break,
            (RANKS, Flaw::NextSuitAfterSeven(rank)) => left - RANKS + 10 + rank,
            (0 | RANKS, _) => continue,
            _ => left + 1,
        };
        let Some(from) = cells.iter().position(|&card| card == wanted) else { continue };
        let is_overlooked = match flaw {
            Flaw::IgnoresGapsInLastColumn => is_in_last_column(gap),
            Flaw::IgnoresCardsInLastColumn => is_in_last_column(from),
            Flaw::FirstGapOnly => !successors.is_empty(),
            _ => false,
        };
        if !is_overlooked {
            let mut next = *cells;
            next.swap(from, gap);
            successors.push(next);
        }
    }
    successors
}

const KEY_WORDS: usize = size_of::<Cells>() / size_of::<u32>();

fn key_of(cells: &Cells, flaw: Flaw) -> [u32; KEY_WORDS] {
    let mut bytes = *cells;
    if let Flaw::Key(folded) = flaw {
        bytes.fill(0);
        bytes[..size_of::<u64>()].copy_from_slice(&folded.of(cells).to_le_bytes());
    }
    std::array::from_fn(|word| u32::from_le_bytes(bytes.as_chunks().0[word]))
}

/// The hash `key = base × key + digit`, in one of the forms in which contest programs write it.
#[derive(Clone, Copy, PartialEq)]
struct FoldedKey {
    base: u64,
    digits: Digits,
    /// Whether the first column, which holds the aces, is part of the key.
    has_aces: bool,
    is_backwards: bool,
}

/// How a card is turned into the digits of a key.
#[derive(Clone, Copy, PartialEq)]
enum Digits {
    /// Its number in the input, from 11 to 47.
    Number,
    /// Its place in the deck, from 1 to 28.
    Place,
    SuitThenRank,
    RankThenSuit,
}

impl FoldedKey {
    fn all() -> impl Iterator<Item = Self> {
        use Digits::*;
        #[rustfmt::skip]
        const NUMBERINGS: [(u64, Digits); 12] = [
            (2, Number), (3, Number), (4, Number), (7, Number),
            (2, Place), (3, Place), (4, Place), (7, Place),
            (2, SuitThenRank), (3, SuitThenRank), (2, RankThenSuit), (3, RankThenSuit),
        ];
        NUMBERINGS.into_iter().flat_map(|(base, digits)| {
            [(true, false), (false, false), (true, true), (false, true)]
                .map(|(has_aces, is_backwards)| Self { base, digits, has_aces, is_backwards })
        })
    }

    fn of(self, cells: &Cells) -> u64 {
        let append = |key: u64, digit: u8| key.wrapping_mul(self.base).wrapping_add(digit.into());
        (0..cells.len())
            .map(|cell| if self.is_backwards { cells.len() - 1 - cell } else { cell })
            .filter(|cell| self.has_aces || cell % COLUMNS > 0)
            .fold(0, |key, cell| {
                let (suit, rank) = (cells[cell] / 10, cells[cell] % 10);
                match self.digits {
                    Digits::Number => append(key, cells[cell]),
                    Digits::Place => append(key, suit.saturating_sub(1) * RANKS + rank),
                    Digits::SuitThenRank => append(append(key, suit), rank),
                    Digits::RankThenSuit => append(append(key, rank), suit),
                }
            })
    }
}
