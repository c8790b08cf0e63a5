// Modules that scripts/bundle.js provides.

declare module "#wasm" {
  export const loadWasm: typeof import("./wasm-file.js").loadWasm;
  export const bundledWasm: typeof import("./wasm-file.js").bundledWasm;
}

declare module "#wasm-base64" {
  const modules: Record<import("./load.js").ModuleName, string>;
  export default modules;
}

declare module "#sandbox" {
  const source: string;
  export default source;
}

declare module "#guest" {
  const source: string;
  export default source;
}

declare module "#worker" {
  const source: string;
  export default source;
}
