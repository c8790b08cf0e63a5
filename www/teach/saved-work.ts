/**
 * Keeps a student's work, the code of a lab or a contest sheet, in the record store.
 *
 * Each version of the work is a record. A tab changes only the version that it created itself. When it
 * shows any other, the first edit creates a new record, so no tab overwrites what another has written.
 */

import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { navigationType } from "../runtime/navigation.js";
import { newId } from "../runtime/new-id.js";
import { parseRecords, stringifyRecords } from "../runtime/storage/record-json.js";
import {
  type OpenRecord,
  pageRecords,
  type RecordHeader,
  requestPersistentStorage,
} from "../runtime/storage/records.js";
import { tabStorage } from "../runtime/storage/web-storage.js";
import { sizeOfEdit } from "../state/editing.js";
import { useRedraw } from "../ui/hooks.js";

/** After this long, the page stops waiting for storage and lets the student begin. */
const SLOW_AFTER_MS = 1000;

/** What a tab keeps in `sessionStorage` so that a reload shows the same work. */
const TabMemory = v.object({
  record: v.optional(v.object({ id: v.string(), revision: v.string(), isOwn: v.boolean() })),
  previousId: v.optional(v.string()),
  /** What was entered while storage was still being read. */
  pending: v.array(v.unknown()),
});

/** `sessionStorage` holds only a few megabytes. */
const MAX_PENDING_LENGTH = 500_000;

export interface SavedWorkOptions<Summary, Content> {
  /** The kind of the records. */
  kind: string;
  /** Tells this piece of work from others of its kind in the same tab. */
  name: string;
  summarySchema: v.GenericSchema<unknown, Summary>;
  contentSchema: v.GenericSchema<unknown, Content>;
  summarise(content: Content): Summary;
  /** Chooses the version for a tab that has none yet. The latest version comes first. */
  chooseDefault(versions: RecordHeader<Summary>[]): RecordHeader<Summary> | undefined;
  /** Moves what earlier releases stored into the record store. */
  migrate(): Promise<void>;
}

export class SavedWork<Summary, Content> {
  readonly listeners = new Set<() => void>();
  /** While it is "slow", the student may work, but nothing is written until it is "loaded". */
  status: "loading" | "slow" | "loaded" = "loading";
  /** The work on screen. It is `undefined` until some has been read or entered. */
  content: Content | undefined;
  /** The id of the version that was on screen before this one. */
  previousId: string | undefined;

  readonly #records = pageRecords();
  readonly #memoryKey: string;
  #record: OpenRecord | undefined;
  /** Whether this tab created the record on screen, and so may change it. */
  #isOwn = false;
  /** The versions that were entered while storage was still being read, with the latest last. */
  #pending: { id: string; time: number; content: Content }[] = [];
  #versions: RecordHeader<Summary>[] = [];

  constructor(private readonly options: SavedWorkOptions<Summary, Content>) {
    this.#memoryKey = `fewest.3.${options.kind}.${options.name}`;
    this.#load();
  }

  /** Whether storage is full or refused, so that the work exists only in this tab. */
  get isFailing(): boolean {
    return this.#records.isFailing;
  }

  /** Every version but the one on screen, with the latest first. */
  get otherVersions(): RecordHeader<Summary>[] {
    const { kind, summarise } = this.options;
    const pending = this.#pending.slice(0, -1).map(({ id, time, content }) => ({
      id,
      kind,
      revision: id,
      time,
      summary: summarise(content),
    }));
    return [...pending.reverse(), ...this.#versions.filter(({ id }) => id !== this.#record?.id)];
  }

  /** With `keepPrevious`, the version on screen stays as it is and `content` begins a new one. */
  save(content: Content, { keepPrevious = false } = {}): void {
    this.content = content;
    if (this.status === "loaded") {
      const summary = this.options.summarise(content);
      if (this.#record && this.#isOwn && !keepPrevious) this.#record.save(summary, content);
      else
        this.#show(
          this.#records.create<unknown, unknown>(this.options.kind, summary, content),
          true,
        );
      requestPersistentStorage();
    } else {
      if (!keepPrevious) this.#pending.pop();
      this.#pending.push({ id: newId(), time: Date.now(), content });
    }
    this.#changed();
  }

  /** Saves a small change, such as which test case is shown, unless that would begin a new version. */
  saveIfOwn(content: Content): void {
    if (this.#isOwn || this.#pending.length > 0) this.save(content);
    else {
      this.content = content;
      this.#notify();
    }
  }

  /** Shows another version. The one that it replaces stays in the store. */
  async open(id: string): Promise<void> {
    const pending = this.#takePending(id);
    if (pending) return this.save(pending.content, { keepPrevious: true });
    const found = await this.#read(id);
    if (!found || this.status !== "loaded") return this.refreshVersions();
    this.#show(found.record, false);
    this.content = found.content;
    this.#changed();
  }

  /** Deletes a version, and returns a function that brings it back. */
  async remove(id: string): Promise<() => unknown> {
    const pending = this.#takePending(id);
    if (pending) return () => this.save(pending.content, { keepPrevious: true });
    const removed = (await this.#records.open(id))?.latest;
    await this.#records.remove(id);
    await this.refreshVersions();
    return () => removed && this.#records.add(removed);
  }

  async refreshVersions(): Promise<void> {
    const headers = await this.#records.list(this.options.kind);
    this.#versions = headers.filter((header): header is RecordHeader<Summary> =>
      v.is(this.options.summarySchema, header.summary),
    );
    this.#notify();
  }

  async #load(): Promise<void> {
    const memory = parseRecords(TabMemory, tabStorage.get(this.#memoryKey));
    this.#pending = (memory?.pending ?? []).flatMap((stored) => {
      const content = this.#parse(stored);
      return content === undefined ? [] : { id: newId(), time: Date.now(), content };
    });
    this.content = this.#pending.at(-1)?.content;
    const slowTimer = setTimeout(() => {
      this.status = "slow";
      this.#notify();
    }, SLOW_AFTER_MS);
    this.#records.listeners.add(() => this.#notify());

    await this.options.migrate();
    await this.refreshVersions();
    const remembered = memory?.record;
    // If the last save conflicted with another tab's, it was stored with its revision as its id.
    const lastShown =
      remembered && ((await this.#read(remembered.revision)) ?? (await this.#read(remembered.id)));
    const found = lastShown ?? (await this.#read(this.options.chooseDefault(this.#versions)?.id));
    clearTimeout(slowTimer);
    this.status = "loaded";

    // Other tabs add versions unannounced, so the list is also read when this tab is returned to.
    addEventListener("focus", () => this.refreshVersions());
    this.#records.listeners.add(() => {
      this.#remember();
      // A failed listing calls this listener, so listing again here would never end.
      if (!this.isFailing) this.refreshVersions();
    });
    this.#record = found?.record;
    this.content = found?.content ?? this.content;
    this.previousId = memory?.previousId;
    // A duplicated tab inherits `sessionStorage`, so only a reload goes on owning the record.
    this.#isOwn = !!lastShown && !!remembered?.isOwn && navigationType() === "reload";
    for (const { content } of this.#pending.splice(0)) this.save(content, { keepPrevious: true });
    this.#changed();
  }

  #show(record: OpenRecord, isOwn: boolean): void {
    this.previousId = this.#record?.id;
    this.#record = record;
    this.#isOwn = isOwn;
    this.refreshVersions();
  }

  #takePending(id: string) {
    const index = this.#pending.findIndex((version) => version.id === id);
    return index < 0 ? undefined : this.#pending.splice(index, 1)[0];
  }

  /** Gives nothing if the record is missing or damaged. */
  async #read(id: string | undefined) {
    const record = id === undefined ? undefined : await this.#records.open(id);
    const content = this.#parse(record?.latest.content);
    return record && content !== undefined ? { record, content } : undefined;
  }

  #parse(stored: unknown): Content | undefined {
    const parsed = v.safeParse(this.options.contentSchema, stored);
    return parsed.success ? parsed.output : undefined;
  }

  #remember(): void {
    const latest = this.#record?.latest;
    const memory: v.InferOutput<typeof TabMemory> = {
      record: latest && { id: latest.id, revision: latest.revision, isOwn: this.#isOwn },
      previousId: this.previousId,
      pending: this.#pending.map(({ content }) => content),
    };
    tabStorage.set(this.#memoryKey, stringifyRecords(memory, MAX_PENDING_LENGTH));
  }

  #changed(): void {
    this.#remember();
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.listeners) listener();
  }
}

/** Redraws the component whenever the work or its list of versions changes. */
export function useSavedWork(work: { listeners: Set<() => void> }): void {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    work.listeners.add(redraw);
    return () => work.listeners.delete(redraw);
  }, [work]);
}

/** Shorter deletions are ordinary typing, even in a short text. */
const MIN_REPLACED_LENGTH = 20;

/** Whether one edit removed most of a text, as selecting all of it and pasting does. */
export function replacesMostOf(before: string, after: string): boolean {
  const { removed } = sizeOfEdit(before, after);
  return removed >= MIN_REPLACED_LENGTH && removed > before.length / 2;
}
