/** The built module's own exports, for testing the calls that only the elements make. */

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/shell.js";
import { createBindings } from "../../www/runtime/generated/bindings.js";

const file = new URL("../../www/runtime/generated/fewest.wasm", import.meta.url);

export const wasmModule = new WebAssembly.Module(readFileSync(file));

export function newInstance() {
  const bindings = createBindings();
  bindings.initSync({ module: wasmModule });
  return bindings;
}

export const calls = newInstance();

/** The exports of a TypeScript file, given from the project's root. */
export async function loadSource(path) {
  const { runnerImport } = await import("vite");
  return (await runnerImport(join(root, path), { root })).module;
}

/** The error that `action` throws. */
export function errorOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error(`Nothing was thrown by ${action}`);
}
