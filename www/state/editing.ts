/**
 * The actions of the editor and the paste box. A run of edits makes one puzzle, but an edit never
 * takes the place of a puzzle that the person had finished with: it starts a document with a new id.
 */

import { newId } from "../runtime/new-id.js";
import { newPuzzle } from "./actions.js";
import type { Changes, Doc, Entry } from "./document.js";
import { attempt } from "./helpers.js";
import type { PuzzleTypes } from "./model.js";
import type { Scene } from "./scene.js";

/** A change of the paste box by more characters than this is a paste or a cut, and not typing. */
const LONGEST_KEYSTROKE = 2;

/** The fields that an edit sets. The id is kept only while the same input goes on being edited. */
const editedBy = (doc: Doc, editing: Doc["editing"]) => ({
  id: editing && doc.editing === editing ? doc.id : newId(),
  origin: "entered" as const,
  editing,
});

/** Ends the run of edits, so that the next one starts another puzzle and leaves this entry as it is. */
export const withEditsEnded = <P extends PuzzleTypes>(scene: Scene<P>): Scene<P> => ({
  ...scene,
  doc: { ...scene.doc, editing: null },
});

/** An edit of the cells. `puzzle` is the setup that they make once they are complete and legal. */
export function enter<P extends PuzzleTypes>(
  scene: Scene<P>,
  entry: Entry,
  editor: Doc["editor"],
  puzzle: Changes | null,
): Doc<P> {
  const { doc } = scene;
  const edit = { ...editedBy(doc, "cells"), mode: "edit" as const, editor };
  if (!puzzle) {
    const text = doc.textUnread || doc.entry ? doc.text : "";
    return { ...doc, ...edit, entry, text, textUnread: false };
  }
  const next = newPuzzle(scene, puzzle, { isCorrection: !entry.fresh && !scene.attributeError });
  return { ...next, ...edit, text: doc.entry ? doc.text : next.text };
}

export const moveCursor = <P extends PuzzleTypes>(
  { doc }: Scene<P>,
  editor: Partial<Doc["editor"]>,
): Doc<P> => ({ ...doc, editor: { ...doc.editor, ...editor } });

export const discardEntry = <P extends PuzzleTypes>({ doc }: Scene<P>): Doc<P> => ({
  ...doc,
  entry: null,
  editor: { view: "", cursor: 0 },
  editing: null,
  text: "",
  textUnread: false,
});

/** How many characters an edit of a text removed, and how many it inserted in their place. */
export function sizeOfEdit(before: string, after: string) {
  const shortest = Math.min(before.length, after.length);
  let start = 0;
  while (start < shortest && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shortest && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { removed: before.length - start - end, inserted: after.length - start - end };
}

/** A change of the paste box. Text that can be read is the puzzle at once. */
export function type<P extends PuzzleTypes>(
  scene: Scene<P>,
  text: string,
  { isPasted = false } = {},
): Doc<P> {
  const { doc, model } = scene;
  const { removed, inserted } = sizeOfEdit(doc.text, text);
  const isTyped = !isPasted && inserted <= LONGEST_KEYSTROKE;
  const keepsText = removed <= LONGEST_KEYSTROKE;
  // Emptying the box keeps the puzzle. But a cut of unreadable text starts another document, below.
  if (!text.trim() && (keepsText || !doc.textUnread))
    return { ...doc, text, textUnread: false, editing: doc.entry ? doc.editing : null };
  const changes = text.trim() && attempt(() => model.readText(text, doc.setup)).value;
  const edit = {
    ...editedBy(keepsText ? doc : withEditsEnded(scene).doc, isTyped ? "text" : null),
    text,
  };
  // Unreadable text that was pasted stays open to typing, since that is how it gets corrected.
  if (!changes) return { ...doc, ...edit, editing: "text", textUnread: text.trim() !== "" };
  const next = newPuzzle(scene, changes);
  // Text that brings moves with it is there to be played.
  return { ...next, ...edit, mode: next.setup.moves ? "solution" : next.mode };
}
