/** Where pruning tables are saved: IndexedDB in a browser, and files for the command (`bin/table-files.js`). */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Core } from "./core.js";
import { chunkBytes, deepTableSizes, METRICS, tableName } from "./table-format.js";
import type { Metric, TableLayout } from "./types.js";

/**
 * Any call may fail, and any chunk may come back damaged. Chunks are large, so their memory is used
 * again: a caller must read one as soon as `get` gives it, and may overwrite one once `set` has settled.
 */
export interface TableStorage {
  get(table: TableLayout, block: number): Promise<unknown>;
  set(table: TableLayout, block: number, chunk: Uint8Array): Promise<void>;
  /** How many chunks are stored under each table name, including names from other releases. */
  list(): Promise<Map<string, number>>;
  delete(name: string): Promise<void>;
}

export interface SavedTable {
  layout: TableLayout;
  metric: Metric;
  savedBlocks: number;
  bytes: number;
}

/** Lists the saved tables. Those of other releases can never be read, so it deletes them. */
export async function savedTables(
  core: Pick<Core, "call">,
  storage: TableStorage,
): Promise<SavedTable[]> {
  const stored = await storage.list().catch(() => new Map<string, number>());
  const saved: SavedTable[] = [];
  for (const metric of METRICS) {
    const cosetTable = core.call("full_coset_table_layout", { metric });
    for (const layout of [cosetTable, ...deepTableSizes(core, metric)]) {
      const savedBlocks = stored.get(tableName(layout));
      if (savedBlocks)
        saved.push({ layout, metric, savedBlocks, bytes: savedBlocks * chunkBytes(layout) });
      stored.delete(tableName(layout));
    }
  }
  await Promise.allSettled([...stored.keys()].map((name) => storage.delete(name)));
  return saved;
}

export async function deleteAllTables(storage: TableStorage): Promise<void> {
  for (const name of (await storage.list()).keys()) await storage.delete(name);
}

/** Some browsers never answer a request to a database that they have refused to open. */
const TIMEOUT_MS = 3000;

function withTimeout<T>(request: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, TIMEOUT_MS);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

interface Schema extends DBSchema {
  tables: { key: [name: string, block: number]; value: unknown };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>("fewest", 1, {
    upgrade: (database) => void database.createObjectStore("tables"),
    // Safari drops the connections of background tabs.
    terminated: () => (connection = undefined),
  });
  return connection;
}

export const browserStorage: TableStorage = {
  get: (table, block) =>
    withTimeout(connect().then((database) => database.get("tables", [tableName(table), block]))),
  // A write has no timeout: it may queue behind those of other workers, and no search waits for it.
  async set(table, block, chunk) {
    await (await connect()).put("tables", chunk, [tableName(table), block]);
  },
  async list() {
    const keys = await withTimeout(connect().then((database) => database.getAllKeys("tables")));
    const counts = new Map<string, number>();
    for (const [name] of keys) counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts;
  },
  async delete(name) {
    await (await connect()).delete("tables", IDBKeyRange.bound([name, 0], [name, Infinity]));
  },
};
