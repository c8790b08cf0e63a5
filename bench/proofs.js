/**
 * Proofs of the reference cubes with each size of table. `--baseline FOLDER` names a built copy of an
 * earlier release, which then proves the same cubes, taking turns with this build.
 */

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as fewest from "fewest";
import { createSolver } from "../bin/solver.js";
import { root, run as runProgram } from "../scripts/shell.js";
import { cubeoptTimes, inFreshProcess } from "./children.js";
import { chosenRows, mean, median, printFigure, printRatio, timed } from "./figures.js";
import { forecasts } from "./proof-forecast.js";

/**
 * @typedef {object} Bench
 * @property {(full: number) => number} size picks a sample's size
 * @property {typeof fewest | undefined} baseline
 * @property {string | undefined} baselineUrl
 * @property {string | undefined} cubeopt
 */

/** @typedef {{ length: number, moves: string[], position: string }} Reference */

const DATA = join(root, "../shared/data/cube");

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

const seconds = (/** @type {number} */ ms) => `${(ms / 1000).toFixed(2)} s`;

/**
 * Builds each solver's tables once, and has the solvers take turns at each cube.
 * @param {(typeof fewest)[]} solvers
 * @param {Reference[]} cubes
 * @param {number} memory_mb
 * @returns {number[]} the mean time of each
 */
function meanTimes(solvers, cubes, memory_mb) {
  const options = { memory_mb };
  const builds = solvers.map((solver) => {
    freeTables(solver);
    return prove(solver, [], options).build_ms;
  });
  console.log(
    `${memory_mb} MiB: built in ${builds.map(seconds).join(" against ")} (goal at most 2×)`,
  );
  const rows = cubes.map((cube, index) => {
    const times = solvers.map((solver) => prove(solver, [cube], options).times[0]);
    console.log(`  cube ${index + 1}: ${times.map(seconds).join(" against ")}`);
    return times;
  });
  return solvers.map((_, column) => mean(rows.map((times) => times[column])));
}

/**
 * @param {string} name
 * @param {Reference[]} cubes
 * @param {(number | undefined)[]} means this build's, then any of the baseline
 * @param {number} [goal]
 */
function printMeans(name, cubes, [ours = NaN, before], goal) {
  const sample = `mean of ${cubes.length} cubes at ${cubes[0].length} moves`;
  if (before === undefined) printFigure(`${name}, ${sample}`, seconds(ours));
  else printRatio(name, sample, ours, before, "the baseline", goal);
}

/**
 * A row that compares one memory limit with the baseline at the same limit.
 * @param {{ memory_mb: number, moves: number, goal?: number }} row
 */
const atLimit =
  ({ memory_mb, moves, goal }) =>
  (/** @type {Bench} */ { size, baseline }) => {
    const cubes = references("half", size(25), moves);
    const means = meanTimes(baseline ? [fewest, baseline] : [fewest], cubes, memory_mb);
    printMeans(`${memory_mb} MiB`, cubes, means, goal);
    return { cubes, before: means[1] };
  };

/**
 * The baseline's run with 1 GiB is also what 2 GiB is compared with.
 * @param {Bench} bench
 */
function gigabytes(bench) {
  const { cubes, before } = atLimit({ memory_mb: 1024, moves: 18, goal: 2 })(bench);
  if (bench.baseline) freeTables(bench.baseline);
  printMeans("2048 MiB against 1024", cubes, [...meanTimes([fewest], cubes, 2048), before], 3.5);
}

/**
 * The time from the import to the first answer, for the same random cubes in both builds.
 * @param {Bench} bench
 */
function first({ size, baselineUrl }) {
  const builds = baselineUrl ? ["fewest", baselineUrl] : ["fewest"];
  const runs = Array.from({ length: size(101) }, () => {
    const cubes = [fewest.shuffle_cube().position];
    return builds.map((build) => inFreshProcess("solve_cube", { time_ms: 0 }, cubes, build).ms);
  });
  const times = builds.map((_, side) => `${Math.round(median(runs.map((run) => run[side])))} ms`);
  printFigure(
    `import to first answer, median of ${runs.length} processes`,
    times.join(" against "),
  );
}

/**
 * The length of the answer after one second, for the same random cubes in both builds.
 * @param {Bench} bench
 */
function second({ size, baseline }) {
  const cubes = Array.from({ length: size(40) }, () => fewest.shuffle_cube().position);
  const lengths = (baseline ? [fewest, baseline] : [fewest]).map((solver) => {
    solver.prepare_cube();
    return mean(cubes.map((cube) => solver.solve_cube(cube).length ?? NaN)).toFixed(2);
  });
  printFigure(`length after 1 s, mean of ${cubes.length} cubes`, lengths.join(" against "));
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
  /** @type {[string, { position: string }[]][]} */
  const groups = [
    ["the domino subgroup", random],
    ["a last-layer case of 14 moves", lastLayer],
  ];
  for (const [name, cubes] of groups) {
    const { times, results } = prove(fewest, cubes, {});
    const known = cubes.map((cube, index) => ({ ...cube, length: results[index]?.length }));
    const heading = `${name}, median of ${cubes.length}`;
    const before = baseline && `, against ${seconds(median(prove(baseline, known, {}).times))}`;
    printFigure(heading, `${seconds(median(times))}${before ?? ""}`);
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
  const means = [];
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
    means.push(mean(times.slice(1)));
    const state = threads === 2 ? "an empty" : "a filled";
    console.log(`${threads} threads, first proof with ${state} cache: ${Math.round(times[0])} ms`);
  }
  rmSync(cache, { recursive: true });
  const sample = `mean of ${cubes.length} cubes at 18 moves`;
  printRatio("two workers, 1 GiB", sample, means[0], means[1], "one", 1.8);
}

/**
 * The command's peak memory in a proof on one thread and on five. The difference includes what Node
 * needs for each thread.
 */
function memory() {
  const [{ position }] = references("half", 1, 18);
  const script = join(root, "bin/fewest.js");
  const report =
    "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS))";
  const [one, five] = [1, 5].map((threads) => {
    const cache = mkdtempSync(join(tmpdir(), "fewest-bench-"));
    const flags = [`--threads=${threads}`, "--time-ms=Infinity", "--memory-mb=1024"];
    const printed = execFileSync(
      process.execPath,
      ["--import", report, script, "cube", position, ...flags],
      {
        env: { ...process.env, XDG_CACHE_HOME: cache },
        encoding: "utf8",
        stdio: "pipe",
      },
    );
    rmSync(cache, { recursive: true });
    return Number(printed.trim().split("\n").at(-1)) / 1024;
  });
  printFigure(
    "the command's peak memory, building its deep table",
    `${Math.round(one)} MiB on one thread, and ${Math.round((five - one) / 4)} MiB for each further one`,
  );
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
const ROWS = {
  default: atLimit({ memory_mb: 128, moves: 17, goal: 2 }),
  phone: atLimit({ memory_mb: 256, moves: 18, goal: 3 }),
  gigabytes,
  first,
  second,
  peer,
  domino,
  workers,
  memory,
  quarter,
  forecast,
  whole,
};

/** @param {{ quick?: boolean, sample?: string, cubeopt?: string, baseline?: string, only?: string }} options */
export async function run({ quick, sample, cubeopt, baseline: folder, only }) {
  if (!existsSync(DATA)) return console.log("Skipped: it needs ../shared/data");
  const baselineUrl = folder && `${pathToFileURL(resolve(folder, "lib/index.js"))}`;
  const baseline = baselineUrl ? await import(baselineUrl) : undefined;
  await Promise.all([fewest.init(), baseline?.init()]);
  const size = (/** @type {number} */ full) =>
    Number(sample ?? (quick ? Math.ceil(full / 20) : full));
  for (const row of chosenRows(ROWS, only)) await row({ size, baseline, baselineUrl, cubeopt });
}
