/** The command's `--generate`, `--check` and `--test`. */

import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import init, { generate_cube, judge_gap } from "fewest";
import { root } from "../../scripts/shell.js";
import { useCommand } from "../support/command.js";

await init();
const { folder, fewest } = useCommand();

const NODE = process.execPath;
const PROGRAMS = join(root, "tests/support/contest-programs.js");

const testProgram = (problem, bugs, ...flags) =>
  fewest([problem, "--test", ...flags, "--", NODE, PROGRAMS, problem, JSON.stringify(bugs)]);
const testScript = (script, ...flags) =>
  fewest(["gap", "--test", ...flags, "--", NODE, "-e", script]);

test("files are generated and checked", () => {
  const { input, output } = generate_cube({ seed: 4, cases: 12, traps: true });
  assert.equal(fewest("cube --generate --traps --seed 4 --cases 12".split(" ")).stdout, input);
  writeFileSync(join(folder, "cube.in"), input);
  writeFileSync(join(folder, "my output"), `\ufeff${output.replaceAll("\n", "\r\n")}`, "utf16le");
  assert.deepEqual(fewest(["cube", "--check", "my output"], input), {
    status: 0,
    stdout: "Accepted: 12 of 12 cases right.\n",
    stderr: "",
  });
  const wrong = fewest(["cube", "cube.in", "--check", "-"], output.replace("0", "-1"));
  assert.equal(wrong.status, 1);
  assert.match(
    wrong.stdout,
    /^Wrong answer in 1 of 12 cases.*Right output:\n0\n\nLikely cause: The goal/s,
  );
  for (const args of [
    "--check -",
    "--check missing cube.in",
    "--generate --seed x",
    "--generate --each",
    "--test",
    "--traps",
  ])
    assert.equal(fewest(["cube", ...args.split(" ")]).status, 2, args);
});

test("a right program passes, and a wrong one gets its smallest wrong case", () => {
  for (const problem of ["gap", "cube"]) {
    const { status, stdout } = testProgram(problem, {}, "--cases", "40", "--time-ms", "Infinity");
    assert.deepEqual([status, stdout], [0, "Accepted: 40 of 40 cases right.\n"]);
  }
  const { status, stdout } = testProgram("gap", { extraMoves: 4 });
  assert.equal(status, 1);
  assert.equal(judge_gap(/Input:\n(.*?)\n\nRight/s.exec(stdout)[1]), "0\n");
  assert.match(stdout, /Likely cause: Moving the four aces/);
  assert.match(stdout, /the program prints:\n4\n$/);
  assert.doesNotMatch(stdout, /left over/);
  const stale = JSON.parse(testProgram("gap", { keepsVisited: true }, "--json").stdout);
  assert.deepEqual([stale.likely_cause, stale.needs_earlier_cases], ["visited_not_cleared", true]);
});

test("a program may count on the blank line above every deal", () => {
  const readsByLines = (extraMoves) => `
    const [count, ...lines] = fs.readFileSync(0, "utf8").split("\\n");
    for (let at = 0; at < count; at++) assert.equal(lines[5 * at], "");
    import(${JSON.stringify(pathToFileURL(PROGRAMS))}).then(({ gapProgram }) =>
      console.log(gapProgram([count, ...lines].join(" "), { extraMoves: ${extraMoves} })));`;
  assert.match(testScript(readsByLines(0), "--cases", "35").stdout, /^Accepted/);
  assert.match(testScript(readsByLines(1)).stdout, /the program prints:\n1\n$/);
});

test("earlier cases are blamed only if there are some, and as few as will do are shown", () => {
  const noLineBreaks = `const count = parseInt(fs.readFileSync(0, "utf8"));
    process.stdout.write("012345".slice(0, count));`;
  const { stdout } = testScript(noLineBreaks, "--cases", "6");
  assert.match(stdout, /end each answer with a line break/);
  assert.doesNotMatch(stdout, /left over/);
  const stale = testProgram("gap", { keepsVisited: true }).stdout;
  assert.match(stale, /left over.*end of this input:\n2\n/s);
});

test("a program that crashes, hangs or floods is reported with a case, and its text stays text", () => {
  const crash = testScript(`const input = fs.readFileSync(0, "utf8");
    if (input.startsWith("1\\n") && !fs.existsSync("ran")) fs.writeFileSync("ran", "");
    else { console.error("\\x1b[2Jboom"); process.exit(3); }`);
  assert.equal(crash.status, 1);
  assert.match(crash.stdout, /exit status 3.*\\u001b\[2Jboom/s);
  assert.equal(
    judge_gap(crash.stdout.split("Input:\n")[1]),
    "1\n",
    "the first case ran well alone",
  );
  for (const [script, flags, words] of [
    ["process.kill(process.pid, 'SIGKILL')", [], /crashed with SIGKILL|exit status/],
    ["for (;;);", ["--time-ms", "200"], /did not finish within 0.2 s/],
    [
      "(function flood() { process.stdout.write('0\\n'.repeat(9999), flood); })()",
      [],
      /more than 1 MiB/,
    ],
    ["", [], /output ends/],
    ["process.stdout.write(Buffer.from([0, 255, 0, 0, 27, 9]))", [], /^Wrong answer/],
  ]) {
    const { status, stdout } = testScript(script, ...flags);
    assert.equal(status, 1, script);
    assert.match(stdout, words);
  }
});

test("no shell is used, and a missing program is no wrong answer", () => {
  writeFileSync(join(folder, "gap.c"), "");
  for (const [program, words] of [
    ["./gap.c", /Compile it first/],
    ["./missing", /Cannot run .\/missing: there is no such file/],
    ["echo > made", /No shell is used/],
  ]) {
    const { status, stderr } = fewest(["gap", "--test", "--", program, "--help"]);
    assert.equal(status, 2);
    assert.match(stderr, words);
  }
  assert.equal(existsSync(join(folder, "made")), false);
});
