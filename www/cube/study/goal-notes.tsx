/** The small picture of the goal, and the note on how to hold the cube to see the goal reached. */

import { cubeText } from "../../text/cube.js";
import { studyText as text } from "../../text/study.js";
import { useHost } from "../../ui/host.js";
import type { Camera } from "../camera.js";
import { Drawing } from "../drawing.js";
import { stickersNamed } from "../highlight.js";
import type { Board, Cube } from "../model.js";
import { readCube } from "../reading.js";
import { inspectGoal, type SolveOptions } from "../solve-options.js";
import { inColours, isCentre, schemeOf } from "../space.js";

/** The goal's 54 colours in a colour scheme, with `?` for the stickers that do not matter. */
export function goalColours({ goal, until }: SolveOptions, scheme: string): string {
  const solved = readCube().position;
  if (!until) return inColours(goal || solved, scheme);
  const shown = stickersNamed(`until:${until}`, solved);
  const mask = solved.replace(/./g, (face, at) =>
    isCentre(at) || shown.includes(at) ? face : "?",
  );
  return inColours(mask, scheme);
}

export function GoalInset({ board, camera }: { board: Board; camera: Camera }) {
  const { scene, say } = useHost<Cube>();
  const colours = goalColours(scene.solveOptions, schemeOf(board.colours));
  return (
    <div class="cube-inset goal-view" part="goal-view">
      <Drawing colours={colours} camera={camera} label={say(cubeText.goal)} />
      <span aria-hidden="true">{say(cubeText.goal)}</span>
    </div>
  );
}

export function GoalNotes() {
  const { scene, say } = useHost<Cube>();
  const { solveOptions, line, verdict } = scene;
  const end =
    solveOptions.until &&
    solveOptions.anywhere &&
    verdict?.status === "solved" &&
    line?.boards.at(-1);
  const hold = end ? inspectGoal(end.position, solveOptions).hold : [];
  return hold.length > 0 && <p class="note">{say(text.holdAfter, { hold: hold.join(" ") })}</p>;
}
