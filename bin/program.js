/** Runs a student's contest program once, and says how it ended. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { commandError, reasonOf } from "./errors.js";

/** The right output for one run is under 2 KB, so this leaves much room for debugging lines. */
const MAX_OUTPUT_BYTES = 2 ** 20;
const KEPT_STDERR_BYTES = 2000;
const SOURCE_FILE = /\.(c|cc|cpp|go|java|js|kt|mjs|pas|py|rb|rs|ts)$/i;
const HAS_PROCESS_GROUPS = process.platform !== "win32";
/** @type {NodeJS.Signals[]} */
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

/** @type {Partial<Record<NodeJS.Signals, string>>} */
const SIGNAL_MEANINGS = {
  SIGSEGV: "a bad index or pointer, or too deep a recursion",
  SIGABRT: "a failed assertion or an uncaught exception",
  SIGFPE: "a division by zero",
  SIGKILL: "perhaps for lack of memory",
};

/**
 * @typedef {object} Fault
 * @property {"crashed" | "timed_out" | "flooded"} code
 * @property {string} message
 */

/**
 * @typedef {object} ProgramRun
 * @property {string} stdout
 * @property {string} stderr only its end
 * @property {Fault | null} fault
 */

/**
 * @param {number | null} status
 * @param {NodeJS.Signals | null} signal
 * @returns {Fault | null}
 */
function crashOf(status, signal) {
  if (status === 0) return null;
  const meaning = signal && SIGNAL_MEANINGS[signal] ? ` (${SIGNAL_MEANINGS[signal]})` : "";
  const how = signal ? `crashed with ${signal}${meaning}` : `ended with exit status ${status}`;
  return { code: "crashed", message: `The program ${how}.` };
}

/**
 * What to try instead, for a program that could not be started.
 * @param {string} program
 * @param {unknown} error
 */
function adviceFor(program, error) {
  const exists = existsSync(program);
  if (exists && SOURCE_FILE.test(program))
    return " Compile it first, or name its interpreter, as in: -- python3 solution.py";
  if (/** @type {NodeJS.ErrnoException} */ (error).code !== "ENOENT") return "";
  if (exists)
    return /[\\/]/.test(program) ? "" : ` For the one in this folder, write ./${program}.`;
  return /\s/.test(program)
    ? " No shell is used, so give the program and its arguments as separate words."
    : "";
}

/**
 * @param {string} program
 * @param {unknown} error
 */
function notStarted(program, error) {
  const message = `Cannot run ${program}: ${reasonOf(error)}.${adviceFor(program, error)}`;
  return commandError("program_not_started", message, { program });
}

/**
 * Runs the program without a shell, with `input` as its standard input. It rejects only if the
 * program cannot be started.
 * @param {string[]} command the program and its arguments
 * @param {string} input
 * @param {number} time_ms
 * @returns {Promise<ProgramRun>}
 */
export async function runProgram([program, ...args], input, time_ms) {
  let child;
  try {
    // In a group of its own, the program can be ended together with any that it starts.
    child = spawn(program, args, { detached: HAS_PROCESS_GROUPS });
    await once(child, "spawn");
  } catch (error) {
    throw notStarted(program, error);
  }
  return supervise(child, input, time_ms);
}

/**
 * @param {import("node:child_process").ChildProcessWithoutNullStreams} child
 * @param {string} input
 * @param {number} time_ms
 * @returns {Promise<ProgramRun>}
 */
async function supervise(child, input, time_ms) {
  /** @type {Buffer[]} */
  const stdout = [];
  let stdoutBytes = 0;
  let stderr = Buffer.alloc(0);
  /** @type {Fault | null} */
  let fault = null;

  function kill() {
    try {
      if (HAS_PROCESS_GROUPS) process.kill(-Number(child.pid), "SIGKILL");
      else child.kill();
    } catch {
      // It has already ended.
    }
  }

  /** @param {Fault} reason */
  function stop(reason) {
    fault ??= reason;
    kill();
    // A process that has left the group may still hold the pipes open.
    child.stdout.destroy();
    child.stderr.destroy();
  }

  /**
   * The terminal sends its signals only to this command's group, so the program is ended from here.
   * @param {NodeJS.Signals} signal
   */
  function endBoth(signal) {
    kill();
    process.kill(process.pid, signal);
  }

  const timer = setTimeout(() => {
    const message = `The program did not finish within ${time_ms / 1000} s. If it is only slow, raise --time-ms.`;
    stop({ code: "timed_out", message });
  }, time_ms);
  child.stdout.on("data", (chunk) => {
    stdoutBytes += chunk.length;
    if (stdoutBytes <= MAX_OUTPUT_BYTES) return stdout.push(chunk);
    const message = `The program printed more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB and was stopped. Does it print in an endless loop?`;
    stop({ code: "flooded", message });
  });
  child.stderr.on("data", (chunk) => {
    stderr = Buffer.concat([stderr, chunk]).subarray(-KEPT_STDERR_BYTES);
  });
  // This ends any process that the program has left running in its group.
  child.on("exit", kill);
  for (const signal of ENDING_SIGNALS) process.once(signal, endBoth);
  // A program need not read all of its input.
  child.stdin.on("error", () => {}).end(input);

  const [status, signal] = await once(child, "close");
  clearTimeout(timer);
  for (const ending of ENDING_SIGNALS) process.off(ending, endBoth);
  return {
    // Decoding here turns invalid bytes into a wrong answer, where the judge would refuse the file.
    stdout: Buffer.concat(stdout).toString(),
    stderr: stderr.toString(),
    fault: fault ?? crashOf(status, signal),
  };
}
