/**
 * Proofs that earlier releases stopped in the middle of a depth keep their bounds. Those releases searched
 * in another order, so the depth is searched again.
 */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { calls } from "../support/private-calls.js";
import { open } from "../support/state.js";

const RELEASES = JSON.parse(readFileSync(new URL("../data/stopped-proofs.json", import.meta.url)));

/** Searches what is left of the depth `lower_bound`, and no further. */
function finishDepth({ metric, ...part }) {
  const options = { metric, max_length: part.lower_bound, time_ms: Infinity };
  const job = calls.start_job("solve_cube_part", { ...part, large_tables: false }, options);
  while (job.advance(Infinity) !== 2);
  return job.report();
}

for (const [release, { state, beforeSolution }] of Object.entries(RELEASES)) {
  test(`a proof that ${release} stored keeps its bounds, and records how far it comes anew`, async () => {
    assert.ok(Number(/"checkpoint":(\d+)/.exec(state)[1]) > 0);
    const store = await open({ cube: "R" });
    assert.ok(store.open(state));
    const { length, lower_bound, optimal, details } = store.scene.verdict;
    assert.deepEqual(
      [length, lower_bound, optimal, details.forecast.checkpoint],
      [18, 16, false, 0],
    );
    const result = await store.solver.solve({ options: { max_nodes: 100_000 } });
    assert.deepEqual([result.length, result.lower_bound, result.optimal], [18, 16, false]);
    assert.notEqual(store.scene.verdict.details.forecast.proof_ms, details.forecast.proof_ms);
  });

  test(`a checkpoint of ${release} skips nothing`, () => {
    for (const stopped of beforeSolution)
      assert.equal(finishDepth(stopped).length, stopped.lower_bound, stopped.cube);
  });
}
