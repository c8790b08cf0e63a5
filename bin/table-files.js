/** The command's saved tables: a folder for each table in the user's cache, with a file for each chunk. */

import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { chunkBytes, isDeepTable, tableName } from "#worker-runtime";
import { warn } from "./terminal.js";

/** @typedef {import("#worker-runtime").TableLayout} TableLayout */

export function tablesFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), usual), "fewest", "tables");
}

/** @param {TableLayout} table */
const folderOf = (table) => join(tablesFolder(), tableName(table));

/** @param {TableLayout} table */
export const kindOf = (table) => (isDeepTable(table) ? "deep table" : "coset table");

/** @param {number} bytes */
export const mebibytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MiB`;

/**
 * Creates a table's folder. Several threads may try, and only the one that creates it tells the user.
 * @param {TableLayout} table
 */
function createFolder(table) {
  mkdirSync(tablesFolder(), { recursive: true });
  if (mkdirSync(folderOf(table), { recursive: true }) === undefined) return;
  const size = mebibytes(table.blocks * chunkBytes(table));
  warn(`Saving a ${kindOf(table)} of ${size} in ${tablesFolder()}. See fewest cache.`);
}

/** Every chunk is read into this. New buffers would pile up as garbage, in each thread. */
let buffer = new Uint8Array();

/**
 * @param {TableLayout} table
 * @param {number} block
 */
function readChunk(table, block) {
  // One byte more than a chunk shows a file that is too long.
  if (buffer.length <= chunkBytes(table)) buffer = new Uint8Array(chunkBytes(table) + 1);
  const file = openSync(join(folderOf(table), String(block)), "r");
  try {
    return buffer.subarray(0, readSync(file, buffer));
  } finally {
    closeSync(file);
  }
}

/**
 * Files are read and written synchronously. An asynchronous call would wait for a time slice of the search
 * at each of its steps, and might be cut off when the command ends.
 * @type {import("#worker-runtime").TableStorage}
 */
export const fileStorage = {
  async get(table, block) {
    // Yields, so that the search and a request to stop it can run.
    await setImmediate();
    try {
      return readChunk(table, block);
    } catch {
      return undefined;
    }
  },
  async set(table, block, chunk) {
    createFolder(table);
    writeFileSync(join(folderOf(table), String(block)), chunk);
  },
  async list() {
    const root = tablesFolder();
    const entries = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
    const folders = entries.filter((entry) => entry.isDirectory());
    return new Map(folders.map(({ name }) => [name, readdirSync(join(root, name)).length]));
  },
  delete: async (name) => rmSync(join(tablesFolder(), name), { recursive: true, force: true }),
};
