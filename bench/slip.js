/** How often `find_slip` finds the right cube, from how many faces, and how fast. */

import { randomInt } from "node:crypto";
import init, { find_slip, prepare_cube, read_cube, shuffle_cube, solve_cube } from "fewest";
import { chosenRows, mean, median, printFigure, timed } from "./figures.js";
import { support } from "./support.js";

const { randomNumbers } = await support("random");

/** @typedef {{ cube: string, moves: string[] }} Solution `cube` is a scramble */
/** @typedef {{ size(full: number): number, below(limit: number): number }} Bench */

const FACES = "URFDLB";
const turnsOf = (/** @type {string} */ letters) =>
  [...letters].flatMap((letter) => [letter, `${letter}'`, `${letter}2`]);
const [FACE_TURNS, ROTATIONS] = [turnsOf(FACES), turnsOf("xyz")];

/** Solving takes longer than finding a slip, so each solution serves for this many trials. */
const TRIALS_PER_SOLUTION = 10;

/**
 * @param {Bench} bench
 * @param {import("fewest").CubeOptions} options
 * @returns {Solution}
 */
function randomSolution({ below }, options) {
  const { moves: scramble, position } = shuffle_cube({ seed: below(2 ** 31) });
  return { cube: scramble.join(" "), moves: solve_cube(position, options).moves };
}

/**
 * The moves with slips at `count` different places. The four kinds of slip are equally likely.
 * @param {Bench} bench
 * @param {string[]} moves
 * @param {number} count
 */
function withSlips({ below }, moves, count) {
  const pick = (/** @type {string[]} */ items) => items[below(items.length)];
  const places = new Set();
  while (places.size < count) places.add(below(moves.length));
  return moves.flatMap((move, at) => {
    if (!places.has(at)) return [move];
    const other = pick(FACE_TURNS.filter((turn) => turn !== move));
    return [[other], [], [move, move], [pick(ROTATIONS), move]][below(4)];
  });
}

/**
 * Shows the front face, and then each face that is asked for, until there is an answer.
 * @param {Solution} solution
 * @param {string[]} made
 */
function trial({ cube, moves }, made) {
  const { position } = read_cube([cube, ...made].join(" "), { format: "moves" });
  const times = [];
  for (let faces = "F"; ; ) {
    const isSeen = (/** @type {number} */ at) =>
      at % 9 === 4 || faces.includes(FACES[(at / 9) | 0]);
    const seen = position.replace(/./g, (letter, at) => (isSeen(at) ? letter : "?"));
    const { ms, value } = timed(() => find_slip(cube, moves, seen));
    times.push(ms);
    const [isFound, isRight] = [value.status === "found", value.position === position];
    if (!value.look_at)
      return { isRight, isWrong: isFound && !isRight, faces: faces.length, times };
    faces += value.look_at;
  }
}

/**
 * @param {Bench} bench
 * @param {"solution" | "lesson"} kind
 * @param {number} count
 * @param {{ slips: string, slipCount(): number, goal: string }} row
 */
function measure(bench, kind, count, { slips, slipCount, goal }) {
  /** @type {import("fewest").CubeOptions} */
  const options = kind === "lesson" ? { method: "layers" } : { target_length: 20 };
  const solutions = Array.from({ length: Math.ceil(bench.size(count) / TRIALS_PER_SOLUTION) }, () =>
    randomSolution(bench, options),
  );
  const trials = solutions.flatMap((solution) =>
    Array.from({ length: TRIALS_PER_SOLUTION }, () =>
      trial(solution, withSlips(bench, solution.moves, slipCount())),
    ),
  );
  const times = trials.flatMap((each) => each.times);
  const slowest = times.reduce((one, other) => Math.max(one, other));
  const length = mean(solutions.map(({ moves }) => moves.length)).toFixed(1);
  printFigure(
    `${slips} in a ${kind} of ${length} moves, ${trials.length} trials`,
    `right cube found: ${trials.filter(({ isRight }) => isRight).length}, ` +
      `wrong cube found: ${trials.filter(({ isWrong }) => isWrong).length} (goal: ${goal})`,
    `faces needed: ${mean(trials.map(({ faces }) => faces)).toFixed(2)} (goal: under 2.3)`,
    `one call: median ${median(times).toFixed(1)} ms, slowest ${slowest.toFixed(1)} ms ` +
      `(goal: ${kind === "lesson" ? "1 s" : "100 ms"})`,
  );
}

const ONE = { slips: "One slip", slipCount: () => 1, goal: "all right" };
const TWO = { slips: "Two slips", slipCount: () => 2, goal: "99% right" };
const FEW_WRONG = "under 1 in 1,000 wrong";
const THREE = { slips: "Three slips", slipCount: () => 3, goal: FEW_WRONG };

/** @type {Record<string, (bench: Bench) => void>} */
const ROWS = {
  one: (bench) => measure(bench, "solution", 1000, ONE),
  two: (bench) => measure(bench, "solution", 1000, TWO),
  three: (bench) => measure(bench, "solution", 4000, THREE),
  many: (bench) =>
    measure(bench, "solution", 4000, {
      slips: "Four to ten slips",
      slipCount: () => 4 + bench.below(7),
      goal: FEW_WRONG,
    }),
  lesson(bench) {
    for (const row of [ONE, TWO, THREE]) measure(bench, "lesson", 60, row);
  },
};

/** @param {{ quick?: boolean, only?: string }} options */
export async function run({ quick, only }) {
  await init();
  prepare_cube();
  const seed = randomInt(2 ** 31);
  console.log(`Trials from seed ${seed}`);
  const size = (/** @type {number} */ full) => (quick ? full / 10 : full);
  const random = randomNumbers(seed);
  const below = (/** @type {number} */ limit) => Math.floor(random(0, limit));
  for (const row of chosenRows(ROWS, only)) row({ size, below });
}
