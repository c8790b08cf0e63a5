/** How to repair a real cube that no turns can solve, because it was twisted or put together wrongly. */

import type { Inspection } from "../runtime/types.js";
import { cubeEditorText as text } from "../text/cube.js";
import type { Say } from "../text/say.js";
import { inspect } from "./reading.js";
import { colourName } from "./words.js";

/**
 * Any piece would do for a repair, so these use the ones at the top front right. `cycles` lists
 * stickers by their index, each of which passes its colour to the next. `pieces` lists the stickers
 * of each piece that the instruction names, if those are not the cycles themselves.
 */
const REPAIRS = [
  { code: "twisted_corner", phrase: text.twistClockwise, cycles: [[8, 9, 20]] },
  { code: "twisted_corner", phrase: text.twistAnticlockwise, cycles: [[8, 20, 9]] },
  { code: "flipped_edge", phrase: text.flipEdge, cycles: [[7, 19]] },
  {
    code: "swapped_pieces",
    phrase: text.swapEdges,
    cycles: [
      [7, 5],
      [19, 10],
    ],
    pieces: [
      [7, 19],
      [5, 10],
    ],
  },
];

/** Returns what to do to the real cube and its colours afterwards, or `null` if no repair applies. */
export function physicalRepair({ error, forced }: Inspection, say: Say) {
  for (const { code, phrase, cycles, pieces = cycles } of REPAIRS) {
    if (code !== error?.code) continue;
    const colours = forced.replace(/./g, (colour, index) => {
      const cycle = cycles.find((each) => each.includes(index));
      return forced[cycle?.at(cycle.indexOf(index) - 1) ?? -1] ?? colour;
    });
    // A corner that is twisted the wrong way is still twisted.
    if (inspect(colours).error?.code === code) continue;
    const [piece = "", other = ""] = pieces.map((stickers) =>
      stickers.map((index) => colourName(forced.charAt(index), say)).join("–"),
    );
    return { instruction: say(phrase, { piece, other }), colours };
  }
  return null;
}
