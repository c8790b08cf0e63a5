/**
 * Times this build against another on the same work, to show what a change or a compiler setting costs.
 * `--baseline FOLDER` names a built copy of the project. Every row is bounded by nodes or by a proof,
 * and never by time, so that both builds do the same searches.
 */

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import * as fewest from "fewest";
import { chosenRows, printRatio, timed } from "./figures.js";

/** @typedef {(build: typeof fewest) => unknown} Work */

const ROUNDS = 7;
const NO_TIME_LIMIT = { time_ms: Infinity };

/** @type {(count: number, options: import("fewest").CubeOptions, turns?: number) => Work} */
function solvingCubes(count, options, turns) {
  const cubes = Array.from({ length: count }, (_, seed) => fewest.shuffle_cube({ seed, turns }));
  return (build) =>
    cubes.map(({ position }) => build.solve_cube(position, { ...NO_TIME_LIMIT, ...options }));
}

/** @type {(count: number, ranks: number, options: import("fewest").GapOptions) => Work} */
function solvingDeals(count, ranks, options) {
  const { rules } = options;
  const deal = (/** @type {number} */ number) => fewest.deal_gap({ number, ranks, rules });
  const deals = Array.from({ length: count }, (_, number) => deal(number));
  return (build) =>
    deals.map(({ position }) => build.solve_gap(position, { ...NO_TIME_LIMIT, ...options }));
}

/** @type {Record<string, () => Work>} */
const ROWS = {
  "two-phase": () => solvingCubes(100, { target_length: 20 }),
  proof: () => solvingCubes(6, {}, 14),
  xcross: () => solvingCubes(100, { until: "xcross" }),
  astar: () => solvingCubes(20, { algorithm: "astar", max_nodes: 20_000 }, 6),
  "gap-7": () => solvingDeals(1000, 7, {}),
  "gap-13": () => solvingDeals(8, 13, {}),
  montana: () => solvingDeals(2, 13, { rules: "montana", max_nodes: 100_000 }),
};

/** @param {{ baseline?: string, only?: string }} options */
export async function run({ baseline: folder, only }) {
  if (!folder) return console.log("Skipped: it needs --baseline FOLDER");
  /** @type {(typeof fewest)[]} */
  const builds = [fewest, await import(`${pathToFileURL(resolve(folder, "lib/index.js"))}`)];
  for (const build of builds) {
    await build.init();
    build.prepare_cube();
  }
  const named = Object.entries(ROWS).map(([name, makeWork]) => [name, { name, makeWork }]);
  for (const { name, makeWork } of chosenRows(Object.fromEntries(named), only)) {
    const work = makeWork();
    // The builds take turns, and the least time counts, so that a busy moment affects neither.
    const rounds = Array.from({ length: ROUNDS }, () =>
      builds.map((build) => timed(() => work(build)).ms),
    );
    const [ours, other] = builds.map((_, side) => Math.min(...rounds.map((round) => round[side])));
    printRatio(name, `best of ${ROUNDS}`, ours, other, "the baseline");
  }
}
