/** Records as JSON text. A record may hold a file's bytes, which JSON lacks, so those go as base64. */

import * as v from "valibot";
import { parseStored } from "./parse-stored.js";

export const RecordSchema = v.object({
  id: v.string(),
  kind: v.string(),
  revision: v.string(),
  time: v.number(),
  summary: v.unknown(),
  content: v.unknown(),
});

const toBase64 = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

const fromBase64 = (text: string) => Uint8Array.from(atob(text), (sign) => sign.charCodeAt(0));

/** Gives `null` as soon as it meets a text or a file that is longer than `longestText`. */
export function stringifyRecords(value: unknown, longestText = Infinity): string | null {
  let isTooLong = false;
  const json = JSON.stringify(value, (_, part) => {
    const isBytes = part instanceof Uint8Array;
    isTooLong ||= (isBytes || typeof part === "string") && part.length > longestText;
    if (isTooLong) return null;
    return isBytes ? { $bytes: toBase64(part) } : part;
  });
  return isTooLong ? null : json;
}

/** Reads what `stringifyRecords` wrote. It gives `null` if that is damaged or does not fit the schema. */
export function parseRecords<Schema extends v.GenericSchema>(schema: Schema, text: string | null) {
  const reviver = (_: string, part: unknown) =>
    v.is(v.object({ $bytes: v.string() }), part) ? fromBase64(part.$bytes) : part;
  return parseStored(schema, text, reviver);
}
