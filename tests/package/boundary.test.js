/** What crosses between Rust and the page's workers, and what a broken rule there comes to. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { calls, errorOf, newInstance } from "../support/private-calls.js";

const CUBE = calls.read_cube("R U2 F' L D2 B R' U").position;

function search(part, options) {
  const job = calls.start_job("solve_cube_part", { cube: CUBE, ...part }, options);
  while (job.advance(Infinity) !== 2);
  return job.report();
}

const unstarted = (limits) => search({}, { ...limits, max_nodes: 0 });
const shares = (limits) =>
  [0, 1, 2].map((share) => search({ share, shares: 3 }, { ...limits, time_ms: Infinity }));

test("workers' reports join into the whole cube's", () => {
  const [whole, parts] = [unstarted({ max_length: 8 }), shares({ max_length: 8 })];
  const joined = calls.join_shares(whole, parts);
  assert.deepEqual(
    [joined.status, joined.length, joined.optimal, joined.stopped_by],
    ["solved", 8, true, null],
  );
  assert.deepEqual(joined.moves, parts.find((part) => part.length === 8).moves);
  assert.equal(
    joined.stats.nodes,
    parts.reduce((sum, part) => sum + part.stats.nodes, whole.stats.nodes),
  );
  const waiting = calls.join_shares(whole, [...parts.slice(0, 2), undefined]);
  assert.deepEqual([waiting.optimal, waiting.lower_bound], [false, whole.lower_bound]);
});

test("none_within crosses in both directions", () => {
  const joined = calls.join_shares(unstarted({ max_length: 7 }), shares({ max_length: 7 }));
  assert.deepEqual([joined.status, joined.lower_bound], ["none_within", 8]);
});

test("a report loses nothing on its way into Rust and back", () => {
  const report = {
    status: "solved",
    moves: ["R", "U2", "F'"],
    length: 4,
    optimal: false,
    lower_bound: 2,
    stopped_by: "memory",
    stats: { nodes: 2 ** 40, time_ms: 1.5 },
    forecast: { building: 0.25, next_bound_ms: 700, proof_ms: 9000, slowness: 1.5, checkpoint: 77 },
  };
  assert.deepEqual(
    calls.join_shares({ ...report, stats: { nodes: 0, time_ms: 0 } }, [report]),
    report,
  );
});

test("an option of words lists them all when it is wrong", () => {
  assert.deepEqual(errorOf(() => calls.read_cube("R", { format: "Moves" })).details, {
    option: "format",
    expected: '"moves" or "facelets" or "net" or "reid"',
    found: '"Moves"',
  });
});

test("a panic reaches the console with its message and place", async (context) => {
  const logged = context.mock.method(console, "error", () => {});
  const instance = await newInstance();
  const start = () => instance.start_job("solve_cube_part", { cube: "R", share: 2, shares: 2 });
  assert.throws(start, WebAssembly.RuntimeError);
  assert.match(logged.mock.calls[0].arguments[0], /panicked at src.+\.rs:\d+:\d+:\s+no such share/);
});
