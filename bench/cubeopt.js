/**
 * `node cubeopt.js FOLDER VARIANT` runs a copy of cs0x7f/cubeopt-wasm on one thread.
 * It reads groups of scrambles as JSON and writes the times.
 */

import { readFileSync, writeSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { timed } from "./figures.js";

const THREADS = 1;
const LOG_LEVEL = 1;

// It sizes its pool of threads by this, which Node 20 lacks.
Object.defineProperty(globalThis, "navigator", { value: { hardwareConcurrency: THREADS } });
const file = resolve(process.argv[2] ?? "", `cube48opt${process.argv[3]}.mjs`);
const { default: create } = await import(pathToFileURL(file).href);
let log = "";
const solver = await create({ print: (/** @type {string} */ line) => (log += `${line}\n`) });

/** @param {string[]} moves */
function prove(moves) {
  log = "";
  const scramble = moves.join(" ");
  const { ms } = timed(() => solver.solve_scramble(scramble, THREADS, THREADS, LOG_LEVEL));
  if (!log.includes(`finished in ${moves.length},`))
    throw new Error(`The solvers disagree on ${scramble}:\n${log}`);
  return ms;
}

/** @type {string[][][]} */
const groups = JSON.parse(readFileSync(0, "utf8"));
const build = timed(() => solver.init(THREADS, THREADS)).ms;
writeSync(1, JSON.stringify({ build, proofs: groups.map((group) => group.map(prove)) }));
// Its idle threads would keep the process alive.
process.exit();
