/** `find_slip`, against a brute force that has its own model of the cube. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import init, { find_slip, read_cube, shuffle_cube, solve_cube } from "fewest";
import * as inWorker from "fewest/async";
import { root } from "../../scripts/shell.js";
import { randomNumbers } from "../support/random.js";

await init();

const FACES = "URFDLB";

/** For each face, where the sticker at a row and a column lies. The cube reaches from -3 to 3. */
const POINTS = [
  (row, column) => [column, 3, row],
  (row, column) => [3, -row, -column],
  (row, column) => [column, -row, 3],
  (row, column) => [column, -3, -row],
  (row, column) => [-3, -row, column],
  (row, column) => [-column, -row, -3],
].flatMap((place) => [-2, 0, 2].flatMap((row) => [-2, 0, 2].map((column) => place(row, column))));

/** For each letter: its axis, its direction about that, and the layers that turn. */
const LETTERS = Object.fromEntries(
  ["RLMx", "UDEy", "FBSz"].flatMap(([near, far, slice, whole], axis) => [
    [near, [axis, 1, [1]]],
    [far, [axis, -1, [-1]]],
    [near.toLowerCase(), [axis, 1, [0, 1]]],
    [far.toLowerCase(), [axis, -1, [-1, 0]]],
    [slice, [axis, slice === "S" ? 1 : -1, [0]]],
    [whole, [axis, 1, [-1, 0, 1]]],
  ]),
);

/** For each place, the place from which a move brings its sticker. */
function sourcesOf(move) {
  const [axis, direction, layers] = LETTERS[move[0]];
  const quarters = (4 + direction * { "": 1, 2: 2, "'": 3 }[move.slice(1)]) % 4;
  const [one, other] = [(axis + 1) % 3, (axis + 2) % 3];
  return POINTS.map((point) => {
    const from = [...point];
    if (layers.includes(Math.sign(point[axis]))) {
      for (let n = 0; n < quarters; n++) [from[one], from[other]] = [-from[other], from[one]];
    }
    return POINTS.findIndex((each) => String(each) === String(from.map((value) => value + 0)));
  });
}

const turnsOf = (letters) => [...letters].flatMap((letter) => [letter, `${letter}'`, `${letter}2`]);
const SOURCES = Object.fromEntries(
  turnsOf(Object.keys(LETTERS)).map((move) => [move, sourcesOf(move)]),
);
const TURNS = turnsOf("URFDLBurfdlbMES");
const HOLDS = [[], ["x"], ["x2"], ["x'"], ["z"], ["z'"]].flatMap((tilt) =>
  [[], ["y"], ["y2"], ["y'"]].map((spin) => [...tilt, ...spin]),
);

const after = (cube, moves) =>
  moves.reduce((stickers, move) => SOURCES[move].map((from) => stickers[from]), [...cube]).join("");

/** Names each sticker by the face whose centre has its symbol. */
function byCentres(cube) {
  const centres = [...FACES].map((_, face) => cube[9 * face + 4]);
  return cube.replace(/[^?]/g, (symbol) => FACES[centres.indexOf(symbol)]);
}

const showing = (cube, faces) =>
  cube.replace(/./g, (symbol, at) =>
    at % 9 === 4 || faces.includes(FACES[Math.floor(at / 9)]) ? symbol : "?",
  );

const fits = (cube, seen) => [...seen].every((symbol, at) => symbol === "?" || symbol === cube[at]);

/** Every way to make the moves with at most `count` slips. */
function* performances(moves, count, mayRotate = true) {
  if (count === 0 || moves.length === 0) return yield moves;
  const [move, ...rest] = moves;
  for (const tail of performances(rest, count)) yield [move, ...tail];
  for (const head of [[], [move, move], ...TURNS.map((turn) => [turn])]) {
    for (const tail of performances(rest, count - 1)) yield [...head, ...tail];
  }
  for (const hold of mayRotate ? HOLDS.slice(1) : []) {
    for (const tail of performances(moves, count - 1, false)) yield [...hold, ...tail];
  }
}

const withSlips = (moves, slips) =>
  moves.flatMap((move, at) => slips.find(({ index }) => index === at)?.made ?? [move]);

/** Shows the front, and then each face that is asked for. */
function interview(cube, moves, actual) {
  for (let faces = "F"; ; ) {
    const result = find_slip(cube, moves, showing(actual, faces));
    if (result.status !== "ambiguous") return { ...result, faces };
    assert.deepEqual([result.position, result.slips], [null, []]);
    assert.ok(!faces.includes(result.look_at));
    faces += result.look_at;
  }
}

const SOLUTION = "R U2 F' L D2 B R' U F2 D' L2 B' U' R2 F D B2 L' U".split(" ");
const undone = (moves) =>
  moves.toReversed().map((move) => ({ "": `${move}'`, 2: move, "'": move[0] })[move.slice(1)]);
const SCRAMBLE = undone(SOLUTION).join(" ");
const { position: START, colours: COLOURS } = read_cube(SCRAMBLE);

test("the model of these tests turns a cube as the reader does", () => {
  for (const move of Object.keys(SOURCES))
    assert.equal(after(COLOURS, [move]), read_cube(`${SCRAMBLE} ${move}`).colours, move);
});

test("it agrees with a brute force on which cubes are within two slips", () => {
  const random = randomNumbers(1);
  const moves = ["r", "U2", "F'"];
  const reached = (count) =>
    new Set([...performances(moves, count)].map((made) => byCentres(after(START, made))));
  const [withinOne, withinTwo] = [reached(1), reached(2)];
  const holdsOf = (cube) => HOLDS.map((hold) => byCentres(after(cube, hold)));
  const singles = [...withinOne].flatMap(holdsOf);
  const pairs = [...withinTwo];
  const statuses = new Set();
  for (let trial = 0; trial < 150; trial++) {
    const extra = random() < 0.5 ? [] : [random.pick(TURNS)];
    const cube = random.pick(holdsOf(after(random.pick(trial % 3 ? pairs : singles), extra)));
    const isWithinTwo = holdsOf(cube).some((each) => withinTwo.has(each));
    const whole = find_slip(START, moves, cube);
    assert.deepEqual(
      [whole.status, whole.position],
      isWithinTwo ? ["found", cube] : ["no_match", null],
    );

    const seen = showing(cube, random.shuffled([...FACES]).slice(0, 1 + (trial % 2)));
    const { status, position, slips } = find_slip(START, moves, seen);
    statuses.add(status);
    if (isWithinTwo) assert.notEqual(status, "no_match");
    if (status !== "found") continue;
    assert.ok(fits(position, seen));
    assert.ok(holdsOf(after(START, withSlips(moves, slips))).includes(position));
    assert.deepEqual(
      singles.filter((other) => other !== position && fits(other, seen)),
      [],
    );
  }
  assert.deepEqual([...statuses].sort(), ["ambiguous", "found", "no_match"]);
});

test("every single slip in a short solution leads to the right cube, and replays to it", () => {
  const moves = SOLUTION.slice(-4);
  const cube = after(COLOURS, SOLUTION.slice(0, -4));
  for (const made of performances(moves, 1)) {
    const actual = after(cube, made);
    const { position, slips } = interview(cube, moves, actual);
    assert.equal(position, byCentres(actual), made.join(" "));
    assert.ok(slips.length <= 1);
    const replayed = after(cube, withSlips(moves, slips));
    assert.ok(HOLDS.some((hold) => byCentres(after(replayed, hold)) === position));
  }
});

test("each kind of slip is named, from two faces", () => {
  const cases = [
    [],
    [{ index: 8, meant: "F2", made: ["F"] }],
    [{ index: 0, meant: "R", made: ["R", "R"] }],
    [{ index: 11, meant: "B'", made: [] }],
    [{ index: 6, meant: "R'", made: ["y", "R'"] }],
    [{ index: 6, meant: "R'", made: ["y", "R"] }],
    [
      { index: 3, meant: "L", made: ["D'"] },
      { index: 14, meant: "F", made: ["F'"] },
    ],
  ];
  for (const slips of cases) {
    const actual = after(COLOURS, withSlips(SOLUTION, slips));
    const result = interview(SCRAMBLE, SOLUTION.join(" "), actual);
    assert.deepEqual([result.slips, result.position], [slips, byCentres(actual)]);
    assert.ok(result.faces.length <= 2, `${JSON.stringify(slips)} took ${result.faces}`);
  }
});

test("the cube may be shown in any hold and any symbols", () => {
  const slips = [{ index: 9, meant: "D'", made: ["x", "D'"] }];
  const actual = after(COLOURS, withSlips(SOLUTION, slips));
  const inDigits = (cube) => cube.replace(/./g, (colour) => "WYGBRO".indexOf(colour) + 1);
  for (const hold of HOLDS) {
    const held = after(actual, hold);
    for (const shown of [held, byCentres(held), inDigits(held)]) {
      const result = interview(START, SOLUTION, shown);
      assert.equal(result.position, byCentres(held));
      // Without colours, a hold may be told as a rotation just before the last move.
      if (shown === held) assert.deepEqual(result.slips, slips);
      else assert.deepEqual(result.slips[0], slips[0]);
    }
  }
});

test("two slips are found in a lesson, with its rotations", () => {
  const random = randomNumbers(2);
  for (const method of ["layers", "cfop"]) {
    const { position: cube } = shuffle_cube({ seed: 5 });
    const { moves } = solve_cube(cube, { method });
    const slips = [0.3, 0.8].map((part) => ({
      index: Math.floor(part * moves.length),
      made: [random.pick(turnsOf(FACES))],
    }));
    const actual = after(cube, withSlips(moves, slips));
    const result = interview(cube, moves, actual);
    assert.equal(result.position, byCentres(actual));
    assert.equal(byCentres(after(cube, withSlips(moves, result.slips))), result.position);
  }
});

test("a cube after many slips is not found, and no stickers at all are ambiguous", () => {
  for (let seed = 0; seed < 20; seed++)
    assert.equal(interview(START, SOLUTION, shuffle_cube({ seed }).position).status, "no_match");
  assert.equal(find_slip(START, SOLUTION, showing(START, "")).status, "ambiguous");
});

const SEEN = showing(after(COLOURS, SOLUTION.with(6, "R")), "FB");

test("a limit that is met gives unknown, also in a worker", async () => {
  const { status, stopped_by, stats } = find_slip(START, SOLUTION, SEEN, { max_nodes: 100 });
  assert.deepEqual([status, stopped_by, stats.nodes], ["unknown", "nodes", 100]);
  const { slips } = await inWorker.find_slip(START, SOLUTION, SEEN);
  assert.deepEqual(slips, [{ index: 6, meant: "R'", made: ["R"] }]);
  const long = Array(50).fill(SOLUTION).flat();
  const aborted = await inWorker.find_slip(START, long, SEEN, { signal: AbortSignal.abort() });
  assert.deepEqual([aborted.status, aborted.stopped_by], ["unknown", "caller"]);
});

test("bad input names its argument and its place", () => {
  const withSticker = (at, symbol) => [...SEEN].with(at, symbol).join("");
  const cases = [
    [["R Q", SOLUTION, SEEN], "unknown_move", "cube"],
    [[START, "R Q", SEEN], "unknown_move", "moves"],
    [[START, SOLUTION, SEEN.slice(1)], "sticker_count", "seen"],
    [[START, SOLUTION, withSticker(4, "?")], "unpainted_centre", "seen"],
    [[START, SOLUTION, withSticker(4, "G")], "duplicate_centre", "seen"],
    [[START, SOLUTION, withSticker(0, "Q")], "conflicting_stickers", "seen"],
    [[START, SOLUTION, 5], "bad_argument", "seen"],
    [[START, "(R U)501", SEEN], "too_many_moves"],
    [[START, SOLUTION, SEEN, { memory_mb: 1 }], "bad_option"],
    [[START, SOLUTION, SEEN, { timeMs: 1 }], "unknown_option"],
  ];
  for (const [args, code, argument] of cases) {
    assert.throws(
      () => find_slip(...args),
      (error) => {
        assert.deepEqual([error.code, error.details.argument], [code, argument]);
        return true;
      },
    );
  }
});

test("the command gives the same result, and says when a limit was met", () => {
  const args = [
    join(root, "bin/fewest.js"),
    "slip",
    SCRAMBLE,
    "--moves",
    SOLUTION.join(" "),
    "--seen",
    SEEN,
  ];
  const printed = JSON.parse(execFileSync(process.execPath, [...args, "--json"]));
  assert.deepEqual(
    { ...printed, stats: null },
    { ...find_slip(SCRAMBLE, SOLUTION, SEEN), stats: null },
  );
  assert.equal(spawnSync(process.execPath, [...args, "--max-nodes", "1"]).status, 1);
  assert.equal(spawnSync(process.execPath, args.slice(0, -2)).status, 2);
});
