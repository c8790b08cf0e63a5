/** Depth-first search, iterative deepening, uniform-cost search, and `max_length` for Gap. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { cube_after, deal_gap, read_cube, solve_cube, solve_gap } from "fewest";
import { MISLEADING_DEAL } from "../support/hard-puzzles.js";
import { cubePuzzle, dfs, gapPuzzle, iddfs, ucs } from "../support/plain-searches.js";
import { errorOf } from "../support/private-calls.js";

await init();

const time_ms = Infinity;
const PLAIN = { dfs, iddfs, ucs };
const RULES = ["gap", "montana", "montana-locked", "spaces", "addiction", "blue-moon", "red-moon"];
const HARD_CUBE = "R U F' L D2 B R' U2 F L' B2 D R";

function* deals(ranks, count) {
  for (const rules of RULES) {
    for (let number = 1; number <= count; number++)
      yield { rules, layout: deal_gap({ number, ranks, rules }).layout };
  }
}

/** Asserts that a result is the plain search's, and that it claims no more than is true. */
function assertAgrees(result, plain, { algorithm, max_length, shortest }, message) {
  const { status, moves, length, optimal, lower_bound, stopped_by, stats } = result;
  const failure = max_length === Infinity ? "unsolvable" : "none_within";
  assert.deepEqual(
    [status, moves, stats.nodes, stopped_by],
    [plain.moves ? "solved" : failure, plain.moves ?? [], plain.visits.length, null],
    message,
  );
  assert.equal(status === "solved", shortest <= max_length && shortest < Infinity, message);
  if (status === "none_within") assert.equal(lower_bound, max_length + 1, message);
  if (status !== "solved") return;
  assert.ok(lower_bound <= shortest && length <= max_length, message);
  assert.equal(optimal, algorithm !== "dfs" || length <= 1, message);
  assert.ok(!optimal || length === shortest, message);
}

test("on Gap and its relatives, each search visits what a plain one does", () => {
  let reentries = 0;
  for (const { layout, rules } of deals(3, 6)) {
    const puzzle = gapPuzzle(layout, rules);
    const shortest = solve_gap(layout, { rules, time_ms }).length ?? Infinity;
    for (const max_length of [Infinity, 0, 4, Math.min(shortest, 9)]) {
      for (const [algorithm, search] of Object.entries(PLAIN)) {
        const options = { rules, algorithm, max_length, max_nodes: 3000, time_ms };
        const result = solve_gap(layout, options);
        if (result.stopped_by === "nodes") continue;
        const plain = search(puzzle, max_length);
        assertAgrees(
          result,
          plain,
          { ...options, shortest },
          `${layout} ${JSON.stringify(options)}`,
        );
        if (algorithm === "dfs") reentries += plain.visits.length - new Set(plain.visits).size;
      }
    }
  }
  assert.ok(reentries > 20, `only ${reentries} states were entered again`);
});

test("on the cube, each search visits what a plain one does, in both metrics", () => {
  for (const [scramble, metric, shortest] of [
    ["", "half", 0],
    ["U2", "half", 1],
    ["U2", "quarter", 2],
    ["B' F2", "half", 2],
    ["R2 U", "quarter", 3],
    ["U D2", "quarter", 3],
  ]) {
    const puzzle = cubePuzzle(scramble, metric);
    for (const max_length of [0, 1, 2, 3]) {
      for (const [algorithm, search] of Object.entries(PLAIN)) {
        const options = { metric, algorithm, max_length, time_ms };
        const [result, plain] = [solve_cube(scramble, options), search(puzzle, max_length)];
        assertAgrees(
          result,
          plain,
          { ...options, shortest },
          `${scramble} ${JSON.stringify(options)}`,
        );
      }
    }
  }
});

test("without a limit, depth-first search goes the long way round and claims nothing", () => {
  const { moves, length, optimal } = solve_cube("U R", { algorithm: "dfs", time_ms });
  assert.deepEqual([length, moves.length, optimal], [208, 208, false]);
  assert.equal(moves.reduce(cube_after, read_cube("U R").position), read_cube("").position);
});

test("the new searches keep to their limits, and refuse what they would not use", () => {
  for (const algorithm of Object.keys(PLAIN)) {
    const { status, stopped_by, stats } = solve_cube(HARD_CUBE, {
      ...{ algorithm, time_ms },
      ...{ max_length: 12, max_nodes: 777 },
    });
    assert.deepEqual([status, stopped_by, stats.nodes], ["unknown", "nodes", 777]);
    for (const option of [{ heuristic: "pattern" }, { weight: 2 }, { known: "R'" }]) {
      const { details } = errorOf(() => solve_cube("R", { algorithm, ...option }));
      assert.deepEqual(
        [details.option, details.conflicts_with],
        [...Object.keys(option), "algorithm"],
      );
    }
  }
  for (const algorithm of ["dfs", "ucs"]) {
    const { status, stopped_by } = solve_cube(HARD_CUBE, { algorithm, memory_mb: 4, time_ms });
    assert.deepEqual([status, stopped_by], ["unknown", "memory"]);
  }
});

test("every search of Gap finds a win exactly when one is within max_length", () => {
  const searches = [
    ...["auto", "bfs", "dfs", "iddfs", "ucs"].map((algorithm) => ({ algorithm })),
    ...["greedy", "astar", "ida"].flatMap((algorithm) => [
      { algorithm },
      { algorithm, weight: 3 },
      { algorithm, heuristic: "pattern" },
      { algorithm, heuristic: "pattern", weight: 1e-30 },
    ]),
  ];
  const seen = { solved: 0, none_within: 0, unsolvable: 0 };
  for (const { layout, rules } of deals(3, 5)) {
    const shortest = ucs(gapPuzzle(layout, rules)).moves?.length ?? Infinity;
    const limits = shortest === Infinity ? [6] : [2, shortest - 1, shortest, shortest + 2];
    for (const max_length of limits.filter((limit) => limit >= 0)) {
      for (const search of searches) {
        const options = { ...search, rules, max_length, max_nodes: 5000, time_ms };
        const { status, length, optimal, lower_bound, stopped_by } = solve_gap(layout, options);
        const message = `${layout} ${JSON.stringify(options)}`;
        assert.ok((lower_bound ?? Infinity) <= shortest, message);
        if (stopped_by) continue;
        if (shortest <= max_length) {
          assert.ok(status === "solved" && length <= max_length, message);
          assert.ok(!optimal || length === shortest, message);
        } else if (status !== "unsolvable") {
          assert.ok(status === "none_within" && lower_bound > max_length, message);
        }
        seen[status] += 1;
      }
    }
  }
  assert.ok(seen.solved > 200 && seen.none_within > 200, JSON.stringify(seen));
});

test("the default solver proves max_length on larger deals, with or without a known win", () => {
  let longerWins = 0;
  for (const { layout, rules } of deals(5, 15)) {
    const solve = (options) => solve_gap(layout, { rules, time_ms, ...options });
    const { length: shortest } = solve();
    if (!shortest) continue;
    const { moves } = solve({ algorithm: "dfs", max_nodes: 20_000 });
    longerWins += moves.length > shortest;
    for (const known of [undefined, moves.length > 0 ? moves : undefined]) {
      const [within, short] = [0, 1].map((less) => solve({ known, max_length: shortest - less }));
      assert.deepEqual([within.length, within.optimal], [shortest, true], layout);
      assert.deepEqual(
        [short.status, short.moves, short.lower_bound, short.stopped_by],
        ["none_within", [], shortest, null],
        layout,
      );
    }
  }
  assert.ok(longerWins > 20, `${longerWins}`);
});

test("a known win is the first answer only within max_length, and a limit hit proves nothing", () => {
  const { moves: known } = solve_gap(MISLEADING_DEAL, { algorithm: "astar", weight: 2 });
  const first = (max_length) => solve_gap(MISLEADING_DEAL, { known, max_length, max_nodes: 0 });
  assert.deepEqual(first(known.length).moves, known);
  const { status, moves, stopped_by } = first(known.length - 1);
  assert.deepEqual([status, moves, stopped_by], ["unknown", [], "nodes"]);
  assert.equal(solve_gap(MISLEADING_DEAL, { max_length: null }).length, 13);
  assert.throws(() => solve_gap(MISLEADING_DEAL, { max_length: -1 }), {
    where: { option: "max_length" },
  });
});
