/** A search for a cube, and what a worker is told of it. */

import type { CubeOptions, CubePart, CubeReport, Text } from "../../runtime/types.js";

export interface CubeSearch {
  /** Give the scramble if it is known: the solver then starts with its inverse as an answer. */
  cube: Text;
  options: CubeOptions;
  /** An earlier result for the same cube, goal and metric. */
  earlier: CubeReport | null;
  progress(report: CubeReport): void;
}

export function partFrom(cube: Text, earlier: CubeReport | null, large_tables: boolean): CubePart {
  return {
    cube,
    known: earlier?.moves.join(" "),
    lower_bound: earlier?.lower_bound ?? 0,
    checkpoint: earlier?.outlook?.checkpoint ?? 0,
    large_tables,
  };
}
