import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import init, { advise_gap, deal_gap, read_gap, review_gap, solve_gap } from "fewest";
import { referenceRows } from "../support/reference.js";
import "../support/step-clock.js";

await init();

test("the shipped solver matches every reference answer with proof", () => {
  for (const name of ["ranks-3", "ranks-7", "ranks-10", "ranks-13", "collisions"]) {
    for (const { shortest, deal } of referenceRows(`gap/${name}.tsv`)) {
      const { status, length, optimal } = solve_gap(deal, { time_ms: Infinity });
      const expected =
        shortest === "-1" ? ["unsolvable", null, false] : ["solved", +shortest, true];
      assert.deepEqual([status, length, optimal], expected, deal);
    }
  }
});

test("a number names the same deal under both rules", () => {
  const gap = deal_gap({ number: 8 });
  const montana = deal_gap({ number: 8, rules: "montana" });
  assert.equal(
    gap.layout,
    "36 12 24 44 22 27 33 / 41 16 21 42 43 13 47 / 14 11 34 25 45 23 35 / 15 26 17 31 46 32 37",
  );
  assert.equal(montana.layout, gap.layout);
  for (const { layout, rules, position, ranks, winnable } of [gap, montana]) {
    assert.deepEqual([read_gap(layout, { rules }).position, ranks, winnable], [position, 7, null]);
  }
  const random = deal_gap({ ranks: 13 });
  assert.equal(deal_gap({ number: random.number, ranks: 13 }).layout, random.layout);
});

test("a winnable deal is claimed only once it has been won", () => {
  for (const rules of ["gap", "montana"]) {
    const deal = deal_gap({ number: 1, ranks: 6, rules, winnable: true, time_ms: Infinity });
    assert.deepEqual([deal.winnable, deal.stopped_by], [true, null]);
    assert.equal(solve_gap(deal.position, { max_nodes: 1e5, time_ms: Infinity }).status, "solved");
  }
  const cut = deal_gap({ number: 1, ranks: 13, winnable: true, max_nodes: 2 });
  assert.deepEqual([cut.winnable, cut.stopped_by], [null, "nodes"]);
});

test("bad options are named", () => {
  const options = [
    { ranks: 14 },
    { ranks: 1 },
    { number: -1 },
    { number: 0.5 },
    { winnable: 1 },
    { seed: 1 },
  ];
  for (const option of options) {
    assert.throws(() => deal_gap(option), { where: { option: Object.keys(option)[0] } });
  }
  const { layout } = deal_gap({ number: 8 });
  assert.throws(() => advise_gap(layout, { memory_mb: 0 }), { where: { option: "memory_mb" } });
  assert.throws(() => review_gap(layout, 5), { code: "bad_argument" });
  assert.throws(() => review_gap(layout, "2H 2H"), { code: "illegal_move" });
});

test("advice and review agree on which move loses", () => {
  const { layout } = deal_gap({ number: 8 });
  const { rules, moves, stopped_by } = advise_gap(layout);
  assert.deepEqual([rules, stopped_by], ["gap", null]);
  assert.deepEqual(
    moves.map(({ status, length, optimal }) => [status, length, optimal]),
    [
      ["solved", 32, true],
      ["solved", 34, true],
      ["unsolvable", null, false],
    ],
  );
  for (const { card, from, to, status, length, play } of moves) {
    assert.deepEqual(play[0], { card, from, to });
    if (status === "solved")
      assert.equal(solve_gap(layout, { known: play, max_nodes: 0 }).length, length);
  }
  const judge = (...game) => {
    const { verdict, losing_move } = review_gap(...game);
    return [verdict, losing_move];
  };
  assert.deepEqual(judge(layout, [moves[0]]), ["winnable", null]);
  assert.deepEqual(judge(layout, [moves[2], moves[0]]), ["lost", 0]);
  assert.deepEqual(judge(layout, "5S"), ["lost", 0]);
  assert.deepEqual(judge(layout, [], { max_nodes: 1 }), ["unknown", null]);
  assert.deepEqual(judge(deal_gap({ number: 7 }).layout, []), ["lost_from_start", null]);
});

test("the instance grows by no more than memory_mb, however many deals it solves", () => {
  // In a process of its own, so that no earlier search has grown the instance.
  const script = `
    let memory;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) { super(...parts); memory ??= this.exports.memory; }
    };
    const { default: init, deal_gap, solve_gap } = await import("fewest");
    await init();
    const solve = (number, ranks, rules) =>
      solve_gap(deal_gap({ number, ranks, rules }).position, { memory_mb: 4, max_nodes: 150000 });
    solve(0, 2, "gap");
    const before = memory.buffer.byteLength;
    for (let number = 0; number < 10000; number++) {
      solve(number, number % 500 ? 6 : 13, number % 1000 ? "gap" : "montana");
    }
    console.log((memory.buffer.byteLength - before) / 2 ** 20);`;
  const options = { cwd: new URL("../..", import.meta.url), encoding: "utf8" };
  const grown = Number(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], options),
  );
  assert.ok(grown > 2 && grown <= 4, `grew by ${grown} MiB`);
});
