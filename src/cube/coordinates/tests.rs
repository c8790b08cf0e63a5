//! Checks every coordinate against the same operation on a whole cube.

use super::*;
use crate::cube::{Cube, Metric, Turn};
use crate::random::Random;
use std::sync::LazyLock;

pub static COORDINATES: LazyLock<Coordinates> = LazyLock::new(Coordinates::new);

fn random_cubes() -> impl Iterator<Item = Cube> {
    (0..200).map(|seed| Cube::random(&mut Random::new(seed)))
}

pub fn random_walk(seed: u64, length: usize, turns: TurnSet) -> Vec<Turn> {
    let (mut random, turns) = (Random::new(seed), turns.map(Turn::from_index).collect::<Vec<_>>());
    (0..length).map(|_| turns[random.below(turns.len())]).collect()
}

pub fn packed_after(turns: &[Turn]) -> PackedCube {
    PackedCube::new(&Cube::SOLVED.after(turns))
}

#[test]
fn packed_cubes_multiply_as_cubes_do() {
    for (first, second) in random_cubes().zip(random_cubes().skip(1)) {
        let (product, first, second) =
            (first.then(&second), PackedCube::new(&first), PackedCube::new(&second));
        assert!(first.then(&second) == PackedCube::new(&product));
        let unoriented = first.unoriented().then_unoriented(&second.unoriented());
        assert!(unoriented == PackedCube::new(&product).unoriented());
    }
}

#[test]
fn each_short_sequence_has_one_spelling() {
    fn sequences(metric: Metric, turns: TurnSet, last: usize, length: u32) -> u64 {
        let after = |turn| {
            sequences(metric, TurnSet::moves_after(metric, turn, turn == last), turn, length - 1)
        };
        if length == 0 { 1 } else { turns.map(after).sum() }
    }
    // No turn has the index 99, so it stands for the lack of an earlier turn.
    let counts = |metric| {
        [1, 2, 3, 4, 5].map(|length| sequences(metric, TurnSet::moves(metric), 99, length))
    };
    // From four half turns on, a few sequences give the same cube.
    assert_eq!(counts(Metric::Half), [18, 243, 3_240, 43_254, 577_368]);
    assert_eq!(counts(Metric::Quarter), [12, 114, 1_068, 10_011, 93_840]);
}

#[test]
fn a_symmetry_maps_a_scramble_turn_by_turn() {
    let symmetries = &COORDINATES.symmetries;
    for (seed, symmetry) in (0..).zip(symmetries.ud_preserving.iter().chain(&symmetries.axes)) {
        let turns = random_walk(seed, 40, TurnSet::ALL);
        let image = |turn: &Turn| Turn::from_index(symmetry.turns[turn.index()].into());
        let images: Vec<Turn> = turns.iter().map(image).collect();
        assert!(symmetry.image(&packed_after(&turns)) == packed_after(&images));
    }
}

#[test]
fn there_are_48_symmetries_and_16_keep_the_domino_turns() {
    let symmetries = &COORDINATES.symmetries;
    let mut turn_maps = symmetries.of(&symmetries.solved);
    turn_maps.sort();
    turn_maps.dedup();
    assert_eq!(turn_maps.len() + 1, 48);
    let keeps = |turns: &&[u8; 18]| TurnSet::DOMINO.mapped(turns) == TurnSet::DOMINO;
    assert_eq!(turn_maps.iter().filter(keeps).count() + 1, 16);
    assert_eq!(symmetries.domino_turns[0b111], TurnSet::ALL);
    assert!(random_cubes().all(|cube| symmetries.of(&PackedCube::new(&cube)).is_empty()));
}

#[test]
fn cosets_turn_as_cubes_do_and_ignore_domino_turns_made_first() {
    let cosets = &COORDINATES.cosets;
    for (seed, cube) in (0..).zip(random_cubes()) {
        let coset = cosets.of(&PackedCube::new(&cube));
        for turn in Turn::all() {
            assert_eq!(
                cosets.neighbours(coset)(turn.index()),
                cosets.of(&PackedCube::new(&cube.turn(turn)))
            );
        }
        let domino = packed_after(&random_walk(seed, 20, TurnSet::DOMINO));
        assert_eq!(cosets.of(&domino.then(&PackedCube::new(&cube))), coset);
    }
}

#[test]
fn a_coset_shares_its_index_with_its_image_and_transitions_follow_turns() {
    let Coordinates { cosets, symmetries, .. } = &*COORDINATES;
    for cube in random_cubes() {
        let index = cosets.index(cosets.of(&PackedCube::new(&cube)));
        let image = symmetries.ud_preserving[index.symmetry()].image(&PackedCube::new(&cube));
        let again = cosets.index(cosets.of(&image));
        assert_eq!((again.class(), again.key(), again.symmetry()), (index.class(), index.key(), 0));
        for turn in TurnSet::ALL {
            let next = cosets.index(cosets.of(&image.then(&symmetries.turn_cubes[turn])));
            let transition = cosets.transition(index.class(), turn, symmetries);
            let (slice, flip) = (index.key() as usize / FLIPS, index.key() as usize % FLIPS);
            let key = cosets.slice_after(&transition, slice) ^ cosets.flip_after(&transition, flip);
            assert_eq!((transition.to_class, key as u32), (next.class(), next.key()));
            assert_eq!(cosets.key_before(&transition, next.key()), index.key());
        }
    }
}

#[test]
fn rows_and_columns_turn_as_cubes_do() {
    let Coordinates { symmetries, corners, edges, .. } = &*COORDINATES;
    for (rows, pieces) in [(corners, PieceKind::Corners), (edges, PieceKind::Edges)] {
        let columns = SliceCoordinate::new(pieces, true, symmetries);
        let mut cube = symmetries.solved;
        let (mut row, mut column) = (rows.of(&cube), columns.of(&cube));
        for turn in random_walk(1, 2_000, TurnSet::DOMINO).into_iter().map(Turn::index) {
            cube = cube.then(&symmetries.turn_cubes[turn]);
            (row, column) = (rows.neighbours(row, symmetries)(turn), columns.moves(column)[turn]);
            assert_eq!((row.class(), column), (rows.of(&cube).class(), columns.of(&cube)));
            let image = symmetries.ud_preserving[row.symmetry()].image(&cube);
            assert_eq!(rows.of(&image).symmetry(), 0);
            assert_eq!(columns.image(column, row.symmetry()), columns.of(&image).into());
        }
    }
}
