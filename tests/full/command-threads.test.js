/** The command on several threads, and its cache of tables. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { root } from "../../scripts/shell.js";
import { RANDOM_CUBE } from "../support/hard-puzzles.js";
import { calls, loadSource } from "../support/private-calls.js";

const { decodeChunk, encodeChunk, tableName } = await loadSource("www/runtime/table-format.ts");

const folder = mkdtempSync(join(tmpdir(), "fewest-threads-"));
after(() => rmSync(folder, { recursive: true }));

function fewest(args, input = "", XDG_CACHE_HOME = folder) {
  const options = { input, encoding: "utf8", env: { ...process.env, XDG_CACHE_HOME } };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(root, "bin/fewest.js"), ...args],
    options,
  );
  return { status, stdout, stderr };
}

test("--each answers in order on any number of threads, whatever the cache does", () => {
  const blocked = join(folder, "a file");
  writeFileSync(blocked, "");
  const cubes = "R U F' L2 D B R2 U' F D2 L\nR\nQ\nU2 F\n";
  const deals = "2H 3H AS / 2S 3S AH / 2D 3D AD / 2C AC 3C\nnone\n";
  for (const [args, input] of [
    [["cube", "--each", "--max-length", "20", "--algorithm", "auto"], cubes],
    [["gap", "--each"], deals],
  ]) {
    const limit = ["--time-ms", "Infinity"];
    const alone = fewest([...args, ...limit, "--max-nodes", "1e15"], input);
    assert.equal(alone.status, 2);
    assert.deepEqual(fewest([...args, ...limit, "--threads", "3"], input, blocked), alone);
  }
});

test("bad counts of threads and bad options are refused, also on threads", () => {
  for (const count of ["0", "1.5", "many", "", "1000"])
    assert.match(
      fewest(["cube", "R", "--threads", count]).stderr,
      /--threads takes a whole number/,
    );
  for (const each of [[], ["--each"]]) {
    const { status, stderr } = fewest(["cube", "R", "U", "--threads=2", "--memory-mb=1", ...each]);
    assert.deepEqual([status, /memory_mb/.test(stderr)], [2, true]);
  }
});

test("memory that is too little for every thread runs fewer threads", () => {
  for (const [args, input] of [
    [["cube", "--memory-mb=16", "--method=cfop"], "Q\nR U\nF D\n"],
    [["gap", "--memory-mb=1"], "0 12 / 22 0 / 32 0 / 42 0\n".repeat(2)],
  ]) {
    const each = [...args, "--each", "--time-ms=Infinity"];
    const several = fewest([...each, "--threads=2"], input);
    assert.match(several.stdout, /\/\/ \d+ move/);
    assert.deepEqual(several, fewest(each, input));
  }
});

/** Writes a table's chunks into a cache folder, and returns the folder that holds all tables. */
function plant(cache, name, chunks) {
  const tables = join(cache, "fewest/tables");
  mkdirSync(join(tables, name), { recursive: true });
  for (const [block, chunk] of chunks.entries())
    writeFileSync(join(tables, name, `${block}`), chunk);
  return tables;
}

const COSET_TABLE = calls.full_coset_table_layout({});
const proofOn = (threads) => [
  "cube",
  RANDOM_CUBE,
  `--threads=${threads}`,
  "--time-ms=Infinity",
  "--max-length=16",
];

test("a proof says once where it saves a table, deletes old ones and mends a damaged one", () => {
  const tables = plant(folder, "deep-10008", ["From another release"]);
  const first = fewest(proofOn(1));
  assert.match(first.stdout, /^No solution that short: at least 17 moves/);
  assert.equal(
    first.stderr,
    `fewest: Saving a coset table of 41 MiB in ${tables}. See fewest cache.\n`,
  );
  const name = tableName(COSET_TABLE);
  assert.deepEqual(readdirSync(tables), [name]);

  const firstBlock = () => decodeChunk(COSET_TABLE, 0, readFileSync(join(tables, name, "0")));
  const sound = firstBlock();
  assert.ok(sound);
  // Its own checksum is right. If it were believed, many cubes would seem far from solved.
  plant(folder, name, [
    encodeChunk(
      COSET_TABLE,
      0,
      sound.map(() => -1),
    ),
  ]);
  assert.deepEqual(fewest(proofOn(1)), { ...first, stderr: "" });
  assert.deepEqual(firstBlock(), sound);
});

test("threads share and save one deep table, and delete it if its counts are wrong", () => {
  const [cache, table] = [join(folder, "shared"), calls.deep_table_info(false, 0)];
  const tables = plant(cache, "deep-20008", ["From the last release"]);
  const first = fewest(proofOn(2), "", cache);
  assert.match(first.stdout, /^No solution that short: at least 17 moves/);
  assert.match(first.stderr, /^fewest: Saving a deep table of 81 MiB/);
  const name = tableName(table);
  assert.deepEqual(
    [readdirSync(tables), readdirSync(join(tables, name)).length],
    [[name], table.blocks],
  );

  // Its own checksum is right. If it were believed, many cubes would seem far from solved.
  const wrong = encodeChunk(table, 0, new Uint32Array(table.block_words).fill(-1));
  plant(cache, name, [wrong]);
  assert.equal(fewest(proofOn(2), "", cache).stdout, first.stdout);
  assert.ok(!existsSync(join(tables, name)));
});

test("fewest cache lists the tables, and --clear deletes them and nothing else", () => {
  const cache = join(folder, "listed");
  const run = (...args) => fewest(["cache", ...args], "", cache);
  assert.match(run().stdout, /^No tables are saved in .*listed/);
  const tables = plant(cache, tableName(calls.deep_table_info(true, 2)), Array(21).fill(""));
  plant(cache, "half", [""]);
  writeFileSync(join(cache, "fewest/other"), "");
  assert.match(run().stdout, /^ +81 MiB {2}deep table, quarter-turn metric, 12% built\n81 MiB in /);
  const { folder: named, tables: listed } = JSON.parse(run("--json").stdout);
  assert.deepEqual([named, listed.map(({ fraction }) => fraction)], [tables, [0.125]]);

  assert.deepEqual([run("everything").status, fewest(["cube", "R", "--clear"]).status], [2, 2]);
  assert.match(run("--clear").stdout, /^Deleted 81 MiB/);
  assert.deepEqual([readdirSync(tables), existsSync(join(cache, "fewest/other"))], [[], true]);
});
