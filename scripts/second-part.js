/**
 * The site downloads the module in two parts, since most visits never scan, trace or audit. The
 * first is the module with those functions blanked, and the second is the bytes that fill them in again.
 */

import { functionsOf } from "./wasm-functions.js";

/** The optimisers merge functions that are alike, so a short one may serve other code too. */
const LEAST_BYTES = 128;

const MODULES = [
  "scan::",
  "wasm::scanning::",
  "search::trace::",
  "wasm::tracing::(start|trace_)",
  "search::audit::",
  "wasm::auditing::",
];
const NAME = new RegExp(`^<?fewest(\\[\\w+\\])?::(${MODULES.join("|")})`);

/** @param {{ name: string, body: Buffer }} each */
export const isOfSecondPart = ({ name, body }) => NAME.test(name) && body.length >= LEAST_BYTES;

/**
 * www/runtime/wasm-file.ts joins the parts. The second starts with its place in the first.
 * @param {Buffer<ArrayBuffer>} wasm
 * @param {number} count how many of the last functions belong to the second
 */
export function cutOutSecondPart(wasm, count) {
  const first = Buffer.from(wasm);
  const functions = functionsOf(first);
  const bodies = functions.slice(functions.length - count).map(({ body }) => body);
  const places = bodies.map((body) => body.byteOffset - first.byteOffset);
  const [start = 0] = places;
  const end = (places.at(-1) ?? 0) + (bodies.at(-1)?.length ?? 0);
  // Zeros read as no locals and then `unreachable`. The last byte is the body's `end`.
  for (const body of bodies) body.fill(0, 0, body.length - 1);
  const second = Buffer.concat([Buffer.alloc(4), wasm.subarray(start, end)]);
  second.writeUInt32BE(start);
  return { first, second };
}
