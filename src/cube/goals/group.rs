//! Everything that some moves can do, as a chain of stabilisers (Schreier and Sims, in Knuth's
//! form). It tells whether a goal can be reached without looking for the moves.

use super::{Arrangement, Goal, MoveSet, bits, goal, has, places};

/// A goal that fixes its pieces takes one step for each place. Only loose goals take more.
const MOST_STEPS: u32 = 20_000;

/// The moves' effects that leave the places of all earlier levels alone.
struct Level {
    /// A sticker of this level's place.
    sticker: usize,
    generators: Vec<Arrangement>,
    /// One effect for each position to which `sticker` can go.
    ways: Vec<Arrangement>,
}

pub struct Group {
    pub moves: MoveSet,
    levels: Vec<Level>,
}

pub enum Reach {
    /// A cube that meets the goal and that the moves can make.
    Possible(Arrangement),
    Impossible,
    Undecided,
}

impl Group {
    /// The places that `goal` constrains come first, so that a dead end shows early.
    pub fn new(moves: MoveSet, goal: &Goal) -> Self {
        let mut levels = Vec::new();
        for part in [
            places::ALL_CENTRES,
            goal.constrained & places::WHOLE,
            places::WHOLE & !goal.constrained,
        ] {
            for place in bits(part) {
                let (sticker, ways) = (places::stickers(place)[0], vec![Arrangement::SOLVED]);
                levels.push(Level { sticker, generators: Vec::new(), ways });
            }
        }
        for next in moves.list() {
            add_generator(&mut levels, next.effect());
        }
        Self { moves, levels }
    }

    pub fn reach(&self, start: &Arrangement, goal: &Goal) -> Reach {
        let mut steps_left = MOST_STEPS;
        match fill(&self.levels, &start.inverse(), goal, &mut steps_left) {
            Some(end) => Reach::Possible(end),
            None if steps_left == 0 => Reach::Undecided,
            None => Reach::Impossible,
        }
    }
}

impl Level {
    /// `effect` without what it does to this level's sticker, if a known way does that.
    #[inline(never)]
    fn strip(&self, effect: &Arrangement) -> Option<Arrangement> {
        let position = effect.position(self.sticker);
        let way = self.ways.iter().find(|way| way.position(self.sticker) == position)?;
        Some(effect.then(&way.inverse()))
    }
}

fn add_generator(levels: &mut [Level], effect: &Arrangement) {
    if levels.iter().try_fold(*effect, |rest, level| level.strip(&rest)).is_some() {
        return;
    }
    levels[0].generators.push(*effect);
    for way in 0..levels[0].ways.len() {
        add_way(levels, &levels[0].ways[way].then(effect));
    }
}

fn add_way(levels: &mut [Level], effect: &Arrangement) {
    if let Some(rest) = levels[0].strip(effect) {
        return add_generator(&mut levels[1..], &rest);
    }
    levels[0].ways.push(*effect);
    for generator in 0..levels[0].generators.len() {
        add_way(levels, &effect.then(&levels[0].generators[generator]));
    }
}

/// Brings a piece that fits to each level's place in turn. `homes` has each position's sticker.
fn fill(
    levels: &[Level],
    homes: &Arrangement,
    goal: &Goal,
    steps_left: &mut u32,
) -> Option<Arrangement> {
    *steps_left = steps_left.checked_sub(1)?;
    let Some((level, later)) = levels.split_first() else {
        return Some(homes.inverse()).filter(|end| !goal.pairs_tetrads || goal::tetrads_agree(end));
    };
    level.ways.iter().find_map(|way| {
        let arrival = homes.position(way.position(level.sticker));
        let fits = has(goal.allowed[arrival], level.sticker);
        if fits { fill(later, &way.then(homes), goal, steps_left) } else { None }
    })
}
