/** The package as someone else installs it: from a tarball and from a git URL. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { npmCommand, root } from "../../scripts/shell.js";
import { listen, serveFolder } from "../../scripts/static-server.js";
import { useSite } from "../support/browser.js";

const site = useSite();
const folder = mkdtempSync(join(tmpdir(), "fewest-install-"));
after(() => rmSync(folder, { recursive: true, force: true }));

/** Runs a program that must succeed. */
function run(cwd, program, args, env = {}) {
  const ended = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    env: { ...process.env, ...env },
  });
  assert.equal(
    ended.status,
    0,
    `${program} ${args.join(" ")}: ${ended.error ?? ended.stdout + ended.stderr}`,
  );
  return ended;
}

const npm = (cwd, args, env) => run(cwd, ...npmCommand(...args), env);
const git = (cwd, ...args) => run(cwd, "git", args).stdout;

const FILES = {
  "package.json": '{ "type": "module" }',
  "server.js": `
    import init, { solve_cube } from "fewest";
    import "fewest/elements";
    import * as inWorker from "fewest/async";
    import { draw_cube } from "fewest/draw";
    console.log(draw_cube("R U").slice(0, 4));
    await init();
    console.log(...solve_cube("U").moves, ...(await inWorker.solve_cube("R")).moves);`,
  "typed.ts": `
    import init, { solve_gap, type GapMove } from "fewest";
    import "fewest/elements";
    import { solve_cube } from "fewest/async";
    import { draw_cube } from "fewest/draw";
    await init();
    export const picture: string = draw_cube("R", { moves: ["R'"], view: "top", angle: [0, 90] });
    // @ts-expect-error: that option is Gap's
    draw_cube("R", { numbers: true });
    export const turns: string[] = (await solve_cube("R", { signal: AbortSignal.abort() })).moves;
    // @ts-expect-error: a function cannot be sent to a worker
    solve_cube("R", { heuristic: () => 0 });
    export const moves: GapMove[] = solve_gap("", { rules: "montana" }).moves;
    export const position: string | null = document.createElement("fewest-cube").position;
    // @ts-expect-error: the types must be real ones, not any
    solve_gap("", { rules: "klondike" });`,
  "index.html": `<fewest-cube cube="R U F"></fewest-cube><script type="module" src="./page.js"></script>`,
  "page.js": `
    import init, { read_cube } from "fewest";
    import "fewest/elements";
    import { solve_cube } from "fewest/async";
    import { draw_cube } from "fewest/draw";
    const picture = draw_cube("R U").slice(0, 4);
    window.outcome = init().then(async () => {
      const { moves } = await document.querySelector("fewest-cube").solve();
      return [picture, read_cube("R").format, ...moves, ...(await solve_cube("D")).moves];
    });`,
};

function newProject(name) {
  const project = join(folder, name);
  mkdirSync(project);
  for (const [file, text] of Object.entries(FILES)) writeFileSync(join(project, file), text);
  return project;
}

async function assertPageWorks(address) {
  const page = await site.newPage();
  await page.goto(address);
  assert.deepEqual(await (await page.waitForFunction(() => window.outcome)).jsonValue(), [
    "<svg",
    "moves",
    "F'",
    "U'",
    "R'",
    "D'",
  ]);
}

function assertWorksInNode(project) {
  assert.equal(run(project, process.execPath, ["server.js"]).stdout, "<svg\nU' R'\n");
  const picture = npm(project, ["exec", "--no", "--", "fewest", "draw", "cube", "R"]).stdout;
  assert.match(picture, /^<svg .*<\/svg>\n$/);
  assert.match(npm(project, ["exec", "--no", "--", "fewest", "cube", "R"]).stdout, /^R'\n/);
  assert.ok(existsSync(join(project, "node_modules/fewest/dist/fewest.js")));
  const tsc = join(root, "node_modules/typescript/bin/tsc");
  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  run(project, process.execPath, [tsc, ...options, "typed.ts"]);
}

async function assertWorksWithVite(project) {
  const config = { root: project, configFile: false, logLevel: "error" };
  await build(config);
  const built = await listen(serveFolder(join(project, "dist")));
  await assertPageWorks(built.origin).finally(built.close);
  const development = await (
    await createServer({ ...config, server: { host: "127.0.0.1" } })
  ).listen();
  await assertPageWorks(development.resolvedUrls.local[0]).finally(() => development.close());
}

/** The checkout's files as they are now, in a repository of their own, with nothing built. */
function copyOfSource() {
  const copy = join(folder, "source");
  const files = git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard").split(
    "\0",
  );
  for (const file of files.filter((name) => name && existsSync(join(root, name)))) {
    cpSync(join(root, file), join(copy, file), { recursive: true });
  }
  git(copy, "init", "-q");
  git(copy, "add", "-A");
  git(
    copy,
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.invalid",
    "commit",
    "-qm",
    "Source",
  );
  return copy;
}

const QUIET = ["--no-audit", "--no-fund", "--prefer-offline"];

test("the tarball installs without Rust or a warning, and works", async () => {
  // `prepack` would build again, under the other tests.
  const { stdout } = npm(root, [
    "pack",
    "--ignore-scripts",
    "--json",
    "--pack-destination",
    folder,
  ]);
  // An array up to npm 11, and an object by name from npm 12.
  const [{ filename }] = Object.values(JSON.parse(stdout));
  const withoutRust = process.env.PATH.split(delimiter).filter(
    (path) => !existsSync(join(path, "cargo")) || existsSync(join(path, "node")),
  );
  const project = newProject("from-tarball");
  const { stderr } = npm(
    project,
    ["install", ...QUIET, "--loglevel=warn", join(folder, filename)],
    {
      PATH: withoutRust.join(delimiter),
    },
  );
  assert.doesNotMatch(stderr, /fewest|script/i);
  assertWorksInNode(project);
  await assertWorksWithVite(project);
});

const needsGit = { skip: !existsSync(join(root, ".git")) && "this is not a git checkout" };

test("a git URL installs and works", needsGit, () => {
  const project = newProject("from-git");
  npm(project, ["install", ...QUIET, "--allow-git=root", `git+${pathToFileURL(copyOfSource())}`], {
    // Shares compiled dependencies with the checkout, which saves minutes.
    CARGO_TARGET_DIR: resolve(root, process.env.CARGO_TARGET_DIR ?? "target"),
  });
  assertWorksInNode(project);
});
