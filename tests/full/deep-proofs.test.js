/**
 * Proofs in the shipped module with complete deep tables, which it reads through JavaScript. One
 * wrongly set bit on a solution's path would lose that solution, and give a false proof.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { prepare_cube, shuffle_cube, solve_cube } from "fewest";
import { SUPERFLIP } from "../support/hard-puzzles.js";
import { loadSource, newInstance } from "../support/private-calls.js";

await init();

const ENDED = 2;

function prove(cube, options) {
  const result = solve_cube(cube, { time_ms: Infinity, ...options });
  assert.ok(result.optimal, cube);
  return result;
}

const totalNodes = (results) => results.reduce((sum, { stats }) => sum + stats.nodes, 0);

// A table of each depth. That of the greater depth is for quarter turns, since it builds sooner and
// the Rust tests cover that of half turns.
for (const [metric, memory_mb, lengths] of [
  ["half", 256, [11, 12, 13, 14, 15]],
  ["quarter", 1024, [13, 14, 15, 16, 17]],
]) {
  test(`the deep table for ${metric} turns proves the same lengths as the others, in fewer nodes`, () => {
    const cubes = lengths.flatMap((turns) =>
      Array.from({ length: 12 }, (_, seed) => shuffle_cube({ seed, turns, metric }).position),
    );
    assert.ok(prepare_cube({ metric }).ready);
    const without = cubes.map((cube) => prove(cube, { metric }));

    assert.ok(prepare_cube({ metric, memory_mb }).ready);
    const withTable = cubes.map((cube) => prove(cube, { metric, memory_mb }));
    assert.deepEqual(
      withTable.map(({ length }) => length),
      without.map(({ length }) => length),
    );
    assert.ok(totalNodes(withTable) < totalNodes(without));
  });
}

test("a lean worker builds all its tables within its own memory, which is under 30 MiB", async () => {
  const { DeepTableMemory } = await loadSource("www/runtime/deep-table-memory.ts");
  // Quarter turns have the larger near coset table.
  const [instance, metric] = [await newInstance(), "quarter"];
  const memory = new DeepTableMemory();
  instance.attach_deep_table_memory(memory);
  const { id, blocks, block_words, lean_memory_mb } = instance.deep_table_info(true, 0);
  const part = { cube: SUPERFLIP, large_tables: true, lean_table: id };
  const options = { metric, memory_mb: lean_memory_mb, time_ms: Infinity };
  const before = instance.memory.buffer.byteLength;
  const job = instance.start_job("solve_cube_part", part, options);
  // It goes on until the table that takes the builder's place is complete too.
  while (memory.blocksDone() < blocks || job.report().forecast.building !== null)
    assert.notEqual(job.advance(0), ENDED);
  const allowed = lean_memory_mb * 2 ** 20 - 4 * blocks * block_words;
  assert.ok(instance.memory.buffer.byteLength - before <= allowed && allowed < 30 * 2 ** 20);
});
