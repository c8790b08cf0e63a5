/** Finds and reads the files that students have handed in. */

import { lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode_text } from "fewest";
import { readHandIn } from "#marker";
import { commandError, reasonOf } from "./errors.js";

const MAX_FILE_BYTES = 2 ** 20;

/**
 * A file in a folder may be a link that a student put in an archive, so it is not followed.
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
    .filter(({ name }) => !name.startsWith("."))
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
  return readHandIn(decode_text(bytes));
}
