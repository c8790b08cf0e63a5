/** The package's public functions. */

import { core, loadForPackage } from "../runtime/load.js";
import type {
  AdviceOptions,
  AnyMove,
  AuditOptions,
  CubeMoves,
  CubeOptions,
  CubeReading,
  CubeResult,
  CubeScan,
  DealOptions,
  GapAdvice,
  GapDeal,
  GapMove,
  GapOptions,
  GapPlan,
  GapReading,
  GapRedeal,
  GapResult,
  GapReview,
  GapScan,
  Heuristic,
  HeuristicAudit,
  Layout,
  PlanOptions,
  PlayedMoves,
  PrepareOptions,
  PysolDeal,
  ReadCubeOptions,
  ReadGapOptions,
  Readiness,
  RedealOptions,
  ReviewOptions,
  ScanImage,
  Shuffled,
  ShuffleOptions,
  SlipOptions,
  SlipResult,
  Text,
} from "../runtime/types.js";
import { runSync, withHeuristic } from "./run-sync.js";

/** Loads the WebAssembly. The other functions are synchronous once this has resolved. */
export async function init(): Promise<void> {
  await loadForPackage();
}

/** The shortest win of a Gap or Montana deal or position, or the proof that there is none. */
export function solve_gap(layout: Layout, options?: GapOptions): GapResult {
  return withHeuristic(options, (safe) => runSync("solve_gap", layout, safe));
}

/** The game of that number in PySolFC. */
export function deal_gap(options: DealOptions & { pysol: string }): PysolDeal;
/** A numbered deal, or the first from that number on that can be won. */
export function deal_gap(options?: DealOptions): GapDeal;
export function deal_gap(options?: DealOptions): GapDeal | PysolDeal {
  return runSync("deal_gap", null, options);
}

/** The position after a redeal: the cards in sequence stay, and the others are shuffled. */
export function redeal_gap(layout: Layout, options?: RedealOptions): GapRedeal {
  return core().call("redeal_gap", layout, options);
}

/** A win, or else the play that leaves the most cards in sequence before a redeal. */
export function plan_gap(layout: Layout, options?: PlanOptions): GapPlan {
  return runSync("plan_gap", layout, options);
}

/** For each legal move, whether it still wins and in how many moves, and what it can place. */
export function advise_gap(layout: Layout, options?: AdviceOptions): GapAdvice {
  return runSync("advise_gap", layout, options);
}

/** Whether a game can still be won after these moves and, if not, which move lost it. */
export function review_gap(layout: Layout, moves: PlayedMoves, options?: ReviewOptions): GapReview {
  return runSync("review_gap", { layout, moves }, options);
}

/** A solution at once, then shorter ones, until one is proved shortest or a limit is reached. */
export function solve_cube(cube: Text, options?: CubeOptions): CubeResult {
  return withHeuristic(options, (safe) => runSync("solve_cube", cube, safe));
}

/** Compares a heuristic with true distances, near the goal and then on samples further out. */
export function audit_heuristic(
  puzzle: "cube",
  heuristic: Heuristic,
  options?: AuditOptions<string>,
): HeuristicAudit<string>;
export function audit_heuristic(
  puzzle: "gap",
  heuristic: Heuristic,
  options?: AuditOptions<GapMove>,
): HeuristicAudit<GapMove>;
export function audit_heuristic(
  puzzle: "cube" | "gap",
  heuristic: Heuristic,
  options?: AuditOptions<AnyMove>,
): HeuristicAudit<AnyMove>;
export function audit_heuristic(puzzle: "cube" | "gap", heuristic: Heuristic, options?: object) {
  return withHeuristic({ puzzle, heuristic }, (safe) => runSync("audit_heuristic", safe, options));
}

/** Builds now the tables that `solve_cube` would use, so that later calls only search. */
export function prepare_cube(options?: PrepareOptions): Readiness {
  return runSync("prepare_cube", null, options);
}

/** A uniformly random cube, or one a number of turns from solved, and the moves that make it. */
export function shuffle_cube(options?: ShuffleOptions): Shuffled {
  return runSync("shuffle_cube", null, options);
}

/** Finds the cube of someone who slipped in making `moves` on `cube`, from the stickers `seen`. */
export function find_slip(
  cube: Text,
  moves: CubeMoves,
  seen: Text,
  options?: SlipOptions,
): SlipResult {
  return runSync("find_slip", { cube, moves, seen }, options);
}

/** Reads a cube from pictures of its faces, in any order and any way up. */
export function scan_cube(images: readonly ScanImage[]): CubeScan {
  return runSync("scan_cube", images, undefined);
}

/** Reads a game of Gap or one of its relatives from a screenshot. */
export function scan_gap(image: ScanImage): GapScan {
  return runSync("scan_gap", image, undefined);
}

/** Checks a layout without solving it. */
export function read_gap(layout: Layout, options?: ReadGapOptions): GapReading {
  return core().call("read_gap", layout, options);
}

/** Checks a cube without solving it. */
export function read_cube(cube: Text, options?: ReadCubeOptions): CubeReading {
  return core().call("read_cube", cube, options);
}

/** A file's bytes as the text that the readers see in them. */
export function decode_text(file: Text): string {
  return core().call("decode_text", file as Uint8Array);
}
