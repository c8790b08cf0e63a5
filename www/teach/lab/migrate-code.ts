/** Moves the lab code that an earlier release kept in `localStorage` into the record store. */

import * as v from "valibot";
import { parseStored } from "../../runtime/storage/parse-stored.js";
import { pageRecords } from "../../runtime/storage/records.js";
import { siteStorage } from "../../runtime/storage/web-storage.js";
import { hashOf } from "../hash.js";
import { CODE_KIND, summariseCode } from "./code-record.js";

/** The value under such a key is the code, as a JSON string. */
const OLD_KEY = /^fewest\.1\.lab\.(\w+)\.(\w+)$/;

export async function migrateLabCode(): Promise<void> {
  for (const key of siteStorage.keys()) {
    const [, puzzle, lab] = OLD_KEY.exec(key) ?? [];
    if (!puzzle || !lab) continue;
    const json = siteStorage.get(key);
    const code = parseStored(v.string(), json);
    if (code === null) continue;
    const content = { code, isEdited: true };
    // The id and revision follow from the code, so tabs that migrate at once add a single record.
    const id = `lab-${puzzle}-${lab}-${hashOf(code)}`;
    const summary = summariseCode(puzzle, lab, content);
    const record = { id, revision: id, kind: CODE_KIND, time: Date.now(), summary, content };
    const isStored = await pageRecords().add(record);
    // A tab that still runs the old release may have written newer code meanwhile.
    if (isStored && siteStorage.get(key) === json) siteStorage.set(key, null);
  }
}
