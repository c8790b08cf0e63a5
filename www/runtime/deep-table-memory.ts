/**
 * The deep table lies outside WebAssembly memory, so that workers can share it. The module reaches
 * it through the methods of this class, which src/wasm/deep_table_memory.rs declares.
 */

import { DeepTable } from "./deep-table.js";
import type { DeepTableSize } from "./table-format.js";

/** Connects an instance's deep table to storage and to other workers. */
export interface DeepTableSource {
  /** Throws if there is no memory. `loaded` settles once the saved blocks have been read. */
  open(size: DeepTableSize): { table: DeepTable; loaded: Promise<unknown> };
  blockBuilt(table: DeepTable, block: number, words: Uint32Array): void;
}

export class DeepTableMemory {
  /** Without one, the table is neither shared nor saved. */
  source: DeepTableSource | undefined;
  #table: DeepTable | undefined;
  /** The table whose saved blocks are still being read. Nothing is built until they have been. */
  #loading: DeepTable | undefined;

  /** Returns whether there was memory for the table. */
  open(size: DeepTableSize): boolean {
    try {
      const { table, loaded } = this.source?.open(size) ?? { table: new DeepTable(size) };
      this.#table = table;
      this.#loading = loaded && table;
      loaded?.then(() => {
        if (this.#loading === table) this.#loading = undefined;
      });
      return true;
    } catch {
      return false;
    }
  }

  /** Replaces each index with the table's word at that index. */
  gather(indices: Uint32Array): void {
    const { words } = this.#table as DeepTable;
    for (let at = 0; at < indices.length; at++)
      indices[at] = words[indices[at] as number] as number;
  }

  blocksDone(): number {
    return this.#table?.blocksDone ?? 0;
  }

  /** The block that the caller should build next, if any. */
  claim(): number | undefined {
    return this.#loading ? undefined : this.#table?.nextToBuild();
  }

  put(block: number, words: Uint32Array): void {
    if (this.#table?.put(block, words)) this.source?.blockBuilt(this.#table, block, words);
  }

  close(): void {
    this.#table = undefined;
    this.#loading = undefined;
  }
}
