//! These build some blocks of the smallest and the largest rung. With `WHOLE_TABLES` set, as the
//! benchmark does, they build every block of every rung.

use super::*;
use crate::cube::coordinates::TurnSet;
use crate::cube::coordinates::tests::{COORDINATES, packed_after, random_walk};
use crate::cube::tables::View;
use crate::cube::tables::tests::{METRICS, full_view, reference_runs};
use crate::cube::{Cube, Turn};
use crate::random::Random;
use std::sync::LazyLock;

fn is_whole() -> bool {
    std::env::var_os("WHOLE_TABLES").is_some()
}

/// The blocks from 0 up to this are built. The others hold zeros, which rule nothing out.
fn built_blocks() -> usize {
    if is_whole() { DeepTableSize::BLOCKS } else { 8 }
}

pub static DEEP: LazyLock<Vec<Deep>> = LazyLock::new(|| {
    let build = |rung| {
        let mut deep = Deep::open(rung, open_private_store, &COORDINATES).ok().unwrap();
        while deep.store.blocks_done() < built_blocks() {
            deep.grow(&COORDINATES).ok().unwrap();
            // The allocator needs a little more than the builder holds.
            let held = deep.builder.as_ref().map_or(0, Builder::bytes);
            assert!(held + MIB < DeepTableSize::WORKING_BYTES, "the builder holds {held} bytes");
        }
        deep
    };
    let rungs = METRICS.into_iter().flat_map(DeepTableSize::all);
    rungs.filter(|rung| is_whole() || rung.bits_per_coset != 16).map(build).collect()
});

/// What the table says of a cube, and of that cube with a quarter turn of U or D before it: first at
/// the inner radius, then at the outer.
fn answers(deep: &Deep, cube: &Packed) -> [[bool; 2]; 2] {
    let (index, bits) = deep.locate(cube, &COORDINATES);
    let mut word = [index];
    deep.gather(&mut word);
    deep.is_beyond(word[0], bits)
}

fn radii(deep: &Deep) -> [u8; 2] {
    [deep.rung.radius() - 1, deep.rung.radius()]
}

fn is_built(cube: &Packed) -> bool {
    COORDINATES.cosets.place(COORDINATES.cosets.of(cube)).class() < built_blocks()
}

/// Whether plain search finds a way of `moves` steps, or an even number fewer in quarter turns and any
/// fewer otherwise, to a cube of the domino subgroup whose tetrads are apart.
fn reaches_the_group(view: &View, cube: &Cube, moves: u8, steps: TurnSet, last: usize) -> bool {
    let mut bound = [0];
    let cosets = &view.coordinates.cosets;
    let coset = cosets.of(&Packed::new(cube));
    view.bounds(moves, &[cosets.place(coset)], &mut bound);
    let tetrad = |corner: u8| [0, 2, 5, 7].contains(&corner);
    let is_home = |place: u8| tetrad(place) == tetrad(cube.corners[usize::from(place)]);
    let is_apart = (1..8).all(|place| is_home(place) == is_home(0));
    if coset == Default::default()
        && is_apart
        && (view.metric == Metric::Half || moves.is_multiple_of(2))
    {
        return true;
    }
    let goes_on = |turn| {
        let steps = TurnSet::steps_after(view.metric, turn, turn == last);
        reaches_the_group(view, &cube.turn(Turn::from_index(turn)), moves - 1, steps, turn)
    };
    moves > 0 && bound[0] <= moves && steps.into_iter().any(goes_on)
}

#[test]
fn the_deep_table_agrees_with_plain_search() {
    for deep in DEEP.iter() {
        let (view, mut random) = (full_view(deep.rung.metric), Random::new(7));
        let cubes = std::iter::repeat_with(|| Cube::random(&mut random));
        let mut counts = [[0; 2]; 2];
        for cube in cubes.filter(|cube| is_built(&Packed::new(cube))).take(150) {
            let steps = TurnSet::steps(view.metric);
            let is_near =
                radii(deep).map(|moves| reaches_the_group(&view, &cube, moves, steps, usize::MAX));
            let packed = Packed::new(&cube);
            let [is_beyond, _] = answers(deep, &packed);
            for ring in 0..2 {
                assert!(!(is_near[ring] && is_beyond[ring]), "{:?} rules out {cube}", deep.rung);
                counts[ring][usize::from(is_beyond[ring])] += 1;
            }
            // A split with a bit to itself is told exactly.
            let symmetry = COORDINATES.cosets.place(COORDINATES.cosets.of(&packed)).symmetry();
            let split = deep.tetrads.of(&packed, symmetry)[0];
            if deep.rung.bits_per_coset == 32 && (4..17).contains(&split) {
                assert_eq!(is_beyond[1], !is_near[1], "{:?} on {cube}", deep.rung);
            }
        }
        let is_varied = counts[1].iter().all(|&count| count > 15) && counts[0][1] > counts[1][1];
        assert!(is_varied, "{:?} gave {counts:?}", deep.rung);
    }
}

#[test]
fn every_cube_within_the_radius_is_kept_and_neighbours_agree() {
    let turn_cubes = &COORDINATES.symmetries.turn_cubes;
    for deep in DEEP.iter() {
        let steps = TurnSet::steps(deep.rung.metric);
        for seed in 0..8_000 {
            for (ring, radius) in radii(deep).into_iter().enumerate() {
                let length = usize::from(radius) - 1 - seed as usize % 3 * 2;
                let near = packed_after(&random_walk(seed, length, steps));
                let is_kept = |turn| !answers(deep, &near.then(&turn_cubes[turn]))[0][ring];
                assert!(steps.into_iter().all(is_kept));
            }
            let cube = Packed::new(&Cube::random(&mut Random::new(seed)));
            let [own, turned] = answers(deep, &cube);
            for turn in TurnSet::DOMINO {
                let expected = if turn % 3 == 1 { own } else { turned };
                assert_eq!(answers(deep, &turn_cubes[turn].then(&cube))[0], expected);
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn no_run_of_the_reference_solutions_is_ruled_out() {
    for deep in DEEP.iter() {
        for (ring, radius) in radii(deep).into_iter().enumerate() {
            for cube in reference_runs(deep.rung.metric, radius.into()) {
                for axis in &COORDINATES.symmetries.axes {
                    assert!(!answers(deep, &axis.rotate(&cube))[0][ring]);
                }
            }
        }
    }
}

/// Saved blocks carry the version, so that a table of another layout is never believed.
#[test]
fn the_layout_changes_only_with_the_version() {
    let digest = |deep: &Deep| {
        let mut words: Vec<u32> = (0..8 * deep.rung.block_words() as u32).collect();
        deep.gather(&mut words);
        words.iter().fold(0_u32, |sum, word| (sum ^ word).wrapping_mul(0x9E37_79B1).rotate_left(13))
    };
    let digests: Vec<_> =
        DEEP.iter().filter(|deep| deep.rung.bits_per_coset != 16).map(digest).collect();
    assert_eq!(
        (DeepTableSize::VERSION, digests),
        (2, vec![2278393428, 1640688654, 3872341886, 2164649057])
    );
}
