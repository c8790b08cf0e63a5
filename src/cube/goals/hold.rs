//! The 24 ways to hold a cube.

use super::Arrangement;
use super::places::Places;
use crate::cube::Face;
use crate::cube::notation::{LayerTurn, Layers};
use crate::cube::stickers::centre_of;
use std::sync::LazyLock;

pub struct Hold {
    /// At most two.
    pub rotations: Vec<LayerTurn>,
    pub effect: Arrangement,
    pub undoing: Arrangement,
}

static HOLDS: LazyLock<Vec<Hold>> = LazyLock::new(|| {
    let unturned = Arrangement::SOLVED;
    let mut holds = vec![Hold { rotations: Vec::new(), effect: unturned, undoing: unturned }];
    let mut from = 0;
    while holds.len() < 24 {
        for index in 0..9 {
            let (face, quarters) = ([Face::U, Face::F, Face::R][index / 3], [1, -1, 2][index % 3]);
            let mut rotations = holds[from].rotations.clone();
            rotations.push(LayerTurn { face, layers: Layers::Whole, quarters });
            let effect = Arrangement::of_turns(&rotations);
            if holds.iter().all(|hold| hold.effect != effect) {
                holds.push(Hold { rotations, effect, undoing: effect.inverse() });
            }
        }
        from += 1;
    }
    holds
});

impl Hold {
    /// As it is; then `y`, `y'` and `y2`; then the others.
    #[inline(never)]
    pub fn all() -> &'static [Self] {
        &HOLDS
    }

    /// The four with the same face up.
    pub fn upright() -> &'static [Self] {
        &Self::all()[..4]
    }

    /// The first that takes the face `from` to `to`.
    #[inline(never)]
    pub fn taking(from: Face, to: Face) -> &'static Self {
        let takes = |hold: &&Self| hold.effect.position(centre_of(from)) == centre_of(to);
        Self::all().iter().find(takes).expect("any face can be turned to any side")
    }

    /// A cube or a move as it is named once the cube is held this way.
    #[inline(never)]
    pub fn view(&self, arrangement: &Arrangement) -> Arrangement {
        self.undoing.then(arrangement).then(&self.effect)
    }

    /// Where these places are then.
    pub fn places(&self, places: Places) -> Places {
        self.effect.places(places)
    }

    /// The reverse of [`Self::places`].
    pub fn places_before(&self, places: Places) -> Places {
        self.undoing.places(places)
    }

    /// The same cube, with its stickers named by the centres as they now lie.
    #[inline(never)]
    pub fn renamed(arrangement: &Arrangement) -> Arrangement {
        let agrees = |hold: &&Self| {
            let agrees_on = |centre| hold.effect.position(centre) == arrangement.position(centre);
            agrees_on(centre_of(Face::U)) && agrees_on(centre_of(Face::F))
        };
        Self::all().iter().find(agrees).expect("centres move as one").undoing.then(arrangement)
    }
}
