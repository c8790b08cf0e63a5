/** Compiles the crate to WebAssembly and writes it, with its bindings, to www/runtime/generated. */

import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { orderingNames } from "./order-functions.js";
import { cutOutSecondPart, isOfSecondPart } from "./second-part.js";
import { WASM_TARGET, wasmToolchain } from "./setup.js";
import { fail, root, run, runTool } from "./shell.js";
import { functionsOf, withNames } from "./wasm-functions.js";

export const generated = join(root, "www/runtime/generated");
export const wasmFile = join(generated, "fewest.wasm");

const FEATURES = [
  "simd",
  "bulk-memory",
  "sign-ext",
  "nontrapping-float-to-int",
  "reference-types",
  "multivalue",
];

const RUSTC_FLAGS = [
  // Cargo skips link-time optimisation unless the module is the only thing it builds.
  "--crate-type=cdylib",
  "--",
  // The stack comes first in memory, and constants below 1 MiB have shorter addresses.
  "-Clink-arg=-zstack-size=983040",
];

/** LLVM has done the inlining that pays, and small functions can be ordered to gzip better. */
const LITTLE_INLINING = ["--one-caller-inline-max-function-size", "15"];

/** @param {{ optimise: boolean }} options */
export function buildWasm({ optimise }) {
  const env = wasmToolchain();
  const target = env.CARGO_TARGET_DIR;
  const compile = ["rustc", "--locked", "--profile=wasm", "--lib", "--target", WASM_TARGET];
  run("cargo", [...compile, ...RUSTC_FLAGS], { env });
  const compiled = join(target, WASM_TARGET, "wasm/fewest.wasm");

  const stampFile = join(generated, "stamp");
  const recipe = [
    "scripts/build-wasm.js",
    "scripts/order-functions.js",
    "scripts/second-part.js",
    "tools/bindgen/src/main.rs",
    "tools/bindgen/src/panics.rs",
  ];
  const inputs = [compiled, ...recipe.map((file) => join(root, file))].map((file) =>
    readFileSync(file),
  );
  const stamp = `${createHash("sha256").update(Buffer.concat(inputs)).digest("hex")} ${optimise}`;
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  const bound = join(target, "bound");
  const bindgen = ["run", "--locked", "--quiet", "--package", "fewest-bindgen", "--"];
  run("cargo", [...bindgen, compiled, bound, ...(optimise ? ["--silent-panics"] : [])], { env });
  mkdirSync(generated, { recursive: true });
  rmSync(stampFile, { force: true });
  copyFileSync(join(bound, "fewest_bg.wasm"), wasmFile);
  const laterFunctions = optimise ? shrink() : 0;
  const { first, second } = cutOutSecondPart(readFileSync(wasmFile), laterFunctions);
  writeFileSync(join(generated, "first-part.wasm"), first);
  writeFileSync(join(generated, "second-part.wasm"), second);
  writeFileSync(
    join(generated, "bindings.js"),
    asFactory(readFileSync(join(bound, "fewest.js"), "utf8")),
  );
  const declarations = readFileSync(join(bound, "fewest.d.ts"), "utf8");
  writeFileSync(join(generated, "exports.ts"), asModule(declarations));
  writeFileSync(stampFile, stamp);
}

/** Optimises the module in place. The second part's functions go last, and it gives their number. */
function shrink() {
  // The lowest addresses are the far end of the stack.
  wasmOpt("-Os", ...LITTLE_INLINING, "--low-memory-unused", "--debuginfo");
  const wasm = readFileSync(wasmFile);
  const functions = functionsOf(wasm);
  const later = functions.filter(isOfSecondPart);
  const groups = [functions.filter((each) => !isOfSecondPart(each)), later];
  for (const [number, group] of groups.entries())
    for (const [index, name] of orderingNames(group.map(({ body }) => body)).entries())
      group[index].name = `${number}.${name}`;
  writeFileSync(
    wasmFile,
    withNames(
      wasm,
      functions.map(({ name }) => name),
    ),
  );
  // The levels add no passes. They only make wasm-opt write the code as tightly as before.
  wasmOpt("--reorder-functions-by-name", "--optimize-level=2", "--shrink-level=1");
  return later.length;
}

/**
 * Rewrites the module in place.
 * @param {string[]} passes
 */
function wasmOpt(...passes) {
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  runTool("binaryen/bin/wasm-opt", [...passes, ...features, wasmFile, "-o", wasmFile]);
}

/**
 * Inside a function the bindings hold no global state, so a crashed instance can be replaced.
 * The module calls `deepStore` by that name.
 * @param {string} bindings
 */
function asFactory(bindings) {
  return `export function createBindings(deepStore) {
// Jobs are freed explicitly, so registering each for finalisation would only cost time.
const FinalizationRegistry = undefined;
// The bindings would look up their script's address, which throws under a partial DOM.
const document = undefined;
${bindings}
return wasm_bindgen;
}
`;
}

/**
 * The bindings' types, taken out of their global namespace. As a source file, unlike a .d.ts, they
 * are checked, and published with the package's other declarations.
 * @param {string} declarations
 */
function asModule(declarations) {
  const [, body] =
    /^declare namespace wasm_bindgen \{\n(.*?)^\}/ms.exec(declarations) ??
    fail("wasm-bindgen's declarations are not in the form expected.");
  const lines = body.split("\n").map((line) => line.replace(/^ {4}/, ""));
  // Symbol.dispose would ask a newer `lib` of every program that uses the package.
  return lines
    .filter((line) => !line.includes("Symbol.dispose"))
    .map((line) => {
      if (/^export (class|function)/.test(line)) return line.replace("export", "export declare");
      // In data, `to_js` turns Rust's `None` into null. Only arguments and returns use undefined.
      return /^\s*\/?\*/.test(line) ? line : line.replace(/\bundefined\b/g, "null");
    })
    .join("\n");
}
