/**
 * The coach, which comments on play by hand, searches every legal move. This file joins its findings
 * with those of Solve and of the hints, so that all three give the same numbers.
 */

import type { AdvisedMove, GapMove } from "../runtime/types.js";
import { recall } from "../state/knowledge.js";
import { lastBoard, textsOf, withAlgorithm } from "../state/model.js";
import type { Scene } from "../state/scene.js";
import { NOTHING_KNOWN, type Verdict } from "../state/verdict.js";
import type { Gap } from "./model.js";

/** What one legal move leads to. `length` counts the move itself. */
export type Prospect = Pick<AdvisedMove, "status" | "length" | "optimal" | "placed">;

/** The coach never uses a textbook search, whatever the element's attributes say. */
export const coachOptions = ({ solveOptions }: Scene<Gap>) => withAlgorithm(solveOptions, "auto");

/** The better of the coach's advice on a move and of what is known about the board after it. */
export function prospectOf(
  scene: Scene<Gap>,
  move: GapMove,
  advised?: AdvisedMove,
): Prospect | undefined {
  const { model, line, board, step } = scene;
  if (!line || !board) return advised;
  const path = [...line.boards.slice(0, step + 1), lastBoard(model.replay(board, [move]))];
  const known = recall(scene, path, coachOptions(scene));
  if (!known) return advised;
  const placed = Math.max(advised?.placed ?? 0, known.plan?.score ?? 0);
  const length = Math.min(advised?.length ?? Infinity, (known.length ?? Infinity) + 1);
  const optimal = known.optimal || (advised?.optimal ?? false);
  if (length < Infinity) return { status: "solved", length, optimal, placed };
  const isLost = known.status === "unsolvable" || advised?.status === "unsolvable";
  return { status: isLost ? "unsolvable" : "unknown", length: null, optimal: false, placed };
}

/** What the advice on every legal move says about the board itself. */
export function verdictOfAdvice(
  scene: Scene<Gap>,
  advice: AdvisedMove[],
  wantsPlan: boolean,
): Verdict<Gap> {
  const { model, board } = scene;
  const [best] = [...advice].sort(
    (one, other) =>
      (one.length ?? Number.MAX_VALUE) - (other.length ?? Number.MAX_VALUE) ||
      other.placed - one.placed ||
      one.play.length - other.play.length,
  );
  if (!best || !board) return NOTHING_KNOWN;
  const moves = textsOf(model.replay(board, best.play).moves);
  const isDecided = advice.every(({ optimal, status }) => optimal || status === "unsolvable");
  if (best.length !== null) {
    const proof = isDecided && { optimal: true, lower_bound: best.length, stopped_by: null };
    return { ...NOTHING_KNOWN, status: "solved", moves, length: best.length, ...proof };
  }
  const inPlace = model.scoreOf?.(board) ?? 0;
  const plan =
    best.placed > inPlace ? { moves, score: best.placed } : { moves: [], score: inPlace };
  const proof = isDecided && { status: "unsolvable" as const, lower_bound: null, stopped_by: null };
  return { ...NOTHING_KNOWN, plan: wantsPlan ? plan : null, ...proof };
}
