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

/** Does what a browser's `structuredClone` does, for the kinds of data that a heuristic keeps. */
function deepCopy(value: unknown, copies = new Map<object, unknown>()): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (copies.has(value)) return copies.get(value);
  const copyOf = (part: unknown) => deepCopy(part, copies);
  const remember = <Copy>(copy: Copy): Copy => {
    copies.set(value, copy);
    return copy;
  };
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(value))
    return remember((value as Uint8Array).slice(0));
  if (value instanceof Map) {
    const map = remember(new Map());
    for (const [key, item] of value) map.set(copyOf(key), copyOf(item));
    return map;
  }
  if (value instanceof Set) {
    const set = remember(new Set());
    for (const item of value) set.add(copyOf(item));
    return set;
  }
  const copy = remember(Array.isArray(value) ? new Array(value.length) : {});
  for (const [key, item] of Object.entries(value)) Reflect.set(copy, key, copyOf(item));
  return copy;
}

const lookup = readLookup();
const ignore = () => {};

Object.assign(globalThis, {
  findHeuristic,
  cube_pieces: (position: string) => piecesOf(lookup, position),
  cube_after: (position: string, turn: string) => afterTurn(lookup, position, turn),
  gap_cards,
  // QuickJS has only the language itself. Code that logs, times itself or copies data in the lab must
  // still run.
  self: globalThis,
  console: new Proxy({}, { get: () => ignore }),
  performance: { now: Date.now },
  structuredClone: (value: unknown) => deepCopy(value),
});
