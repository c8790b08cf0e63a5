/** The events that tell a page how its element has changed. */

import type { FewestError } from "../runtime/errors.js";
import { pick, sameTexts } from "./document.js";
import type { Scene } from "./scene.js";

/** The store as it was at one time. */
export interface Snapshot {
  scene: Scene;
  /** The element's step, which may be a figure's. */
  step: number;
  error: FewestError | null;
}

function isOtherPuzzle(before: Scene, now: Scene): boolean {
  const names = [...now.model.puzzleAttributes, "moves"];
  // Whether that part is `null` in just one of the two scenes.
  const cameOrWent = (part: "line" | "board") => !before[part] !== !now[part];
  const isSameText = sameTexts(pick(before.doc.setup, names), pick(now.doc.setup, names));
  // The same puzzle laid out again still ends any play on the board.
  const isLaidOutAgain = before.doc.id !== now.doc.id && now.board !== null;
  return cameOrWent("line") || cameOrWent("board") || !isSameText || isLaidOutAgain;
}

function hasStepped(before: Scene, now: Scene): boolean {
  const [was, is] = [before.answer?.shown, now.answer?.shown];
  // The board may stay the same, but listeners must learn that one solution has replaced another.
  const isSwapped = was?.length && is?.length && was !== is;
  return before.step !== now.step || before.board?.position !== now.board?.position || !!isSwapped;
}

/** Each event's name and detail, in the order in which to send them. */
export function eventsBetween(
  before: Snapshot,
  { scene, step, error }: Snapshot,
): [string, unknown][] {
  const place = { position: scene.board?.position ?? null, step };
  const isNewError = scene.attributeError && scene.attributeError !== before.scene.attributeError;
  const changed =
    isOtherPuzzle(before.scene, scene) || (isNewError && !before.scene.attributeError);
  const events: [happened: unknown, name: string, detail: unknown][] = [
    [changed, "change", place],
    [!changed && (step !== before.step || hasStepped(before.scene, scene)), "step", place],
    [before.scene.doc !== scene.doc || before.scene.knowledge !== scene.knowledge, "state", null],
    [isNewError, "error", scene.attributeError],
    [error && error !== before.error, "error", error],
  ];
  return events.filter(([happened]) => happened).map(([, name, detail]) => [name, detail]);
}
