/** What the figures and the lab need of a puzzle, to search it as the textbook does. */

import type { ComponentChildren } from "preact";
import type { RunJob, Running } from "../runtime/lane.js";
import type {
  AnyMove,
  AuditOptions,
  CubeAlgorithm,
  HeuristicName,
  Trace,
} from "../runtime/types.js";
import type { Kind, Line } from "../state/game.js";
import type { Scene } from "../state/scene.js";
import type { Phrase } from "../text/say.js";

export type Algorithm = Exclude<CubeAlgorithm, "auto">;

/** Those that ask a heuristic. */
export const INFORMED = ["astar", "ida", "greedy"] as const;
export const HEURISTICS = ["none", "misplaced", "pattern"] as const;

export const isInformed = (algorithm: string | undefined): algorithm is (typeof INFORMED)[number] =>
  INFORMED.some((each) => each === algorithm);

/** Which search it is. */
export interface Strategy {
  algorithm: Algorithm;
  heuristic?: HeuristicName;
  weight?: number;
}

export interface PictureProps<K extends Kind = Kind> {
  /** Its last board is the one to show. */
  line: Line<K>;
  caption: string;
  /** The move to point out. Without it, the picture shows how the board came about. */
  next?: K["move"] | null;
  /** Whether the last move has just been made. */
  isFresh: boolean;
  /** Whether h is the count of what is misplaced. */
  isCounted?: boolean;
}

export interface Textbook<K extends Kind = Kind> {
  /** The first is what `explain` shows unless told otherwise. */
  algorithms: [Algorithm, ...Algorithm[]];
  /** What a state is called: in a sentence, and at the start of one. */
  nouns: [Phrase, Phrase];
  /** How many nodes IDA* visits in a fraction of a second. */
  quickVisits: number;
  /** For a lab whose own puzzle is solved already. */
  samples: string[];
  trace(
    run: RunJob,
    board: K["board"],
    terms: K["terms"],
    options: Strategy & { time_ms: number; max_nodes: number; memory_mb: number },
    progress?: (trace: Trace) => void,
  ): Running<Trace>;
  auditOptions(board: K["board"], terms: K["terms"]): AuditOptions<AnyMove>;
  /** Where a search from both ends has its other end. */
  goalOf?(start: K["board"], terms: K["terms"]): K["board"];
  nameOf(move: K["solverMove"], start: K["board"], scene: Scene<K>): string;
  Picture(props: PictureProps<K>): ComponentChildren;
}
