/** The types and parts that all exercises share. */

import type { PuzzleTypes } from "../../state/model.js";
import { exerciseText as text } from "../../text/exercise.js";
import type { Phrase, Values } from "../../text/say.js";
import type { Mark } from "../../ui/element-types.js";
import { useFigure } from "../figures/figure.js";

/** The message under the task. */
export interface Feedback {
  phrase: Phrase;
  values?: Values;
  isWrong?: boolean;
  /** Set only once the attempt has been passed or failed. */
  passed?: boolean | undefined;
}

/** How far the student has got. A distance is `Infinity` where there is no solution. */
export interface Progress {
  position: string;
  solveOptions: PuzzleTypes["solveOptions"];
  /** The length of the moves that the student has made. */
  made: number;
  /** The distance from the start to the goal. */
  best: number;
  /** The distance from `position` to the goal. */
  left: number;
  /** The distance after repeating the last move, if the two would count as one move. */
  leftIfRepeated: number;
}

/** An exercise in which the student makes moves on the board. */
export interface HandExerciseRules {
  task: Phrase;
  taskValues?: Values;
  judge(progress: Progress): Feedback;
  /** Joins neighbouring moves that count as one, such as R R into R2. */
  joinMoves?(moves: string[]): string[];
  /** Gives the reason if `board` cannot be marked, such as that the whole cube was rotated. */
  whyUnmarkable?(
    start: PuzzleTypes["board"],
    board: PuzzleTypes["board"],
    solveOptions: PuzzleTypes["solveOptions"],
  ): Phrase | null;
}

/** Tells the host page the outcome of an exercise. */
export function dispatchMark(root: ShadowRoot, detail: Mark): void {
  root.host.dispatchEvent(
    new CustomEvent("fewest-mark", { detail, bubbles: true, composed: true }),
  );
}

export const Task = ({ children }: { children: string }) => (
  <p class="task">
    <strong class="badge">{useFigure().say(text.exercise)}</strong> {children}
  </p>
);
