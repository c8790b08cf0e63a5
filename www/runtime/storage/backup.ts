/** All the records as one file, to keep or to load on another device. */

import * as v from "valibot";
import { parseRecords, RecordSchema, stringifyRecords } from "./record-json.js";
import type { Records } from "./records.js";

const FORMAT = "fewest-work";
const VERSION = 3;

const Envelope = v.object({ format: v.literal(FORMAT), version: v.number(), records: v.unknown() });

/** The file is incomplete if storage refused a read. It is still worth having, for the work in memory. */
export async function writeBackup(records: Records) {
  const failuresBefore = records.failures;
  const all = [];
  for (const { id } of await records.list()) {
    const record = await records.open(id);
    if (record) all.push(record.latest);
  }
  const text = stringifyRecords({ format: FORMAT, version: VERSION, records: all }) ?? "";
  return { text, count: all.length, isComplete: records.failures === failuresBefore };
}

/**
 * Adds a file's records to those that are here, and replaces none. It gives how many the file holds,
 * or why it was refused.
 */
export async function readBackup(
  records: Records,
  text: string,
): Promise<number | "unreadable" | "newer"> {
  const file = parseRecords(Envelope, text);
  if (file && file.version > VERSION) return "newer";
  const parsed = v.safeParse(v.array(RecordSchema), file?.records);
  if (!parsed.success) return "unreadable";
  for (const record of parsed.output) await records.add(record);
  return parsed.output.length;
}
