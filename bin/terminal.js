/** Writes to standard output and standard error, and watches for Ctrl-C. */

import { setMaxListeners } from "node:events";
import { fstatSync, writeFileSync, writeSync } from "node:fs";
import { isatty } from "node:tty";
import { promisify } from "node:util";
import { commandError, reasonOf } from "./errors.js";

const STDERR = 2;
const ERASE_LINE = "\r\x1b[K";
/** Control characters, line separators, and the marks that reorder the text around them. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/**
 * Spells out characters that a terminal would obey. The escapes are JSON's, so JSON stays valid.
 * @param {string} line
 */
export const escapeControls = (line) =>
  line.replace(UNSAFE, (unsafe) => `\\u${unsafe.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** @param {string} text */
function writeToStderr(text) {
  try {
    // A worker's `process.stderr` would lose text that is still on its way when the command ends.
    writeSync(STDERR, text);
  } catch {
    // There is nowhere left to report this.
  }
}

/**
 * Prints a message on standard error, in place of any line of progress.
 * @param {string} message
 */
export const warn = (message) =>
  writeToStderr(`${isatty(STDERR) ? ERASE_LINE : ""}fewest: ${escapeControls(message)}\n`);

/**
 * Rewrites the line of progress, on a terminal only. Empty text clears it.
 * @param {string} text
 */
export function showProgress(text) {
  if (isatty(STDERR)) writeToStderr(ERASE_LINE + text);
}

// A failed write is reported to its callback. Without a listener it would also end the process.
process.stdout.on("error", () => {});

/**
 * Writes to standard output. Returns whether anyone still reads it, since `head` may have left.
 * @param {string} text
 */
export async function print(text) {
  const { stdout } = process;
  try {
    // When a file's disk fills up, Node's stream silently drops the part that does not fit.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else await promisify(stdout.write).call(stdout, text);
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EPIPE") return false;
    throw commandError("unwritable_output", `Cannot write the output: ${reasonOf(error)}.`);
  }
}

/** @param {string[]} lines which may quote the user's text */
export const printLines = (...lines) => print(`${lines.map(escapeControls).join("\n")}\n`);

/** A signal that Ctrl-C aborts. Pressing it again, a second or more later, ends the process. */
export function ctrlCSignal() {
  const controller = new AbortController();
  // Each of up to 256 threads listens, which Node would take for a leak.
  setMaxListeners(0, controller.signal);
  function onCtrlC() {
    controller.abort();
    // Under `npx` one press arrives twice: from the terminal, and passed on by npm.
    setTimeout(() => process.off("SIGINT", onCtrlC), 1000).unref();
  }
  process.on("SIGINT", onCtrlC);
  return controller.signal;
}
