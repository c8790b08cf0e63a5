/** Loads the WebAssembly modules on this thread, and explains why if that fails. */

import { bundledWasm, loadWasm } from "#wasm";
import { Core } from "./core.js";
import { fewestError, isFewestError } from "./errors.js";
import type { JobKind } from "./types.js";

export type Bytes = Uint8Array<ArrayBuffer>;

/** The WebAssembly modules. Each scanner reads pictures of one puzzle, and `solvers` does everything else. */
const MODULE_NAMES = ["solvers", "cube_scanner", "gap_scanner"] as const;
export type ModuleName = (typeof MODULE_NAMES)[number];

const loading = new Map<ModuleName, Promise<Bytes>>();
const loaded = new Map<ModuleName, Core>();

/** Loads the solvers, and gives the module's bytes for starting workers. */
export const load = () => loadModule("solvers");

/** The module that runs a kind of job. */
export function moduleOf(kind: JobKind): ModuleName {
  if (kind === "scan_gap") return "gap_scanner";
  return kind.startsWith("scan_") ? "cube_scanner" : "solvers";
}

/** This thread's instance of the solvers or, given a kind of job, of the module that runs it. */
export function core(kind?: JobKind): Core {
  const name = kind ? moduleOf(kind) : "solvers";
  if (loaded.has("solvers")) startNow(name);
  const instance = loaded.get(name);
  if (!instance) throw fewestError("not_ready", "Call `await init()` before any other function.");
  return instance;
}

/**
 * Loads what the package's functions need. A scanner waits for its first use, except in a page, where
 * older browsers refuse to compile it synchronously.
 */
export const loadForPackage = () =>
  typeof document === "undefined" ? load() : Promise.all(MODULE_NAMES.map(loadModule));

/**
 * Gives the solvers to a caller that cannot wait, and starts them first if need be. On the site, where
 * they are a file of their own, it throws until that has arrived.
 */
export function loadNow(): Core {
  startNow("solvers");
  return core();
}

function startNow(name: ModuleName): void {
  const bytes = !loaded.has(name) && bundledWasm(name);
  if (bytes) loaded.set(name, Core.of(compileNow(bytes)));
}

/** Loads a module and gives its bytes. A failure is not remembered, so the next call tries again. */
export function loadModule(name: ModuleName): Promise<Bytes> {
  const bytes =
    loading.get(name) ??
    start(name).catch((caught: unknown) => {
      loading.delete(name);
      if (isFewestError(caught)) throw caught;
      const cause = String(caught);
      throw fewestError("load_failed", `The solver could not be loaded (${cause}).`, { cause });
    });
  loading.set(name, bytes);
  return bytes;
}

async function start(name: ModuleName): Promise<Bytes> {
  const bytes = await loadWasm(name);
  loaded.set(name, Core.of(await compile(bytes)));
  return bytes;
}

export async function compile(bytes: Bytes): Promise<WebAssembly.Module> {
  // Compiling synchronously is quicker, but would hold up a page.
  if (typeof document === "undefined") return compileNow(bytes);
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw explainRefusal(String(cause));
  }
}

function compileNow(bytes: Bytes): WebAssembly.Module {
  try {
    return new WebAssembly.Module(bytes);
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
