/** `fewest mark`: marks students' hand-in files, and prints a CSV with a row for each. */

import { resolve } from "node:path";
import { MAX_MEMORY_MB, MIN_MEMORY_MB, markerFor } from "#marker";
import { parseFlags, readTimeout } from "./arguments.js";
import { csvOf } from "./csv.js";
import { ANSWERED, commandError, fieldsOf, UNKNOWN, usageError } from "./errors.js";
import { findFiles, readHandInFile } from "./hand-ins.js";
import { MarkThread } from "./mark-thread.js";
import { ctrlCSignal, print, showProgress, warn } from "./terminal.js";

const DEFAULTS = { time_ms: 60_000, memory_mb: 256 };
const COLUMNS = /** @type {const} */ ([
  "file",
  "student",
  "result",
  "length",
  "shortest",
  "nodes",
  "reason",
  "task",
]);
const RESULTS = ["passed", "failed", "unknown", "error"];
/** Text from a file is cut at these lengths. The limit for a task leaves room for 20 full deals. */
const MAX_LENGTH = { student: 100, reason: 300, task: 6000 };
const ENGINE = "quickjs-emscripten";

/** @typedef {import("#marker").HandIn} HandIn */
/** @typedef {Partial<Record<(typeof COLUMNS)[number], string | number>>} Row */

/**
 * @param {string} text
 * @param {number} length
 */
const cut = (text, length) => (text.length > length ? `${text.slice(0, length)}…` : text);

/**
 * The task on one line, which is the same however its fields were ordered or indented.
 * @param {HandIn["task"]} task
 */
function describeTask({ puzzle, exercise, ...attributes }) {
  const pairs = Object.entries(attributes).map(([name, text]) => `${name}=${text.trim()}`);
  return [`${puzzle} ${exercise}`, ...pairs.sort()].join("; ").replace(/\s+/g, " ");
}

/**
 * Says how the task that a file names differs from the one on which it is marked, if it does.
 * @param {HandIn["task"]} named
 * @param {HandIn["task"]} task
 */
function describeDifference(named, task) {
  const tidy = (text = "") => text.trim().replace(/\s+/g, " ");
  const names = Object.keys({ ...task, ...named }).filter(
    (name) => tidy(named[name]) !== tidy(task[name]),
  );
  if (names.length === 0) return "";
  return `The file was made for another task: it differs in ${cut(names.join(", "), MAX_LENGTH.reason)}.`;
}

/**
 * Reads the teacher's own hand-in file, for its task.
 * @param {string} path
 */
function readTeachersTask(path) {
  try {
    const { task } = readHandInFile({ path, followsLink: true });
    markerFor(task);
    return task;
  } catch (caught) {
    throw commandError("bad_exercise", `--exercise ${path}: ${fieldsOf(caught).message}`);
  }
}

/**
 * Reads a file, and gives as much of its row as is known before marking.
 * @param {import("./hand-ins.js").Found} file
 * @param {HandIn["task"] | undefined} teachersTask
 * @returns {{ row: Row, handIn?: HandIn, notes?: string[] }}
 */
function prepare(file, teachersTask) {
  /** @type {Row} */
  const row = { file: file.path };
  try {
    const handIn = readHandInFile(file);
    const task = teachersTask ?? handIn.task;
    row.student = cut(handIn.student, MAX_LENGTH.student);
    // A bad task throws here, where it is not mistaken for a crash of the marking.
    if (!teachersTask) markerFor(task);
    row.task = cut(describeTask(task), MAX_LENGTH.task);
    const isGarbled = /\ufffd/.test(handIn.student + (handIn.code ?? ""));
    const notes = [
      describeDifference(handIn.task, task),
      isGarbled ? "The file was not saved as UTF-8, so some letters are lost." : "",
    ];
    return { row, handIn: { ...handIn, task }, notes };
  } catch (caught) {
    const reason = cut(fieldsOf(caught).message, MAX_LENGTH.reason);
    return { row: { ...row, result: "error", reason } };
  }
}

async function checkEngine() {
  await import(ENGINE).catch(() => {
    const message = `Students' code is run in a sandbox that is not installed. Install it beside fewest: npm install ${ENGINE}`;
    throw commandError("sandbox_missing", message);
  });
}

/** @param {string[]} args */
function readCommand(args) {
  const { values, positionals: paths } = parseFlags(args, {
    withValue: ["exercise", "time-ms", "time_ms", "memory-mb", "memory_mb"],
  });
  if (paths.length === 0) throw usageError("Name the hand-in files, or their folder.");
  const memory_mb = Number(values["memory-mb"] ?? values.memory_mb ?? DEFAULTS.memory_mb);
  if (!(memory_mb >= MIN_MEMORY_MB && memory_mb <= MAX_MEMORY_MB))
    throw usageError(`--memory-mb takes a number from ${MIN_MEMORY_MB} to ${MAX_MEMORY_MB}.`);
  const exercise = /** @type {string | undefined} */ (values.exercise);
  return { paths, exercise, memory_mb, time_ms: readTimeout(values, DEFAULTS.time_ms) };
}

/**
 * @param {Row[]} rows
 * @param {boolean} isTaskSet
 */
function summarise(rows, isTaskSet) {
  const count = (/** @type {string} */ result) =>
    rows.filter((row) => row.result === result).length;
  warn(`${RESULTS.map((result) => `${count(result)} ${result}`).join(", ")}.`);
  if (isTaskSet) return;
  const tasks = new Set(rows.map(({ task }) => task).filter(Boolean)).size;
  const differ = tasks > 1 ? ` They name ${tasks} different tasks.` : "";
  warn(`Each file was marked on the task that it names.${differ} To set the task, use --exercise.`);
}

/** @param {string[]} args */
export async function run(args) {
  const { paths, exercise, ...limits } = readCommand(args);
  const teachersTask = exercise === undefined ? undefined : readTeachersTask(exercise);
  // A folder or `*.json` may include the teacher's own file, which is marked only if named alone.
  const files = findFiles(paths).filter(
    ({ path }) =>
      !exercise || resolve(path) !== resolve(exercise) || paths.every((named) => named === path),
  );
  if (files.length === 0) throw commandError("empty_input", "There is no file to mark.");
  const prepared = files.map((file) => prepare(file, teachersTask));
  const needsEngine = prepared.some(({ handIn }) => handIn?.task.exercise === "heuristic");
  if (needsEngine) await checkEngine();

  const thread = new MarkThread({ ...limits, needsEngine });
  const ctrlC = ctrlCSignal();
  /** @type {Row[]} */
  const rows = [];
  try {
    for (const { row, handIn, notes = [] } of prepared) {
      showProgress(`Marking file ${rows.length + 1} of ${prepared.length}…`);
      const mark = handIn && (await thread.mark(handIn, ctrlC));
      const reason = [...notes, cut(mark?.reason ?? "", MAX_LENGTH.reason)]
        .filter(Boolean)
        .join(" ");
      rows.push(mark ? { ...row, ...mark, reason } : row);
    }
  } finally {
    await thread.close();
  }
  showProgress("");
  await print(csvOf(COLUMNS, rows));
  summarise(rows, !!teachersTask);
  return ctrlC.aborted ? UNKNOWN : ANSWERED;
}
