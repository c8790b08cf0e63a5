/** Switches between the fewest moves and a method that solves in stages. */

import { changeSetup } from "../../state/actions.js";
import type { Store } from "../../state/store.js";
import type { Cube } from "../model.js";

/** If there was an answer, the new question is asked at once. */
export function chooseMethod(store: Store<Cube>, method: string): void {
  const wasAsked = store.scene.answer && store.scene.mode === "solution";
  store.act(changeSetup, { method: method || null });
  if (wasAsked && !store.solver.searching) store.solver.start({ sharesUndo: true });
}
