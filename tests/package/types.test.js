/** The types that are generated from Rust, as the package's users and the translations meet them. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { npmCommand, root } from "../../scripts/shell.js";

const folder = mkdtempSync(join(tmpdir(), "fewest-types-"));
after(() => rmSync(folder, { recursive: true, force: true }));
writeFileSync(join(folder, "package.json"), '{ "type": "module" }');

const copy = (from, to = from) => cpSync(join(root, from), join(folder, to), { recursive: true });

/** The type checker's complaints. */
function complaintsAbout(file) {
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const options = [
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--jsx",
    "preserve",
  ];
  const run = spawnSync(process.execPath, [tsc, ...options, file], {
    cwd: folder,
    encoding: "utf8",
  });
  return run.status === 0 ? "" : `${run.status}: ${run.stdout}${run.stderr}`;
}

test("a program written against version 0.1.0 checks against the packed types", () => {
  const pack = npmCommand("pack", "--dry-run", "--json", "--ignore-scripts");
  // Older versions of npm print a list, and newer ones an object.
  const [{ files }] = Object.values(JSON.parse(execFileSync(...pack, { cwd: root })));
  for (const { path } of files) copy(path, join("node_modules/fewest", path));
  copy("tests/types/consumer.ts", "consumer.ts");
  assert.equal(complaintsAbout("consumer.ts"), "");
  copy("tests/types/elements.tsx", "elements.tsx");
  assert.equal(complaintsAbout("elements.tsx"), "");
});

test("a new error, or a renamed detail, fails the type check until it is translated", () => {
  copy("www/runtime");
  copy("www/text");
  const generated = "www/runtime/generated/solvers.d.ts";
  const complaintsWith = (before, changed) => {
    const types = readFileSync(join(root, generated), "utf8");
    writeFileSync(join(folder, generated), types.replace(before, changed));
    return complaintsAbout("www/text/errors.ts");
  };
  assert.equal(complaintsAbout("www/text/errors.ts"), "");
  assert.match(
    complaintsWith("type Cause =", '$& { code: "brand_new" } |'),
    /errors\.ts.*brand_new/,
  );
  assert.match(complaintsWith("other_row:", "second_row:"), /errors\.ts.*other_row/);
});
