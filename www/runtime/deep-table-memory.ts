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
  /** The complete table has failed its check, so its saved blocks must not be loaded again. */
  discard(table: DeepTable): void;
}

/** How many words are read in one loop. It is a power of two. */
const ROUND = 2048;
const round = new Uint32Array(ROUND);

/**
 * Replaces each index with the word at that index. Nearly every read misses the cache, and the fewer
 * instructions lie between the reads, the more of them overlap. So the loop is unrolled, and works on an
 * array of a constant size. The mask lets the engine drop that array's bounds checks.
 */
function gather(words: Uint32Array, indices: Uint32Array): void {
  for (let first = 0; first < indices.length; first += ROUND) {
    const length = Math.min(ROUND, indices.length - first);
    round.set(indices.subarray(first, first + length));
    // The loop reads up to seven slots too many, so they must hold valid indices.
    round.fill(0, length, length + 8);
    for (let next = 0; next < length; next += 8) {
      const at = next & (ROUND - 8);
      round[at] = words[round[at] as number] as number;
      round[at + 1] = words[round[at + 1] as number] as number;
      round[at + 2] = words[round[at + 2] as number] as number;
      round[at + 3] = words[round[at + 3] as number] as number;
      round[at + 4] = words[round[at + 4] as number] as number;
      round[at + 5] = words[round[at + 5] as number] as number;
      round[at + 6] = words[round[at + 6] as number] as number;
      round[at + 7] = words[round[at + 7] as number] as number;
    }
    indices.set(round.subarray(0, length), first);
  }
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
    if (this.#table) gather(this.#table.words, indices);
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

  discard(): void {
    if (this.#table) this.source?.discard(this.#table);
  }

  close(): void {
    this.#table = undefined;
    this.#loading = undefined;
  }
}
