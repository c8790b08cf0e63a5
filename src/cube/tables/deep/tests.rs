//! Checks the deep table against a plain search and against the reference solutions.
//!
//! To stay quick, these tests build only the first 8 blocks of a few sizes. The proof's tests run the
//! same checks on complete tables. With the environment variable `WHOLE_TABLES` set, these tests
//! build every block of every size.

pub use super::counts::expected as expected_counts;
use super::*;
use crate::cube::coordinates::tests::{COORDINATES, packed_after, random_walk};
use crate::cube::coordinates::{PackedCube, TurnSet};
use crate::cube::tables::tests::{METRICS, full_view, reference_runs};
use crate::cube::tables::{Question, TablePolicy, TableView, Tables};
use crate::cube::{Cube, Turn};
use crate::random::Random;
use crate::search::MIB;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

fn is_whole() -> bool {
    std::env::var_os("WHOLE_TABLES").is_some()
}

/// How many blocks to build. The others hold zeros, which rule nothing out.
fn built_blocks() -> usize {
    if is_whole() { DeepTableSize::BLOCKS } else { 8 }
}

pub static DEEP: LazyLock<Vec<DeepTable>> = LazyLock::new(|| {
    let build = |size| {
        let mut deep = DeepTable::open(size, open_private_buffer, &COORDINATES).ok().unwrap();
        while deep.buffer.blocks_done() < built_blocks() {
            deep.build_step(&COORDINATES).ok().unwrap();
            // The allocator needs a little more than the builder holds.
            let held = deep.builder.as_ref().map_or(0, BlockBuilder::bytes);
            assert!(held + MIB < size.working_bytes(), "{size:?}: the builder holds {held} bytes");
        }
        assert!(deep.check(&COORDINATES).is_ok() && deep.is_complete() == is_whole(), "{size:?}");
        deep
    };
    let sizes = METRICS.into_iter().flat_map(DeepTableSize::all);
    sizes.filter(|size| is_whole() || is_sampled(*size)).map(build).collect()
});

/// Each metric is tested at both depths, and no two of these sizes have the same layout.
fn is_sampled(size: DeepTableSize) -> bool {
    let widths = if size.metric == Metric::Half { [8, 64] } else { [4, 32] };
    widths.contains(&size.bits_per_coset)
}

fn look_up(deep: &DeepTable, cube: &PackedCube) -> PruningValues {
    let index = COORDINATES.cosets.index(COORDINATES.cosets.of(cube));
    let mut found = [PruningValues::NONE];
    deep.read(&[index], &[CornerPlaces::of(cube)], &mut Vec::new(), &mut found);
    found[0]
}

/// Whether each of [`depths`] is ruled out: first for a cube, and then for a quarter turn of U
/// followed by it.
fn ruled_out(deep: &DeepTable, cube: &PackedCube) -> [[bool; 2]; 2] {
    let found = look_up(deep, cube);
    [Question::cube, Question::turned]
        .map(|ask| depths(deep).map(|depth| found.rule_out(ask(depth, Some(deep)))))
}

fn depths(deep: &DeepTable) -> [u8; 2] {
    [deep.size.depth() - 1, deep.size.depth()]
}

fn is_built(deep: &DeepTable, cube: &PackedCube) -> bool {
    COORDINATES.cosets.index(COORDINATES.cosets.of(cube)).class() < deep.buffer.blocks_done()
}

/// Whether a plain search can solve the cube's coset and split within `moves`. In quarter turns,
/// only lengths with the parity of `moves` count.
fn solves_coset_and_split(
    view: &TableView,
    cube: &Cube,
    moves: u8,
    (turns, last): (TurnSet, usize),
    needs_even_corners: bool,
) -> bool {
    let mut bound = [0];
    let cosets = &view.coordinates.cosets;
    let coset = cosets.of(&PackedCube::new(cube));
    view.bounds(moves, &[cosets.index(coset)], &mut bound);
    let tetrad = |corner: u8| [0, 2, 5, 7].contains(&corner);
    let is_home = |place: u8| tetrad(place) == tetrad(cube.corners[usize::from(place)]);
    let are_tetrads_apart = (1..8).all(|place| is_home(place) == is_home(0));
    if coset == Default::default()
        && are_tetrads_apart
        && !(needs_even_corners && cube.is_odd())
        && (view.metric == Metric::Half || moves.is_multiple_of(2))
    {
        return true;
    }
    let goes_on = |turn| {
        let turns = TurnSet::moves_after(view.metric, turn, turn == last);
        solves_coset_and_split(
            view,
            &cube.turn(Turn::from_index(turn)),
            moves - 1,
            (turns, turn),
            needs_even_corners,
        )
    };
    moves > 0 && bound[0] <= moves && turns.into_iter().any(goes_on)
}

/// Runs every check of a table's contents. It needs the reference data.
pub fn check_deep_table(deep: &DeepTable) {
    check_against_plain_search(deep);
    check_near_cubes_and_neighbours(deep);
    check_against_reference_solutions(deep);
    check_coset_bounds(deep);
}

fn check_against_plain_search(deep: &DeepTable) {
    let (view, mut random) = (full_view(deep.size.metric), Random::new(7));
    let cubes = std::iter::repeat_with(|| Cube::random(&mut random));
    // For each of the two depths, how many cubes were kept and how many were ruled out.
    let mut counts = [[0; 2]; 2];
    // With `WHOLE_TABLES`, one size rules out over 90% of all cubes, so it needs a larger sample.
    let sample = if is_whole() { 400 } else { 150 };
    for cube in cubes.filter(|cube| is_built(deep, &PackedCube::new(cube))).take(sample) {
        let turns = TurnSet::moves(view.metric);
        let is_near = depths(deep).map(|moves| {
            solves_coset_and_split(&view, &cube, moves, (turns, usize::MAX), deep.size.is_double())
        });
        let packed = PackedCube::new(&cube);
        let [is_beyond, _] = ruled_out(deep, &packed);
        for which_depth in 0..2 {
            assert!(
                !(is_near[which_depth] && is_beyond[which_depth]),
                "{:?} rules out {cube}",
                deep.size
            );
            counts[which_depth][usize::from(is_beyond[which_depth])] += 1;
        }
        // The value is exact for a split that shares its bit with no other.
        let symmetry = COORDINATES.cosets.index(COORDINATES.cosets.of(&packed)).symmetry();
        let split = deep.tetrads.split(CornerPlaces::of(&packed).codes()[0], symmetry).unwrap();
        let is_far = look_up(deep, &packed).rule_out(Question::coset(depths(deep)[0]));
        let unshared = match (deep.size.bits_per_coset, is_far) {
            (32, true) => 4..31,
            (64, true) => 7..63,
            (64, false) => 7..33,
            _ => 0..0,
        };
        if unshared.contains(&split) {
            assert_eq!(is_beyond[1], !is_near[1], "{:?} on {cube}", deep.size);
        }
    }
    let is_varied = counts[1].iter().all(|&count| count > 15) && counts[0][1] > counts[1][1];
    assert!(is_varied, "{:?} gave {counts:?}", deep.size);
}

fn check_near_cubes_and_neighbours(deep: &DeepTable) {
    let turn_cubes = &COORDINATES.symmetries.turn_cubes;
    let turns = TurnSet::moves(deep.size.metric);
    for seed in 0..8_000 {
        for (which_depth, depth) in depths(deep).into_iter().enumerate() {
            let length = usize::from(depth) - 1 - seed as usize % 3 * 2;
            let near = packed_after(&random_walk(seed, length, turns));
            let is_kept = |turn| !ruled_out(deep, &near.then(&turn_cubes[turn]))[0][which_depth];
            assert!(turns.into_iter().all(is_kept));
        }
        let cube = PackedCube::new(&Cube::random(&mut Random::new(seed)));
        let [own, turned] = ruled_out(deep, &cube);
        for turn in TurnSet::DOMINO {
            let expected = if turn % 3 == 1 { own } else { turned };
            assert_eq!(ruled_out(deep, &turn_cubes[turn].then(&cube))[0], expected);
        }
    }
}

/// In half turns, a coset needs more than a length exactly if it does with every split, so the full coset
/// table must agree. In quarter turns a bit speaks of one parity, and may rule out more.
fn check_coset_bounds(deep: &DeepTable) {
    let (view, mut random) = (full_view(deep.size.metric), Random::new(11));
    let cubes = std::iter::repeat_with(|| PackedCube::new(&Cube::random(&mut random)));
    let indices: Vec<_> = (cubes.filter(|cube| is_built(deep, cube)).take(2_000))
        .map(|cube| COORDINATES.cosets.index(COORDINATES.cosets.of(&cube)))
        .collect();
    for moves in depths(deep) {
        let (mut found, mut expected) = (vec![0; indices.len()], vec![0; indices.len()]);
        deep.coset_bounds(moves, &indices, &mut Vec::new(), &mut found);
        view.bounds(moves, &indices, &mut expected);
        for (found, expected) in found.into_iter().zip(expected) {
            let may_differ = view.metric == Metric::Quarter && found > moves;
            assert!(may_differ || (found > moves) == (expected > moves), "{:?}", deep.size);
        }
    }
}

/// A run of moves from a shortest solution can be solved in just as many, so no length of any run may
/// be ruled out. Nor may a length that is two more, since a move and its inverse can be added.
fn check_against_reference_solutions(deep: &DeepTable) {
    for moves in 1..=deep.size.depth() {
        let possible = [moves, moves + 2].map(|length| Question::cube(length, Some(deep)));
        for cube in reference_runs(deep.size.metric, moves.into()) {
            for axis in &COORDINATES.symmetries.axes {
                let found = look_up(deep, &axis.rotate(&PackedCube::new(&cube)));
                assert!(
                    !possible.iter().any(|&length| found.rule_out(length)),
                    "{:?} rules out {cube}",
                    deep.size
                );
            }
        }
    }
}

#[test]
fn the_deep_table_agrees_with_plain_search() {
    DEEP.iter().for_each(check_against_plain_search);
}

#[test]
fn the_bounds_for_whole_cosets_agree_with_the_full_coset_table() {
    DEEP.iter().for_each(check_coset_bounds);
}

#[test]
fn every_cube_within_the_depth_is_kept_and_neighbours_agree() {
    DEEP.iter().for_each(check_near_cubes_and_neighbours);
}

#[test]
#[ignore = "needs ../shared/data"]
fn no_run_of_the_reference_solutions_is_ruled_out() {
    DEEP.iter().for_each(check_against_reference_solutions);
}

/// A saved block carries the version, so a change to the contents must raise it or old blocks would
/// be trusted.
#[test]
fn the_layout_changes_only_with_the_version() {
    let digest = |deep: &DeepTable| {
        let mut words: Vec<u32> = (0..8 * deep.size.block_words() as u32).collect();
        deep.buffer.gather(&mut words);
        words.iter().fold(0_u32, |sum, word| (sum ^ word).wrapping_mul(0x9E37_79B1).rotate_left(13))
    };
    let digests: Vec<_> = DEEP.iter().filter(|deep| is_sampled(deep.size)).map(digest).collect();
    assert_eq!(
        (DeepTableSize::VERSION, digests),
        (4, vec![575973062, 1163814887, 1333033367, 2157338465])
    );
}

/// Claims to be complete, but every word is 0, as after a fault in building.
struct BlankBuffer;

static DISCARDS: AtomicUsize = AtomicUsize::new(0);

impl DeepTableBuffer for BlankBuffer {
    fn gather(&self, words: &mut [u32]) {
        words.fill(0);
    }

    fn blocks_done(&self) -> usize {
        DeepTableSize::BLOCKS
    }

    fn claim(&mut self) -> Option<usize> {
        None
    }

    fn put(&mut self, _block: usize, _words: &[u32]) {}

    fn discard(&mut self) {
        DISCARDS.fetch_add(1, Ordering::Relaxed);
    }
}

#[test]
fn a_table_with_wrong_counts_is_never_read_and_gives_way_to_the_next() {
    let mut tables = Tables::with_deep_buffer(|_| Some(Box::new(BlankBuffer)));
    let policy = TablePolicy::new(Metric::Half, 256 * MIB);
    while tables.view(policy.metric, false).is_none() {
        tables.build(policy);
    }
    tables.open_deep(policy);
    assert!(tables.deep.is_none() && DISCARDS.load(Ordering::Relaxed) == 1);
    assert_eq!(tables.deep_size(policy).map(|size| size.bits_per_coset), Some(4));
}
