/**
 * Proofs of the reference cubes with each size of table. The baseline is the 41 MiB table alone: that
 * of this build or, with `--baseline FOLDER`, that of a built copy of an earlier release.
 */

import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as fewest from "fewest";
import { createSolver } from "../bin/solver.js";
import { root, run as runProgram } from "../scripts/shell.js";
import { cubeoptTimes } from "./children.js";
import { chosenRows, mean, median, printFigure, printRatio, timed } from "./figures.js";
import { forecasts } from "./proof-forecast.js";

/**
 * @typedef {object} Bench
 * @property {(full: number) => number} size picks a sample's size
 * @property {typeof fewest} baseline
 * @property {string | undefined} cubeopt
 */

/** @typedef {{ length: number, moves: string[], position: string }} Reference */

const DATA = join(root, "../shared/data/cube");
/** Enough memory for the 41 MiB coset table, and too little for any later table. */
const BASELINE = { memory_mb: 62 };
const BASELINE_NAME = "the 41 MiB table";

/**
 * @param {"half" | "quarter"} metric
 * @param {number} count
 * @param {number} [only] the length of the cubes wanted
 * @returns {Reference[]}
 */
function references(metric, count, only) {
  const rows = readFileSync(join(DATA, `shortest-${metric}.tsv`), "utf8")
    .trim()
    .split("\n");
  return rows
    .slice(1)
    .map((row) => row.split(/\s+/))
    .map(([length, ...moves]) => ({ length: Number(length), moves }))
    .filter(({ length }) => length === (only ?? length))
    .slice(0, count)
    .map((cube) => ({ ...cube, position: fewest.read_cube(cube.moves.join(" ")).position }));
}

/**
 * @param {{ optimal: boolean, length: number | null }} result
 * @param {{ position: string, length?: number | null }} cube
 */
function checkProved({ optimal, length }, cube) {
  if (!optimal || length !== (cube.length ?? length)) throw new Error(`Wrong on ${cube.position}`);
}

/**
 * @param {typeof fewest} solver
 * @param {{ position: string, length?: number | null }[]} cubes
 * @param {import("fewest").PrepareOptions & { on_progress?: never }} options
 */
function prove(solver, cubes, options) {
  const build_ms = timed(() => solver.prepare_cube(options)).ms;
  const proofs = cubes.map((cube) => {
    const proof = timed(() => solver.solve_cube(cube.position, { ...options, time_ms: Infinity }));
    checkProved(proof.value, cube);
    return proof;
  });
  return { build_ms, times: proofs.map(({ ms }) => ms), results: proofs.map(({ value }) => value) };
}

/** Frees all but the smallest tables, so that the next build is timed from its start. */
const freeTables = (/** @type {typeof fewest} */ solver) => solver.prepare_cube({ memory_mb: 4 });

/** @param {Bench} bench */
function tableSizes({ size, baseline }) {
  const cubes = references("half", size(25), 18);
  const sample = `mean of ${cubes.length} cubes at 18 moves`;
  freeTables(baseline);
  const before = prove(baseline, cubes, BASELINE);
  for (const [memory_mb, goal] of [[256, 3], [512], [1024, 10]]) {
    freeTables(fewest);
    const { times, build_ms } = prove(fewest, cubes, { memory_mb });
    printRatio(`${memory_mb} MiB`, sample, mean(times), mean(before.times), BASELINE_NAME, goal);
    const ratio = (build_ms / before.build_ms).toFixed(1);
    console.log(
      `  built in ${(build_ms / 1000).toFixed(1)} s, ${ratio}× as long (goal at most 40×)`,
    );
  }
}

/** @param {Bench} bench */
function peer({ size, cubeopt }) {
  const cubes = references("half", size(25), 17);
  const ours = mean(prove(fewest, cubes, { memory_mb: 121 }).times);
  const theirs = cubeopt && cubeoptTimes(cubeopt, [cubes.map(({ moves }) => moves)], 2).proofs[0];
  const sample = `mean of ${cubes.length} cubes at 17 moves`;
  printRatio("121 MB", sample, ours, theirs ? mean(theirs) : undefined, "cubeopt-wasm", 5);
}

/** @param {Bench} bench */
function domino({ size, baseline }) {
  const turns = ["U", "U'", "U2", "D", "D'", "D2", "R2", "L2", "F2", "B2"];
  const turn = () => turns[Math.floor(Math.random() * turns.length)];
  const read = (/** @type {string} */ moves) => ({ position: fewest.read_cube(moves).position });
  const random = Array.from({ length: size(101) }, () =>
    read(Array.from({ length: 200 }, turn).join(" ")),
  );
  const lastLayer = [read("R' U R U' R' F' U' F R U R' F R' F' R U' R")];
  /** @type {[string, { position: string }[], number?][]} */
  const groups = [
    ["the domino subgroup", random, 5],
    ["a last-layer case of 14 moves", lastLayer],
  ];
  for (const [name, cubes, goal] of groups) {
    const { times, results } = prove(fewest, cubes, {});
    const known = cubes.map((cube, index) => ({ ...cube, length: results[index]?.length }));
    const before = prove(baseline, known, BASELINE).times;
    const sample = `median of ${cubes.length}`;
    printRatio(name, sample, median(times), median(before), BASELINE_NAME, goal);
  }
}

/**
 * One proof at a time, split as the command and an isolated page split it.
 * @param {Bench} bench
 */
async function workers({ size }) {
  const cubes = references("half", size(25), 18);
  const cache = mkdtempSync(join(tmpdir(), "fewest-bench-"));
  process.env.XDG_CACHE_HOME = cache;
  const meanTimes = [];
  for (const threads of [2, 1]) {
    const options = { time_ms: Infinity, memory_mb: 1024 };
    const solver = await createSolver({
      puzzle: "cube",
      each: false,
      plan: false,
      threads,
      options,
    });
    const times = [];
    // The first proof builds or loads the tables.
    for (const cube of [...cubes.slice(0, 1), ...cubes]) {
      const start = performance.now();
      checkProved(await solver.solve(cube.position, () => {}).result, cube);
      times.push(performance.now() - start);
    }
    solver.close();
    meanTimes.push(mean(times.slice(1)));
    const state = threads === 2 ? "an empty" : "a filled";
    console.log(`${threads} threads, first proof with ${state} cache: ${Math.round(times[0])} ms`);
  }
  rmSync(cache, { recursive: true });
  const sample = `mean of ${cubes.length} cubes at 18 moves`;
  printRatio("two workers, 1 GiB", sample, meanTimes[0], meanTimes[1], "one", 1.8);
}

/** @param {Bench} bench */
function quarter({ size }) {
  const options = /** @type {const} */ ({ metric: "quarter", memory_mb: 1024 });
  printFigure(
    `quarter turns, 1 GiB: built in ${Math.round(prove(fewest, [], options).build_ms)} ms`,
  );
  for (const cube of references("quarter", size(20))) {
    const [ms] = prove(fewest, [cube], options).times;
    console.log(`  ${cube.length} quarter turns proved in ${(ms / 1000).toFixed(1)} s`);
  }
}

/** The tests of the deep table again, on every block of every size. */
function whole() {
  const env = { ...process.env, WHOLE_TABLES: "1" };
  runProgram("cargo", ["test", "--locked", "--lib", "--", "--include-ignored", "deep"], { env });
}

/** @param {Bench} bench */
const forecast = ({ size }) =>
  forecasts(references("half", size(5), 18).map(({ position }) => position));

/** @type {Record<string, (bench: Bench) => unknown>} */
const ROWS = { sizes: tableSizes, peer, domino, workers, quarter, forecast, whole };

/** @param {{ quick?: boolean, sample?: string, cubeopt?: string, baseline?: string, only?: string }} options */
export async function run({ quick, sample, cubeopt, baseline: folder, only }) {
  if (!existsSync(DATA)) return console.log("Skipped: it needs ../shared/data");
  const baseline = folder
    ? await import(`${pathToFileURL(resolve(folder, "lib/index.js"))}`)
    : fewest;
  await Promise.all([fewest.init(), baseline.init()]);
  const size = (/** @type {number} */ full) =>
    Number(sample ?? (quick ? Math.ceil(full / 20) : full));
  for (const row of chosenRows(ROWS, only)) await row({ size, baseline, cubeopt });
}
