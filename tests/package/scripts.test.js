/** The set-up and test scripts, on machines unlike this one. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { launchChromium } from "../../scripts/chromium.js";
import { npmCommand, root } from "../../scripts/shell.js";
import { listen, serveFolder } from "../../scripts/static-server.js";
import { examples } from "../support/doc-examples.js";
import { startWebKit } from "../support/webdriver.js";

const folder = mkdtempSync(join(tmpdir(), "fewest-scripts-"));
after(() => rmSync(folder, { recursive: true }));

const node = (args, env) =>
  spawnSync(process.execPath, args, {
    cwd: root,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });

/** Changes the environment until the test ends. */
function useEnvironment(context, changes) {
  const { env } = process;
  process.env = { ...env, ...changes };
  context.after(() => (process.env = env));
}

test("a Node that Vite cannot use is refused before anything is built", () => {
  const as = (version, script) =>
    node([
      "--input-type=module",
      "-e",
      `Object.defineProperty(process.versions, "node", { value: "${version}" }); ${script}`,
    ]);
  for (const version of ["18.20.4", "20.18.3", "21.7.0", "22.11.0"]) {
    const { status, stderr } = as(version, 'await import("./scripts/build.js")');
    assert.deepEqual(
      [status, stderr],
      [1, `Building Fewest needs Node ^20.19 or >=22.12, but this is ${version}.\n`],
    );
  }
  for (const version of ["20.19.0", "22.12.0", "24.0.0"])
    assert.equal(as(version, '(await import("./scripts/setup.js")).checkNode()').status, 0);
});

test("npm is started through Node, which needs no shell", (context) => {
  const script = join(folder, "npm-cli.js");
  writeFileSync(script, "console.log(process.argv[2])");
  useEnvironment(context, { npm_execpath: script });
  assert.equal(spawnSync(...npmCommand("a & b"), { encoding: "utf8" }).stdout, "a & b\n");
});

test("packing builds, and the package has no script that runs on install", () => {
  const { scripts } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  assert.equal(scripts.prepack, scripts.build);
  assert.deepEqual(
    Object.keys(scripts).filter((name) => /^prepare$|install$/.test(name)),
    [],
  );
});

test("with no Chromium on PATH, Playwright is asked for Chrome and then Edge", async (context) => {
  useEnvironment(context, { PATH: "", CHROMIUM: undefined });
  let installed = "msedge";
  context.mock.method(chromium, "launch", async ({ channel = "own" }) => {
    if (installed === "broken") throw new Error("crashed");
    if (channel !== installed) throw new Error(`Chromium distribution '${channel}' is not found`);
    return channel;
  });
  assert.equal(await launchChromium(), "msedge");
  installed = null;
  await assert.rejects(launchChromium(), { code: "no_browser" });
  installed = "broken";
  await assert.rejects(launchChromium(), /crashed/);
});

const needsShell = { skip: process.platform === "win32" && "needs sh" };

test(
  "a WebKit that fails to start is an error, and a missing one is not",
  needsShell,
  async (context) => {
    useEnvironment(context, { PATH: folder });
    assert.equal(await startWebKit(), null);
    for (const name of ["WebKitWebDriver", "xvfb-run"])
      writeFileSync(join(folder, name), "#!/bin/sh\nexit 1\n", { mode: 0o755 });
    await assert.rejects(startWebKit(), /did not start/);
  },
);

test("skipped tests are listed with their reasons", needsShell, () => {
  const cargo =
    "#!/bin/sh\necho 'test ran ... ok'; echo 'test far::cubes ... ignored, needs data'\n";
  writeFileSync(join(folder, "cargo"), cargo, { mode: 0o755 });
  const { stdout } = node(["scripts/test.js", "rust", "--built"], { PATH: folder });
  assert.match(stdout, /\nSkipped:\n {2}far::cubes: needs data\n$/);

  const file = join(folder, "some.test.mjs");
  writeFileSync(
    file,
    'import test from "node:test"; test("ran"); test("far", { skip: "needs data" });',
  );
  const reporter = "--test-reporter=./scripts/skips-reporter.js";
  assert.equal(
    node(["--test", reporter, file], { NODE_TEST_CONTEXT: undefined }).stdout,
    "far: needs data\n",
  );
});

test(
  "only a full run has the slow Rust tests, and a name that matches nothing fails",
  needsShell,
  () => {
    writeFileSync(join(folder, "cargo"), '#!/bin/sh\necho "$@"\n', { mode: 0o755 });
    const runTests = (...args) => node(["scripts/test.js", "--built", ...args], { PATH: folder });
    assert.match(runTests("rust").stdout, /--skip complete_deep_table/);
    assert.match(runTests("rust", "--full").stdout, /^test --locked (?!.*--skip)/);
    for (const part of ["rust", "package"]) {
      const { status, stderr } = runTests(part, "missing");
      assert.deepEqual([status, /test.* missing/.test(stderr)], [1, true]);
    }
  },
);

test("a single file of a part can be run", () => {
  const args = ["scripts/test.js", "--built", "package", "loading"];
  const { status, stdout } = node(args, { NODE_TEST_CONTEXT: undefined });
  assert.equal(status, 0);
  assert.match(stdout, /partial DOM/);
  assert.doesNotMatch(stdout, /--each/);
});

test("the server gives a folder's files below its base, and nothing else", async (context) => {
  const site = join(folder, "site");
  mkdirSync(site);
  for (const file of ["site/index.html", "site/a.wasm", "beside.txt"])
    writeFileSync(join(folder, file), file);
  const { origin, close } = await listen(serveFolder(site, "/sub/"));
  context.after(close);
  assert.equal(await (await fetch(`${origin}/sub/`)).text(), "site/index.html");
  const { headers } = await fetch(`${origin}/sub/a.wasm`);
  assert.deepEqual(
    [headers.get("content-type"), headers.get("cache-control")],
    ["application/wasm", "no-cache"],
  );
  for (const path of ["/a.wasm", "/sub/missing", "/sub/..%2fbeside.txt"])
    assert.equal((await fetch(origin + path)).status, 404);
});

test("finding no example in the manual is a failure", () => {
  assert.throws(() => examples("cobol"), /no cobol example/);
});

test("a checkout has LF line ends, whatever core.autocrlf says", () => {
  const git = (...args) => spawnSync("git", ["-c", "core.autocrlf=true", ...args], { cwd: folder });
  writeFileSync(join(folder, ".gitattributes"), readFileSync(join(root, ".gitattributes")));
  writeFileSync(join(folder, "page.md"), "a\nb\n");
  git("init");
  git("add", "page.md");
  rmSync(join(folder, "page.md"));
  git("checkout", "--", "page.md");
  assert.equal(readFileSync(join(folder, "page.md"), "utf8"), "a\nb\n");
});
