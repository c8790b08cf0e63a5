/** Measurements that need a process of their own. */

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/**
 * @param {string} script
 * @param {string[]} args
 * @param {unknown} [input]
 */
function runScript(script, args, input = null) {
  const path = fileURLToPath(new URL(script, import.meta.url));
  const options = /** @type {const} */ ({ input: JSON.stringify(input), encoding: "utf8" });
  return JSON.parse(execFileSync(process.execPath, [path, ...args], options));
}

/**
 * Runs one of the tasks of cold.js in a new process.
 * @param {"solve_cube" | "prepare_cube" | "min2phase" | "cube-solver"} task
 * @param {import("fewest").CubeOptions} options
 * @param {string[]} cubes
 * @param {string} build what to import as Fewest
 * @returns {{ ms: number, lengths: number[] }}
 */
export const inFreshProcess = (task, options, cubes = [], build = "fewest") =>
  runScript("cold.js", [task], { options, cubes, build });

/**
 * The milliseconds that cubeopt-wasm takes to build its table and to prove each scramble shortest.
 * @param {string} folder
 * @param {string[][][]} groups scrambles that are known to be shortest
 * @param {1 | 2} [variant] 1 has the table of 30 MB, and 2 that of 121 MB
 * @returns {{ build: number, proofs: number[][] }}
 */
export const cubeoptTimes = (folder, groups, variant = 1) =>
  runScript("cubeopt.js", [folder, String(variant)], groups);
