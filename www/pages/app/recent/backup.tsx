/** The buttons that save all of a person's work to one file, and load such a file. */

import { useState } from "preact/hooks";
import { readBackup, writeBackup } from "../../../runtime/storage/backup.js";
import { pageRecords, requestPersistentStorage } from "../../../runtime/storage/records.js";
import { migrateLabCode } from "../../../teach/lab/migrate-code.js";
import { recentText as text } from "../../../text/recent.js";
import type { Phrase } from "../../../text/say.js";
import { Button, classes, FileButton } from "../../../ui/controls.js";
import { download } from "../../../ui/download.js";
import { migrateContestSheets } from "../../contest/migrate-sheets.js";
import { useAppearance } from "../../site/site.js";

/** A file is read whole into memory, and no browser holds a much longer text. */
const LARGEST_FILE_MB = 400;

export function Backup() {
  const { say } = useAppearance();
  const [outcome, setOutcome] = useState<{ phrase: Phrase; n?: number; isBad?: boolean } | null>(
    null,
  );

  async function saveAll(): Promise<void> {
    // The lab and the contest page may not have been opened since an earlier release stored work there.
    await Promise.all([migrateLabCode(), migrateContestSheets()]);
    const { text: contents, count, isComplete } = await writeBackup(pageRecords());
    download(
      `fewest-${new Date().toISOString().slice(0, 10)}.json`,
      new Blob([contents], { type: "application/json" }),
    );
    setOutcome({
      phrase: isComplete ? text.saved : text.savedInPart,
      n: count,
      isBad: !isComplete,
    });
  }

  async function load([file]: File[]): Promise<void> {
    if (!file) return;
    if (file.size > LARGEST_FILE_MB * 1e6)
      return setOutcome({ phrase: text.fileTooLarge, n: LARGEST_FILE_MB, isBad: true });
    setOutcome({ phrase: text.reading });
    const loaded = await readBackup(pageRecords(), await file.text().catch(() => ""));
    if (typeof loaded !== "number") return setOutcome({ phrase: text[loaded], isBad: true });
    requestPersistentStorage();
    setOutcome({ phrase: text.loaded, n: loaded });
  }

  return (
    <div class="row">
      <Button onPress={saveAll}>{say(text.saveAll)}</Button>
      <FileButton variant="" accept=".json,application/json" open={load}>
        {say(text.loadFile)}
      </FileButton>
      <p role="status" class={classes("note", outcome?.isBad && "danger")}>
        {outcome && say(outcome.phrase, { n: outcome.n ?? 0 })}
      </p>
    </div>
  );
}
