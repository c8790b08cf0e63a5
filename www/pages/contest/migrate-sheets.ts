/** Moves the contest sheets that an earlier release kept in a database of their own into the record store. */

import { openDB } from "idb";
import * as v from "valibot";
import { stringifyRecords } from "../../runtime/storage/record-json.js";
import { pageRecords } from "../../runtime/storage/records.js";
import { hashOf } from "../../teach/hash.js";
import { SHEET_KIND, Sheet, summariseSheet } from "./sheet.js";

/** Each tab stored its sheet under its own name, and the key "latest" named the last tab to write. */
const OLD_STORE = "sheets";

/** Rejects if there is no such database, where a plain `openDB` would create it. */
const openOldDatabase = () =>
  openDB("fewest-contest", undefined, {
    upgrade(_database, _oldVersion, _newVersion, transaction) {
      transaction.done.catch(() => {});
      transaction.abort();
    },
  });

/** A tab's name began with the time at which it was opened, as eight digits in base 36. */
const timeOfTab = (name: string) => Number.parseInt(name.slice(0, 8), 36) || 0;

async function moveSheets(database: Awaited<ReturnType<typeof openOldDatabase>>): Promise<void> {
  const latestTab: unknown = await database.get(OLD_STORE, "latest");
  for (const key of await database.getAllKeys(OLD_STORE)) {
    const parsed = v.safeParse(Sheet, await database.get(OLD_STORE, key));
    if (!parsed.success) continue;
    const content = parsed.output;
    // The id and revision follow from the sheet, so tabs that migrate at once add a single record.
    const id = `contest-${key}-${hashOf(stringifyRecords(content) ?? "")}`;
    const time = key === latestTab ? Date.now() : timeOfTab(String(key));
    const summary = summariseSheet(content);
    const record = { id, revision: id, kind: SHEET_KIND, time, summary, content };
    if (await pageRecords().add(record)) await database.delete(OLD_STORE, key);
  }
}

export async function migrateContestSheets(): Promise<void> {
  try {
    const database = await openOldDatabase();
    await moveSheets(database).finally(() => database.close());
  } catch {
    // Either there are no old sheets, or storage is refused and they wait for the next visit.
  }
}
