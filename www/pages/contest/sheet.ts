/** A sheet is all that a student has put on the contest page. This is the format in which it is stored. */

import * as v from "valibot";
import type { Text } from "../../runtime/types.js";

export const SHEET_KIND = "contest";

/** A file that is too long to edit is kept as bytes. */
const FileContent = v.custom<Text>(
  (value) => typeof value === "string" || value instanceof Uint8Array,
);

const Problem = v.picklist(["gap", "cube"]);

/** The generator's settings that made the input, or `null` if it was given or has been edited. */
const Generated = v.optional(v.nullable(v.object({ seed: v.number(), cases: v.number() })), null);

export const Sheet = v.object({
  problem: Problem,
  input: FileContent,
  /** The output of the student's program. */
  submitted: FileContent,
  /** Whether `submitted` came from a file. Unlike an empty box, an empty file is a wrong answer. */
  isSubmittedFile: v.optional(v.boolean(), false),
  /** The fields of the test generator, as they were typed. */
  seed: v.string(),
  cases: v.string(),
  traps: v.optional(v.boolean(), true),
  generated: Generated,
  /** Whether Judge has been pressed since the files last changed. */
  judged: v.boolean(),
  /** The case in the player, counted from 1. With 0 the player shows the smallest wrong case. */
  shown: v.number(),
});
export type Sheet = v.InferOutput<typeof Sheet>;

export const BLANK_SHEET: Sheet = {
  problem: "gap",
  input: "",
  submitted: "",
  isSubmittedFile: false,
  seed: "1",
  // There are this many trap cases.
  cases: "30",
  traps: true,
  generated: null,
  judged: false,
  shown: 0,
};

export const SheetSummary = v.object({
  problem: Problem,
  inputLength: v.number(),
  submittedLength: v.number(),
  /** The first words of the input. */
  preview: v.string(),
  generated: Generated,
});
export type SheetSummary = v.InferOutput<typeof SheetSummary>;

const MAX_PREVIEW_LENGTH = 40;

export function summariseSheet({ problem, input, submitted, generated }: Sheet): SheetSummary {
  const start = typeof input === "string" ? input.slice(0, MAX_PREVIEW_LENGTH) : "";
  const preview = start.replace(/\s+/g, " ").trim();
  return {
    problem,
    inputLength: input.length,
    submittedLength: submitted.length,
    preview,
    generated,
  };
}
