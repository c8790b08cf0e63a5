// Modules that scripts/bundle.js provides.

declare module "#bindings" {
  /** Fresh wasm-bindgen bindings, with no instance yet. */
  export function createBindings(
    deepStore: import("./deep-store.js").DeepStore,
  ): import("./types.js").Exports & {
    initSync(source: { module: WebAssembly.Module }): void;
  };
}

declare module "#wasm" {
  /** These bytes may lack the second part. */
  export function loadWasm(): Promise<Uint8Array<ArrayBuffer>>;
  export function withSecondPart(loaded: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>>;
}

declare module "#wasm-base64" {
  const text: string;
  export default text;
}

declare module "#sandbox" {
  const source: string;
  export default source;
}

declare module "#worker" {
  const source: string;
  export default source;
}
