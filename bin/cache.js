/** `fewest cache`, which lists or deletes the saved tables. */

import { core, deleteAllTables, savedTables, tableName } from "#runtime";
import { parseFlags } from "./arguments.js";
import { ANSWERED, commandError, reasonOf, usageError } from "./errors.js";
import { fileStorage, kindOf, mebibytes, tablesFolder } from "./table-files.js";
import { printLines } from "./terminal.js";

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
