import assert from "node:assert/strict";
import { test } from "node:test";
import init, { deal_gap, plan_gap, read_cube, solve_cube, solve_gap } from "fewest";
import { calls } from "../support/private-calls.js";
import "../support/step-clock.js";

await init();

const stickers = (scramble) => read_cube(scramble).position;
/** Two-phase search does not find a solution this short in its first moments. */
const FAR = stickers("R U2 F' L D2 B R' U F2 D' L2 B' U R2 F D");
const FAR_SOLUTION = "D' F' R2 U' B L2 D F2 U' R B' D2 L' F U2 R'".split(" ");
const NEAR = stickers("R U2 F' L");
const DETOUR = "(R U R' U')6 L' F U2 R'";
const refusal = { code: "bad_option", where: { option: "known" } };

test("known moves come back for a cube when there is no time to search", () => {
  const questions = [{}, { metric: "quarter" }, { metric: "slice" }, { solutions: 3 }];
  for (const options of [...questions, { allow: "R U F L D B M" }]) {
    for (const known of [FAR_SOLUTION, FAR_SOLUTION.join(" ")]) {
      const { moves, optimal } = solve_cube(FAR, { ...options, known, time_ms: 0 });
      assert.deepEqual([moves, optimal], [FAR_SOLUTION, false], JSON.stringify(options));
    }
  }
  const toGoal = solve_cube(stickers(""), {
    goal: FAR,
    known: `(${FAR_SOLUTION.join(" ")})'`,
    max_nodes: 0,
  });
  assert.equal(stickers(toGoal.moves.join(" ")), FAR);
  assert.equal(toGoal.length, 16);
});

test("a worker's part of a search starts from the known moves", () => {
  const part = { cube: FAR, large_tables: false, share: 1, shares: 2 };
  const job = calls.start_job("solve_cube_part", part, { known: FAR_SOLUTION });
  assert.deepEqual(job.report().moves, FAR_SOLUTION);
  job.free();
});

test("a known solution of a cube is improved and proved as if it were the search's own", () => {
  const questions = [
    {},
    { metric: "quarter" },
    { metric: "slice" },
    { until: "cross", anywhere: true },
    { until: "eo", solutions: Infinity, slack: 1 },
    { allow: "R U F L" },
  ];
  for (const question of questions) {
    const options = { ...question, time_ms: Infinity };
    const plain = solve_cube(NEAR, options);
    for (const known of [DETOUR, plain.moves]) {
      const { length, optimal, solutions } = solve_cube(NEAR, { ...options, known });
      assert.deepEqual([length, optimal, solutions], [plain.length, true, plain.solutions]);
    }
  }
});

test("slices, wide moves and rotations in known moves become the turns that may be used", () => {
  const known = `${FAR_SOLUTION.slice(0, -2).join(" ")} y U2 F' y' M M' x`;
  for (const metric of ["half", "slice"])
    assert.deepEqual(solve_cube(FAR, { known, metric, time_ms: 0 }).moves, FAR_SOLUTION);
});

test("max_length and allow rule known moves out", () => {
  const within = solve_cube(NEAR, { known: DETOUR, max_length: 3, time_ms: Infinity });
  assert.deepEqual([within.status, within.moves], ["none_within", []]);
  const allowed = solve_cube(NEAR, { known: DETOUR, allow: "R U", time_ms: Infinity });
  assert.equal(allowed.status, "unsolvable");
});

test("known moves that miss the cube's goal are refused", () => {
  for (const options of [{}, { until: "f2l" }, { metric: "slice" }]) {
    for (const known of ["", "R", "R Q", ["R", 2], 7, {}])
      assert.throws(() => solve_cube(NEAR, { ...options, known }), refusal);
  }
  for (const [other, value] of [
    ["method", "layers"],
    ["algorithm", "ida"],
  ]) {
    assert.throws(
      () => solve_cube(NEAR, { known: DETOUR, [other]: value }),
      (error) => error.where.option === "known" && error.details.conflicts_with === other,
    );
  }
});

test("a known win comes back at once, and is improved and proved, under all rules", () => {
  let detours = 0;
  for (const rules of ["gap", "montana", "spaces", "addiction", "blue-moon"]) {
    for (let number = 1; number <= 200; number += 25) {
      const { position } = deal_gap({ number, rules, ranks: 6, winnable: true });
      const options = { rules, time_ms: Infinity };
      const best = solve_gap(position, options);
      const known = solve_gap(position, { ...options, algorithm: "greedy" }).moves;
      detours += known.length > best.length;
      for (const solve of [solve_gap, plan_gap]) {
        assert.deepEqual(solve(position, { rules, known, max_nodes: 0 }).moves, known);
        assert.ok(solve(position, { rules, known, time_ms: 0 }).length <= known.length);
        for (const win of [known, best.moves]) {
          const { length, optimal } = solve(position, { ...options, known: win });
          assert.deepEqual([length, optimal], [best.length, true], `${rules} ${position}`);
        }
      }
    }
  }
  assert.ok(detours > 5);
});

test("known moves that do not win are refused", () => {
  const deal = "2H 3H AS / 2S 3S AH / 2D 3D AD / 2C AC 3C";
  for (const solve of [solve_gap, plan_gap]) {
    assert.equal(solve(deal, { rules: "montana", known: "3C", max_nodes: 0 }).length, 1);
    for (const known of ["", "3S", "nonsense", [{}], 7])
      assert.throws(() => solve(deal, { rules: "montana", known }), refusal);
  }
  assert.throws(
    () => solve_gap(deal, { rules: "montana", known: "3C", algorithm: "bfs" }),
    refusal,
  );
});

test("a goal's name is refused as a goal, since some names also read as moves", () => {
  for (const goal of ["dr", " DR ", "F2L", "cross", "2x2x2"])
    assert.throws(() => solve_cube("R", { goal }), {
      code: "bad_option",
      where: { option: "goal" },
      message: /until/,
    });
  assert.equal(solve_cube("", { goal: "d r" }).length, 2);
});
