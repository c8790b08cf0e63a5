/** Opens and closes guided play and the slip finder. Their state is part of the document. */

import type { Doc } from "../../state/document.js";
import { isAtGoal, type Scene } from "../../state/scene.js";
import { cubeText } from "../../text/cube.js";
import type { CubePart, SlipSearch } from "../document.js";
import { BLANK } from "../entry.js";
import type { Cube } from "../model.js";
import { isCentre } from "../space.js";

/** Changes the fields of the document that only the cube has. */
export const withOwn = (doc: Doc<Cube>, changes: CubePart): Doc<Cube> => ({
  ...doc,
  own: { ...doc.own, ...changes },
});

/** A key for the step on screen and its cube. What the person says of their cube holds only there. */
export const stepKeyOf = ({ step, board }: Scene<Cube>) => `${step} ${board?.colours}`;

/** The slip finder's state, with the faces that the person has shown, if it belongs to this step. */
export function slipSearchOf(scene: Scene<Cube>): SlipSearch | null {
  const { slipSearch } = scene.doc.own;
  return slipSearch?.place === stepKeyOf(scene) ? slipSearch : null;
}

/** At first only the centres count as seen, since the person is asked to hold the cube as on screen. */
export const newSlipSearch = (scene: Scene<Cube>): SlipSearch => ({
  isOpen: true,
  place: stepKeyOf(scene),
  seen: (scene.board?.colours ?? "").replace(/./g, (colour, at) => (isCentre(at) ? colour : BLANK)),
});

export const openSlipFinder = (scene: Scene<Cube>) =>
  withOwn(scene.doc, {
    slipSearch: { ...(slipSearchOf(scene) ?? newSlipSearch(scene)), isOpen: true },
  });

/** Guided play starts from the step on screen, or from the first move if that step is the last. */
export const startGuidedPlay = ({ doc, step, first, last }: Scene<Cube>) =>
  withOwn({ ...doc, step: step === last ? first : step }, { isGuided: true, confirmed: undefined });

/** The faces that have been given are kept, for when the slip finder is opened again. */
export function close({ doc }: Scene<Cube>): Doc<Cube> {
  const slipSearch = doc.own.slipSearch && { ...doc.own.slipSearch, isOpen: false };
  return withOwn(doc, { isGuided: undefined, slipSearch });
}

/** Records that the person's real cube has reached the goal too. */
export const confirmGoal = (scene: Scene<Cube>) =>
  withOwn(close(scene), { confirmed: stepKeyOf(scene) });

/** Whether the person may be following the moves on a cube of their own, which they could enter. */
export const mayHoldCube = ({ mode, board, settings }: Scene<Cube>) =>
  mode === "solution" && board !== null && settings.editable && settings.controls === "all";

/** The cube on screen is at the goal, but only the person can say whether theirs is. */
export const awaitsConfirmation = (scene: Scene<Cube>) =>
  mayHoldCube(scene) &&
  scene.step === scene.last &&
  scene.doc.own.confirmed !== stepKeyOf(scene) &&
  isAtGoal(scene);

/**
 * The stores whose person has just asked for the moves to run. Guided play that comes back through a
 * reload or Undo has no such request, and so waits for a tap.
 */
export const runRequests = new WeakSet<object>();

/** What to ask after the last move. */
export function finalQuestion(scene: Scene<Cube>) {
  const { goal, until } = scene.solveOptions;
  return isAtGoal(scene) && !goal && !until ? cubeText.isSolved : cubeText.looksLikeThis;
}
