/**
 * The one format in which pruning tables are saved. A table is a fixed number of blocks of 32-bit
 * words. Each block is saved by itself as a *chunk*: its words, followed by a checksum.
 */

import type { Core } from "./core.js";
import type { DeepTableInfo, Metric, TableLayout } from "./types.js";

/** The layout of one size of deep table, with what it costs and gains. */
export type DeepTableSize = DeepTableInfo;

export const METRICS: readonly Metric[] = ["half", "quarter"];

const CHECKSUM_WORDS = 2;

/** Only a deep table's layout says how much it speeds up a proof. */
export const isDeepTable = (table: TableLayout) => "speed" in table;

/** The name under which a table is saved. Its `id` changes with its version, metric and size. */
export const tableName = (table: TableLayout) =>
  `${isDeepTable(table) ? "deep" : "coset"}-${table.id.toString(16)}`;

export const chunkBytes = ({ block_words }: TableLayout) => 4 * (block_words + CHECKSUM_WORDS);

/** The sizes of a metric's deep table, smallest first. */
export function deepTableSizes(core: Pick<Core, "call">, metric: Metric): DeepTableSize[] {
  const sizes: DeepTableSize[] = [];
  for (;;) {
    const size = core.call("deep_table_info", metric === "quarter", sizes.length);
    if (!size) return sizes;
    sizes.push(size);
  }
}

/**
 * Each step maps different words to different sums, so damage to any one word changes the result.
 * The sum starts from the table's id and the block's number, so a chunk in the wrong place fails too.
 */
function checksum({ id }: TableLayout, block: number, words: Uint32Array): [number, number] {
  let [low, high] = [id, block];
  for (let index = 0; index < words.length; index++) {
    const mixed = Math.imul(low ^ (words[index] as number), 0x9e3779b1);
    low = high ^ (mixed >>> 15);
    high = mixed;
  }
  return [low >>> 0, high >>> 0];
}

/** Writes to `chunk` if it is given. It must be one that this function has made for the same table. */
export function encodeChunk(
  table: TableLayout,
  block: number,
  words: Uint32Array,
  chunk: Uint8Array = new Uint8Array(chunkBytes(table)),
): Uint8Array {
  const all = new Uint32Array(chunk.buffer);
  all.set(words);
  all.set(checksum(table, block, words), words.length);
  return chunk;
}

/** The block's words, or `undefined` unless the chunk is this block of this table, whole and undamaged. */
export function decodeChunk(table: TableLayout, block: number, chunk: unknown) {
  if (!(chunk instanceof Uint8Array) || chunk.length !== chunkBytes(table)) return undefined;
  const all = new Uint32Array(chunk.buffer, chunk.byteOffset, chunk.length / 4);
  const words = all.subarray(0, table.block_words);
  const sums = checksum(table, block, words);
  return sums.every((sum, index) => sum === all[words.length + index]) ? words : undefined;
}
