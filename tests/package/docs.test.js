/** Runs the manual's examples. A line `expression; // => value` is checked against that value. */

import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import * as fewest from "fewest";
import { root } from "../../scripts/shell.js";
import { docPages, examples, readPage } from "../support/doc-examples.js";
import "../support/step-clock.js";

/** Some examples deal a random puzzle. With a seed, each run of the tests gives them the same one. */
const PRELUDE = `import assert from "node:assert/strict";
import { randomNumbers } from "./tests/support/random.js";
Math.random = randomNumbers(1);`;

for (const { name, code } of examples("js")) {
  test(name, () => {
    const checked = code.replace(/^(\s*)(.+?);\s*\/\/ => (.+)$/gm, "$1assert.deepEqual($2, $3);");
    assert.notEqual(checked, code, "an example must show at least one value");
    const script = `${PRELUDE}\n${checked}`;
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: root });
  });
}

for (const { name, code } of examples("console")) {
  test(name, () => {
    for (const exchange of code.split(/^\$ /m).slice(1)) {
      const [command, ...output] = exchange.split("\n");
      const line = command.replace(/^(npx )?fewest/, `"${process.execPath}" bin/fewest.js`);
      assert.equal(execSync(line, { cwd: root, encoding: "utf8" }), output.join("\n"));
    }
  });
}

test("every public function is in the manual", () => {
  const manual = docPages.map(readPage).join("\n");
  const missing = Object.keys(fewest).filter(
    (name) => name !== "default" && !manual.includes(`\`${name}(`),
  );
  assert.deepEqual(missing, []);
});

test("links between the pages lead somewhere", () => {
  for (const page of docPages) {
    for (const [, target] of readPage(page).matchAll(/\]\((?!http|#)([^)#]+)/g)) {
      assert.ok(existsSync(join(root, dirname(page), target)), `${page} links to ${target}`);
    }
  }
});
