/** What a proof may take of the device that the page runs on. */

import { savedChunks } from "../../runtime/chunks.js";
import { isSmallDevice } from "../../runtime/client.js";
import type { Means } from "./split.js";

const MOST_WORKERS = { small: 2, large: 8 };
/** Of the device's memory. Browsers round that to a power of two, and Safari and Firefox keep it. */
const SHARE_OF_MEMORY = { small: 1 / 16, large: 1 / 5 };
/** A phone lets one tab have only so much, however much it has. */
const MOST_MB = { small: 512, large: Infinity };
const UNTOLD_GB = { small: 4, large: 8 };
/** Held while a proof runs, and let go by the browser when its tab dies. */
const LOCK = "fewest proof";

/** What the proof in hand takes, and the most that any may take since one died. */
type Note = "running" | "ceiling";

function noted(name: Note): number {
  try {
    return Number(localStorage.getItem(`fewest.proof.${name}`));
  } catch {
    return 0;
  }
}

function note(name: Note, memory_mb: number | null): void {
  try {
    if (memory_mb) localStorage.setItem(`fewest.proof.${name}`, String(memory_mb));
    else localStorage.removeItem(`fewest.proof.${name}`);
  } catch {
    // Where storage is refused, no death is remembered.
  }
}

export const forgetDeaths = () => note("ceiling", null);

const size = () => (isSmallDevice() ? "small" : "large");

/** For a script, which says itself how much memory to use. */
export function meansWithin(memory_mb: number | undefined): Means {
  const cores = navigator.hardwareConcurrency || 1;
  const workers = Math.min(cores > 2 ? cores - 1 : cores, MOST_WORKERS[size()]);
  return { workers, memory_mb, shares: globalThis.crossOriginIsolated === true };
}

/** For a person who asks for a proof. */
export async function deviceMeans(): Promise<Means> {
  const { deviceMemory = UNTOLD_GB[size()] } = navigator as { deviceMemory?: number };
  const [saved = [], space, locks] = await Promise.all([
    savedChunks().catch(() => undefined),
    navigator.storage?.estimate?.().catch(() => undefined),
    navigator.locks?.query().catch(() => undefined),
  ]);
  if (running === 0 && !locks?.held?.some(({ name }) => name === LOCK)) noteDeath();
  const share_mb = deviceMemory * 1024 * SHARE_OF_MEMORY[size()];
  const { quota = Infinity, usage = 0 } = space ?? {};
  return {
    ...meansWithin(Math.min(share_mb, MOST_MB[size()], noted("ceiling") || Infinity)),
    storage_mb: (quota - usage) / 2 ** 20,
    saved,
  };
}

/** A proof that was begun and never ended took too much, so later ones get less. */
function noteDeath(): void {
  const memory_mb = noted("running");
  if (memory_mb) note("ceiling", 0.6 * memory_mb);
  note("running", null);
}

let running = 0;

/** Leaves a note for as long as a proof holds this much, since iOS kills a tab without a word. */
export function watchForDeath(memory_mb: number, ended: Promise<unknown>): void {
  const mark = () => note("running", memory_mb);
  const unmark = () => note("running", null);
  const watch = new AbortController();
  running++;
  mark();
  addEventListener("pagehide", unmark, watch);
  addEventListener("pageshow", mark, watch);
  const over = ended
    .catch((error) => error?.code === "worker_died" && noteDeath())
    .then(() => {
      watch.abort();
      if (--running === 0) unmark();
    });
  navigator.locks?.request(LOCK, { mode: "shared" }, () => over).catch(() => {});
}
