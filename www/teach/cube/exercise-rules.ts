/** How the cube's exercises that are done by hand are marked. */

import type { Cube } from "../../cube/model.js";
import { schemeOf } from "../../cube/space.js";
import { core } from "../../runtime/client.js";
import { exerciseText as text } from "../../text/exercise.js";
import type { HandExerciseRules } from "../exercises/exercise.js";
import { judgeShortest } from "../exercises/shortest.js";
import { goalAndMetric } from "./searches.js";

/** To pass `bound`, a cube must need this many moves more than the heuristic says. */
const REQUIRED_UNDERESTIMATE = 3;

const shortest: HandExerciseRules = {
  task: text.cubeTask,
  judge: judgeShortest,

  // Keys and buttons make only quarter turns, so two equal ones in a row count as a half turn.
  joinMoves: (moves) =>
    moves
      .join(" ")
      .replace(/(?<=^| )(\w)('?) \1\2(?= |$)/g, (_, face) => `${face}2`)
      .split(" "),

  // Rotating the whole cube would put other pieces where the goal looks, and so change the task.
  whyUnmarkable(start: Cube["board"], board: Cube["board"], solveOptions: Cube["solveOptions"]) {
    const mustNotRotate =
      (solveOptions.until || solveOptions.goal) &&
      !solveOptions.anywhere &&
      solveOptions.metric !== "slice";
    const isRotated = schemeOf(start.colours) !== schemeOf(board.colours);
    return mustNotRotate && isRotated ? text.cubeRotated : null;
  },
};

/** The student looks for a cube on which counting misplaced stickers underestimates badly. */
const bound: HandExerciseRules = {
  task: text.boundTask,
  judge({ position, solveOptions, left }) {
    // `h` is the lower bound from misplaced stickers, and `left` is the true distance.
    const { h } = core().call(
      "cube_bounds",
      position,
      goalAndMetric(solveOptions as Cube["solveOptions"]),
    );
    const values = { h, left, by: left - h };
    return values.by >= REQUIRED_UNDERESTIMATE
      ? { phrase: text.boundPassed, values, passed: true }
      : { phrase: text.boundNotYet, values };
  },
};

export const cubeExercises = { shortest, bound };
