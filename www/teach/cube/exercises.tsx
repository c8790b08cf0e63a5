/** The cube's exercises that are done by hand. */

import type { Cube } from "../../cube/game.js";
import { schemeOf } from "../../cube/space.js";
import { core } from "../../runtime/client.js";
import { fewestError } from "../../runtime/errors.js";
import { exerciseText as text } from "../../text/exercise.js";
import { useHost } from "../../ui/host.js";
import { Exercise, type HandExercise, shortest } from "../exercises/by-hand.js";
import { optionsOf } from "./lower-bounds.js";

const FOOLED_BY = 3;

const fewestTurns: HandExercise = {
  ...shortest(text.cubeTask),

  // Keys and buttons make only quarter turns.
  join: (moves) =>
    moves
      .join(" ")
      .replace(/(?<=^| )(\w)('?) \1\2(?= |$)/g, (_, face) => `${face}2`)
      .split(" "),

  objection(start: Cube["board"], board: Cube["board"], terms: Cube["terms"]) {
    const isHeld = (terms.until || terms.goal) && !terms.anywhere && terms.metric !== "slice";
    return isHeld && schemeOf(start.colours) !== schemeOf(board.colours) ? text.turnedAway : null;
  },
};

/** Find a cube whose distance is well above the bound. */
const bound: HandExercise = {
  task: text.boundTask,
  judge({ position, terms, left }) {
    const { h } = core().call("cube_bounds", position, optionsOf(terms as Cube["terms"]));
    const values = { h, left, by: left - h };
    const isFooled = values.by >= FOOLED_BY;
    return isFooled
      ? { phrase: text.fooled, values, passed: true }
      : { phrase: text.notFooled, values };
  },
};

const EXERCISES = { shortest: fewestTurns, bound };

export function Marked() {
  const { scene, describeError } = useHost<Cube>();
  // A hand can make any turn, and a method's solution is not the shortest.
  const rival = (["allow", "method"] as const).find((name) => scene.terms[name]);
  if (!rival) return <Exercise exercises={EXERCISES} />;
  const [option, expected, found] = [rival, "left out with exercise", scene.terms[rival]];
  const details = { option, expected, found, conflicts_with: "exercise" };
  const error = fewestError("bad_option", `Option ${option} must be ${expected}.`, details, {
    option,
  });
  return (
    <p class="notice danger" role="alert">
      {describeError(error)}
    </p>
  );
}
