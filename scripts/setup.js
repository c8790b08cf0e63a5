/** Installs what is missing: npm packages, Rust's wasm32 target and browsers for the tests. */

import { spawnSync } from "node:child_process";
import { existsSync, rmSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { attempt, fail, findProgram, npmCommand, root, run } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/** Building needs a Node that Vite supports. The built package needs only Node 20. */
export function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return;
  fail(`Building Fewest needs Node ^20.19 or >=22.12, but this is ${process.versions.node}.`);
}

export function installPackages() {
  const installed = statSync(join(root, "node_modules/.package-lock.json"), {
    throwIfNoEntry: false,
  });
  if (installed && installed.mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  // Without scripts, or `postprepare` would start this set-up again.
  run(
    ...npmCommand("ci", "--ignore-scripts", "--include=dev", "--dry-run=false", "--global=false"),
  );
}

/** @param {NodeJS.ProcessEnv} env */
function hasWasmTarget(env) {
  const query = ["--print", "target-libdir", "--target", WASM_TARGET];
  const answer = spawnSync("rustc", query, { cwd: root, env, encoding: "utf8" });
  return answer.status === 0 && existsSync(answer.stdout.trim());
}

/** @returns {NodeJS.ProcessEnv | undefined} */
function condaToolchain() {
  const cache = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");
  const prefix = join(cache, "fewest", `rust-${CONDA_RUST}`);
  const env = { ...process.env, PATH: join(prefix, "bin") + delimiter + process.env.PATH };
  if (hasWasmTarget(env)) return env;
  if (!findProgram("micromamba")) return undefined;
  console.error(`Installing Rust ${CONDA_RUST} for WebAssembly from conda-forge in ${prefix}`);
  // An interrupted install leaves a folder that micromamba refuses.
  rmSync(prefix, { recursive: true, force: true });
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  const created = attempt("micromamba", [
    "create",
    "-y",
    "-q",
    "-p",
    prefix,
    "-c",
    "conda-forge",
    ...packages,
  ]);
  return created && hasWasmTarget(env) ? env : undefined;
}

function rustupToolchain() {
  return attempt("rustup", ["target", "add", WASM_TARGET]) ? process.env : undefined;
}

/**
 * The environment in which `cargo` can build WebAssembly. It has a target folder of its own, since
 * it may be another compiler than the one that builds the native tests.
 * @returns {NodeJS.ProcessEnv & { CARGO_TARGET_DIR: string }}
 */
export function wasmToolchain() {
  const env =
    (hasWasmTarget(process.env) ? process.env : (condaToolchain() ?? rustupToolchain())) ??
    fail(
      `Install Rust with its WebAssembly target: get rustup, then run "rustup target add ${WASM_TARGET}".`,
    );
  return {
    ...env,
    CARGO_TARGET_DIR: resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "wasm"),
  };
}

/** Chromium without its windows, which opens a page in a fraction of the time. */
const HEADLESS_SHELL = "chromium-headless-shell";

/** Playwright knows where Chrome and Edge are installed, but not where a distribution puts Chromium. */
export function findChromium() {
  const names = [HEADLESS_SHELL, "chromium", "chromium-browser", "google-chrome", "chrome"];
  return process.env.CHROMIUM ?? findProgram(...names);
}

export function findFirefox() {
  return process.env.FIREFOX ?? findProgram("firefox", "firefox-esr");
}

export function hasWebKit() {
  return Boolean(findProgram("WebKitWebDriver") && findProgram("xvfb-run"));
}

/** Installs Debian's Chromium, and with `all` Firefox and WebKit too, where that needs no password. */
export function installBrowsers({ all = false } = {}) {
  const missing = [
    process.env.CHROMIUM || findProgram(HEADLESS_SHELL) ? [] : [HEADLESS_SHELL],
    findChromium() ? [] : ["chromium"],
    !all || findFirefox() ? [] : ["firefox-esr"],
    !all || hasWebKit() ? [] : ["webkit2gtk-driver", "xvfb", "xauth"],
  ].filter((packages) => packages.length > 0);
  if (missing.length === 0 || process.getuid?.() !== 0 || !findProgram("apt-get")) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  attempt("apt-get", ["update", "-qq"], { env });
  for (const packages of missing)
    attempt("apt-get", ["install", "-y", "-qq", ...packages], { env });
}
