/** The instance on this thread: it serves the package's functions, and reads and replays for pages. */

import { loadWasm, withSecondPart } from "#wasm";
import { Core } from "./core.js";
import { fewestError, isFewestError } from "./errors.js";

export type Bytes = Uint8Array<ArrayBuffer>;

let loading: Promise<Bytes> | null = null;
let loaded: Core | null = null;

function loadFailed(caught: unknown): never {
  if (isFewestError(caught)) throw caught;
  const cause = String(caught);
  throw fewestError("load_failed", `The solver could not be loaded (${cause}).`, { cause });
}

async function start(): Promise<Bytes> {
  const bytes = await loadWasm();
  loaded = new Core(await compile(bytes));
  return bytes;
}

export async function compile(bytes: Bytes): Promise<WebAssembly.Module> {
  try {
    // Compiling synchronously is quicker, but would hold up a page.
    const onPage = typeof document !== "undefined";
    return onPage ? await WebAssembly.compile(bytes) : new WebAssembly.Module(bytes);
  } catch (cause) {
    throw explainRefusal(String(cause));
  }
}

function explainRefusal(cause: string): Error {
  if (/Content.Security|CSP|unsafe-eval/i.test(cause)) {
    const directive = "script-src 'wasm-unsafe-eval'";
    const message = `This page's Content-Security-Policy blocks WebAssembly. It needs ${directive}.`;
    return fewestError("wasm_blocked", message, { directive });
  }
  const message = `This browser could not start the solver, which needs WebAssembly with SIMD (${cause}).`;
  return fewestError("wasm_unavailable", message, { cause });
}

/** Loads once; after a failure the next call tries again. */
export function load(): Promise<Bytes> {
  loading ??= start().catch((caught: unknown) => {
    loading = null;
    return loadFailed(caught);
  });
  return loading;
}

/** The bytes of a module that can also scan, trace and audit. */
export const loadWhole = () => load().then(withSecondPart).catch(loadFailed);

export function core(): Core {
  if (!loaded) throw fewestError("not_ready", "Call `await init()` before any other function.");
  return loaded;
}
