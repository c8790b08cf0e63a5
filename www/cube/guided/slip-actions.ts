/** The slip finder's actions: taking in faces, and going on from the cube that they point to. */

import type { Face } from "../../runtime/types.js";
import { ask, changeSetup, seek, switchMode } from "../../state/actions.js";
import type { Doc } from "../../state/document.js";
import type { Scene } from "../../state/scene.js";
import type { Store } from "../../state/store.js";
import type { FaceDraft, SlipSearch } from "../document.js";
import { BLANK, firstBlank, update } from "../entry.js";
import type { Cube } from "../model.js";
import { FACES, isCentre, PER_FACE } from "../space.js";
import { close, newSlipSearch, slipSearchOf, withOwn } from "./actions.js";
import type { Recovery } from "./diagnosis.js";

const searchOf = (scene: Scene<Cube>) => slipSearchOf(scene) ?? newSlipSearch(scene);

const withSearch = (scene: Scene<Cube>, changes: Partial<SlipSearch>) =>
  withOwn(scene.doc, { slipSearch: { ...searchOf(scene), ...changes } });

export const firstStickerOf = (face: Face) => FACES.indexOf(face) * PER_FACE;

const cellsOn = (seen: string, face: Face) =>
  seen.slice(firstStickerOf(face), firstStickerOf(face) + PER_FACE);

export const facesGiven = (seen: string) =>
  FACES.filter((face) => !cellsOn(seen, face).includes(BLANK));

/** A draft is the one face that is being entered or corrected. `takeDraft` adds it to those seen. */
export const draftOf = (seen: string, face: Face): FaceDraft => ({
  face,
  cells: cellsOn(seen, face),
  cursor: 0,
});

export const withDraft = (seen: string, { face, cells }: FaceDraft) =>
  seen.slice(0, firstStickerOf(face)) + cells + seen.slice(firstStickerOf(face) + PER_FACE);

export const setDraft = (scene: Scene<Cube>, draft: FaceDraft) => withSearch(scene, { draft });

export const takeDraft = (scene: Scene<Cube>, draft: FaceDraft) =>
  withSearch(scene, { seen: withDraft(searchOf(scene).seen, draft), draft: undefined });

/** Moves the cursor by some cells of a face. It passes over the centre, and stays on the face. */
export function cursorAfter(cursor: number, steps: number): number {
  const next = cursor + (isCentre(cursor + steps) ? 2 * steps : steps);
  return next >= 0 && next < PER_FACE ? next : cursor;
}

const withCell = (cells: string, at: number, cell: string) =>
  cells.slice(0, at) + cell + cells.slice(at + 1);

/** Colours the sticker at the cursor. Filling the last blank adds the face to those seen. */
export function tapColour(scene: Scene<Cube>, draft: FaceDraft, colour: string): Doc<Cube> {
  const cells = withCell(draft.cells, draft.cursor, colour);
  const blank = cells.indexOf(BLANK);
  if (blank < 0 && draft.cells.includes(BLANK)) return takeDraft(scene, { ...draft, cells });
  return setDraft(scene, {
    ...draft,
    cells,
    cursor: blank < 0 ? cursorAfter(draft.cursor, 1) : blank,
  });
}

/** Blanks the sticker at the cursor or, if it is blank already, the one before. */
export function erase(scene: Scene<Cube>, { face, cells, cursor }: FaceDraft): Doc<Cube> {
  const at = cells[cursor] === BLANK ? cursorAfter(cursor, -1) : cursor;
  return setDraft(scene, { face, cells: withCell(cells, at, BLANK), cursor: at });
}

/** For each cell of a face, the cell whose sticker a clockwise quarter turn brings there. */
const QUARTER_TURN = [6, 3, 0, 7, 4, 1, 8, 5, 2];

/** Turns the face clockwise, in case the camera saw it on its side. */
export const rotateDraft = (scene: Scene<Cube>, draft: FaceDraft) =>
  setDraft(scene, { ...draft, cells: QUARTER_TURN.map((from) => draft.cells[from]).join("") });

export const startAgain = (scene: Scene<Cube>) =>
  withOwn(scene.doc, { slipSearch: newSlipSearch(scene) });

/** Goes on to ordinary entry with the stickers given. If there are none, the editor shows the board. */
export function enterWholeCube(scene: Scene<Cube>): Doc<Cube> {
  const { seen, draft } = searchOf(scene);
  const cells = draft ? withDraft(seen, draft) : seen;
  const closed = { ...scene, doc: close(scene) };
  if (cells === newSlipSearch(scene).seen) return switchMode(closed, "edit");
  return update(closed, cells, { view: "faces", cursor: firstBlank(cells, "faces") });
}

/**
 * Records the moves as they were really made, and asks for the way on from there. The search starts
 * from the way back through the slips, so its answer is never longer than that.
 */
export function goOnFrom(store: Store<Cube>, recovery: Recovery, keepsMethod: boolean): void {
  const { end, slips, moves, wayBack } = recovery;
  const finished = (doc: Doc<Cube>) =>
    withOwn(doc, { slipSearch: undefined, confirmed: undefined });
  if (slips.length === 0) {
    store.act((scene) => finished(seek(scene, end)));
    return;
  }
  store.act(({ doc }) => {
    const slipped = store.sceneOf({ ...doc, moves, step: moves.length, answer: null });
    const chosen = keepsMethod ? slipped : store.sceneOf(changeSetup(slipped, { method: null }));
    const asked = ask(chosen, moves.length, {});
    return finished({ ...asked, answer: asked.answer && { ...asked.answer, shown: wayBack } });
  });
  store.solver.start({ sharesUndo: true });
}
