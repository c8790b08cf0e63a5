/** Holds an instance's deep table. The module calls these methods: see src/wasm/deep_store.rs. */

import { DeepTable } from "./deep-table.js";
import type { DeepRung } from "./types.js";

/** Where tables come from and blocks go, beyond this instance. */
export interface Keeper {
  /** Throws if there is no memory. `loaded` settles once all that was saved has been read. */
  open(rung: DeepRung): { table: DeepTable; loaded: Promise<unknown> };
  built(table: DeepTable, block: number, words: Uint32Array): void;
}

export class DeepStore {
  keeper: Keeper | undefined;
  #table: DeepTable | undefined;
  /** The table whose saved blocks are still being read. */
  #loading: DeepTable | undefined;

  open(rung: DeepRung): boolean {
    try {
      const { table, loaded } = this.keeper?.open(rung) ?? { table: new DeepTable(rung) };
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

  gather(indices: Uint32Array): void {
    const { words } = this.#table as DeepTable;
    for (let at = 0; at < indices.length; at++)
      indices[at] = words[indices[at] as number] as number;
  }

  blocksDone(): number {
    return this.#table?.blocksDone ?? 0;
  }

  claim(): number | undefined {
    return this.#loading ? undefined : this.#table?.nextToBuild();
  }

  put(block: number, words: Uint32Array): void {
    if (this.#table?.put(block, words)) this.keeper?.built(this.#table, block, words);
  }

  close(): void {
    this.#table = undefined;
    this.#loading = undefined;
  }
}
