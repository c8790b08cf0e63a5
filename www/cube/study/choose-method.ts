/** Switches between the fewest moves and a method that solves in stages. */

import { changeSetup, rewind } from "../../state/actions.js";
import type { Changes } from "../../state/document.js";
import type { Scene } from "../../state/scene.js";
import type { Store } from "../../state/store.js";
import type { Cube } from "../game.js";

/** Someone halfway through a solution holds the cube of that step, so the moves made are kept. */
function changeMidway(scene: Scene<Cube>, changes: Changes) {
  const isMidway = scene.step > scene.first && scene.step < scene.last;
  return changeSetup(isMidway ? { ...scene, doc: rewind(scene, scene.step) } : scene, changes);
}

/** If there was an answer, the new question is asked at once. */
export function chooseMethod(store: Store<Cube>, method: string): void {
  const wasAsked = store.scene.answer && store.scene.mode === "solution";
  store.act(wasAsked ? changeMidway : changeSetup, { method: method || null });
  if (wasAsked) store.solver.start({ joinsLast: true });
}
