/** The deep table outside the module: its chunks, its sharing, and how memory is split for it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { calls, loadSource, newInstance } from "../support/private-calls.js";

const { DeepTable, bufferBytes } = await loadSource("www/runtime/deep-table.ts");
const { DeepTableMemory } = await loadSource("www/runtime/deep-table-memory.ts");
const { encodeChunk, tableName } = await loadSource("www/runtime/table-format.ts");
const { WorkerTables } = await loadSource("www/runtime/worker-tables.ts");
const { planResources } = await loadSource("www/cube/proof/resource-plan.ts");

const ENDED = 2;
const TINY = { id: 7, blocks: 4, block_words: 6 };
const WORDS = Uint32Array.of(1, 2, 0xffffffff, 0, 5, 6);

test("a damaged, cut, misplaced or foreign chunk is not taken", () => {
  const table = new DeepTable(TINY);
  const chunk = encodeChunk(TINY, 2, WORDS);
  for (let bit = 0; bit < 8 * chunk.length; bit++)
    table.putChunk(2, chunk.with(bit >> 3, chunk[bit >> 3] ^ (1 << (bit & 7))));
  const foreign = encodeChunk({ ...TINY, id: 8 }, 2, WORDS);
  const zeros = new Uint8Array(chunk.length);
  for (const other of [chunk.slice(4), foreign, zeros, "text", undefined]) table.putChunk(2, other);
  table.putChunk(1, chunk);
  assert.deepEqual([table.blocksDone, Math.max(...table.words)], [0, 0]);
  table.putChunk(2, chunk);
  assert.deepEqual([table.blocksDone, table.words.slice(12, 18)], [1, WORDS]);
});

test("workers that share a table build different blocks, and take over one that was left", () => {
  const buffer = new SharedArrayBuffer(bufferBytes(TINY));
  const [one, other] = [new DeepTable(TINY, buffer), new DeepTable(TINY, buffer)];
  assert.equal(one.nextToBuild(), 0);
  const built = [];
  for (let block = other.nextToBuild(); block !== undefined; block = other.nextToBuild()) {
    built.push(block);
    other.put(block, WORDS);
  }
  assert.deepEqual([built, one.put(0, WORDS), one.blocksDone], [[1, 2, 3, 0], false, 4]);
});

const SIZES = [0, 1, 2, 3].map((index) => calls.deep_table_info(false, index));
const TYPICAL_PROOF = { proof_ms: 20_000 };
const LONG_PROOF = { proof_ms: 2_000_000 };

/** The number of workers, and the index of the deep table's size or -1. */
function plan(limits, workload = TYPICAL_PROOF, savedSizes = []) {
  const saved = savedSizes.map((index) => ({
    layout: SIZES[index],
    savedBlocks: SIZES[index].blocks,
  }));
  const { workers, deepTable, memory_mb } = planResources(
    SIZES,
    saved,
    { canShareMemory: true, ...limits },
    workload,
  );
  assert.ok(memory_mb <= (limits.memory_mb ?? 72 * limits.workers));
  return [workers, SIZES.indexOf(deepTable)];
}

test("memory goes to whichever ends the proof sooner: more workers or a larger table", () => {
  assert.deepEqual(plan({ workers: 1 }), [1, -1]);
  assert.deepEqual(plan({ workers: 2 }), [2, 0]);
  assert.deepEqual(plan({ workers: 2, memory_mb: 256 }), [2, 1]);
  assert.deepEqual(plan({ workers: 4, memory_mb: 2048 }), [4, 1]);
  assert.deepEqual(plan({ workers: 8, memory_mb: 1024 }, LONG_PROOF), [8, 2]);
  assert.deepEqual(plan({ workers: 8, memory_mb: 2048 }, LONG_PROOF), [8, 3]);
  assert.deepEqual(
    plan({ workers: 2, memory_mb: 1024, canShareMemory: false }, LONG_PROOF),
    [1, 2],
  );
  assert.deepEqual(plan({ workers: 4, memory_mb: 1024, storage_mb: 400 }, LONG_PROOF), [4, 1]);
});

test("each further worker takes under 30 MiB, whichever table they share", () => {
  for (const size of SIZES) {
    const [two, eight] = [2, 8].map((workers) =>
      planResources([size], [], { workers, memory_mb: 2048, canShareMemory: true }),
    );
    assert.ok(eight.deepTable === size && eight.workers === 8);
    assert.ok((eight.memory_mb - two.memory_mb) / 6 < 30);
  }
});

test("workers keep all their tables when a time limit leaves no room to build first", () => {
  const limits = { workers: 2, memory_mb: 1024 };
  assert.deepEqual(plan(limits, { ...TYPICAL_PROOF, time_ms: 1000 }), [2, -1]);
  assert.deepEqual(plan(limits, { ...TYPICAL_PROOF, time_ms: 10_000 }), [2, 1]);
});

test("workers with cubes of their own are lean if the table is ready early in the first cube", () => {
  const limits = { workers: 2, memory_mb: 512, canShareMemory: true };
  const hurried = planResources(SIZES, [], limits, { cube_ms: 1000 });
  assert.deepEqual([hurried.isLean, hurried.worker_mb], [false, hurried.deepTable.memory_mb]);
  const patient = planResources(SIZES, [], limits, { cube_ms: 60_000 });
  assert.deepEqual([patient.isLean, patient.worker_mb], [true, patient.deepTable.lean_memory_mb]);
  assert.deepEqual(plan({ workers: 8 }, { cube_ms: 1000 }), [8, -1]);
  assert.deepEqual(plan({ workers: 8 }, { cube_ms: 60_000 }), [8, 1]);
});

test("a saved table is replaced only if there is both the time and the work to repay that", () => {
  const limits = { workers: 2, memory_mb: 1024 };
  assert.deepEqual(plan(limits, TYPICAL_PROOF, [1]), [2, 1]);
  assert.deepEqual(plan(limits, { time_ms: 20_000 }, [1]), [2, 1]);
  assert.deepEqual(plan(limits, LONG_PROOF, [1]), [2, 2]);
  // A smaller table would be built sooner than the largest is loaded.
  assert.deepEqual(plan({ workers: 8, memory_mb: 2048 }, { proof_ms: 40_000 }, [3]), [8, 3]);
  // The saved table does not fit. A brief search must not trade it for the start of a smaller one.
  assert.deepEqual(plan({ workers: 1, memory_mb: 256 }, { time_ms: 5000 }, [2]), [1, -1]);
  assert.deepEqual(plan({ workers: 1, memory_mb: 256 }, {}, [2]), [1, 1]);
});

test("a table that fails its check is deleted from storage, and opened afresh", () => {
  const [deepTableMemory, deleted] = [new DeepTableMemory(), []];
  const storage = { get: async () => {}, delete: async (name) => deleted.push(name) };
  new WorkerTables({ deepTableMemory }, storage);
  deepTableMemory.open(TINY);
  deepTableMemory.source.open(TINY).table.put(0, WORDS);
  assert.equal(deepTableMemory.blocksDone(), 1);
  deepTableMemory.discard();
  deepTableMemory.open(TINY);
  assert.deepEqual([deleted, deepTableMemory.blocksDone()], [[tableName(TINY)], 0]);
});

test("a batch of any length is read word for word", () => {
  const memory = new DeepTableMemory();
  memory.open(TINY);
  memory.put(1, WORDS);
  for (const length of [...Array(20).keys(), 2047, 2048, 2049, 7000, 3]) {
    const offsets = Array.from({ length }, (_, at) => (5 * at) % WORDS.length);
    const indices = Uint32Array.from(offsets, (offset) => TINY.block_words + offset);
    memory.gather(indices);
    assert.deepEqual(
      [...indices],
      offsets.map((offset) => WORDS[offset]),
    );
  }
});

test("refused memory gives the next smaller table, whose build goes on from saved blocks", async (context) => {
  class Scarce extends ArrayBuffer {
    constructor(bytes) {
      super(bytes > 200 * 2 ** 20 ? Infinity : bytes);
    }
  }
  context.mock.method(globalThis, "ArrayBuffer", Scarce);
  const [saved, written] = [new Map(), []];
  let isFull = false;
  const storage = {
    get: async (table, index) => saved.get(`${tableName(table)} ${index}`),
    async set(table, index, chunk) {
      written.push(index);
      if (isFull) throw new Error("Full");
      saved.set(`${tableName(table)} ${index}`, chunk.slice());
    },
    async delete(name) {
      for (const key of saved.keys()) if (key.startsWith(name)) saved.delete(key);
    },
  };
  const deepTableMemory = new DeepTableMemory();
  const instance = await newInstance();
  instance.attach_deep_table_memory(deepTableMemory);
  const core = { call: (name, ...args) => instance[name](...args), deepTableMemory };
  const tables = new WorkerTables(core, storage);

  async function buildUntil(blocks) {
    const job = instance.start_job("prepare_cube", null, { metric: "quarter", memory_mb: 1024 });
    while (deepTableMemory.blocksDone() < blocks) {
      assert.notEqual(job.advance(0), ENDED);
      await setImmediate();
    }
    const { ready, fraction } = job.report();
    assert.ok(!ready && fraction > 0 && fraction < 1);
  }
  await buildUntil(3);
  const fitting = tableName(calls.deep_table_info(true, 1));
  assert.deepEqual([...saved.keys()], [`${fitting} 0`, `${fitting} 1`, `${fitting} 2`]);

  await tables.handle({ action: "release" });
  saved.get(`${fitting} 1`)[1000] ^= 1;
  await buildUntil(4);
  assert.deepEqual(written, [0, 1, 2, 1, 3]);

  isFull = true;
  await buildUntil(6);
  assert.deepEqual([written.length, saved.size], [6, 0]);
});
