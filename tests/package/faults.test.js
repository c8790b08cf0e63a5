/** Faults of the WebAssembly instance itself, which is watched by wrapping its constructor. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import init, {
  deal_gap,
  prepare_cube,
  read_cube,
  shuffle_cube,
  solve_cube,
  solve_gap,
} from "fewest";
import { FULL_DECK, RANDOM_CUBE } from "../support/hard-puzzles.js";
import "../support/step-clock.js";

const MIB = 2 ** 20;
const instances = [];
WebAssembly.Instance = class extends WebAssembly.Instance {
  constructor(...args) {
    super(...args);
    if ("./solvers_bg.js" in args[1]) instances.push(this);
  }
};
await init();
const memoryBytes = () => instances.at(-1).exports.memory.buffer.byteLength;

/** Makes the next call to the clock throw from inside Rust, with the tables borrowed. */
function crashOnce() {
  performance.now = () => {
    delete performance.now;
    throw new WebAssembly.RuntimeError("unreachable");
  };
}

test("a crash is reported, and the instance is replaced", () => {
  crashOnce();
  const before = instances.length;
  assert.throws(() => solve_cube("R U"), { code: "internal", message: /unreachable/ });
  assert.equal(solve_cube("R U").length, 2);
  assert.equal(instances.length, before + 1);
});

test("memory stays flat over 10,000 solves and refusals", () => {
  const deals = Array.from({ length: 100 }, (_, number) => deal_gap({ number }).layout);
  const cubes = Array.from({ length: 100 }, (_, seed) => shuffle_cube({ seed, turns: 5 }).position);
  const round = () => {
    for (const deal of deals) solve_gap(deal);
    for (const cube of cubes) solve_cube(cube, { memory_mb: 4 });
    for (const cube of cubes) assert.throws(() => read_cube(cube.slice(1)));
  };
  for (let warming = 0; warming < 5; warming++) round();
  const before = memoryBytes();
  for (let rounds = 0; rounds < 50; rounds++) round();
  assert.equal(memoryBytes(), before);
});

test("memory_mb bounds the instance's growth, however much a deal left behind for the cube", () => {
  for (const max_nodes of [50_000, 150_000, 200_000, 250_000, 300_000]) {
    crashOnce();
    assert.throws(() => solve_cube("R"));
    read_cube("R");
    const before = memoryBytes();
    const limits = { rules: "montana", memory_mb: 16, time_ms: Infinity, max_nodes };
    for (const algorithm of ["auto", "bfs"]) solve_gap(FULL_DECK, { ...limits, algorithm });
    for (const metric of ["half", "quarter"]) prepare_cube({ metric, memory_mb: 16 });
    const grown = (memoryBytes() - before) / MIB;
    assert.ok(grown <= 16, `it grew by ${grown} MiB after ${max_nodes} nodes`);
  }
});

test("memory that the system refuses gives an answer, not a crash", () => {
  const script = `
    import init, { prepare_cube, solve_cube, solve_gap } from "fewest";
    await init();
    const deck = ${JSON.stringify(FULL_DECK)};
    const bfs = solve_gap(deck, { rules: "montana", algorithm: "bfs", time_ms: Infinity });
    const fast = solve_gap(deck, { rules: "montana", time_ms: 2000 });
    prepare_cube();
    const cube = solve_cube("${RANDOM_CUBE}");
    console.log(JSON.stringify([bfs.status, bfs.stopped_by, fast.optimal, cube.status]));`;
  const twelveMiB = "--wasm-max-mem-pages=192";
  const output = execFileSync(process.execPath, [twelveMiB, "--input-type=module", "-e", script]);
  assert.deepEqual(JSON.parse(output), ["unknown", "memory", false, "solved"]);
});
