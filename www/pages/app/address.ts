/** Writes the address bar. Each entry of the browser's history names the record that it shows. */

/** Safari throws and Chrome ignores the call when the address changes much more often than this. */
const MAX_WRITES_PER_PERIOD = 25;
const WRITES_PERIOD_MS = 10_000;
const RETRY_MS = 500;

let writeTimes: number[] = [];
let pending: { timer: ReturnType<typeof setTimeout>; addsEntry: boolean } | null = null;

/**
 * The id of the record that this history entry names. It is `null` if there is none or the browser
 * has lost it, and then only the address says what to show.
 */
export const addressedRecord = (): string | null =>
  typeof history.state?.game === "string" ? history.state.game : null;

/**
 * The write is put off to a task of its own, since it forces a layout. For a new puzzle it adds an
 * entry, so that Back returns to the one before.
 */
export function writeAddress(fragment: string, recordId: string | null, isNewPuzzle = false): void {
  const addsEntry = isNewPuzzle || (pending?.addsEntry ?? false);
  dropPendingAddress();
  if (fragment === location.hash && recordId === addressedRecord()) return;

  function write(): void {
    pending = null;
    writeTimes = writeTimes.filter((time) => performance.now() - time < WRITES_PERIOD_MS);
    if (writeTimes.length >= MAX_WRITES_PER_PERIOD) return void writeAfter(RETRY_MS);
    writeTimes.push(performance.now());
    try {
      history[addsEntry ? "pushState" : "replaceState"]({ game: recordId }, "", fragment);
    } catch {
      writeAfter(RETRY_MS);
    }
  }
  function writeAfter(milliseconds: number): void {
    pending = { timer: setTimeout(write, milliseconds), addsEntry };
  }
  writeAfter(0);
}

export function dropPendingAddress(): void {
  clearTimeout(pending?.timer);
  pending = null;
}
