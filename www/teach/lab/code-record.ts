/** The format in which one version of a lab's code is stored. */

import * as v from "valibot";

export const CODE_KIND = "lab";

export const CodeContent = v.object({
  code: v.string(),
  /** It is `false` for an example or starting code that the student has not changed. */
  isEdited: v.boolean(),
});
export type CodeContent = v.InferOutput<typeof CodeContent>;

export const CodeSummary = v.object({
  /** "cube" or "gap". */
  puzzle: v.string(),
  /** A hash of the page's path and the lab's task, which tells the labs of a site apart. */
  lab: v.string(),
  isEdited: v.boolean(),
  lines: v.number(),
  /** One line by which the student can recognise the code. */
  preview: v.string(),
});
export type CodeSummary = v.InferOutput<typeof CodeSummary>;

const MAX_PREVIEW_LENGTH = 80;

export function summariseCode(puzzle: string, lab: string, content: CodeContent): CodeSummary {
  const lines = content.code.trim().split("\n");
  // Most heuristics begin alike, and differ in what they finally return.
  const line = lines.filter((each) => /\breturn\b/.test(each)).at(-1) ?? lines[0] ?? "";
  const preview = line.trim().slice(0, MAX_PREVIEW_LENGTH);
  return { puzzle, lab, isEdited: content.isEdited, lines: lines.length, preview };
}
