/** The words of one deep table, in a buffer that workers may share, and its blocks as saved chunks. */

import type { DeepRung } from "./types.js";

/** After the table come a flag for each block that is there, and then these counters. */
const DONE = 0;
const NEXT_TO_BUILD = 1;
const NEXT_TO_LOAD = 2;
const COUNTERS = 3;
const CHECKSUM_WORDS = 2;

export const bytesOf = ({ blocks, block_words }: DeepRung) =>
  4 * (blocks * (block_words + 1) + COUNTERS);

/** The name under which a table's chunks are saved. */
export const nameOf = ({ id }: DeepRung) => `deep-${id.toString(16)}`;

/**
 * Each step maps different words to different sums, so damage to any one word changes the result.
 * It starts from what the block claims to be, so a sound block of another table fails too.
 */
function checksum(id: number, block: number, words: Uint32Array): [number, number] {
  let [low, high] = [id, block];
  for (let index = 0; index < words.length; index++) {
    const mixed = Math.imul(low ^ (words[index] as number), 0x9e3779b1);
    low = high ^ (mixed >>> 15);
    high = mixed;
  }
  return [low >>> 0, high >>> 0];
}

export class DeepTable {
  readonly rung: DeepRung;
  readonly words: Uint32Array;
  readonly #flags: Int32Array;
  readonly #counters: Int32Array;

  constructor(rung: DeepRung, buffer: ArrayBufferLike = new ArrayBuffer(bytesOf(rung))) {
    this.rung = rung;
    this.words = new Uint32Array(buffer, 0, rung.blocks * rung.block_words);
    this.#flags = new Int32Array(buffer, this.words.byteLength);
    this.#counters = this.#flags.subarray(rung.blocks);
  }

  get blocksDone(): number {
    return Atomics.load(this.#counters, DONE);
  }

  /** Workers with a table each start at different parts of it, and pass on what they build. */
  startAt(fraction: number): void {
    this.#counters[NEXT_TO_BUILD] = fraction * this.rung.blocks;
  }

  /** A missing block. After one round they come again, since a worker may have left one unfinished. */
  nextToBuild(): number | undefined {
    while (this.blocksDone < this.rung.blocks) {
      const block = Atomics.add(this.#counters, NEXT_TO_BUILD, 1) % this.rung.blocks;
      if (!Atomics.load(this.#flags, block)) return block;
    }
    return undefined;
  }

  /** Each block once, among all who share the buffer. */
  nextToLoad(): number | undefined {
    const block = Atomics.add(this.#counters, NEXT_TO_LOAD, 1);
    return block < this.rung.blocks ? block : undefined;
  }

  /** Whether the block was new. */
  put(block: number, words: Uint32Array): boolean {
    this.words.set(words, block * this.rung.block_words);
    const isNew = !Atomics.exchange(this.#flags, block, 1);
    if (isNew) Atomics.add(this.#counters, DONE, 1);
    return isNew;
  }

  chunkOf(block: number, words: Uint32Array): Uint8Array {
    const chunk = new Uint32Array(words.length + CHECKSUM_WORDS);
    chunk.set(words);
    chunk.set(checksum(this.rung.id, block, words), words.length);
    return new Uint8Array(chunk.buffer);
  }

  /** Takes a chunk only if it is this block of this table, whole and undamaged. */
  restore(block: number, chunk: unknown): void {
    const { id, block_words } = this.rung;
    if (!(chunk instanceof Uint8Array) || chunk.length !== 4 * (block_words + CHECKSUM_WORDS))
      return;
    const all = new Uint32Array(chunk.buffer, chunk.byteOffset, chunk.length / 4);
    const words = all.subarray(0, block_words);
    const sums = checksum(id, block, words);
    if (sums.every((sum, index) => sum === all[block_words + index])) this.put(block, words);
  }
}
