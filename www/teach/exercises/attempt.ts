/** Measures an attempt at an exercise that is done by hand. */

import {
  lastBoard,
  lengthOfMoves,
  type PuzzleModel,
  type PuzzleTypes,
  type Report,
} from "../../state/model.js";
import type { HandExerciseRules } from "./exercise.js";

/** The distance to the goal, or `null` if the search did not prove it. */
export const provedDistance = ({ status, optimal, length }: Report) =>
  status === "unsolvable" ? Infinity : optimal ? length : null;

/** The board to which the student's moves lead, and the length that they count as. */
export function replayAttempt(
  model: PuzzleModel,
  { joinMoves = (moves) => moves }: HandExerciseRules,
  { board, solveOptions }: Pick<PuzzleTypes, "board" | "solveOptions">,
  pressed: string[],
) {
  const line = model.replay(board, joinMoves(pressed).join(" "));
  return { board: lastBoard(line), length: lengthOfMoves(model, line.moves, solveOptions) };
}
