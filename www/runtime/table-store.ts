/**
 * Moves a worker's tables to and from storage, and its deep table to and from other workers. Storage
 * may be refused, full or damaged; what it does not give is simply built again.
 */

import { browserChunks, type Chunks } from "./chunks.js";
import type { Core } from "./core.js";
import type { Keeper } from "./deep-store.js";
import { DeepTable, nameOf } from "./deep-table.js";
import type { DeepRung, TableOptions } from "./types.js";

/** A worker's part in a deep table. */
export interface DeepPart {
  rung: DeepRung;
  /** The table that all workers share. Without it each has a copy. */
  buffer: SharedArrayBuffer | undefined;
  /** Where in a copy this worker starts to build, from 0 to 1. */
  start: number;
}

/** How many saved blocks are asked for at once. A search runs between the answers. */
const READERS = 4;

/** No method rejects: a search goes on whatever storage does. */
export class TableStore implements Keeper {
  readonly #core: Core;
  readonly #chunks: Chunks;
  /** The large tables that are in storage, and any table that could not be put there. */
  readonly #settled = new Set<string>();
  /** Kept until it is released, though a search with less memory may not use it. */
  #deep: DeepTable | undefined;
  /** Carries new blocks between workers that each hold a copy. */
  #channel: BroadcastChannel | undefined;

  constructor(core: Core, chunks = browserChunks) {
    this.#core = core;
    this.#chunks = chunks;
  }

  async restore(table: TableOptions, part?: DeepPart): Promise<void> {
    try {
      if (part) this.#hold(part);
    } catch {
      // The solver asks for the table again, and then for a smaller one.
    }
    await this.#restore(table).catch(() => {});
  }

  /** Does nothing until the large table is built, nor after it has been saved once. */
  async save(table: TableOptions): Promise<void> {
    const { metric = "half" } = table;
    try {
      if (this.#settled.has(metric) || !this.#core.call("has_large_table", table)) return;
      this.#settled.add(metric);
      for (let index = 0; ; index++) {
        const chunk = this.#core.call("save_table_chunk", table, index);
        if (!chunk) return;
        await this.#chunks.set(metric, index, chunk);
      }
    } catch {
      await this.#giveUp(metric);
    }
  }

  /** Frees the deep table, and forgets what is known of storage. */
  async release(): Promise<void> {
    this.#core.call("close_deep_table");
    this.#deep = undefined;
    this.#settled.clear();
  }

  open(rung: DeepRung) {
    const table = this.#deep?.rung.id === rung.id ? this.#deep : this.#replace(rung);
    const read = async () => {
      for (let block = table.nextToLoad(); block !== undefined; block = table.nextToLoad())
        table.restore(block, await this.#chunks.get(nameOf(rung), block));
    };
    return { table, loaded: Promise.allSettled(Array.from({ length: READERS }, read)) };
  }

  async built(table: DeepTable, block: number, words: Uint32Array): Promise<void> {
    const [name, chunk] = [nameOf(table.rung), table.chunkOf(block, words)];
    try {
      this.#channel?.postMessage([block, chunk]);
      if (!this.#settled.has(name)) await this.#chunks.set(name, block, chunk);
    } catch {
      await this.#giveUp(name);
    }
  }

  #hold({ rung, buffer, start }: DeepPart): void {
    if (!buffer && this.#deep?.rung.id === rung.id) return;
    this.#core.call("close_deep_table");
    const table = this.#replace(rung, buffer);
    if (buffer) return;
    table.startAt(start);
    this.#channel ??= new BroadcastChannel("fewest tables");
    this.#channel.onmessage = ({ data }) => this.#deep?.restore(data[0], data[1]);
  }

  #replace(rung: DeepRung, buffer?: SharedArrayBuffer): DeepTable {
    // The old table goes first, so that its memory can serve the new one.
    this.#deep = undefined;
    this.#deep = new DeepTable(rung, buffer);
    return this.#deep;
  }

  async #restore(table: TableOptions): Promise<void> {
    const { metric = "half" } = table;
    if (this.#core.call("has_large_table", table)) return;
    for (let index = 0; ; index++) {
      const chunk = await this.#chunks.get(metric, index);
      if (!(chunk instanceof Uint8Array)) return;
      const complete = this.#core.call("restore_table_chunk", table, chunk);
      if (complete) this.#settled.add(metric);
      if (complete !== false) return;
    }
  }

  /** Part of a table would keep a full store full. */
  async #giveUp(name: string): Promise<void> {
    this.#settled.add(name);
    try {
      await this.#chunks.delete(name);
    } catch {
      // Storage is refused altogether.
    }
  }
}
