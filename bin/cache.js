/** The command's saved tables: a folder for each table in the user's cache, with a file for each chunk. */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { chunkBytes, core, deleteAllTables, isDeepTable, savedTables, tableName } from "#runtime";
import { parseFlags } from "./arguments.js";
import { ANSWERED, commandError, reasonOf, usageError } from "./errors.js";
import { printLines, warn } from "./terminal.js";

/** @typedef {import("#runtime").TableLayout} TableLayout */

function tablesFolder() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  return join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), usual), "fewest", "tables");
}

/** @param {TableLayout} table */
const folderOf = (table) => join(tablesFolder(), tableName(table));

/** @param {TableLayout} table */
const kindOf = (table) => (isDeepTable(table) ? "deep table" : "coset table");

/** @param {number} bytes */
const mebibytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MiB`;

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

/**
 * Files are read and written synchronously. An asynchronous call would wait for a time slice of the search
 * at each of its steps, and might be cut off when the command ends.
 * @type {import("#runtime").TableStorage}
 */
export const fileStorage = {
  async get(table, block) {
    // Lets the search, and a request to stop it, have a turn.
    await setImmediate();
    try {
      return readFileSync(join(folderOf(table), String(block)));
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

/** @param {{ clear: boolean, json: boolean }} flags */
async function listOrClear({ clear, json }) {
  const folder = tablesFolder();
  const tables = (await savedTables(core(), fileStorage)).map(
    ({ layout, metric, savedBlocks, bytes }) => ({
      name: tableName(layout),
      kind: kindOf(layout),
      metric,
      bytes,
      fraction: Math.min(1, savedBlocks / layout.blocks),
    }),
  );
  const bytes = tables.reduce((sum, table) => sum + table.bytes, 0);
  if (clear)
    await deleteAllTables(fileStorage).catch((error) => {
      throw commandError("unwritable_output", `Cannot clear ${folder}: ${reasonOf(error)}.`);
    });

  if (json) return printLines(JSON.stringify({ folder, tables, bytes, cleared: clear }));
  if (tables.length === 0) return printLines(`No tables are saved in ${folder}.`);
  if (clear) return printLines(`Deleted ${mebibytes(bytes)} of tables from ${folder}.`);
  const lines = tables.map(({ kind, metric, bytes, fraction }) => {
    const state = fraction < 1 ? `, ${Math.floor(100 * fraction)}% built` : "";
    return `${mebibytes(bytes).padStart(9)}  ${kind}, ${metric}-turn metric${state}`;
  });
  return printLines(
    ...lines,
    `${mebibytes(bytes)} in ${folder}. To delete them, run fewest cache --clear.`,
  );
}

/**
 * Runs `fewest cache`.
 * @param {string[]} args
 */
export async function run(args) {
  const { values, positionals } = parseFlags(args, { switches: ["clear", "json"] });
  if (positionals.length > 0) throw usageError("fewest cache takes only --clear and --json.");
  await listOrClear({ clear: !!values.clear, json: !!values.json });
  return ANSWERED;
}
