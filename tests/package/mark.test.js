/** `fewest mark`, on hand-in files that are honest, forged, hostile and damaged. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import init, { cube_pieces, solve_cube, solve_gap } from "fewest";
import { root } from "../../scripts/shell.js";
import { useCommand } from "../support/command.js";
import { KORF_HEURISTIC } from "../support/heuristics.js";

await init();
const { folder, fewest } = useCommand();

const CUBE = "R L' F2 R' F";
const DEAL = "23 33 41 / 42 31 12 / 32 22 21 / 11 43 13";
const CUBE_TASK = { puzzle: "cube", exercise: "heuristic", puzzles: CUBE, nodes: "80" };
const GAP_TASK = { puzzle: "gap", exercise: "heuristic", layout: DEAL };
const HAND_TASK = { puzzle: "cube", exercise: "shortest", cube: "U R2" };

const handIn = (task, work) => JSON.stringify({ format: "fewest hand-in 1", task, ...work });

/** Writes files into a new folder of this name. */
function save(name, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name, file)), { recursive: true });
    writeFileSync(join(folder, name, file), content);
  }
  return name;
}

function rowsOf(csv) {
  const [header, ...rows] = csv
    .replace(/^\ufeff/, "")
    .trimEnd()
    .split("\n")
    .map((line) =>
      [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,"]*)),/gy)].map(
        ([, quoted, plain]) => plain ?? quoted.replaceAll('""', '"'),
      ),
    );
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

/** Marks one file for each `[content, result, reason]`, and checks its row. */
function assertMarks(name, expected, ...flags) {
  const files = Object.fromEntries(expected.map(([content], at) => [`${at}.json`, content]));
  const { status, stdout, stderr } = fewest(["mark", save(name, files), ...flags]);
  assert.equal(status, 0, stderr);
  const rows = rowsOf(stdout);
  assert.equal(rows.length, expected.length);
  for (const [at, [, result, reason = /^$/]] of expected.entries()) {
    assert.equal(rows[at].result, result, JSON.stringify(rows[at]));
    assert.match(rows[at].reason, reason);
  }
  return rows;
}

test("code is run again, with the counts of the library, whatever the file claims", () => {
  const claim = { passed: true, result: "passed", nodes: 1 };
  const gapCode = (code) => handIn(GAP_TASK, { code, ...claim });
  const [good] = assertMarks("code", [
    [handIn(CUBE_TASK, { code: KORF_HEURISTIC, ...claim }), "passed"],
    [
      handIn({ ...GAP_TASK, nodes: "2" }, { code: "const h = () => 0", ...claim }),
      "failed",
      /not under 2/,
    ],
    [gapCode("const h = (p) => 9 * gap_cards(p).length"), "failed", /overestimates/],
    [
      gapCode(
        "console.log(performance.now()); const down = (n) => n && down(n - 1); down(5000); let h = () => 0",
      ),
      "passed",
    ],
    [gapCode("function h() {\n  return 1 +;\n}"), "failed", /^Line 2: SyntaxError/],
    [gapCode("\n\nconst h = () => null.x;"), "failed", /^Line 3: TypeError/],
    [gapCode("const h = () => h() + 1;"), "failed", /stack overflow/],
    [gapCode("function h() {}"), "failed", /heuristic .*undefined/],
    [gapCode("const g = 0;"), "failed", /function named h/],
    [
      gapCode(`const data = { map: new Map([[1, new Set([[2]])]]), bytes: Uint8Array.of(3) };
        data.self = data;
        const copy = structuredClone(data);
        data.bytes[0] = [...data.map.get(1)][0][0] = 0;
        if (copy.self !== copy || copy.bytes[0] !== 3 || [...copy.map.get(1)][0][0] !== 2) throw 1;
        const h = (p) => structuredClone(gap_cards(p)).length - gap_cards(p).length;`),
      "passed",
    ],
    [gapCode("const h = (p) => 0 * new TextEncoder().encode(p)[0];"), "unknown", /TextEncoder/],
  ]);
  const heuristic = new Function("cube_pieces", `${KORF_HEURISTIC}; return h`)(cube_pieces);
  const { stats } = solve_cube(CUBE, { algorithm: "astar", heuristic, time_ms: Infinity });
  assert.equal(good.nodes, String(stats.nodes));
});

test("moves are played again", () => {
  const win = solve_gap(DEAL).moves.map(({ card }) => `${card.suit}${card.rank}`);
  const gapTask = { ...GAP_TASK, exercise: "shortest" };
  const [good] = assertMarks("moves", [
    [handIn(HAND_TASK, { moves: "R' R' U'" }), "passed"],
    [handIn(HAND_TASK, { moves: "R2 U U U", passed: true }), "failed", /3 moves, but 2/],
    [handIn(HAND_TASK, { moves: "R2" }), "failed", /do not reach the goal/],
    [handIn(HAND_TASK, {}), "failed", /no moves/],
    [
      handIn({ ...HAND_TASK, cube: "D", until: "cross" }, { moves: "z2" }),
      "failed",
      /as it was held/,
    ],
    [handIn(gapTask, { moves: win.join(" ") }), "passed"],
    [handIn(gapTask, { moves: win.toReversed().join(" ") }), "failed", /cannot be played/],
    [handIn({ puzzle: "cube", exercise: "bound" }, { moves: "R U R' U'" }), "passed"],
    [handIn({ puzzle: "cube", exercise: "bound" }, { moves: "R" }), "failed", /difference of 0/],
  ]);
  assert.deepEqual([good.length, good.shortest, good.task], ["2", "2", "cube shortest; cube=U R2"]);
});

test("the teacher's task replaces an easier one, also in subfolders", () => {
  save("class", {
    "mine.json": handIn(HAND_TASK, {}),
    "ada/work.json": handIn(HAND_TASK, { moves: "R2 U'" }),
    "bob/work.json": handIn({ ...HAND_TASK, cube: "U" }, { moves: "U'" }),
    ".DS_Store": "",
    "ada/desktop.ini": "",
  });
  const rows = rowsOf(fewest(["mark", "class", "--exercise", "class/mine.json"]).stdout);
  assert.deepEqual(
    rows.map(({ result }) => result),
    ["passed", "failed"],
  );
  assert.match(rows[1].reason, /made for another task: it differs in cube\./);
  const named = (...files) =>
    rowsOf(fewest(["mark", ...files, "--exercise", "class/mine.json"]).stdout).length;
  assert.deepEqual(
    [named("class/ada/work.json", "class/mine.json"), named("class/mine.json")],
    [1, 1],
  );
  assert.match(fewest(["mark", "class"]).stderr, /2 different tasks.*--exercise/);
  for (const args of [[], ["nowhere"], ["class", "--exercise", "class/.DS_Store"]])
    assert.equal(fewest(["mark", ...args]).status, 2);
});

test("a damaged file gets a row that says why, and the others are marked", () => {
  const good = handIn(HAND_TASK, { moves: "R2 U'" });
  assertMarks("damaged", [
    ["", "error", /empty/],
    [good.slice(0, -9), "error", /cut short/],
    ["null", "error", /no hand-in file/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), "error", /no hand-in file/],
    [Buffer.from("PK\x03\x04\0\0"), "error", /unpack/],
    [
      Buffer.from(handIn(HAND_TASK, { student: "José", moves: "R2 U'" }), "latin1"),
      "passed",
      /UTF-8/,
    ],
    [handIn({ ...GAP_TASK, nodes: 2 }, { code: "const h = () => 0" }), "failed", /not under 2/],
    [good.replace('"R2 U\'"', "7"), "error", /"moves"/],
    [handIn({ ...HAND_TASK, cube: "R Q" }, {}), "error", /Q/],
    [handIn({ ...HAND_TASK, exercise: "constructor" }, {}), "error", /exercise/],
    [handIn({ ...CUBE_TASK, weight: "-1" }, {}), "error", /weight/],
    [good + " ".repeat(2 ** 20), "error", /over 1 MiB/],
    [Buffer.from(`\ufeff${good}\r\n`, "utf16le"), "passed"],
  ]);
});

test("code reaches nothing of the host, and is stopped at the limits of memory and time", () => {
  const code = (text) => handIn(GAP_TASK, { code: `${text}; const h = () => 0;` });
  const writes = `.getBuiltinModule("fs").writeFileSync("escaped", "")`;
  const globals = "process require fetch std os WebAssembly".split(" ");
  assertMarks(
    "hostile",
    [
      [
        code(`throw ${JSON.stringify(globals)}.filter((name) => name in globalThis).length`),
        "failed",
        /^0$/,
      ],
      [
        code(`gap_cards.constructor("return process")()${writes}`),
        "failed",
        /process.*not defined/,
      ],
      [code("const all = []; for (;;) all.push(new Uint8Array(2 ** 20))"), "unknown", /32 MiB/],
      [code("let list = null; for (;;) list = { list }"), "unknown", /32 MiB/],
      [code(""), "passed"],
    ],
    ...["--memory-mb", "32"],
  );
  assert.equal(existsSync(join(folder, "escaped")), false);
  const endless = [code("for (;;) try { for (;;); } catch {}"), "unknown", /over 0.3 s/];
  assertMarks("endless", [endless, endless], "--time-ms", "300");
});

test("a student's text becomes no formula, and reaches no terminal raw", () => {
  const names = [
    "=1+1",
    " +1",
    "-1",
    "@SUM(A1)",
    "＝1",
    "a;=1",
    'a",=1',
    "\t=1",
    "a\r\n=1",
    "\x1b[2J\u202e",
    "王芳",
  ];
  const files = names.map((student, at) => [`${at}.json`, handIn(HAND_TASK, { student })]);
  save("names", Object.fromEntries(files));
  save(".", {
    "=file.json": handIn(GAP_TASK, { code: 'throw { name: "=A1", message: "\\x1b[2J" }' }),
  });
  const { stdout } = fewest(["mark", "names", "=file.json"]);
  assert.equal(rowsOf(stdout).length, names.length + 1);
  assert.doesNotMatch(stdout.replaceAll("\n", ","), /\p{Cc}|\u202e|[,;][\s"]*[=+\-@＝]/u);
  assert.deepEqual(
    [stdout[0], rowsOf(stdout)[10].student, rowsOf(stdout)[0].student],
    ["\ufeff", "王芳", "'=1+1"],
  );
});

test("without QuickJS, moves are marked and code gets a message that says what to install", () => {
  const copy = join(folder, "installed");
  for (const name of ["bin", "lib", "package.json"])
    cpSync(join(root, name), join(copy, name), { recursive: true });
  save("plain", {
    moves: handIn(HAND_TASK, { moves: "R2 U'" }),
    code: handIn(GAP_TASK, { code: "" }),
  });
  const mark = (file) =>
    spawnSync(
      process.execPath,
      [join(copy, "bin/fewest.js"), "mark", join(folder, "plain", file)],
      { encoding: "utf8" },
    );
  assert.equal(rowsOf(mark("moves").stdout)[0].result, "passed");
  const { status, stdout, stderr } = mark("code");
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /npm install quickjs-emscripten/);
});

test("a link in a folder is not followed", { skip: process.platform === "win32" }, () => {
  save("linked", { "ada.json": handIn(HAND_TASK, { moves: "R2 U'" }) });
  symlinkSync("ada.json", join(folder, "linked/bob.json"));
  assert.deepEqual(
    rowsOf(fewest(["mark", "linked"]).stdout).map(({ result }) => result),
    ["passed", "error"],
  );
});
