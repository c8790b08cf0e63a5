/**
 * Loads and saves one worker's pruning tables, and shares its deep table with other workers. Storage
 * may be refused, full or damaged. That is never an error: what cannot be loaded is built again.
 */

import type { Core } from "./core.js";
import { DeepTable } from "./deep-table.js";
import type { DeepTableSource } from "./deep-table-memory.js";
import {
  type DeepTableSize,
  decodeChunk,
  deepTableSizes,
  encodeChunk,
  METRICS,
  tableName,
} from "./table-format.js";
import type { TableStorage } from "./table-storage.js";
import type { TableLayout, TableOptions } from "./types.js";

/** The deep table that a worker is to use. */
export interface DeepTableAssignment {
  size: DeepTableSize;
  /** The buffer that all workers share. Without it, each keeps a copy of the table. */
  buffer: SharedArrayBuffer | undefined;
  /** Where in its own copy this worker starts to build, from 0 to 1. */
  start: number;
  /** A lean worker relies on this table, and does without the full coset table. */
  isLean: boolean;
}

export type TableRequest =
  /** Loads the full coset table if it is saved. The deep table is loaded when a search opens it. */
  | { action: "load"; options: TableOptions; deep?: DeepTableAssignment | undefined }
  /** Saves the full coset table, if it is complete and not saved yet. */
  | { action: "save"; options: TableOptions }
  /** Frees the deep table, and forgets which tables are in storage. */
  | { action: "release" };

/** How many chunks of a deep table are read at once. The search runs while they are awaited. */
const PARALLEL_READS = 4;

export class WorkerTables implements DeepTableSource {
  readonly #core: Core;
  readonly #storage: TableStorage;
  /** The ids of tables that are already in storage, or that storage has refused. */
  readonly #doNotSave = new Set<number>();
  /** Kept until it is released, even while a search with less memory does not use it. */
  #deep: DeepTable | undefined;
  /** Settles when the deep table's other sizes have been deleted from storage. */
  #otherSizesDeleted: Promise<unknown> | undefined;
  /** Holds at most one chunk that has been saved, for the next block to reuse instead of leaving garbage. */
  #spareChunks: Uint8Array[] = [];
  /** Carries new blocks between workers that each keep a copy of the deep table. */
  #channel: BroadcastChannel | undefined;

  constructor(core: Core, storage: TableStorage) {
    this.#core = core;
    this.#storage = storage;
    core.deepTableMemory.source = this;
  }

  async handle(request: TableRequest): Promise<void> {
    try {
      if (request.action === "load") await this.#load(request.options, request.deep);
      else if (request.action === "save") await this.#saveCosetTable(request.options);
      else this.#release();
    } catch {
      // The search goes on without storage.
    }
  }

  open(size: DeepTableSize) {
    const table = this.#deep?.size.id === size.id ? this.#deep : this.#allocate(size);
    const read = async () => {
      for (let block = table.nextToLoad(); block !== undefined; block = table.nextToLoad())
        table.putChunk(block, await this.#storage.get(size, block));
    };
    return { table, loaded: Promise.allSettled(Array.from({ length: PARALLEL_READS }, read)) };
  }

  async blockBuilt({ size }: DeepTable, block: number, words: Uint32Array): Promise<void> {
    // The list is replaced with the table, so a chunk of the old size never returns to the new list.
    const spareChunks = this.#spareChunks;
    const chunk = encodeChunk(size, block, words, spareChunks.pop());
    this.#channel?.postMessage([block, chunk]);
    // WebAssembly is calling this method. Deleting calls back into it, so that must wait until later.
    this.#otherSizesDeleted ??= Promise.resolve().then(() => this.#deleteOtherSizes(size));
    await this.#otherSizesDeleted;
    if (!this.#doNotSave.has(size.id)) await this.#write(size, block, chunk);
    if (spareChunks.length === 0) spareChunks.push(chunk);
  }

  discard({ size }: DeepTable): void {
    this.#deep = undefined;
    this.#storage.delete(tableName(size)).catch(() => {});
  }

  async #load(options: TableOptions, deep?: DeepTableAssignment): Promise<void> {
    try {
      if (deep) this.#assign(deep);
    } catch {
      // There was no memory for it. The solver will ask again, and then for a smaller table.
    }
    if (deep?.isLean || this.#core.call("has_full_coset_table", options)) return;
    const table = this.#core.call("full_coset_table_layout", options);
    for (let block = 0; block < table.blocks; block++) {
      const words = decodeChunk(table, block, await this.#storage.get(table, block));
      if (!words) return;
      const isComplete = this.#core.call("restore_full_coset_table_block", options, block, words);
      if (isComplete) this.#doNotSave.add(table.id);
      // `false` asks for the next block, and `undefined` means that this one was refused.
      if (isComplete !== false) return;
    }
  }

  async #saveCosetTable(options: TableOptions): Promise<void> {
    const table = this.#core.call("full_coset_table_layout", options);
    if (this.#doNotSave.has(table.id) || !this.#core.call("has_full_coset_table", options)) return;
    this.#doNotSave.add(table.id);
    for (let block = 0; block < table.blocks; block++) {
      const words = this.#core.call("full_coset_table_block", options, block);
      if (!words || !(await this.#write(table, block, encodeChunk(table, block, words)))) return;
    }
  }

  #release(): void {
    this.#core.call("close_deep_table");
    this.#deep = undefined;
    this.#spareChunks = [];
    this.#doNotSave.clear();
  }

  #assign({ size, buffer, start }: DeepTableAssignment): void {
    if (!buffer && this.#deep?.size.id === size.id) return;
    this.#core.call("close_deep_table");
    const table = this.#allocate(size, buffer);
    if (buffer) return;
    table.startBuildingAt(start);
    this.#channel ??= new BroadcastChannel("fewest tables");
    this.#channel.onmessage = ({ data: [block, chunk] }) => this.#deep?.putChunk(block, chunk);
  }

  #allocate(size: DeepTableSize, buffer?: SharedArrayBuffer): DeepTable {
    // The old table is dropped first, so that its memory can be used for the new one.
    this.#deep = undefined;
    this.#otherSizesDeleted = undefined;
    this.#spareChunks = [];
    this.#deep = new DeepTable(size, buffer);
    return this.#deep;
  }

  /** Storage holds one deep table for each metric, so a new size replaces the one that was there. */
  #deleteOtherSizes({ id }: DeepTableSize): Promise<unknown> {
    const sameMetric = METRICS.map((metric) => deepTableSizes(this.#core, metric)).find((sizes) =>
      sizes.some((size) => size.id === id),
    );
    const others = sameMetric?.filter((size) => size.id !== id) ?? [];
    return Promise.allSettled(others.map((size) => this.#storage.delete(tableName(size))));
  }

  /** Returns whether it worked. If not, the table is deleted, since part of it would keep storage full. */
  async #write(table: TableLayout, block: number, chunk: Uint8Array): Promise<boolean> {
    try {
      await this.#storage.set(table, block, chunk);
      return true;
    } catch {
      this.#doNotSave.add(table.id);
      await Promise.allSettled([this.#storage.delete(tableName(table))]);
      return false;
    }
  }
}
