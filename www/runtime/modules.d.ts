// Modules that scripts/bundle.js provides.

declare module "#wasm" {
  export const loadWasm: typeof import("./wasm-file.js").loadWasm;
  export const bundledWasm: typeof import("./wasm-file.js").bundledWasm;
}

declare module "#wasm-base64" {
  const modules: Record<import("./load.js").ModuleName, string>;
  export default modules;
}

/** The script that runs a student's code in the browser, as text. */
declare module "#sandbox" {
  const source: string;
  export default source;
}

/** The script that runs beside a student's code inside QuickJS, for `fewest mark`, as text. */
declare module "#guest" {
  const source: string;
  export default source;
}

declare module "#worker" {
  const source: string;
  export default source;
}
