/** The real growth of a fresh instance's memory, as the cube's tables come and go. */

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { RANDOM_CUBE } from "../support/hard-puzzles.js";
import "../support/step-clock.js";

/** Runs `body` in a process of its own and gives the MiB by which the instance grew. */
function growth(body, flags = []) {
  const script = `
    import assert from "node:assert/strict";
    import init, { prepare_cube, solve_cube } from "fewest";
    let memory;
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...args) {
        super(...args);
        memory ??= this.exports.memory;
      }
    };
    await init();
    const search = (options) =>
      solve_cube("${RANDOM_CUBE}", { max_nodes: 150000, time_ms: Infinity, ...options });
    const before = memory.buffer.byteLength;
    ${body}
    console.log(String((memory.buffer.byteLength - before) / 2 ** 20));`;
  return Number(execFileSync(process.execPath, [...flags, "--input-type=module", "-e", script]));
}

// Each but the first is the least ceiling that admits some stage, and so leaves the least to spare.
for (const memory_mb of [4, 6, 16, 21, 23, 28, 62]) {
  test(`${memory_mb} MiB holds while the metrics alternate`, () => {
    const grown = growth(`
      for (const metric of ["half", "quarter", "half"]) {
        const options = { metric, memory_mb: ${memory_mb} };
        assert.ok(prepare_cube(options).ready);
        search(options);
      }`);
    assert.ok(grown > memory_mb / 4 && grown <= memory_mb, `it grew by ${grown} MiB`);
  });
}

for (const memory_mb of [4, 16, 62]) {
  test(`${memory_mb} MiB holds while goals and the whole cube alternate`, () => {
    const grown = growth(`
      const memory_mb = ${memory_mb};
      for (const until of ["f2l", "dr", "htr"]) {
        assert.equal(search({ until, memory_mb, max_nodes: 600000 }).status, "solved");
        if (until === "f2l") assert.ok(prepare_cube({ memory_mb }).ready);
      }
      search({ until: "cross", memory_mb, solutions: Infinity, slack: 5 });`);
    assert.ok(grown > memory_mb / 4 && grown <= memory_mb, `it grew by ${grown} MiB`);
  });
}

test("a system with little memory still gives answers in both metrics", () => {
  const PAGES_PER_MIB = 16;
  for (const mib of [8, 16]) {
    const body = `
      for (const metric of ["half", "quarter"]) {
        assert.ok(prepare_cube({ metric }).ready);
        assert.equal(search({ metric }).status, "solved");
      }`;
    assert.ok(growth(body, [`--wasm-max-mem-pages=${mib * PAGES_PER_MIB}`]) > 2);
  }
});
