/** How to read what earlier releases stored about a card game. */

import * as v from "valibot";
import { Texts } from "../state/document.js";
import type { OldFormats } from "../state/model.js";
import { readCells, writeCells } from "./cells.js";
import { Rounds } from "./document.js";
import type { Gap } from "./model.js";

/** The fields of a format 2 document that only a card game has. docs/saved-work.md lists the formats. */
const Format2Part = v.object({
  notes: Texts,
  rounds: Rounds,
  entry: v.nullable(v.object({ rounds: v.optional(Rounds) })),
});

export const oldFormats: OldFormats<Gap> = {
  readDraftEntry(text) {
    const cards = readCells(text);
    if (!cards?.includes(null)) return null;
    return { cells: writeCells(cards), editor: { view: "keypad", cursor: cards.indexOf(null) } };
  },

  ownPartOf(doc) {
    const { notes, rounds, entry } = v.parse(Format2Part, doc);
    const { deal, pysol } = notes;
    return {
      ...(deal && { deal }),
      ...(pysol && { pysol }),
      // The note "usual" marked the deal that a newcomer is shown.
      ...("usual" in notes && { isDefault: true }),
      rounds,
      ...(entry?.rounds && { entryRounds: entry.rounds }),
    };
  },

  detailsOf: () => ({}),
};
