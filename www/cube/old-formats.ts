/** How to read what earlier releases stored about a cube. */

import * as v from "valibot";
import { core } from "../runtime/client.js";
import { pick, Texts } from "../state/document.js";
import { attempt } from "../state/helpers.js";
import type { OldFormats } from "../state/model.js";
import { Scan } from "./document.js";
import { firstBlank } from "./entry.js";
import type { Cube } from "./model.js";
import { readCube } from "./reading.js";
import { readGoal } from "./solve-options.js";
import { detailsOf } from "./verdict.js";

const DRAFT_ENTRY = /^([WYGBROwygbro?]{54}) (net|faces|solid)$/;

const Format2Part = v.object({ notes: Texts, editor: v.object({ scan: v.optional(Scan) }) });

/**
 * Links and old games may hold text that is refused as ambiguous when it is pasted. The release
 * that wrote it read it as moves, so it is rewritten as those moves.
 */
export function respell(setup: Texts): Texts {
  const respelt = Object.entries(pick(setup, ["cube", "goal"])).map(([name, text]) => {
    const isRefused = attempt(() => (name === "goal" ? readGoal(text) : readCube(text))).error;
    const asMoves = () => core().call("read_cube", text, { format: "moves" }).moves?.join(" ");
    return [name, (isRefused && attempt(asMoves).value) || text];
  });
  return { ...setup, ...Object.fromEntries(respelt) };
}

export const oldFormats: OldFormats<Cube> = {
  readDraftEntry(text) {
    const [, cells, view = ""] = DRAFT_ENTRY.exec(text) ?? [];
    return cells ? { cells, editor: { view, cursor: firstBlank(cells, view) } } : null;
  },

  ownPartOf(doc) {
    const { notes, editor } = v.parse(Format2Part, doc);
    const { seed, turns = "", exact, painted } = notes;
    return {
      ...(seed && { shuffle: { seed, turns, isExact: exact === "true" } }),
      ...(editor.scan && { scan: editor.scan }),
      ...(painted && { painted }),
    };
  },

  detailsOf,
  respell,
};
