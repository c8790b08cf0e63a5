//! Decides all 54 stickers together, as the cheapest assignment of real pieces to places.

mod assign;
mod guess;
mod lighting;
mod mounting;
mod repeats;
mod search;
mod verdict;

use super::numbers::{least, list, ranking, sum};
use super::{CENTRE, Decision, Samples};
use crate::cube::Colour;
use lighting::COLOURS;
use repeats::{Groups, SAME, SIMILAR};
use verdict::{Verdict, judge};

/// A cube is read without a doubt when every other costs this much more: it is e to this power
/// times as likely.
const MARGIN: f32 = 7.0;
/// Where there are more than six faces: among how many the six are sought, and in how many tries.
const MOST_FACES: usize = 10;
const MOST_TRIES: usize = 3;

/// Whether two pictures show the same face the same way up.
pub(super) fn is_same_view(one: &Samples, other: &Samples) -> bool {
    repeats::Match::new(one, other, 0).unlikeness < SAME
}

/// The cube that these faces show. They come in the order shown, any way up, and may repeat.
pub fn decide(pictures: &[Samples]) -> Decision {
    if pictures.is_empty() {
        return Decision::default();
    }
    let colours = guess::cheapest(&guess::lighting(pictures, false).costs());
    let centres = list(pictures.len(), |picture| colours[9 * picture + CENTRE]);
    let mut groups = Groups::new(pictures);
    // Six groups may be six faces however alike they look, which only the pieces can tell.
    groups.join(COLOURS, &centres, [SAME, SIMILAR]);
    groups.join(0, &centres, [0.2 * SAME; 2]);
    if groups.count >= COLOURS {
        let (leaders, verdict) = likeliest_six(&groups, &colours, &centres);
        let decision = Decision {
            reading: Some(verdict.reading),
            ..faces(&groups, &leaders, &verdict.labels)
        };
        if verdict.is_misfit {
            groups.join(0, &centres, [SAME, SIMILAR]);
        }
        if groups.count >= COLOURS {
            return decision;
        }
    }
    groups.join(0, &centres, [SAME, SIMILAR]);
    let leaders = groups.leaders();
    let costs = guess::lighting(&groups.samples(&leaders), false).costs();
    let (mut labels, centres) =
        (guess::cheapest(&costs), guess::order(guess::centre_orders(&costs)[0]));
    for face in 0..leaders.len() {
        labels[9 * face + CENTRE] = centres[face];
    }
    faces(&groups, &leaders, &labels)
}

#[inline(never)]
fn faces(groups: &Groups, leaders: &[usize], labels: &[u8]) -> Decision {
    let number =
        |picture: usize| leaders.iter().position(|&leader| leader == groups.leader_of[picture]);
    Decision {
        reading: None,
        faces: list(leaders.len(), |face| letters(&labels[9 * face..])),
        face_numbers: list(groups.leader_of.len(), number),
    }
}

/// The leaders of the six groups that make the best cube, and that cube. The others are spoilt
/// pictures, or of something else.
fn likeliest_six(groups: &Groups, colours: &[u8], centres: &[u8]) -> (Vec<usize>, Verdict) {
    let mut leaders = groups.leaders();
    while leaders.len() > MOST_FACES {
        // The earliest face whose centre is the commonest colour has most likely been retaken.
        let count = leaders.len();
        let differ =
            |one: usize, other: usize| f32::from(centres[leaders[one]] != centres[leaders[other]]);
        let surplus = least(&list(count, |one| sum(count, |other| differ(one, other)))).0;
        leaders.remove(surplus);
    }
    let imbalances = list(1 << leaders.len(), |set| imbalance(&subset(&leaders, set), colours));
    let mut best: Option<(Vec<usize>, Verdict)> = None;
    for &set in ranking(&imbalances).iter().take(MOST_TRIES) {
        let six = subset(&leaders, set);
        if six.len() == COLOURS && best.as_ref().is_none_or(|best| best.1.is_misfit) {
            let verdict = judge(&groups.samples(&six));
            if best.as_ref().is_none_or(|best| verdict.cost < best.1.cost) {
                best = Some((six, verdict));
            }
        }
    }
    best.expect("there are at least six groups")
}

#[inline(never)]
fn subset(items: &[usize], set: usize) -> Vec<usize> {
    let mut subset = Vec::new();
    for (at, &item) in items.iter().enumerate() {
        if set >> at & 1 == 1 {
            subset.push(item);
        }
    }
    subset
}

/// How far some pictures are from being six that hold each colour as often as a cube does.
fn imbalance(pictures: &[usize], colours: &[u8]) -> f32 {
    let mut surplus = [-4.0_f32; 3 * COLOURS];
    for index in 0..9 * pictures.len() {
        let (cell, colour) = (index % 9, colours[9 * pictures[index / 9] + index % 9]);
        surplus[guess::kind_and_colour(cell, colour.into())] +=
            if cell == CENTRE { 4.0 } else { 1.0 };
    }
    if pictures.len() == COLOURS {
        sum(surplus.len(), |at| surplus[at].abs())
    } else {
        f32::INFINITY
    }
}

#[inline(never)]
fn letters<const COUNT: usize>(colours: &[u8]) -> [Colour; COUNT] {
    let mut letters = [Colour::White; COUNT];
    for (letter, &colour) in letters.iter_mut().zip(colours) {
        *letter = Colour::ALL[usize::from(colour)];
    }
    letters
}
