/** How the package and the one-file script get a WebAssembly module: from base64 text in the bundle. */

import modules from "#wasm-base64";
import type { Bytes, ModuleName } from "./load.js";

type NodeBuffer = { from(text: string, encoding: "base64"): Bytes };

export const loadWasm = async (name: ModuleName) => bundledWasm(name);

export function bundledWasm(name: ModuleName): Bytes {
  // Node's own decoder is many times faster than its `atob`.
  const { Buffer } = globalThis as { Buffer?: NodeBuffer };
  if (Buffer?.from) return Buffer.from(modules[name], "base64");
  const binary = atob(modules[name]);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
