/** The interface through which the figures and the lab search and draw either puzzle. */

import type { ComponentChildren } from "preact";
import type {
  AnyMove,
  AuditOptions,
  CubeAlgorithm,
  HeuristicName,
  Trace,
} from "../runtime/types.js";
import type { RunJob, Running } from "../runtime/worker-client.js";
import type { Line, PuzzleTypes } from "../state/model.js";
import type { Scene } from "../state/scene.js";
import type { Phrase } from "../text/say.js";

export type Algorithm = Exclude<CubeAlgorithm, "auto">;

/** The algorithms that use a heuristic. */
export const INFORMED_ALGORITHMS = ["astar", "ida", "greedy"] as const;
/** The built-in heuristics. */
export const HEURISTICS = ["none", "misplaced", "pattern"] as const;

export const isInformed = (
  algorithm: string | undefined,
): algorithm is (typeof INFORMED_ALGORITHMS)[number] =>
  INFORMED_ALGORITHMS.some((each) => each === algorithm);

/** Whether the search starts again and again, each time with a higher limit. */
export const hasRounds = (algorithm: Algorithm) => algorithm === "iddfs" || algorithm === "ida";

/** Whether the search follows one path at a time, and so keeps no queue. */
export const isDepthFirst = (algorithm: Algorithm) => algorithm === "dfs" || hasRounds(algorithm);

/** An algorithm, with the heuristic and its weight if the algorithm is an informed one. */
export interface Strategy {
  algorithm: Algorithm;
  heuristic?: HeuristicName;
  weight?: number;
  max_length?: number;
}

export interface PictureProps<P extends PuzzleTypes = PuzzleTypes> {
  /** A sequence of moves and the boards between them. The picture shows the last board. */
  line: Line<P>;
  caption: string;
  /** The move to mark with an arrow. If it is left out, the picture shows the last move made. */
  next?: P["move"] | null;
  animatesLastMove: boolean;
  /** Whether to mark the misplaced stickers, because the heuristic counts them. */
  showsMisplaced?: boolean;
}

/** The part that needs no DOM, with which homework is marked too. */
export interface PuzzleSearches<P extends PuzzleTypes = PuzzleTypes> {
  /** The lab runs on these when the puzzle on screen is already solved. */
  samplePuzzles: string[];
  /** Runs a search with `run`, and records its steps. */
  trace(
    run: RunJob,
    board: P["board"],
    solveOptions: P["solveOptions"],
    options: Strategy & { time_ms: number; max_nodes: number; memory_mb: number },
    progress?: (trace: Trace) => void,
  ): Running<Trace>;
  /** The options with which `audit_heuristic` checks positions of the same game as `board`. */
  auditOptions(board: P["board"], solveOptions: P["solveOptions"]): AuditOptions<AnyMove>;
}

export interface PuzzleAdapter<P extends PuzzleTypes = PuzzleTypes> extends PuzzleSearches<P> {
  /** The algorithms that the figures offer. The first is the default of `steps`. */
  algorithms: [Algorithm, ...Algorithm[]];
  /** The word for a state, such as "cube" or "board". */
  stateNoun: { plain: Phrase; capitalised: Phrase };
  /** How many nodes a search in rounds visits in a fraction of a second. */
  idaNodeLimit: number;
  /** The board from which a bidirectional search works backwards. */
  goalBoard?(start: P["board"], solveOptions: P["solveOptions"]): P["board"];
  /** A label of a few characters for a move. */
  moveName(move: P["solverMove"], start: P["board"], scene: Scene<P>): string;
  Picture(props: PictureProps<P>): ComponentChildren;
}
