/** What a cube search is given, and the choice of how to run it. The page and the command both use this. */

import { core } from "../../runtime/load.js";
import type {
  CubeOptions,
  CubeReport,
  CubeSearchPart,
  Forecast,
  Text,
} from "../../runtime/types.js";
import type { ResourcePlan } from "./resource-plan.js";

/** What earlier searches found for the same cube, goal and metric. A `CubeReport` has these fields. */
export interface EarlierFindings {
  /** A known solution, or no moves. */
  moves: readonly string[];
  lower_bound: number | null;
  /** Holds the device's speed, and the checkpoint from which a proof at `lower_bound` goes on. */
  forecast?: Forecast | undefined;
}

export interface CubeSearch {
  /** Give the scramble if it is known: the solver then starts with its inverse as an answer. */
  cube: Text;
  options: CubeOptions;
  earlier: EarlierFindings | null;
  progress(report: CubeReport): void;
}

/** A time limit above this asks for a proof, which repays larger tables and more workers. */
const QUICK_MS = 2000;

/** What the options allow: going on from earlier findings, larger tables, and several workers. */
export function searchMode(options: CubeOptions) {
  const isResumable = core().call("can_share_search", options);
  return {
    /** Whether the job `solve_cube_part` can run it: the goal is a whole cube, with the built-in solver. */
    isResumable,
    isLong: (options.time_ms ?? 0) > QUICK_MS,
    /** A limit on nodes must give the same result every time, which several workers would not. */
    canRunInParallel: isResumable && options.max_nodes == null,
  };
}

/** The input of the job `solve_cube_part` for a search that goes on from earlier findings. */
export function resumeFrom(
  cube: Text,
  earlier: EarlierFindings | null,
  { large_tables }: Pick<CubeSearchPart, "large_tables">,
): CubeSearchPart {
  return {
    cube,
    known: earlier?.moves.join(" "),
    lower_bound: earlier?.lower_bound ?? 0,
    checkpoint: earlier?.forecast?.checkpoint ?? 0,
    slowness: earlier?.forecast?.slowness ?? undefined,
    large_tables,
  };
}

/** The same input for a worker that follows a resource plan. */
export function plannedPart(
  cube: Text,
  earlier: EarlierFindings | null,
  { deepTable, isLean }: ResourcePlan,
): CubeSearchPart {
  const lean_table = isLean ? deepTable?.id : undefined;
  return { ...resumeFrom(cube, earlier, { large_tables: true }), lean_table };
}
