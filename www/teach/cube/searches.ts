/** How the figures, the lab and the marking of homework search a cube. */

import type { Cube } from "../../cube/model.js";
import type { Metric } from "../../runtime/types.js";
import type { PuzzleSearches } from "../puzzle-adapter.js";

/** The only solve options that the textbook searches and their heuristics take. */
export const goalAndMetric = ({ metric, goal }: Cube["solveOptions"]) => ({
  metric: metric as Metric,
  goal: goal || undefined,
});

export const cubeSearches: PuzzleSearches<Cube> = {
  samplePuzzles: ["R U R' U'", "R L' F2 R' F", "R U2 F' L' U B2"],

  trace: (run, { position }, solveOptions, options, progress) =>
    run("trace_cube", position, { ...goalAndMetric(solveOptions), ...options }, progress),

  auditOptions: (_, solveOptions) => ({ metric: goalAndMetric(solveOptions).metric }),
};
