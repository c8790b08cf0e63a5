/**
 * Notices a proof that took too much memory, so that later ones take less. iOS kills such a tab with
 * no error. A proof therefore leaves a marker in `localStorage` while it runs in a visible page, and
 * a marker that is found later means that its tab was killed.
 */

import { siteStorage } from "../../runtime/storage/web-storage.js";

/** Holds the megabytes of the running proof. */
const MARKER_KEY = "fewest.proof.running";
/** Holds `{ memory_mb, until }`: the most that a proof may take, and when that limit ends. */
const CEILING_KEY = "fewest.proof.ceiling";
/** Held while a proof runs, so that its marker is not mistaken for that of a killed tab. */
const LOCK = "fewest proof";

/** Later proofs may take this fraction of the memory of the one that was killed. */
const CEILING_FRACTION = 0.6;
/** The ceiling expires, since a tab may also be killed for a reason that passes. */
const CEILING_LASTS_MS = 7 * 24 * 3600 * 1000;

let runningProofs = 0;

function read(key: string) {
  try {
    return JSON.parse(siteStorage.get(key) ?? "null");
  } catch {
    return null;
  }
}

const write = (key: string, value: unknown) =>
  siteStorage.set(key, value === null ? null : JSON.stringify(value));

function lowerCeilingIfMarked(): void {
  const memory_mb = read(MARKER_KEY);
  if (!(memory_mb > 0)) return;
  const until = Date.now() + CEILING_LASTS_MS;
  write(CEILING_KEY, { memory_mb: CEILING_FRACTION * memory_mb, until });
  write(MARKER_KEY, null);
}

export const liftMemoryCeiling = () => write(CEILING_KEY, null);

/** The most memory that a proof may take. It is `Infinity` unless one ran out of memory lately. */
export async function memoryCeilingMb(): Promise<number> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  const isProving = runningProofs > 0 || locks?.held?.some(({ name }) => name === LOCK);
  if (!isProving) lowerCeilingIfMarked();
  const ceiling = read(CEILING_KEY);
  return ceiling?.until > Date.now() ? ceiling.memory_mb : Infinity;
}

/** Keeps the marker up to date until the proof has ended. */
export function watchForOutOfMemory(memory_mb: number, proof: Promise<unknown>): void {
  // A phone discards hidden tabs whatever their size, and fires no `pagehide` when it does.
  const update = () => write(MARKER_KEY, document.visibilityState === "visible" ? memory_mb : null);
  const unmark = () => write(MARKER_KEY, null);
  const listeners = new AbortController();
  runningProofs++;
  update();
  document.addEventListener("visibilitychange", update, listeners);
  addEventListener("pageshow", update, listeners);
  addEventListener("pagehide", unmark, listeners);
  const ended = proof
    .catch((error) => error?.code === "worker_died" && lowerCeilingIfMarked())
    .then(() => {
      listeners.abort();
      if (--runningProofs === 0) unmark();
    });
  navigator.locks?.request(LOCK, { mode: "shared" }, () => ended).catch(() => {});
}
