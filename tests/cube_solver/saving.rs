//! Saving and restoring the full coset table, a block at a time.

use super::*;
use fewest::cube::{DeepTableSize, RestoreError, TableLayout};
use std::collections::HashSet;

/// Each block's index and words.
type Blocks = Vec<(usize, Vec<u32>)>;

fn saved(metric: Metric) -> Blocks {
    let (tables, layout) = (full_tables(), TableLayout::of_full_coset_table(metric));
    assert_eq!(tables.save_block(metric, layout.blocks), None);
    assert_eq!(tables.save_block(metric, 0).unwrap().len(), layout.block_words);
    (0..layout.blocks).map(|index| (index, tables.save_block(metric, index).unwrap())).collect()
}

fn restore(
    tables: &mut Tables,
    metric: Metric,
    blocks: &[(usize, Vec<u32>)],
) -> Result<bool, RestoreError> {
    blocks.iter().try_fold(false, |_, (index, words)| {
        tables.restore_block(metric, DEFAULT_BYTES, *index, words)
    })
}

#[test]
fn every_saved_table_has_its_own_id() {
    let deep = METRICS.into_iter().flat_map(DeepTableSize::all).map(DeepTableSize::layout);
    let layouts = deep.chain(METRICS.map(TableLayout::of_full_coset_table));
    assert_eq!(layouts.map(|layout| layout.id).collect::<HashSet<_>>().len(), 9);
}

#[test]
#[ignore = "needs ../shared/data"]
fn a_table_restored_in_any_order_proves_before_any_other_is_built() {
    for metric in METRICS {
        let (mut blocks, mut tables) = (saved(metric), Tables::default());
        blocks.rotate_left(100);
        assert_eq!(restore(&mut tables, metric, &blocks[..5]), Ok(false));
        assert_eq!(tables.save_block(metric, 0), None);
        assert_eq!(restore(&mut tables, metric, &blocks), Ok(true));
        assert_eq!(tables.save_block(metric, 103).as_ref(), Some(&blocks[3].1));
        for distance in [7, 9, 12, 14] {
            for cube in cubes_at(distance, metric, 3) {
                let request = Request { build_large_tables: false, ..request(cube, metric) };
                assert_proves(request, distance, &mut tables);
            }
        }
        assert!(tables.has_full_coset_table(metric));
    }
}

#[test]
fn damaged_truncated_and_foreign_blocks_are_refused_and_dropped() {
    let (metric, good) = (Metric::Half, saved(Metric::Half));
    let refusal = |spoil: &dyn Fn(&mut Blocks)| {
        let (mut blocks, mut tables) = (good.clone(), Tables::default());
        spoil(&mut blocks);
        let error = restore(&mut tables, metric, &blocks).unwrap_err();
        assert_eq!((tables.has_full_coset_table(metric), tables.bytes()), (false, 0));
        error
    };
    assert_eq!(refusal(&|blocks| blocks[0].1[0] ^= 1), RestoreError::Damaged);
    assert_eq!(
        refusal(&|blocks| *blocks[167].1.last_mut().unwrap() ^= 1 << 31),
        RestoreError::Damaged
    );
    assert_eq!(refusal(&|blocks| blocks[6].1.reverse()), RestoreError::Damaged);
    assert_eq!(refusal(&|blocks| (blocks[7].0, blocks[8].0) = (8, 7)), RestoreError::Damaged);
    assert_eq!(refusal(&|blocks| _ = blocks[4].1.pop()), RestoreError::Unexpected);
    assert_eq!(refusal(&|blocks| blocks[2].1.clear()), RestoreError::Unexpected);
    assert_eq!(refusal(&|blocks| blocks[9].0 = 168), RestoreError::Unexpected);
    let foreign = saved(Metric::Quarter);
    assert_eq!(refusal(&|blocks| blocks.clone_from(&foreign)), RestoreError::Damaged);
}

#[test]
#[ignore = "needs ../shared/data"]
fn unchecked_blocks_are_not_used_for_a_proof() {
    let (mut blocks, mut tables) = (saved(Metric::Half), Tables::default());
    // If these were believed, every cube would seem far from solved.
    blocks.iter_mut().for_each(|(_, words)| words.fill(u32::MAX));
    assert_eq!(restore(&mut tables, Metric::Half, &blocks[1..]), Ok(false));
    for cube in cubes_at(11, Metric::Half, 3) {
        assert_proves(Request::new(cube), 11, &mut tables);
    }
}

#[test]
fn restoring_keeps_to_the_memory_limit() {
    let mut tables = Tables::default();
    let half = saved(Metric::Half);
    assert_eq!(
        tables.restore_block(Metric::Half, 48 * MIB, 0, &half[0].1),
        Err(RestoreError::NoRoom)
    );
    for (metric, blocks, memory_mb) in
        [(Metric::Half, half, 64), (Metric::Quarter, saved(Metric::Quarter), 70)]
    {
        for (index, words) in blocks {
            tables.restore_block(metric, memory_mb * MIB, index, &words).unwrap();
            assert!(tables.bytes() < memory_mb * MIB);
        }
        assert!(tables.has_full_coset_table(metric));
    }
    assert!(!tables.has_full_coset_table(Metric::Half));
}
