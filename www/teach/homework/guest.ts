/**
 * The script that runs inside QuickJS before a student's code. It gives the code the same helper
 * functions as the lab does.
 */

import { afterTurn, type CubeLookup, gap_cards, piecesOf } from "../../api/position-parts.js";
import { findHeuristic } from "../sandbox/student-code.js";

/** The `CubeLookup` as JSON, with its map as a list of pairs. */
declare const cubeLookupJson: string;

function readLookup(): CubeLookup {
  const { turns, places } = JSON.parse(cubeLookupJson);
  for (const { pieces } of places) pieces.forEach(Object.freeze);
  return { turns: new Map(turns), places };
}

const lookup = readLookup();
const ignore = () => {};

Object.assign(globalThis, {
  findHeuristic,
  cube_pieces: (position: string) => piecesOf(lookup, position),
  cube_after: (position: string, turn: string) => afterTurn(lookup, position, turn),
  gap_cards,
  // QuickJS has only the language itself. Code that logs or times itself in the lab must still run.
  self: globalThis,
  console: new Proxy({}, { get: () => ignore }),
  performance: { now: Date.now },
});
