/**
 * Builds the npm package into lib/ and the site into dist/.
 *
 *   wasm    only the WebAssembly and the package's functions
 *   web     everything else, with the WebAssembly as last built
 *   --fast  optimise the WebAssembly only lightly
 *
 * npm runs this as `prepack` for a tarball, and as `postprepare` in the clone that it makes of a git
 * URL. A `prepare` script would serve both, but npm warns of it whenever the tarball is installed.
 */

import { cpSync } from "node:fs";
import { join } from "node:path";
import { buildWasm, generated } from "./build-wasm.js";
import { checkNode, installPackages } from "./setup.js";
import { root, runTool } from "./shell.js";

const args = process.argv.slice(2);
const fast = args.includes("--fast");

checkNode();
installPackages();
if (!args.includes("web")) buildWasm({ fast });

// Vite can be imported only once it is installed.
const { bundlePackage, bundleSite } = await import("./bundle.js");
const forNode = {
  index: "www/index.ts",
  async: "www/async.ts",
  "async-node": "www/async-node.ts",
  draw: "www/draw.ts",
  command: "www/command.ts",
  "command-worker": "www/command-worker.ts",
  marker: "www/marker.ts",
};
if (args.includes("wasm")) {
  await bundlePackage(forNode);
} else {
  await bundlePackage({ ...forNode, elements: "www/elements.ts" });
  await bundleSite();
  runTool("typescript/bin/tsc", ["--project", "www/tsconfig.types.json"]);
  // tsc does not copy the declaration files that it reads.
  cpSync(join(generated, "solvers.d.ts"), join(root, "lib/types/runtime/generated/solvers.d.ts"));
}
