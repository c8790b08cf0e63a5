/** What guided play says of a move or a slip is checked against what happens to the cube. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { open, state } from "../support/state.js";

const { scene } = await open({ cube: "" });
const replay = (moves) => state.cubeModel.replay(scene.board, moves);
const say = state.sayIn("en");

/** Stickers on the front (18 to 26) and on the top (0 to 8), one for each layer about an axis. */
const [COLUMNS, ROWS, DEPTHS] = [
  [21, 22, 23],
  [19, 22, 25],
  [7, 4, 1],
];

/** For each name: the stickers to watch, and which of them are in the named layers. */
const LAYERS = {
  "left column": [COLUMNS, "100"],
  "middle column": [COLUMNS, "010"],
  "right column": [COLUMNS, "001"],
  "two left layers": [COLUMNS, "110"],
  "two right layers": [COLUMNS, "011"],
  "top row": [ROWS, "100"],
  "middle row": [ROWS, "010"],
  "bottom row": [ROWS, "001"],
  "two top layers": [ROWS, "110"],
  "two bottom layers": [ROWS, "011"],
  "front face": [DEPTHS, "100"],
  "layer behind the front": [DEPTHS, "010"],
  "back face": [DEPTHS, "001"],
  "two front layers": [DEPTHS, "110"],
  "two back layers": [DEPTHS, "011"],
};

const DIRECTIONS = {
  "top to the left": [DEPTHS, "L"],
  "top to the right": [DEPTHS, "R"],
  "to the left": [ROWS, "L"],
  "to the right": [ROWS, "R"],
  " up": [COLUMNS, "U"],
  " down": [COLUMNS, "D"],
};

const namedIn = (words, table) => table[Object.keys(table).find((name) => words.includes(name))];

test("the words for each of the 54 moves say which layers turn, and where they go", () => {
  const names = [..."URFDLBurfdlbMESxyz"].flatMap((name) => [name, `${name}'`, `${name}2`]);
  const inChinese = new Set();
  for (const name of names) {
    const { boards, moves } = replay(name);
    const words = state.plainMove(moves[0], say);
    const [directed, target] = namedIn(words, DIRECTIONS) ?? [];
    const [watched, turning] = words.includes("whole cube")
      ? [directed, "111"]
      : namedIn(words, LAYERS);
    const [home, opposite] = watched === DEPTHS ? "UD" : "FB";
    const destination = /half turn|twice/.test(words) ? opposite : target;
    assert.deepEqual(
      watched.map((sticker) => "URFDLB"[Math.floor(boards[1].homes.indexOf(sticker) / 9)]),
      [...turning].map((turns) => (turns === "1" ? destination : home)),
      `${name}: ${words}`,
    );
    assert.equal(directed ?? watched, watched);
    inChinese.add(state.plainMove(moves[0], state.sayIn("zh")));
  }
  assert.equal(inChinese.size, names.length);
});

test("each kind of slip has its own words", () => {
  const cases = [
    ["R", "R'", /^At move 9 the right face went the other way\.$/],
    ["L'", "L' L'", /^At move 9 the left face went twice as far\.$/],
    ["F2", "F'", /^At move 9 the front face went a quarter turn, not a half\.$/],
    ["M", "", /^Move 9, of the middle column, was left out\.$/],
    ["U", "u", /^At move 9 you turned the two top layers, not the top face\.$/],
    ["y", "x y", /^At move 9 the whole cube was turned another way\.$/],
    ["R2", "x y R2", /^Before move 9 the whole cube turned[^.]*\.$/],
    ["R", "y R'", /^Before move 9 [^.]*\. At move 9 the right face went the other way\.$/],
  ];
  for (const [meant, made, expected] of cases) {
    const sentences = state.plainSlip(9, replay(meant).moves[0], replay(made).moves, say);
    assert.match(sentences.join(" "), expected);
  }
});
