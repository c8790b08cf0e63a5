/**
 * Times a cold start. `node cold.js TASK` reads the task's input as JSON. It prints the milliseconds
 * from before the solver's import to the last answer, and the lengths of the answers.
 */

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @type {{ options: import("fewest").CubeOptions, cubes: string[], build: string }} */
const { options, cubes, build } = JSON.parse(readFileSync(0, "utf8"));

async function fewest() {
  /** @type {typeof import("fewest")} */
  const module = await import(build);
  await module.default();
  return module;
}

const lengthOf = (/** @type {string} */ moves) => moves.split(" ").filter(Boolean).length;

/** @type {Record<string, () => Promise<unknown[]>>} */
const TASKS = {
  async solve_cube() {
    const { solve_cube } = await fewest();
    return cubes.map((cube) => solve_cube(cube, options).length);
  },
  async prepare_cube() {
    (await fewest()).prepare_cube(/** @type {object} */ (options));
    return [];
  },
  async min2phase() {
    const { min2phase } = await import("./min2phase.js");
    return cubes.map((cube) => lengthOf(min2phase.solve(cube)));
  },
  async "cube-solver"() {
    const { solve } = createRequire(import.meta.url)("cube-solver");
    const goal = options.until === "1x2x3" ? "fb" : options.until;
    return cubes.map((cube) => lengthOf(solve(cube, goal)));
  },
};

const start = performance.now();
const lengths = await TASKS[process.argv[2]]();
console.log(JSON.stringify({ ms: performance.now() - start, lengths }));
