/** Ctrl-C in the command, typed into a real terminal once progress shows that there is an answer. */

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { findProgram, root } from "../../scripts/shell.js";
import { FULL_DECK, RANDOM_CUBE } from "../support/hard-puzzles.js";

const folder = mkdtempSync(join(tmpdir(), "fewest-ctrl-c-"));
after(() => rmSync(folder, { recursive: true }));

const needsTerminal = {
  skip: !(process.platform === "linux" && findProgram("script")) && "no `script` program",
};

async function interrupt(args, progress = /moves found/) {
  const output = join(folder, "output");
  const command = `exec "${process.execPath}" bin/fewest.js ${args} --time-ms Infinity > "${output}"`;
  const child = spawn("script", ["-qec", command, "/dev/null"], {
    cwd: root,
    env: { ...process.env, XDG_CACHE_HOME: folder },
  });
  let screen = "";
  child.stdout.on("data", (chunk) => {
    const wasShown = progress.test(screen);
    screen += chunk;
    if (!wasShown && progress.test(screen)) child.stdin.write("\x03");
  });
  const [status] = await once(child, "close");
  return { status, screen, lines: readFileSync(output, "utf8").trimEnd().split("\n") };
}

for (const flags of ["--max-nodes 1e15", "--threads 1", "--threads 2"])
  test(`it prints a cube's best answer so far, with ${flags}`, needsTerminal, async () => {
    const { status, lines } = await interrupt(`cube ${RANDOM_CUBE} --json ${flags}`);
    const result = JSON.parse(lines[0]);
    assert.deepEqual(
      [status, result.status, result.optimal, result.stopped_by],
      [0, "solved", false, "caller"],
    );
  });

test("it prints a plan for Gap in words", needsTerminal, async () => {
  const { lines } = await interrupt(`gap "${FULL_DECK}" --rules montana --plan`, /\d s: /);
  assert.match(lines.at(-1), /Montana rules\. Stopped early\.$/);
});

for (const threads of [1, 2])
  test(`with --each on ${threads} threads, it starts no further line`, needsTerminal, async () => {
    const cubes = Array(4).fill(RANDOM_CUBE).join(" ");
    const { status, lines, screen } = await interrupt(
      `cube --each ${cubes} --json --threads ${threads}`,
    );
    assert.deepEqual(
      [status, lines.map((line) => JSON.parse(line).stopped_by)],
      [1, Array(threads).fill("caller")],
    );
    assert.match(screen, new RegExp(`Stopped after ${threads} of 4 puzzles`));
  });
