/** Finds and reads the files that students have handed in. */

import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode_text } from "fewest";
import { readHandIn } from "#marker";
import { commandError, reasonOf } from "./errors.js";

const MAX_FILE_BYTES = 2 ** 20;
/** Windows marks its own files as hidden by an attribute, and not by a dot in the name. */
const HIDDEN_NAME = /^\.|^(desktop\.ini|thumbs\.db)$/i;
const ZIP_SIGNATURE = "PK\x03\x04";

/**
 * A file to mark. A symbolic link is followed only if the command line names it, since one in a
 * folder may come from a student's archive.
 * @typedef {{ path: string, followsLink: boolean }} Found
 */

/**
 * Every file in a folder and its subfolders, except hidden ones. One with the wrong extension is
 * included, so that no student's work is passed over in silence.
 * @param {string} folder
 * @returns {Found[]}
 */
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !HIDDEN_NAME.test(name))
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      try {
        if (entry.isDirectory()) return filesIn(path);
      } catch {
        // A folder that cannot be listed gets a row like a file that cannot be read.
      }
      return [{ path, followsLink: false }];
    });
}

/**
 * @param {string[]} paths of files and folders. It throws if one is missing.
 * @returns {Found[]}
 */
export const findFiles = (paths) =>
  paths.flatMap((path) => {
    try {
      return statSync(path).isDirectory() ? filesIn(path) : [{ path, followsLink: true }];
    } catch (error) {
      throw commandError("unreadable_file", `Cannot read ${path}: ${reasonOf(error)}.`);
    }
  });

/** @param {Buffer} bytes */
function textOf(bytes) {
  if (bytes.toString("latin1", 0, ZIP_SIGNATURE.length) === ZIP_SIGNATURE)
    throw new Error("This is a ZIP archive or an office document. If it is an archive, unpack it.");
  try {
    return decode_text(bytes);
  } catch {
    throw new Error("This is no hand-in file: it is not plain text.");
  }
}

/**
 * Throws an error that says why, if the file is no hand-in file.
 * @param {Found} file
 */
export function readHandInFile({ path, followsLink }) {
  let bytes;
  try {
    const stats = followsLink ? statSync(path) : lstatSync(path);
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) throw new Error("it is not an ordinary file");
    if (stats.size > MAX_FILE_BYTES) throw new Error(`it is over ${MAX_FILE_BYTES / 2 ** 20} MiB`);
    bytes = readFileSync(path);
  } catch (error) {
    throw new Error(`The file cannot be read: ${reasonOf(error)}.`);
  }
  return readHandIn(textOf(bytes));
}
