/** The stored games of one puzzle, each with a picture, a name, how far it got, and Delete. */

import "./recent.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { pageRecords, type StoredRecord } from "../../../runtime/storage/records.js";
import { recentText as text } from "../../../text/recent.js";
import { Button } from "../../../ui/controls.js";
import { useAppearance } from "../../site/site.js";
import { type GameHeader, listGames, type Session } from "../session.js";
import { Backup } from "./backup.js";
import { nameOf, progressOf } from "./names.js";
import { Thumbnail } from "./thumbnail.js";

export interface RecentProps {
  session: Session;
  reopen(recordId: string): void;
}

/** Drawing a thousand pictures at once would take seconds on a phone. */
const PAGE_SIZE = 40;

/** During play every step is saved, so the list waits for a pause before it is read again. */
const REFRESH_DELAY_MS = 200;

/** The stored games, or `null` until they have been read. */
function useGames(kind: string): GameHeader[] | null {
  const [listed, setListed] = useState<{ kind: string; games: GameHeader[] } | null>(null);
  useLayoutEffect(() => {
    const records = pageRecords();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const read = async () => setListed({ kind, games: await listGames(records, kind) });
    function readSoon(): void {
      clearTimeout(timer);
      timer = setTimeout(read, REFRESH_DELAY_MS);
    }
    read();
    records.listeners.add(readSoon);
    // The person may have been working in another tab.
    addEventListener("focus", readSoon);
    return () => {
      clearTimeout(timer);
      records.listeners.delete(readSoon);
      removeEventListener("focus", readSoon);
    };
  }, [kind]);
  return listed?.kind === kind ? listed.games : null;
}

/** Groups the versions of each game, keeping the latest game and its latest version first. */
function byGame(headers: GameHeader[]): GameHeader[][] {
  const groups = new Map<string, GameHeader[]>();
  for (const header of headers) {
    const { documentId } = header.summary;
    groups.set(documentId, [...(groups.get(documentId) ?? []), header]);
  }
  return [...groups.values()];
}

export function RecentList({ session, reopen }: RecentProps) {
  const { say, themed } = useAppearance();
  const { name: kind } = session.store.model;
  const stored = useGames(kind);
  const [count, setCount] = useState(PAGE_SIZE);
  /** Deleted records stay in their places until the list is closed, so that Delete can be undone. */
  const [deleted, setDeleted] = useState<{ record: StoredRecord; isRestored?: boolean }[]>([]);
  if (!stored) return <p class="note">{say(text.reading)}</p>;

  const isDeleted = (id: string) =>
    deleted.some(({ record, isRestored }) => record.id === id && !isRestored);
  const noLongerStored = deleted
    .map(({ record }) => record as GameHeader)
    .filter((record) => record.kind === kind && !stored.some(({ id }) => id === record.id));
  const games = byGame([...stored, ...noLongerStored].sort((one, other) => other.time - one.time));
  const allBut = (id: string) => (all: typeof deleted) =>
    all.filter(({ record }) => record.id !== id);

  async function remove(id: string): Promise<void> {
    const record = (await pageRecords().open(id))?.latest;
    if (record) setDeleted((all) => [...allBut(id)(all), { record }]);
    await session.remove(id);
  }

  async function putBack(id: string): Promise<void> {
    const record = deleted.find((each) => each.record.id === id)?.record;
    if (!record) return;
    await pageRecords().add(record);
    setDeleted((all) => [...allBut(id)(all), { record, isRestored: true }]);
  }

  function row({ id, time, summary }: GameHeader, version: number) {
    const name = nameOf(summary, say);
    const date = new Date(time).toLocaleString(themed.lang, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const notes = [
      id === session.record?.id && say(text.openNow),
      version > 0 && say(text.otherVersion),
      date,
    ];
    return (
      <li key={id} data-deleted={isDeleted(id) || undefined}>
        <Button variant="recent-game" isDisabled={isDeleted(id)} onPress={() => reopen(id)}>
          <Thumbnail kind={kind} picture={summary.picture} />
          <span>
            <strong>{name}</strong>{" "}
            <span>{isDeleted(id) ? say(text.deleted) : progressOf(summary, say)}</span>{" "}
            <span class="note">{notes.filter(Boolean).join(" · ")}</span>
          </span>
        </Button>
        <Button
          variant="quiet"
          aria-label={say(isDeleted(id) ? text.putBackNamed : text.deleteNamed, { name })}
          onPress={() => (isDeleted(id) ? putBack(id) : remove(id))}
        >
          {say(isDeleted(id) ? text.putBack : text.delete)}
        </Button>
      </li>
    );
  }

  const rows = games.flatMap((versions) =>
    versions.map((header, version) => ({ header, version })),
  );
  return (
    <div class="stack tight">
      <Backup />
      {rows.length === 0 && <p class="note">{say(text.none)}</p>}
      <ul>{rows.slice(0, count).map(({ header, version }) => row(header, version))}</ul>
      {rows.length > count && (
        <Button repeats onPress={() => setCount(count * 2)}>
          {say(text.more, { n: rows.length - count })}
        </Button>
      )}
    </div>
  );
}
