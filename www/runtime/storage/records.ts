/**
 * One tab's access to the stored records. A save never replaces a version that this tab has not
 * seen: if another tab got there first, the save goes under a new id and both versions are kept.
 * Work that the database has not taken yet stays in memory, where it can be listed and opened.
 */

import { newId } from "../new-id.js";
import { type Database, openDatabase, type RecordHeader, type StoredRecord } from "./database.js";
import { Journal } from "./journal.js";
import { siteStorage, tabStorage } from "./web-storage.js";

export type { RecordHeader, StoredRecord };

/** Some browsers never answer a request to a refused database, so silence counts as a failure. */
const SILENCE_MS = 5000;

/** A record that this tab has read or created, and may save. */
export class OpenRecord<Summary = unknown, Content = unknown> {
  constructor(
    /** The version that this tab last read or saved. */
    public latest: StoredRecord<Summary, Content>,
    /** The stored versions that a save may replace, because this tab read or wrote them. */
    public seenRevisions: string[],
    private readonly queueWrite: (record: OpenRecord<Summary, Content>) => void,
  ) {}

  /** The id changes if a save finds that another tab has changed the record. */
  get id(): string {
    return this.latest.id;
  }

  /** Returns at once. `Records.isFailing` says if the write did not succeed. */
  save(summary: Summary, content: Content): void {
    this.latest = { ...this.latest, revision: newId(), time: Date.now(), summary, content };
    this.queueWrite(this);
  }
}

export class Records {
  /** These are called after a write or a removal, and when `isFailing` changes. */
  readonly listeners = new Set<() => void>();
  /** Whether storage is full, refused or silent, so that work may exist only in this tab. */
  isFailing = false;
  /** How many requests the database has refused. A caller can tell by it that a list was incomplete. */
  failures = 0;

  readonly #unsaved = new Set<OpenRecord>();
  #writing: Promise<void> = Promise.resolve();

  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
  ) {
    for (const { record, seenRevisions } of journal.takeEntries())
      this.#queueWrite(this.#opened(record, seenRevisions));
  }

  /** Lists the records of one kind, or of all kinds, with the latest first. */
  async list(kind?: string): Promise<RecordHeader[]> {
    const unsavedBefore = [...this.#unsaved];
    const stored = (await this.#attempt(() => this.database.list(kind))) ?? [];
    const unsaved = [...unsavedBefore, ...this.#unsaved]
      .map(({ latest }) => latest)
      .filter((record) => kind === undefined || record.kind === kind);
    const byId = new Map([...stored, ...unsaved].map((header) => [header.id, header]));
    return [...byId.values()].sort((one, other) => other.time - one.time);
  }

  /**
   * Reads a record, however long that takes. It gives nothing if the record is missing or storage
   * fails. The caller must check the summary and the content, which may be damaged.
   */
  async open(id: string): Promise<OpenRecord | undefined> {
    const findUnsaved = () => [...this.#unsaved].find((record) => record.id === id);
    const unsaved = findUnsaved();
    if (unsaved) return unsaved;
    const stored = await this.#attempt(() => this.database.read(id));
    return findUnsaved() ?? (stored && this.#opened(stored, [stored.revision]));
  }

  /** Saves a new record. */
  create<Summary, Content>(kind: string, summary: Summary, content: Content) {
    const record = this.#opened({ id: newId(), kind, revision: "", time: 0, summary, content }, []);
    record.save(summary, content);
    return record;
  }

  /**
   * Adds a record from a file or from an earlier release, beside any other version with its id.
   * Adding the same record twice changes nothing. It resolves with whether the record was stored,
   * and so whether the caller may delete its own copy.
   */
  async add(record: StoredRecord): Promise<boolean> {
    const stored = await this.#attempt(() => this.#writeOrFork(record, []));
    if (!stored) this.#unsaved.add(this.#opened(record, []));
    this.#notify();
    return stored !== undefined;
  }

  async remove(id: string): Promise<void> {
    for (const record of this.#unsaved) if (record.id === id) this.#unsaved.delete(record);
    this.#updateJournal();
    await this.#writing;
    await this.#attempt(() => this.database.remove(id));
    this.#notify();
  }

  /** Resolves when every save so far has been written or has failed. */
  settled(): Promise<void> {
    return this.#writing;
  }

  #opened<Summary, Content>(record: StoredRecord<Summary, Content>, seenRevisions: string[]) {
    return new OpenRecord(record, seenRevisions, (saved) => this.#queueWrite(saved as OpenRecord));
  }

  #queueWrite(record: OpenRecord): void {
    this.#unsaved.add(record);
    this.#updateJournal();
    this.#writing = this.#writing.then(() => this.#writeUnsaved());
  }

  /** Writes the latest version of each unsaved record. One that fails is tried again at the next save. */
  async #writeUnsaved(): Promise<void> {
    let hasFailed = false;
    for (const record of [...this.#unsaved]) {
      if (!this.#unsaved.has(record)) continue;
      const version = record.latest;
      const replaced = record.seenRevisions;
      // After a reload in the middle of the write, either version may be the stored one.
      record.seenRevisions = [...new Set([...replaced, version.revision])];
      const id = await this.#attempt(() => this.#writeOrFork(version, replaced));
      hasFailed ||= id === undefined;
      if (id === undefined) continue;
      if (record.latest === version) this.#unsaved.delete(record);
      record.latest = { ...record.latest, id };
      record.seenRevisions = [version.revision];
      this.#updateJournal();
    }
    if (this.#unsaved.size === 0 || hasFailed) this.isFailing = hasFailed;
    this.#notify();
  }

  /**
   * Writes a record and gives the id that it got. If its id holds a version that this tab has not seen,
   * it takes the first free id that is made from its revision. Writing it twice thus stores it once.
   */
  async #writeOrFork(record: StoredRecord, seenRevisions: readonly string[]): Promise<string> {
    if (await this.database.write(record, seenRevisions)) return record.id;
    for (let id = record.revision; ; id += "+")
      if (await this.database.write({ ...record, id }, [])) return id;
  }

  async #attempt<Value>(request: () => Promise<Value>): Promise<Value | undefined> {
    const fail = () => {
      this.isFailing = true;
      this.#notify();
    };
    const silence = setTimeout(fail, SILENCE_MS);
    try {
      return await request();
    } catch {
      this.failures++;
      fail();
      return undefined;
    } finally {
      clearTimeout(silence);
    }
  }

  #updateJournal(): void {
    this.journal.write(
      [...this.#unsaved].map(({ latest, seenRevisions }) => ({ record: latest, seenRevisions })),
    );
  }

  #notify(): void {
    for (const listener of this.listeners) listener();
  }
}

let shared: Records | undefined;

/** The records of this browser, shared by everything on the page. */
export function pageRecords(): Records {
  if (!shared) {
    const journal = new Journal(tabStorage, siteStorage);
    addEventListener("pagehide", () => journal.handOver());
    shared = new Records(openDatabase(), journal);
  }
  return shared;
}

let hasAskedToPersist = false;

/**
 * Asks the browser not to evict this site's storage, which Safari otherwise erases after a week
 * without a visit. Firefox shows a prompt, so call this only once the person has made something.
 */
export function requestPersistentStorage(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}
