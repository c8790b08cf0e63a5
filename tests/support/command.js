/** Runs the `fewest` command in a folder that is deleted after the tests. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { root } from "../../scripts/shell.js";

export const SCRIPT = join(root, "bin/fewest.js");

export function useCommand() {
  const folder = mkdtempSync(join(tmpdir(), "fewest-"));
  after(() => rmSync(folder, { recursive: true }));

  function fewest(args, input = "") {
    const options = { input, cwd: folder, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync(process.execPath, [SCRIPT, ...args], options);
    return { status, stdout, stderr };
  }
  return { folder, fewest };
}
