/**
 * Keeps one puzzle's store and the stored records in step, for one tab. Each puzzle that the person
 * starts gets a record of its own, and every change is saved to it at once.
 */

import * as v from "valibot";
import type { OpenRecord, RecordHeader, Records } from "../../runtime/storage/records.js";
import type { KeyValueStorage } from "../../runtime/storage/web-storage.js";
import { type Doc, documentOf, type Texts } from "../../state/document.js";
import { begin, type History } from "../../state/history.js";
import type { Knowledge } from "../../state/knowledge.js";
import { restore, type SavedState, sameDocument, save } from "../../state/saving.js";
import type { Store } from "../../state/store.js";
import { abandonedLine } from "./abandoned-line.js";
import { type Link, writeLink } from "./link.js";
import { checkLink, showLink } from "./sharing.js";
import { Summary, summaryOf } from "./summary.js";

export type GameHeader = RecordHeader<Summary>;

/** Lists one puzzle's games with the latest first, leaving out any whose summary is damaged. */
export async function listGames(records: Records, kind: string): Promise<GameHeader[]> {
  return (await records.list(kind)).filter((header): header is GameHeader =>
    v.is(Summary, header.summary),
  );
}

/** A friend's link that was only looked at should not take the place of one's own game in a new tab. */
const isPersonsOwn = ({ summary }: GameHeader) => summary.origin !== "link" || summary.isPlayed;

/** What to open, in order of preference. With neither, it is the game that this tab had open. */
export interface Destination {
  recordId?: string | null;
  link?: Link | null;
  /** After a reload the tab's own game comes first, since the address is written a moment after each move. */
  isReload?: boolean;
}

/** If storage takes longer than this to answer, the person gets a puzzle to use in the meantime. */
const STORAGE_WAIT_MS = 1500;

/** Knowledge about a new puzzle is looked for in this many records that start from the same position. */
const MAX_RECORDS_CONSULTED = 20;

export class Session {
  /** The record that changes are saved to. The untouched example has none. */
  record: OpenRecord | null = null;
  /** Whether the store has been given a puzzle yet. */
  isOpen = false;
  /** Called when the game or its record has changed, and told whether it is now another puzzle. */
  onChange: (isNewPuzzle: boolean) => void = () => {};

  /** The store as it was last saved or opened. While it is `null`, changes of the store are not saved. */
  #saved: { history: History<Doc>; knowledge: Knowledge } | null = null;
  /** The id of the record that was last noted in the tab's storage, for a reload to find. */
  #rememberedId: string | undefined;
  /** Counts the calls of `open`, so that a slow one gives way to a later one. */
  #latestOpening = 0;
  #lookups: Promise<unknown> = Promise.resolve();

  constructor(
    readonly store: Store,
    private readonly records: Records,
    private readonly tab: KeyValueStorage,
    /** The puzzle that a first visit shows. */
    private readonly example: Texts,
    /** Nothing is looked for before this resolves, so that old games can be migrated first. */
    private readonly migration: Promise<unknown> = Promise.resolve(),
  ) {
    store.listeners.add(() => this.#storeChanged());
    // A write that meets another tab's version gives the record a new id.
    records.listeners.add(() => {
      if (!this.record || this.record.id === this.#rememberedId) return;
      this.#rememberRecord();
      this.onChange(false);
    });
  }

  async open(destination: Destination): Promise<void> {
    const opening = ++this.#latestOpening;
    const { link, recordId } = destination;
    if (this.isOpen && (recordId ? recordId === this.record?.id : !link)) return;

    const remembered = this.tab.get(this.#tabKey);
    const finding = this.#find(destination, remembered, this.isOpen);
    // If storage is slow, the link or the example is shown meanwhile. This is its history.
    let standIn = null as History<Doc> | null;
    const slowStorageTimer = setTimeout(() => {
      if (opening !== this.#latestOpening || (this.isOpen && !link)) return;
      this.#showNew(link);
      // A reload in the meantime must still find the tab's own game.
      if (!link || destination.isReload) this.tab.set(this.#tabKey, remembered);
      standIn = this.store.history;
    }, STORAGE_WAIT_MS);
    const found = await finding;
    clearTimeout(slowStorageTimer);
    // Someone who has begun on the stand-in keeps it. The stored game is in the list of recent puzzles.
    if (opening !== this.#latestOpening || (standIn && standIn !== this.store.history)) return;

    // A reload of the untouched example has that example's address, which must not be saved as a link.
    const isNewLink = !found && link && writeLink(link.attributes) !== writeLink(this.example);
    if (found) this.#show(found.record, () => this.store.openSaved(found.saved));
    else if (link || !this.isOpen) this.#showNew(isNewLink ? link : null);
    if (isNewLink) {
      this.#save();
      this.onChange(false);
    }
    this.#track(this.#borrowKnowledge());
    if (isNewLink) this.#track(checkLink(this.store));
  }

  /** Deletes a game. If it is the one on screen, the example takes its place. */
  async remove(id: string): Promise<void> {
    if (id === this.record?.id) this.#showNew(null);
    await this.records.remove(id);
  }

  /** Resolves when the lookups and writes that have been started are over. */
  async settled(): Promise<void> {
    await this.#lookups;
    await this.records.settled();
  }

  get #tabKey(): string {
    return `fewest.3.${this.store.model.name}.open`;
  }

  #track(lookup: Promise<void>): void {
    this.#lookups = Promise.all([this.#lookups, lookup]);
  }

  /** Reads the stored game that best fits a destination, or gives `null` if none does. */
  async #find(
    { recordId, link, isReload }: Destination,
    remembered: string | null,
    wasOpen: boolean,
  ) {
    await this.migration;
    const games = await listGames(this.records, this.store.model.name);
    const [id, revision] = remembered?.split("\n") ?? [];
    // The tab's last save may have met another tab's and got a new id, but it kept its revision.
    const own =
      games.find((game) => game.revision === revision) ?? games.find((game) => game.id === id);
    const fragment = link && writeLink(link.attributes);
    const ownFirst = own ? [own, ...games] : games;
    const candidates = [
      isReload && own,
      games.find((game) => game.id === recordId),
      link
        ? ownFirst.find(({ summary }) => summary.fragment === fragment)
        : !wasOpen && (own ?? games.find(isPersonsOwn) ?? games[0]),
    ];
    for (const header of candidates) {
      const game = header && (await this.#read(header.id));
      if (game) return game;
    }
    return null;
  }

  async #read(id: string): Promise<{ record: OpenRecord; saved: SavedState } | null> {
    const record = await this.records.open(id);
    const content = record?.latest.content;
    const saved = typeof content === "string" && restore(this.store.model, content);
    return record && saved ? { record, saved } : null;
  }

  #show(record: OpenRecord | null, putInStore: () => void): void {
    this.#saved = null;
    putInStore();
    const { history, knowledge } = this.store;
    this.#saved = { history, knowledge };
    this.record = record;
    this.isOpen = true;
    this.#rememberRecord();
    this.onChange(false);
  }

  #showNew(link: Link | null | undefined): void {
    const { store } = this;
    const example = { history: begin(documentOf(this.example, store.model.blankOwn)), facts: [] };
    this.#show(null, () => (link ? showLink(store, link) : store.openSaved(example)));
  }

  #storeChanged(): void {
    const before = this.#saved;
    const { history, knowledge } = this.store;
    if (!before || (history.present === before.history.present && knowledge === before.knowledge))
      return;
    const { id } = history.present;
    const isNewPuzzle = id !== before.history.present.id;
    // Undo and Redo lead to a document whose puzzle the history already held.
    const isReturn = [...before.history.past, ...before.history.future].some(
      (doc) => doc.id === id,
    );
    if (isNewPuzzle) this.record = null;
    else this.#keepAbandonedLine(before.history);

    if (isNewPuzzle && isReturn) {
      this.#saved = { history, knowledge };
      this.#track(this.#returnToRecord(history.present));
    } else this.#save();
    const hasNewStart = history.present.setup !== before.history.present.setup;
    if (hasNewStart && !isReturn) this.#track(this.#borrowKnowledge());
    this.onChange(isNewPuzzle);
  }

  #save(): void {
    const { history, knowledge, scene, model } = this.store;
    this.#saved = { history, knowledge };
    const [summary, content] = [summaryOf(scene), this.store.save()];
    if (this.record) this.record.save(summary, content);
    else this.record = this.records.create<unknown, unknown>(model.name, summary, content);
    this.#rememberRecord();
  }

  #rememberRecord(): void {
    const latest = this.record?.latest;
    this.#rememberedId = latest?.id;
    this.tab.set(this.#tabKey, latest ? `${latest.id}\n${latest.revision}` : null);
  }

  /** Saves the line of play in an earlier history as another version, if the present one has dropped it. */
  #keepAbandonedLine(earlier: History<Doc>): void {
    const { store } = this;
    const history = abandonedLine(store.model, earlier, store.history);
    if (!history) return;
    const content = save({ history, facts: [...store.knowledge.values()] });
    this.records.create(store.model.name, summaryOf(store.sceneOf(history.present)), content);
  }

  /**
   * Undo or Redo has come back to an earlier puzzle. Its record is used again if it still holds this
   * very document. If that game has gone on since, it is left alone and this becomes another version.
   */
  async #returnToRecord(doc: Doc): Promise<void> {
    const { store } = this;
    const games = await listGames(this.records, store.model.name);
    const versions = games.filter(({ summary }) => summary.documentId === doc.id);
    const found = (await Promise.all(versions.map(({ id }) => this.#read(id)))).find(
      (game) => game && sameDocument(store.model, game.saved.history.present, doc),
    );
    if (store.history.present !== doc || this.record) return;
    this.record = found?.record ?? null;
    if (found) {
      this.#keepAbandonedLine(found.saved.history);
      store.addFacts(found.saved.facts);
    } else this.#save();
    this.onChange(false);
  }

  /** Adds what other records know about the position on screen, such as a proof from another day. */
  async #borrowKnowledge(): Promise<void> {
    const { store } = this;
    const { doc, line, board } = store.scene;
    if (!line || !board) return;
    const games = await listGames(this.records, store.model.name);
    const related = games.filter(
      ({ id, summary }) => id !== this.record?.id && summary.start === line.boards[0]?.position,
    );
    for (const { id } of related.slice(0, MAX_RECORDS_CONSULTED)) {
      const facts = (await this.#read(id))?.saved.facts ?? [];
      if (facts.length === 0) continue;
      // What another record holds already is no reason to save this one, or to change its date.
      const saved = this.#saved;
      this.#saved = null;
      store.addFacts(facts.map((fact) => ({ ...fact, documents: [doc.id] })));
      this.#saved = saved && { ...saved, knowledge: store.knowledge };
    }
  }
}
