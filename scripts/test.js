/**
 * Sets up, builds, runs the tests, and lists those that it skipped.
 *
 *   npm test                           the parts rust, package, state and browser
 *   npm run test:full                  those, the slow Rust tests and the part full (tests/full)
 *   npm test -- state browser          only these parts
 *   npm test -- package async command  only these files of a part; for rust, tests with these names
 *   npm test -- --built                tests what was last built
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { installBrowsers } from "./setup.js";
import { attempt, fail, root, run } from "./shell.js";

/** Parts of the names of Rust tests that only a full run includes: a whole deep table, and memory sweeps. */
const SLOW_RUST_TESTS = ["complete_deep_table", "the_ceiling_holds", "never_pass_the_ceiling"];
const QUICK_PARTS = ["rust", "package", "state", "browser"];
const ALL_PARTS = [...QUICK_PARTS, "full"];
/** How many files of Node tests run at once. */
const CONCURRENCY = 2;

const { values, positionals } = parseArgs({
  options: { built: { type: "boolean" }, full: { type: "boolean" } },
  allowPositionals: true,
});

/** @type {string[]} */
const skipped = [];

/** @param {string[]} names */
async function rustTests(names) {
  const filters = [...names];
  // The ignored tests read data that is kept outside the repository.
  if (existsSync(join(root, "../shared/data"))) filters.push("--include-ignored");
  if (!values.full && names.length === 0)
    filters.push(...SLOW_RUST_TESTS.flatMap((name) => ["--skip", name]));
  const cargo = spawn("cargo", ["test", "--locked", "--no-fail-fast", "--", ...filters], {
    cwd: root,
    stdio: ["ignore", "pipe", "inherit"],
  });
  let output = "";
  cargo.stdout.on("data", (chunk) => (output += chunk)).pipe(process.stdout);
  const [status] = await once(cargo, "close");
  for (const [, name, reason] of output.matchAll(/^test (.+) \.\.\. ignored,? ?(.*)/gm))
    skipped.push(`${name}: ${reason}`);
  // Cargo succeeds even when a name matches nothing.
  if (names.length > 0 && !/^test .+ \.\.\. /m.test(output)) fail(`No Rust test matches ${names}.`);
  return status === 0;
}

/**
 * The paths of a part's test files: all of them, or those that are named.
 * @param {string} part
 * @param {string[]} names such as "async", "async.test.js" or "tests/package/async.test.js"
 */
function testFiles(part, names) {
  const SUFFIX = ".test.js";
  const folder = join("tests", part);
  const all = readdirSync(join(root, folder))
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => basename(file, SUFFIX));
  const chosen = names.length > 0 ? names.map((name) => basename(name, SUFFIX)) : all;
  const unknown = chosen.find((name) => !all.includes(name));
  if (unknown) fail(`There is no test ${unknown} in ${folder}. It has: ${all.join(", ")}.`);
  if (chosen.length === 0) fail(`There are no tests in ${folder}.`);
  return chosen.map((name) => join(folder, name + SUFFIX));
}

/** @param {string[]} files */
function nodeTests(files) {
  const scratch = mkdtempSync(join(tmpdir(), "fewest-skips-"));
  const list = join(scratch, "list");
  const args = [
    "--test",
    `--test-concurrency=${CONCURRENCY}`,
    "--test-reporter=spec",
    "--test-reporter-destination=stdout",
    `--test-reporter=${new URL("skips-reporter.js", import.meta.url)}`,
    `--test-reporter-destination=${list}`,
    ...files,
  ];
  const passed = attempt(process.execPath, args, { stdio: "inherit" });
  if (existsSync(list)) skipped.push(...readFileSync(list, "utf8").split("\n").filter(Boolean));
  rmSync(scratch, { recursive: true });
  return passed;
}

/** Whether a test file opens the site in Chromium. */
const needsChromium = (/** @type {string} */ file) =>
  readFileSync(join(root, file), "utf8").includes("support/browser.js");

/**
 * A missing Chromium skips the files that need it. One that is there but does not start is a failure.
 * @param {string} part
 * @param {string[]} files
 */
async function browserTests(part, files) {
  installBrowsers({ all: part === "full" });
  // Playwright can be imported only once it is installed.
  const { launchChromium } = await import("./chromium.js");
  try {
    await (await launchChromium()).close();
  } catch (caught) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (caught);
    if (code !== "no_browser") {
      console.error(message);
      return false;
    }
    skipped.push(`every browser test in tests/${part}: ${message}`);
    const others = files.filter((file) => !needsChromium(file));
    return others.length === 0 || nodeTests(others);
  }
  return nodeTests(files);
}

/**
 * Checks the names at once, and returns the function that runs the tests.
 * @param {string} part
 * @param {string[]} names
 */
function runnerFor(part, names) {
  if (part === "rust") return () => rustTests(names);
  const files = testFiles(part, names);
  return () => (["browser", "full"].includes(part) ? browserTests(part, files) : nodeTests(files));
}

/** Each part that is asked for, with the names that follow it on the command line. */
function chosenParts() {
  const words = positionals.length > 0 ? positionals : values.full ? ALL_PARTS : QUICK_PARTS;
  /** @type {{ part: string, names: string[] }[]} */
  const chosen = [];
  for (const word of words) {
    if (ALL_PARTS.includes(word)) chosen.push({ part: word, names: [] });
    else (chosen.at(-1) ?? fail(`The parts are ${ALL_PARTS.join(", ")}.`)).names.push(word);
  }
  return chosen;
}

const runners = chosenParts().map(({ part, names }) => ({ part, passes: runnerFor(part, names) }));
if (!values.built) run(process.execPath, ["scripts/build.js"]);
const failed = [];
for (const { part, passes } of runners) if (!(await passes())) failed.push(part);
console.log(["\nSkipped:", ...(skipped.length > 0 ? skipped : ["nothing"])].join("\n  "));
if (failed.length > 0) fail(`Failed tests: ${failed.join(", ")}`);
