/**
 * The cube solver against min2phase.js and, given a copy, cubeopt-wasm. Both sides get the same
 * fresh cubes, on one thread and with default memory.
 */

import { randomInt } from "node:crypto";
import init, { prepare_cube, shuffle_cube, solve_cube } from "fewest";
import { cubeoptTimes, inFreshProcess } from "./children.js";
import { chosenRows, mean, median, printFigure, printRatio, timed } from "./figures.js";
import { lengthAfter, min2phase } from "./min2phase.js";

/**
 * @typedef {object} Bench
 * @property {(full: number, quick: number) => number} size picks a sample's size
 * @property {() => number} nextSeed
 * @property {string | undefined} cubeopt the folder of the peer for proofs
 */

const SECOND = 1000;

/**
 * @param {Bench} bench
 * @param {number} count
 */
function randomCubes({ nextSeed }, count) {
  return Array.from({ length: count }, () => shuffle_cube({ seed: nextSeed() }).position);
}

/** @param {Bench} bench */
function firstAnswer(bench) {
  const runs = randomCubes(bench, bench.size(21, 3)).map((cube) => [
    inFreshProcess("min2phase", {}, [cube]).ms,
    inFreshProcess("solve_cube", { time_ms: 0 }, [cube]).ms,
    inFreshProcess("solve_cube", { target_length: 21 }, [cube]).ms,
  ]);
  const [peer, any, within21] = [0, 1, 2].map((side) => median(runs.map((run) => run[side])));
  const sample = `median of ${runs.length} fresh processes`;
  printRatio("import to first answer", sample, any, peer, "min2phase.js", 2);
  printRatio("import to 21 moves or fewer", sample, within21, peer, "min2phase.js");
}

/** @param {Bench} bench */
function shortAnswers(bench) {
  prepare_cube();
  min2phase.initFull();
  const search = new min2phase.Search();
  for (const target_length of [21, 20]) {
    /** @param {number} count */
    const meanTimes = (count) => {
      const cubes = randomCubes(bench, count);
      const options = { target_length, time_ms: Infinity };
      return [
        mean(cubes.map((cube) => timed(() => solve_cube(cube, options)).ms)),
        mean(cubes.map((cube) => timed(() => search.solution(cube, target_length)).ms)),
      ];
    };
    meanTimes(50); // Lets the JavaScript engine optimise both sides.
    const count = bench.size(1000, 100);
    const [ours = 0, peer = 0] = meanTimes(count);
    const name = `warm, to ${target_length} moves or fewer`;
    printRatio(name, `mean of ${count} cubes`, ours, peer, "min2phase.js", 3);
  }
}

/**
 * @param {string[]} cubes
 * @param {"half" | "quarter"} metric
 */
function meanLength(cubes, metric) {
  prepare_cube({ metric });
  return mean(cubes.map((cube) => solve_cube(cube, { metric, time_ms: SECOND }).length ?? NaN));
}

/** @param {Bench} bench */
function halfLength(bench) {
  const cubes = randomCubes(bench, bench.size(200, 5));
  const ours = meanLength(cubes, "half");
  const peer = mean(cubes.map((cube) => lengthAfter(cube, SECOND)));
  printFigure(
    `warm, length after 1 s, mean of ${cubes.length} cubes`,
    `${ours.toFixed(2)} moves against ${peer.toFixed(2)} for min2phase.js`,
    `${(peer - ours).toFixed(2)} moves shorter (goal 0.4)`,
  );
}

/** @param {Bench} bench */
function quarterLength(bench) {
  const cubes = randomCubes(bench, bench.size(200, 5));
  printFigure(
    `warm, length in quarter turns after 1 s, mean of ${cubes.length} cubes`,
    `${meanLength(cubes, "quarter").toFixed(2)} moves (goal 23.7)`,
  );
}

/**
 * Proves random scrambles shortest. The few that turn out not to be are left out.
 * @param {Bench} bench
 * @param {"half" | "quarter"} metric
 * @param {number} turns
 * @param {number} count
 */
function prove(bench, metric, turns, count) {
  prepare_cube({ metric });
  const proofs = [];
  while (proofs.length < count) {
    const { position, moves } = shuffle_cube({ seed: bench.nextSeed(), turns, metric });
    const { ms, value } = timed(() => solve_cube(position, { metric, time_ms: Infinity }));
    if (value.optimal && value.length === turns) proofs.push({ ms, moves });
  }
  return { ms: median(proofs.map(({ ms }) => ms)), scrambles: proofs.map(({ moves }) => moves) };
}

/** @param {Bench} bench */
function proofs(bench) {
  const at14 = prove(bench, "half", 14, bench.size(201, 11));
  const at16 = prove(bench, "half", 16, bench.size(11, 1));
  const quarter = prove(bench, "quarter", 16, bench.size(201, 11));
  const peer = bench.cubeopt && cubeoptTimes(bench.cubeopt, [at14.scrambles, at16.scrambles]);
  const [peer14, peer16] = peer ? peer.proofs.map(median) : [];
  /** @type {[string, typeof at14, number | undefined, string, number][]} */
  const rows = [
    ["14 moves", at14, peer14, "cubeopt-wasm", 1.3],
    ["16 moves", at16, peer16, "cubeopt-wasm", 1.3],
    ["16 quarter turns", quarter, peer14, "cubeopt-wasm at 14 moves", 1],
  ];
  for (const [depth, { ms, scrambles }, peerMs, peerName, goal] of rows) {
    const sample = `median of ${scrambles.length} cubes`;
    printRatio(`warm, proof at ${depth}`, sample, ms, peerMs, peerName, goal);
  }
}

/** @param {Bench} bench */
function building(bench) {
  const peer = bench.cubeopt ? cubeoptTimes(bench.cubeopt, []).build : undefined;
  for (const metric of /** @type {const} */ (["half", "quarter"])) {
    const times = Array.from(
      { length: bench.size(3, 1) },
      () => inFreshProcess("prepare_cube", { metric }).ms,
    );
    const sample = `median of ${times.length} fresh processes`;
    printRatio(
      `building the ${metric}-turn tables`,
      sample,
      median(times),
      peer,
      "cubeopt-wasm",
      1,
    );
  }
}

/** @type {Record<string, (bench: Bench) => void>} */
const ROWS = {
  first: firstAnswer,
  short: shortAnswers,
  length: halfLength,
  "quarter-length": quarterLength,
  proof: proofs,
  build: building,
};

/** @param {{ quick?: boolean, cubeopt?: string, only?: string }} options */
export async function run({ quick, cubeopt, only }) {
  await init();
  let seed = randomInt(2 ** 31);
  console.log(`Cubes from seed ${seed} on`);
  /** @type {Bench} */
  const bench = { size: (full, few) => (quick ? few : full), nextSeed: () => seed++, cubeopt };
  for (const row of chosenRows(ROWS, only)) row(bench);
}
