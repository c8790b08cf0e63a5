/** The card game's own part of the document. */

import * as v from "valibot";
import { PlayedMove, Texts } from "../state/document.js";

/** A round is one deal of a game with redeals: its layout, and the moves made before the redeal. */
export const Rounds = v.array(v.object({ setup: Texts, moves: v.array(PlayedMove) }));
export type Rounds = v.InferOutput<typeof Rounds>;

export const GapPart = v.object({
  /** The number of the game's first deal, in Fewest's numbering or in PySolFC's. */
  deal: v.optional(v.string()),
  pysol: v.optional(v.string()),
  /** Whether this is the deal that a newcomer is shown for these rules, which nobody has chosen. */
  isDefault: v.optional(v.boolean()),
  /** The rounds before the deal on the table. */
  rounds: Rounds,
  /** The rounds that the unfinished entry will follow, once it is complete. */
  entryRounds: v.optional(Rounds),
});
export type GapPart = v.InferOutput<typeof GapPart>;
