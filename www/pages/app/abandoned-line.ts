/** Finds the moves that a person would lose by restarting, or by undoing and then playing differently. */

import { commonLength, type Doc, type PlayedMove } from "../../state/document.js";
import { type History, redo } from "../../state/history.js";
import type { PuzzleModel } from "../../state/model.js";

/** Taking back one or two moves is a correction, and would only clutter the list of recent puzzles. */
const FEWEST_MOVES_KEPT = 3;

const movesOf = (model: PuzzleModel, doc: Doc): PlayedMove[] => [
  ...(model.earlierPlay?.(doc).flat() ?? []),
  ...(doc.moves ?? []),
];

/** The history at each step of the present puzzle that Redo can reach, starting with the present one. */
function redoSteps(history: History<Doc>): History<Doc>[] {
  const steps = [history];
  for (let last = history; last.future[0]?.id === history.present.id; ) {
    last = redo(last);
    steps.push(last);
  }
  return steps;
}

/**
 * Compares the undo history before and after a change. If the change put several moves by hand out of
 * Redo's reach, it returns the earlier history at the step that has most of them, and otherwise `null`.
 */
export function abandonedLine(model: PuzzleModel, earlier: History<Doc>, later: History<Doc>) {
  // Undo and Redo keep every document, so they abandon nothing.
  if (later.future[0] === earlier.present || later.present === earlier.future[0]) return null;
  const reachable = redoSteps(later).map(({ present }) => movesOf(model, present));
  let furthest: History<Doc> | null = null;
  let mostLost = FEWEST_MOVES_KEPT - 1;
  for (const step of later.future === earlier.future ? [earlier] : redoSteps(earlier)) {
    const moves = movesOf(model, step.present);
    const kept = Math.max(...reachable.map((other) => commonLength(moves, other)));
    const lost = moves.slice(kept).filter(({ by }) => by === "hand").length;
    if (lost > mostLost) [furthest, mostLost] = [step, lost];
  }
  return furthest;
}
