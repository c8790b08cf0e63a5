/** How the figures, the lab and the marking of homework search a deal of Gap. */

import { CONTEST_SAMPLE, type Gap } from "../../gap/model.js";
import type { GapOptions } from "../../runtime/types.js";
import type { PuzzleSearches } from "../puzzle-adapter.js";

export const gapSearches: PuzzleSearches<Gap> = {
  samplePuzzles: [CONTEST_SAMPLE],

  trace: (run, { position, rules }, _, options, progress) =>
    run("trace_gap", position, { ...options, rules } as GapOptions, progress),

  auditOptions: ({ position, rules }) => ({ layout: position, rules }),
};
