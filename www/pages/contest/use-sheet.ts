/** The sheet on the contest page: its changes, Undo, and saving. */

import { useRef } from "preact/hooks";
import { begin, commit, undo } from "../../state/history.js";
import { replacesMostOf, SavedWork, useSavedWork } from "../../teach/saved-work.js";
import { migrateContestSheets } from "./migrate-sheets.js";
import { BLANK_SHEET, SHEET_KIND, Sheet, SheetSummary, summariseSheet } from "./sheet.js";

export const savedSheets = new SavedWork({
  kind: SHEET_KIND,
  name: "sheet",
  summarySchema: SheetSummary,
  contentSchema: Sheet,
  summarise: summariseSheet,
  chooseDefault: (versions) => versions[0],
  migrate: migrateContestSheets,
});

/**
 * Whether a change discards the input or the student's output. Typing counts only if it replaces
 * most of the text.
 */
const discardsText = (before: Sheet, after: Sheet, isTyping: boolean) =>
  (["input", "submitted"] as const).some((box) => {
    const [old, next] = [before[box], after[box]];
    if (old === next || old.length === 0) return false;
    const mayBeCorrection = isTyping && typeof old === "string" && typeof next === "string";
    return !mayBeCorrection || replacesMostOf(old, next);
  });

export function useSheet() {
  useSavedWork(savedSheets);
  const sheet = savedSheets.content ?? BLANK_SHEET;
  const history = useRef(begin(sheet));
  // A sheet that has arrived from storage begins an undo history of its own.
  if (history.current.present !== sheet) history.current = begin(sheet);

  function moveTo(next: typeof history.current, isTyping: boolean): void {
    const [before, after] = [history.current.present, next.present];
    history.current = next;
    savedSheets.save(after, { keepPrevious: discardsText(before, after, isTyping) });
  }

  return {
    sheet,
    canUndo: history.current.past.length > 0,
    undo: () => moveTo(undo(history.current), false),

    /** Changes the files or the problem. Typing has an `undoGroup`, and is undone as one step. */
    edit(changes: Partial<Sheet>, undoGroup?: string): void {
      const stale = { judged: false, shown: 0, ...("input" in changes && { generated: null }) };
      const next = { ...history.current.present, ...stale, ...changes };
      moveTo(commit(history.current, next, undoGroup), undoGroup !== undefined);
    },

    /** Changes what is shown, such as the case in the player. This is not a step for Undo. */
    adjust(changes: Partial<Sheet>): void {
      const present = { ...history.current.present, ...changes };
      history.current = { ...history.current, present };
      savedSheets.saveIfOwn(present);
    },
  };
}
