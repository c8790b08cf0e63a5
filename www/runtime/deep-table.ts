/** One deep table in memory, in a buffer that several workers may share and fill together. */

import { type DeepTableSize, decodeChunk } from "./table-format.js";

/** The buffer holds the table's words, then a flag for each block that is present, then these counters. */
const BLOCKS_DONE = 0;
const NEXT_TO_BUILD = 1;
const NEXT_TO_LOAD = 2;
const COUNTERS = 3;

export const bufferBytes = ({ blocks, block_words }: DeepTableSize) =>
  4 * (blocks * (block_words + 1) + COUNTERS);

export class DeepTable {
  readonly size: DeepTableSize;
  readonly words: Uint32Array;
  readonly #isPresent: Int32Array;
  readonly #counters: Int32Array;

  constructor(size: DeepTableSize, buffer: ArrayBufferLike = new ArrayBuffer(bufferBytes(size))) {
    this.size = size;
    this.words = new Uint32Array(buffer, 0, size.blocks * size.block_words);
    this.#isPresent = new Int32Array(buffer, this.words.byteLength);
    this.#counters = this.#isPresent.subarray(size.blocks);
  }

  get blocksDone(): number {
    return Atomics.load(this.#counters, BLOCKS_DONE);
  }

  /** Workers that each have a copy start to build at different places, and send each other their blocks. */
  startBuildingAt(fraction: number): void {
    this.#counters[NEXT_TO_BUILD] = fraction * this.size.blocks;
  }

  /**
   * Claims a missing block. The counter wraps around, since a worker may have left one unfinished.
   */
  nextToBuild(): number | undefined {
    while (this.blocksDone < this.size.blocks) {
      const block = Atomics.add(this.#counters, NEXT_TO_BUILD, 1) % this.size.blocks;
      if (!Atomics.load(this.#isPresent, block)) return block;
    }
    return undefined;
  }

  /** Gives each block once, among all the workers that share the buffer. */
  nextToLoad(): number | undefined {
    const block = Atomics.add(this.#counters, NEXT_TO_LOAD, 1);
    return block < this.size.blocks ? block : undefined;
  }

  /** Returns whether the block was new. */
  put(block: number, words: Uint32Array): boolean {
    this.words.set(words, block * this.size.block_words);
    const isNew = !Atomics.exchange(this.#isPresent, block, 1);
    if (isNew) Atomics.add(this.#counters, BLOCKS_DONE, 1);
    return isNew;
  }

  /** Ignores a chunk that is missing or damaged, so that its block is built again. */
  putChunk(block: number, chunk: unknown): void {
    const words = decodeChunk(this.size, block, chunk);
    if (words) this.put(block, words);
  }
}
