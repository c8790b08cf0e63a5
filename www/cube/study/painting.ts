/** Painting a goal. One that no cube can match is kept in the document, but is not yet the goal. */

import { changeSetup } from "../../state/actions.js";
import type { Doc } from "../../state/document.js";
import { attempt } from "../../state/helpers.js";
import type { Scene } from "../../state/scene.js";
import type { Cube } from "../model.js";
import { readGoal } from "../solve-options.js";

export const errorOf = (painted: string) => attempt(() => readGoal(painted)).error;

/** Makes the painted colours the goal, or only keeps them if no cube can match them. */
export function paintGoal(scene: Scene<Cube>, painted: string): Doc<Cube> {
  if (errorOf(painted) === null) return chooseGoal(scene, { goal: painted });
  return { ...scene.doc, own: { ...scene.doc.own, painted } };
}

/** Sets the goal, as a cube or by name, and drops any unfinished painting. */
export function chooseGoal(scene: Scene<Cube>, goal: { goal?: string; until?: string }): Doc<Cube> {
  const doc = changeSetup(scene, { goal: goal.goal || null, until: goal.until ?? null });
  const { painted: _, ...own } = doc.own;
  return { ...doc, own };
}
