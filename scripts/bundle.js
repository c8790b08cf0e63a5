/** Bundles www/ three ways: the npm package, the one-file script and the site. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { MODULES, wasmFile } from "./build-wasm.js";
import { root } from "./shell.js";

/** The oldest browsers supported; docs/embedding.md says why. */
const BROWSERS = ["chrome111", "firefox121", "safari16.4"];

/**
 * @param {import("vite").BuildEnvironmentOptions} options
 * @param {import("vite").PluginOption[]} plugins
 * @param {import("vite").InlineConfig} [config]
 */
function bundle(options, plugins, config) {
  return build({
    root,
    base: "./",
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins,
    build: { target: BROWSERS, chunkSizeWarningLimit: 2000, ...options },
    ...config,
  });
}

/**
 * One classic script with no globals, all in ASCII so that a page with any charset reads it.
 * @param {string} entry
 * @param {import("vite").PluginOption[]} plugins
 */
async function classicScript(entry, plugins = []) {
  const output = { format: /** @type {const} */ ("iife"), codeSplitting: false };
  const lib = { entry: join(root, entry), name: "unused", formats: [output.format] };
  const result = await bundle({ write: false, lib, rolldownOptions: { output } }, plugins);
  const [
    {
      output: [{ code }],
    },
  ] = /** @type {[import("vite").Rolldown.RolldownOutput]} */ (result);
  return code.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * Provides `#worker` and `#sandbox`, the workers' sources, `#guest`, the script that QuickJS runs before
 * a student's code, and `#wasm`, the modules' bytes. The site fetches those as a file, which compresses
 * better, and the lab's sandbox is sent them; elsewhere they are inlined, which needs no server or
 * bundler.
 * @param {"inline" | "file" | "sent"} wasm
 * @returns {import("vite").Plugin}
 */
function virtualModules(wasm) {
  return {
    name: "fewest-virtual-modules",
    enforce: "pre",
    resolveId(id) {
      if (id === "#wasm") return join(root, `www/runtime/wasm-${wasm}.ts`);
      return ["#worker", "#sandbox", "#guest", "#wasm-base64"].includes(id)
        ? `\0${id.slice(1)}`
        : null;
    },
    async load(id) {
      const asModule = (/** @type {unknown} */ value) => `export default ${JSON.stringify(value)};`;
      if (id === "\0worker") return asModule(await classicScript("www/runtime/worker.ts"));
      if (id === "\0sandbox")
        return asModule(
          await classicScript("www/teach/sandbox/worker.ts", [virtualModules("sent")]),
        );
      if (id === "\0guest") return asModule(await classicScript("www/teach/homework/guest.ts"));
      if (id === "\0wasm-base64") {
        const modules = MODULES.map((name) => [name, readFileSync(wasmFile(name), "base64")]);
        return asModule(Object.fromEntries(modules));
      }
      return null;
    },
  };
}

/** @param {Record<string, string>} entry */
export async function bundlePackage(entry, outDir = "lib") {
  await bundle(
    {
      outDir,
      emptyOutDir: true,
      minify: false,
      lib: { entry, formats: ["es"] },
      rolldownOptions: {
        external: [/^node:/],
        // Node imports the WebAssembly a few milliseconds sooner from a file of its own.
        output: { codeSplitting: { groups: [{ name: "wasm", test: /wasm-base64/ }] } },
      },
    },
    [virtualModules("inline")],
  );
}

/**
 * Writes dist/. Only the pages' own files are kept for offline use, not those for embedding. The reader
 * of screenshots would take that download past its limit, so it is kept only once it has been used.
 */
export async function bundleSite() {
  const input = readdirSync(root).filter((name) => name.endsWith(".html"));
  const options = {
    outDir: "dist",
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { input },
  };
  await bundle(options, [virtualModules("file")], { publicDir: "www/public" });

  const dist = (/** @type {string} */ file) => join(root, "dist", file);
  const assets = readdirSync(dist("assets"))
    .filter((name) => !name.startsWith("gap_scanner_bg"))
    .map((name) => `assets/${name}`);
  const files = [...input, ...assets, "icon.svg", "manifest.webmanifest"];
  const hash = createHash("sha256")
    .update(Buffer.concat(files.map((file) => readFileSync(dist(file)))))
    .digest("hex");
  const release = `const RELEASE = ${JSON.stringify({ files, hash })};\n`;
  writeFileSync(
    dist("service-worker.js"),
    release + (await classicScript("www/pages/site/service-worker.ts")),
  );
  writeFileSync(
    dist("embed.js"),
    await classicScript("www/pages/app/frame-page.tsx", [virtualModules("inline")]),
  );
  writeFileSync(
    dist("fewest.js"),
    await classicScript("www/script.ts", [virtualModules("inline")]),
  );
}
