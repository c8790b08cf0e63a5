/** Running programs from the build scripts. */

import { spawnSync } from "node:child_process";
import { accessSync, constants, existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const onWindows = process.platform === "win32";

/**
 * Prints the message and ends the script with a failure.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/**
 * Runs a program in the checkout. Its output goes to standard error, because `npm pack --json`
 * builds first, and its standard output must hold nothing but JSON.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function attempt(program, args, options = {}) {
  return spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/**
 * The program and arguments that run npm. On Windows `npm` is a batch file, which only a shell can
 * start, so Node runs npm's script: that of the npm which started us, or else the one beside Node.
 * @param {...string} args
 * @returns {[string, string[]]}
 */
export function npmCommand(...args) {
  const script = [
    process.env.npm_execpath,
    join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js"),
  ].find((path) => path?.endsWith("npm-cli.js") && existsSync(path));
  return script ? [process.execPath, [script, ...args]] : ["npm", args];
}

/**
 * Like `attempt`, but a failure ends the script.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Runs a command-line tool of an installed npm package.
 * @param {string} path below node_modules
 * @param {string[]} args
 */
export function runTool(path, args) {
  run(process.execPath, [join(root, "node_modules", path), ...args]);
}

/**
 * The full path of the first of these programs that is on PATH.
 * @param {...string} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const suffix = onWindows ? ".exe" : "";
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + suffix)))
    .find(isRunnable);
}

/** @param {string} path */
function isRunnable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
