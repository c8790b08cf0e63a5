/** The code in a lab's editor, and its earlier versions. */

import { useHost } from "../../ui/host.js";
import { hashOf } from "../hash.js";
import { replacesMostOf, SavedWork, useSavedWork } from "../saved-work.js";
import { CODE_KIND, CodeContent, CodeSummary, summariseCode } from "./code-record.js";
import { migrateLabCode } from "./migrate-code.js";

/** The puzzle that each element had when its lab was first shown. */
const firstPuzzles = new WeakMap<Element, string | null>();

/**
 * Names a lab by its page, its starting code, and its element's `id` or else its puzzles. With the
 * starting code in the name, a link that carries code shows that code and not the student's.
 */
function useLabNames() {
  const { root, scene } = useHost();
  const { host: element, ownerDocument } = root;
  const { exercise, nodes, puzzles, code } = scene.settings;
  const puzzle = element.getAttribute(scene.model.source);
  if (!firstPuzzles.has(element)) firstPuzzles.set(element, puzzle);
  const nameFor = (task: unknown) =>
    hashOf(JSON.stringify([ownerDocument.location?.pathname, element.id || task, code]));
  if (exercise === "heuristic") return { lab: nameFor([nodes, puzzles, puzzle]) };
  // A student who shuffles or edits the board is still in the same lab, so the first puzzle names it.
  // An earlier release left the puzzles out of the name, and `formerLab` finds code from then.
  return { lab: nameFor([puzzles, firstPuzzles.get(element)]), formerLab: nameFor(false) };
}

/** A lab's code outlives its element, so that it is not lost where storage is refused. */
const workByName = new Map<string, SavedWork<CodeSummary, CodeContent>>();

function workFor(puzzle: string, lab: string, formerLab?: string) {
  const name = `${puzzle}.${lab}`;
  const work =
    workByName.get(name) ??
    new SavedWork({
      kind: CODE_KIND,
      name,
      summarySchema: CodeSummary,
      contentSchema: CodeContent,
      summarise: (content) => summariseCode(puzzle, lab, content),
      chooseDefault(versions) {
        const latestOf = (wanted?: string) =>
          versions.find(({ summary }) => summary.puzzle === puzzle && summary.lab === wanted);
        return latestOf(lab) ?? latestOf(formerLab);
      },
      migrate: migrateLabCode,
    });
  workByName.set(name, work);
  return work;
}

export function useSavedCode(startingCode: string) {
  const puzzle = useHost().scene.model.name;
  const { lab, formerLab } = useLabNames();
  const work = workFor(puzzle, lab, formerLab);
  useSavedWork(work);
  const { code, isEdited } = work.content ?? { code: startingCode, isEdited: false };
  const isOfThisLab = (summary: CodeSummary) => summary.lab === lab || summary.lab === formerLab;
  return {
    work,
    code,
    isEdited,
    isOfThisLab,
    /** Those of other labs are included, so that code is never out of reach when a page changes. */
    earlierVersions: work.otherVersions.filter(
      ({ summary }) => summary.puzzle === puzzle && summary.isEdited,
    ),

    /** Saves what the student has typed or pasted. */
    edit(next: string): void {
      const keepPrevious = !!work.content?.isEdited && replacesMostOf(work.content.code, next);
      work.save({ code: next, isEdited: true }, { keepPrevious });
    },

    /** Puts an example or the starting code in the editor, and keeps the student's code. */
    load(next: string): void {
      work.save({ code: next, isEdited: false }, { keepPrevious: isEdited });
    },
  };
}

export type SavedCode = ReturnType<typeof useSavedCode>;
