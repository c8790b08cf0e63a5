/**
 * The browser may abort a database write while the page is closing. So records that are not yet in the
 * database are also copied to web storage, which is written at once, and the next page saves them.
 */

import * as v from "valibot";
import { newId } from "../new-id.js";
import { parseRecords, RecordSchema, stringifyRecords } from "./record-json.js";
import type { KeyValueStorage } from "./web-storage.js";

const Entry = v.object({ record: RecordSchema, seenRevisions: v.array(v.string()) });
type Entry = v.InferOutput<typeof Entry>;

const KEY = "fewest.3.unsaved";

/** Web storage holds only a few megabytes, and copying more at every keystroke would be slow. */
const MAX_TEXT_LENGTH = 500_000;

export class Journal {
  /**
   * The key in the site's storage under which the entries are also kept once the page is being
   * left.
   */
  #sharedKey: string | null = null;
  #text: string | null = null;

  constructor(
    private readonly tab: KeyValueStorage,
    private readonly site: KeyValueStorage,
  ) {}

  /** Removes and returns what closed tabs left unsaved, along with what this tab's previous page left. */
  takeEntries(): Entry[] {
    const sharedKeys = this.site.keys().filter((key) => key.startsWith(KEY));
    const texts = [this.tab.get(KEY), ...sharedKeys.map((key) => this.site.get(key))];
    for (const key of sharedKeys) this.site.set(key, null);
    const entries = texts.flatMap((text) => parseRecords(v.array(Entry), text) ?? []);
    // After a reload, the same entry is in both storages.
    return [...new Map(entries.map((entry) => [entry.record.revision, entry])).values()];
  }

  write(entries: Entry[]): void {
    const texts = entries.flatMap((entry) => stringifyRecords(entry, MAX_TEXT_LENGTH) ?? []);
    this.#text = texts.length > 0 ? `[${texts.join(",")}]` : null;
    this.tab.set(KEY, this.#text);
    if (this.#sharedKey) this.site.set(this.#sharedKey, this.#text);
  }

  /** A tab's own storage goes when it is closed, so a page that is being left hands its entries to any tab. */
  handOver(): void {
    this.#sharedKey ??= `${KEY}.${newId()}`;
    this.site.set(this.#sharedKey, this.#text);
  }
}
