/** The file that a student hands in. It holds their work and its task, and no mark. */

import * as v from "valibot";

export const HAND_IN_FORMAT = "fewest hand-in 1";

/** A teacher who edits a task may well write `"nodes": 80` without quotes. */
const Attribute = v.union([v.string(), v.pipe(v.number(), v.transform(String))]);

export const HandIn = v.object({
  format: v.literal(HAND_IN_FORMAT),
  student: v.optional(v.string(), ""),
  task: v.record(v.string(), Attribute),
  /** The work for the exercise `heuristic`. */
  code: v.optional(v.string()),
  /** The work for an exercise that is done by hand. */
  moves: v.optional(v.string()),
});
export type HandIn = v.InferOutput<typeof HandIn>;
