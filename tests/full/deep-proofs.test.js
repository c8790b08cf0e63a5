/**
 * Proofs in the shipped module with one complete deep table, which it reads through JavaScript. One
 * wrongly set bit on a solution's path would lose that solution, and give a false proof.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { prepare_cube, shuffle_cube, solve_cube } from "fewest";

await init();

/** The least memory that admits a deep table in both metrics. */
const WITH_DEEP_TABLE = { memory_mb: 256 };

// Quarter turns, since their table builds sooner and the Rust tests cover that of half turns.
const metric = "quarter";

function prove(cube, options) {
  const result = solve_cube(cube, { metric, time_ms: Infinity, ...options });
  assert.ok(result.optimal, cube);
  return result;
}

const totalNodes = (results) => results.reduce((sum, { stats }) => sum + stats.nodes, 0);

test("a complete deep table proves the same lengths as the other tables, in fewer nodes", () => {
  const cubes = [13, 14, 15, 16, 17].flatMap((turns) =>
    Array.from({ length: 12 }, (_, seed) => shuffle_cube({ seed, turns, metric }).position),
  );
  assert.ok(prepare_cube({ metric }).ready);
  const without = cubes.map((cube) => prove(cube, {}));

  assert.ok(prepare_cube({ metric, ...WITH_DEEP_TABLE }).ready);
  const withTable = cubes.map((cube) => prove(cube, WITH_DEEP_TABLE));
  assert.deepEqual(
    withTable.map(({ length }) => length),
    without.map(({ length }) => length),
  );
  assert.ok(totalNodes(withTable) < totalNodes(without));
});
