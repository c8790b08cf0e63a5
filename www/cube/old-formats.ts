/** How to read what earlier releases stored about a cube. */

import * as v from "valibot";
import { core } from "../runtime/client.js";
import type { CubeReading } from "../runtime/types.js";
import { Texts } from "../state/document.js";
import { attempt } from "../state/helpers.js";
import type { OldFormats } from "../state/model.js";
import { Scan, Stage } from "./document.js";
import { firstBlank } from "./entry.js";
import type { Cube } from "./model.js";
import { readCube } from "./reading.js";
import { readGoal } from "./solve-options.js";
import { detailsOf } from "./verdict.js";

/** Format 1 stored an unfinished entry as its 54 stickers, followed by the editor's view. */
const DRAFT_ENTRY = /^([WYGBROwygbro?]{54}) (net|faces|solid)$/;

const Format2Part = v.object({
  notes: Texts,
  editor: v.object({ scan: v.optional(Scan) }),
  answer: v.nullable(
    v.object({ verdict: v.nullable(v.object({ stages: v.optional(v.array(Stage)) })) }),
  ),
});

/** Text that spells out a cube: its moves if they are read back as the same cube, else its colours. */
export function plainSpelling({ moves, colours }: CubeReading): string {
  const spelt = moves?.join(" ") ?? "";
  return spelt && attempt(() => readCube(spelt)).value?.colours === colours ? spelt : colours;
}

/**
 * Links and old games may hold text that is refused, or read as other moves, when it is pasted today.
 * The release that wrote it read all of it as moves, so it is rewritten as those.
 */
export function respellCube(text: string, isGoal = false): string {
  const today = attempt(() => readCube(text)).value;
  if (today && today.format !== "moves") return text;
  const saved = attempt(() => {
    const moves = core().call("stored_cube_moves", text);
    return moves ? core().call("read_cube", moves, { format: "moves" }) : null;
  }).value;
  const isRefusedGoal = isGoal && attempt(() => readGoal(text)).error;
  if (!saved || (saved.colours === today?.colours && !isRefusedGoal)) return text;
  return plainSpelling(saved);
}

export const respell = (setup: Texts): Texts => ({
  ...setup,
  ...(setup.cube && { cube: respellCube(setup.cube) }),
  ...(setup.goal && { goal: respellCube(setup.goal, true) }),
});

export const oldFormats: OldFormats<Cube> = {
  readDraftEntry(text) {
    const [, cells, view = ""] = DRAFT_ENTRY.exec(text) ?? [];
    return cells ? { cells, editor: { view, cursor: firstBlank(cells, view) } } : null;
  },

  ownPartOf(doc) {
    const { notes, editor, answer } = v.parse(Format2Part, doc);
    const { seed, turns = "", exact, painted } = notes;
    const stages = answer?.verdict?.stages;
    return {
      ...(seed && { shuffle: { seed, turns, isExact: exact === "true" } }),
      ...(editor.scan && { scan: editor.scan }),
      ...(painted && { painted }),
      ...(stages && { linkedStages: stages }),
    };
  },

  // These methods have changed. A game keeps its moves and their stages, as a link does.
  isOutdated: ({ method }) => method === "layers" || method === "cfop",

  detailsOf(verdict, solveOptions) {
    // Format 2 stored a solver's report, in which the forecast had another name.
    const { outlook, ...report } = v.parse(v.looseObject({}), verdict);
    return detailsOf({ ...report, forecast: outlook }, solveOptions);
  },

  respell,
};
