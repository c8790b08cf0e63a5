/** The cube's exercises that are done by hand: `shortest` and `bound`. */

import type { Cube } from "../../cube/model.js";
import { schemeOf } from "../../cube/space.js";
import { core } from "../../runtime/client.js";
import { fewestError } from "../../runtime/errors.js";
import { goalMeanings, exerciseText as text } from "../../text/exercise.js";
import type { Say } from "../../text/say.js";
import { goalNames } from "../../text/study.js";
import { useHost } from "../../ui/host.js";
import { HandExercise } from "../exercises/by-hand.js";
import type { HandExerciseRules } from "../exercises/exercise.js";
import { judgeShortest } from "../exercises/shortest.js";
import { ErrorNotice } from "../figures/figure.js";
import { goalAndMetric } from "./lower-bounds.js";

/** To pass `bound`, a cube must need this many moves more than the heuristic says. */
const REQUIRED_UNDERESTIMATE = 3;

/** Words the task for the goal that was set, which need not be the solved cube. */
function describeTask({ until, goal, anywhere }: Cube["solveOptions"], say: Say) {
  if (!until) return { task: goal ? text.pictureGoalTask : text.cubeTask };
  return {
    task: anywhere ? text.namedGoalAnywhereTask : text.namedGoalTask,
    taskValues: { goal: say(goalNames[until]), meaning: say(goalMeanings[until]) },
  };
}

const shortest: Omit<HandExerciseRules, "task"> = {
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

export function CubeExercise() {
  const { scene, say } = useHost<Cube>();
  const { solveOptions } = scene;
  // The board cannot limit the turns made by hand, and a method's solution is not the shortest.
  const option = (["allow", "method"] as const).find((name) => solveOptions[name]);
  if (option) {
    const expected = "left out with exercise";
    const details = { option, expected, found: solveOptions[option], conflicts_with: "exercise" };
    const message = `Option ${option} must be ${expected}.`;
    return <ErrorNotice error={fewestError("bad_option", message, details, { option })} />;
  }
  const exercises = { shortest: { ...shortest, ...describeTask(solveOptions, say) }, bound };
  return <HandExercise exercises={exercises} />;
}
