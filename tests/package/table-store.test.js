/** The large table in a browser's storage, here an IndexedDB held in memory. */

import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { promisifyRequest } from "idb-keyval";
import { loadSource, newInstance } from "../support/private-calls.js";

/** The SHA-256 of each table's chunks, in order, as version 0.1.0 saved them. */
const RELEASED = {
  half: "2e3ef22b3783fdb97699364012d9925385b210605ec229ca8ddd3c3ab5a15286",
  quarter: "aba594f0ee100a4adc9485d598006259a196b813f340ec05d53a4cb6fa25ad74",
};

const { TableStore } = await loadSource("www/runtime/table-store.ts");
const storeOf = (calls) => new TableStore({ call: (name, ...args) => calls[name](...args) });

/** The database as version 0.1.0 made it. */
const opening = indexedDB.open("fewest", 1);
opening.onupgradeneeded = () => opening.result.createObjectStore("tables");
const database = await promisifyRequest(opening);
const stored = (ask) =>
  promisifyRequest(ask(database.transaction("tables", "readwrite").objectStore("tables")));

const digest = (chunks) =>
  chunks.reduce((hash, chunk) => hash.update(chunk), createHash("sha256")).digest("hex");

function build(metric) {
  const calls = newInstance();
  const job = calls.start_job("prepare_cube", null, { metric });
  while (job.advance(Infinity) !== 2);
  const chunks = [];
  for (;;) {
    const chunk = calls.save_table_chunk({ metric }, chunks.length);
    if (!chunk) return { calls, chunks };
    chunks.push(chunk);
  }
}

async function isRestored(metric) {
  const calls = newInstance();
  await storeOf(calls).restore({ metric });
  return calls.has_large_table({ metric });
}

const tables = { half: build("half"), quarter: build("quarter") };

test("a table that version 0.1.0 saved is restored, in either metric", async () => {
  for (const [metric, { chunks }] of Object.entries(tables)) {
    assert.equal(digest(chunks), RELEASED[metric]);
    assert.equal(await isRestored(metric), false);
    for (const [index, chunk] of chunks.entries())
      await stored((store) => store.put(chunk, [metric, index]));
    assert.equal(await isRestored(metric), true);
  }
});

test("a table is saved as it always was, and is not used once part of it is lost", async () => {
  await stored((store) => store.clear());
  await storeOf(tables.half.calls).save({ metric: "half" });
  assert.deepEqual(
    await stored((store) => store.getAllKeys()),
    tables.half.chunks.map((_, index) => ["half", index]),
  );
  assert.equal(digest(await stored((store) => store.getAll())), RELEASED.half);
  await stored((store) => store.delete(["half", 5]));
  assert.equal(await isRestored("half"), false);
});

test("a full store keeps no part of the table, and loses nothing else", async (context) => {
  await stored((store) => store.clear());
  await stored((store) => store.put(new Uint8Array(1), ["quarter", 0]));
  const { put } = IDBObjectStore.prototype;
  context.mock.method(IDBObjectStore.prototype, "put", function (chunk, key) {
    if (key[1] === 3) throw new DOMException("Full", "QuotaExceededError");
    return put.call(this, chunk, key);
  });
  await storeOf(tables.half.calls).save({ metric: "half" });
  assert.deepEqual(await stored((store) => store.getAllKeys()), [["quarter", 0]]);
});

test("storage that never answers does not hold up a search", async (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  context.mock.method(IDBObjectStore.prototype, "get", () => ({}));
  const restored = isRestored("half");
  context.mock.timers.tick(60_000);
  assert.equal(await restored, false);
});
