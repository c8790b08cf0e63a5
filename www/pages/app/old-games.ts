/** Moves the games that earlier releases kept in `localStorage` into the store of records. */

import * as v from "valibot";
import { parseStored } from "../../runtime/storage/parse-stored.js";
import type { Records } from "../../runtime/storage/records.js";
import type { KeyValueStorage } from "../../runtime/storage/web-storage.js";
import type { Doc, Origin } from "../../state/document.js";
import type { PuzzleName } from "../../state/model.js";
import { Store } from "../../state/store.js";
import { MODELS, readLink } from "./link.js";
import { showLink } from "./sharing.js";
import { summaryOf } from "./summary.js";

const OptionalText = v.fallback(v.optional(v.string()), undefined);

/** Format 1 kept the last puzzle as a link, and an unfinished entry with the link that it was begun on. */
const Format1Game = v.object({ link: OptionalText, mode: OptionalText });
const Format1Draft = v.object({ puzzle: OptionalText, draft: OptionalText, mode: OptionalText });

const Format2Game = v.object({
  time: v.number(),
  fragment: OptionalText,
  shared: v.boolean(),
  state: v.string(),
});

interface OldGame {
  id: string;
  time: number;
  /** It tells this version from one that a tab of the old release may still write under the same key. */
  version: string;
  /** The address that the old release wrote for it. Open tabs and bookmarks still have that one. */
  fragment?: string | undefined;
  /** Opens the game in a store, and says whether that worked. */
  open(store: Store): boolean;
}

function openFormat1(store: Store, fragment = "", mode?: string, draft?: string): boolean {
  const { link } = readLink(fragment);
  if (link?.puzzle !== store.model.name) return false;
  showLink(store, link);
  store.amend(({ doc, made, line }): Doc => {
    // Format 1 did not say who made the moves, but in this mode it was the person.
    const moves = made.map(({ text }) => ({ text, by: "hand" as const }));
    const played = mode === "hand" && line && { moves, original: {}, mode: "hand" as const };
    return { ...doc, origin: "entered", ...played, ...(mode === "edit" && { mode }) };
  });
  if (draft) store.open(draft);
  return true;
}

function format1Games(storage: KeyValueStorage, puzzle: PuzzleName, key: string): OldGame[] {
  const last = parseStored(Format1Game, storage.get(key)) ?? {};
  const drafted = parseStored(Format1Draft, storage.get(`${key}.draft`)) ?? {};
  const [lastLink, draftLink] = [last.link, drafted.puzzle].map(
    (text) => readLink(text ?? "").link,
  );
  const isSamePuzzle =
    lastLink &&
    MODELS[puzzle].puzzleAttributes.every(
      (name) => lastLink.attributes[name] === draftLink?.attributes[name],
    );
  const draftMode = drafted.mode === "edit" ? "edit" : last.mode;
  // A draft that was begun on the last puzzle joins that game. Any other is a game of its own.
  const games = [
    isSamePuzzle && drafted.draft
      ? { fragment: last.link, mode: draftMode, draft: drafted.draft }
      : { fragment: last.link, mode: last.mode, draft: undefined },
    ...(!isSamePuzzle && drafted.draft ? [{ ...drafted, fragment: drafted.puzzle }] : []),
  ];
  return games.map(({ fragment, mode, draft }, age) => ({
    id: `${key}.${age}`,
    time: Date.now() - age,
    version: `${fragment} ${draft}`,
    open: (store) => openFormat1(store, fragment, mode, draft),
  }));
}

function format2Games(storage: KeyValueStorage, key: string): OldGame[] {
  const stored = parseStored(Format2Game, storage.get(key));
  if (!stored) return [];
  function open(store: Store): boolean {
    if (!stored || !store.open(stored.state)) return false;
    const origin: Origin = stored.shared ? "link" : store.scene.doc.origin;
    store.amend(({ doc }) => ({ ...doc, origin }));
    return true;
  }
  return [
    { id: key, time: stored.time, version: String(stored.time), fragment: stored.fragment, open },
  ];
}

/** Says whether there were games, and all of them are now stored. */
async function addGames(records: Records, kind: PuzzleName, games: OldGame[]): Promise<boolean> {
  const added = [];
  for (const { id, time, version, fragment, open } of games) {
    const store = new Store(MODELS[kind]);
    store.configure({ editable: "" });
    await store.loadModule();
    if (!store.loaded || !open(store)) continue;
    const summary = { ...summaryOf(store.scene), ...(fragment && { fragment }) };
    const content = store.save();
    added.push(
      await records.add({ id, kind, revision: `${id} ${version}`, time, summary, content }),
    );
  }
  return added.length > 0 && added.every(Boolean);
}

/** An old key is removed only once its game is safely stored. */
export async function migrateGames(records: Records, storage: KeyValueStorage): Promise<void> {
  for (const puzzle of ["cube", "gap"] as const) {
    const first = `fewest.1.${puzzle}`;
    const hasFormat1 = storage.keys().some((key) => key === first || key === `${first}.draft`);
    if (hasFormat1 && (await addGames(records, puzzle, format1Games(storage, puzzle, first))))
      for (const key of [first, `${first}.draft`]) storage.set(key, null);
    for (const key of storage.keys().filter((each) => each.startsWith(`fewest.2.${puzzle}.`)))
      if (await addGames(records, puzzle, format2Games(storage, key))) storage.set(key, null);
  }
}
