/** Where tables are saved, a chunk at a time. Any call may fail, and any chunk may come back damaged. */

import { clear, createStore, get, keys, promisifyRequest, set } from "idb-keyval";

export interface Chunks {
  get(table: string, index: number): Promise<unknown>;
  set(table: string, index: number, chunk: Uint8Array): Promise<void>;
  delete(table: string): Promise<void>;
}

/** Some browsers leave a request to a refused database unanswered. */
const PATIENCE_MS = 3000;

/** Users hold tables under these names and keys, so they cannot change. */
const store = /* @__PURE__ */ createStore("fewest", "tables");

function inTime<T>(request: Promise<T>, patience = PATIENCE_MS): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, patience);
    request.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export const browserChunks: Chunks = {
  get: (table, index) => inTime(get([table, index], store)),
  // Writes queue up behind those of other workers, and no search waits for them.
  set: (table, index, chunk) => set([table, index], chunk, store),
  delete: (table) =>
    store("readwrite", (chunks) => {
      chunks.delete(IDBKeyRange.bound([table, 0], [table, Infinity]));
      return promisifyRequest(chunks.transaction);
    }),
};

/** The table that each chunk in the browser belongs to. */
export async function savedChunks(): Promise<string[]> {
  return (await inTime(keys<[string, number]>(store))).map(([table]) => table);
}

export const deleteAllChunks = () => clear(store);
