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

/** Whether the input has been exchanged for another, and not just corrected. */
function hasOtherInput(before: Sheet, after: Sheet): boolean {
  if (before.input === after.input) return false;
  if (typeof before.input === "string" && typeof after.input === "string")
    return replacesMostOf(before.input, after.input);
  return before.input.length > 0;
}

export function useSheet() {
  useSavedWork(savedSheets);
  const sheet = savedSheets.content ?? BLANK_SHEET;
  const history = useRef(begin(sheet));
  // A sheet that has arrived from storage begins an undo history of its own.
  if (history.current.present !== sheet) history.current = begin(sheet);

  function moveTo(next: typeof history.current): void {
    const [before, after] = [history.current.present, next.present];
    history.current = next;
    savedSheets.save(after, { keepPrevious: hasOtherInput(before, after) });
  }

  return {
    sheet,
    canUndo: history.current.past.length > 0,
    undo: () => moveTo(undo(history.current)),

    /** Changes the files or the problem. Changes in a row with the same `undoGroup` are undone as one. */
    edit(changes: Partial<Sheet>, undoGroup?: string): void {
      const next = { ...history.current.present, judged: false, shown: 0, ...changes };
      moveTo(commit(history.current, next, undoGroup));
    },

    /** Changes what is shown, such as the case in the player. This is not a step for Undo. */
    adjust(changes: Partial<Sheet>): void {
      const present = { ...history.current.present, ...changes };
      history.current = { ...history.current, present };
      savedSheets.saveIfOwn(present);
    },
  };
}
