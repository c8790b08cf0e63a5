/** What the lab and the contest page show about saved work: its earlier versions, and storage trouble. */

import { useState } from "preact/hooks";
import type { RecordHeader } from "../runtime/storage/records.js";
import { savedWorkText as text } from "../text/saved-work.js";
import { type Language, languageTag, type Phrase, sayIn } from "../text/say.js";
import { Button } from "../ui/controls.js";
import type { SavedWork } from "./saved-work.js";

/** The list grows by this many rows at a time. */
const PAGE_SIZE = 20;

interface VersionListProps<Summary, Content> {
  work: SavedWork<Summary, Content>;
  versions: RecordHeader<Summary>[];
  /** It may contain `{n}`, the number of versions. */
  title: Phrase;
  language: Language;
  describe(summary: Summary): string;
  onOpen(id: string): unknown;
}

/** A folded list, which is left out while it would be empty. Its styles are in version-list.css. */
export function VersionList<Summary, Content>(props: VersionListProps<Summary, Content>) {
  const { work, versions, title, language, describe, onOpen } = props;
  const say = sayIn(language);
  const [rowCount, setRowCount] = useState(PAGE_SIZE);
  const [deletion, setDeletion] = useState<{ undo(): unknown } | null>(null);
  if (versions.length === 0 && !deletion) return null;

  const timeFormat = new Intl.DateTimeFormat(
    language === "zh" ? languageTag(language) : undefined,
    {
      dateStyle: "medium",
      timeStyle: "short",
    },
  );
  async function undoDeletion(): Promise<void> {
    await deletion?.undo();
    await work.refreshVersions();
    setDeletion(null);
  }
  async function remove(id: string): Promise<void> {
    setDeletion({ undo: await work.remove(id) });
  }
  return (
    <details class="version-list" onToggle={() => work.refreshVersions()}>
      <summary tabIndex={0}>{say(title, { n: versions.length })}</summary>
      <ul>
        {versions.slice(0, rowCount).map(({ id, time, summary }) => (
          <li key={id}>
            <div>
              <p>{describe(summary)}</p>
              <p class="note">{timeFormat.format(time)}</p>
            </div>
            <Button onPress={() => onOpen(id)}>{say(text.open)}</Button>
            <Button variant="quiet" onPress={() => remove(id)}>
              {say(text.delete)}
            </Button>
          </li>
        ))}
      </ul>
      <div class="row">
        {versions.length > rowCount && (
          <Button variant="quiet" onPress={() => setRowCount(rowCount + PAGE_SIZE)}>
            {say(text.showMore)}
          </Button>
        )}
        {deletion && (
          <Button variant="quiet" icon="undo" onPress={undoDeletion}>
            {say(text.undoDelete)}
          </Button>
        )}
      </div>
      <p class="note">{say(text.backup)}</p>
    </details>
  );
}

/** Says so if storage is slow, full or refused. */
export function StorageNotice<Summary, Content>(props: {
  work: SavedWork<Summary, Content>;
  language: Language;
}) {
  const { work } = props;
  const say = sayIn(props.language);
  if (work.isFailing)
    return (
      <p class="notice danger" role="alert">
        {say(text.notSaving)}
      </p>
    );
  return work.status === "slow" ? <p class="notice">{say(text.stillLoading)}</p> : null;
}
