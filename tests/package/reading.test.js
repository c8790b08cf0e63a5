import assert from "node:assert/strict";
import { test } from "node:test";
import init, { read_cube, read_gap, solve_gap } from "fewest";
import { calls, errorOf } from "../support/private-calls.js";

await init();

const SOLVED = [..."WRGYOB"].map((colour) => colour.repeat(9)).join("");
const MONTANA = "0 12 / 0 22 / 32 0 / 42 0";

test("read_gap says how it read a layout", () => {
  assert.deepEqual(read_gap("12 11 / 21 22 / 31 32 / 42 41"), {
    position: "11 12 0 / 21 0 22 / 31 0 32 / 41 42 0",
    format: "deal",
    rules: "gap",
    ranks: 2,
  });
  assert.deepEqual(read_gap(MONTANA), {
    position: MONTANA,
    format: "position",
    rules: "montana",
    ranks: 2,
  });
});

test("arrays hold numbers, names and gaps, and their errors are placed by cells", () => {
  const rows = [
    [null, 12],
    ["", "2♥"],
    ["d2", 0],
    [402, "."],
  ];
  assert.equal(read_gap(rows).position, MONTANA);
  const twice = errorOf(() =>
    read_gap([
      [12, 11],
      [21, 22],
      [31, 12],
      [42, 41],
    ]),
  );
  assert.deepEqual(twice.where, {
    cells: [
      [0, 1],
      [2, 2],
    ],
  });
  assert.deepEqual(twice.details.missing, ["32"]);
  for (const card of [12.5, -12, Number.NaN, "12 11"]) {
    assert.deepEqual(errorOf(() => read_gap(rows.with(0, [0, card]))).where, { cells: [[0, 2]] });
  }
  for (const layout of [5, null, {}, [1, 2, 3, 4], rows.with(0, [0, {}]), new Array(2 ** 30)]) {
    assert.equal(errorOf(() => read_gap(layout)).code, "bad_argument");
  }
  assert.equal(errorOf(() => read_gap(rows.slice(1))).code, "row_count");
  assert.equal(errorOf(() => read_gap([[], [], [], []])).code, "empty_layout");
});

test("read_cube gives the moves as read and the colours to draw", () => {
  const { format, colours, moves } = read_cube("[x: r]2’ M");
  assert.equal(format, "moves");
  assert.deepEqual(moves, ["x", "r'", "x'", "x", "r'", "x'", "M"]);
  assert.deepEqual(read_cube(colours.toLowerCase()), {
    position: read_cube("r2 M").position,
    format: "facelets",
    colours,
    moves: null,
  });
});

test("options are checked, and format overrides the reader's decision", () => {
  const letters = read_cube("").position;
  assert.equal(read_cube(letters, { format: "moves" }).position, read_cube("U R F D L B").position);
  assert.deepEqual(errorOf(() => read_cube("R", { format: "text" })).where, { option: "format" });
  assert.deepEqual(errorOf(() => read_gap(MONTANA, { rule: "gap" })).where, { option: "rule" });
});

test("an input past the limit is refused, as text or as bytes", () => {
  const limit = 2 ** 20;
  assert.equal(read_cube(`R${" ".repeat(limit - 1)}`).moves.length, 1);
  for (const read of [read_cube, read_gap]) {
    for (const input of [
      " ".repeat(limit + 1),
      "’".repeat(limit / 2),
      new Uint8Array(50 * limit),
    ]) {
      const { code, details } = errorOf(() => read(input));
      assert.deepEqual([code, details], ["input_too_long", { limit }]);
    }
  }
});

test("replay_cube follows every sticker through moves as written", () => {
  const { moves, boards } = calls.replay_cube(SOLVED, "Rw2' M' y");
  assert.deepEqual(moves, [
    {
      name: "Rw2'",
      face: "R",
      layers: [0, 1],
      quarters: -2,
      length: { half: 1, quarter: 2, slice: 1 },
    },
    {
      name: "M'",
      face: "L",
      layers: [1, 1],
      quarters: -1,
      length: { half: 2, quarter: 2, slice: 1 },
    },
    {
      name: "y",
      face: "U",
      layers: [0, 2],
      quarters: 1,
      length: { half: 0, quarter: 0, slice: 0 },
    },
  ]);
  assert.deepEqual(
    boards.map((board) => board.solved),
    [true, false, false, false],
  );
  for (const [step, { colours, position, homes }] of boards.entries()) {
    const read = read_cube(
      moves
        .slice(0, step)
        .map((move) => move.name)
        .join(" "),
    );
    assert.deepEqual([colours, position], [read.colours, read.position]);
    assert.equal(homes.map((home) => SOLVED[home]).join(""), colours);
  }
  assert.deepEqual(calls.replay_cube(SOLVED, "R3").moves[0].length, {
    half: 1,
    quarter: 1,
    slice: 1,
  });
  assert.equal(calls.replay_cube(SOLVED, "x").boards[1].solved, true);
  assert.equal(errorOf(() => calls.replay_cube(SOLVED, "(R)10001")).code, "too_many_moves");
  assert.equal(errorOf(() => calls.replay_cube("WWW", "R")).code, "bad_argument");
});

test("replay_gap takes the solver's moves or their text", () => {
  const { moves } = solve_gap(MONTANA);
  const replay = calls.replay_gap(MONTANA, moves);
  assert.deepEqual(calls.replay_gap(MONTANA, calls.write_gap_moves(MONTANA, moves)), replay);
  assert.deepEqual(replay.moves, moves);
  assert.deepEqual(
    replay.positions.map((position) => calls.gap_board(position).won),
    [false, true],
  );
  const { rows, legal, dead, runs } = calls.gap_board(MONTANA, { rules: "montana" });
  assert.deepEqual(rows[0], [null, null, { suit: 1, rank: 2 }]);
  assert.deepEqual(
    [legal.length, dead, runs],
    [
      8,
      [
        [2, 2],
        [3, 2],
      ],
      [0, 0, 1, 1],
    ],
  );
  for (const wrong of [moves[0], null, { from: [9, 9], to: [0, 1] }]) {
    const { code, details } = errorOf(() => calls.replay_gap(MONTANA, [moves[0], wrong]));
    assert.deepEqual([code, details.number], ["illegal_move", 2]);
  }
});

test("inspect_stickers counts, completes and repairs an entry", () => {
  const { colours, position } = read_cube("R U F2 D B L2 U R");
  assert.deepEqual(calls.inspect_stickers(`?${colours.slice(1)}`), {
    left: { W: 0, R: 0, G: 0, Y: 0, O: 0, B: 0, [colours[0]]: 1 },
    forced: colours,
    position,
    error: null,
    repairs: [],
    recolourings: [],
  });
  const upsideDown = [...colours.slice(0, 9)].reverse().join("") + colours.slice(9);
  const { error, repairs } = calls.inspect_stickers(upsideDown);
  assert.deepEqual([error.code, error.where.stickers.length], ["no_such_piece", 3]);
  assert.deepEqual(repairs, [{ faces: [{ face: "U", quarters: 2 }], colours }]);
});
