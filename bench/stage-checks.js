/** What each goal and each stage of a method promises, checked on stickers. The tests use it too. */

import assert from "node:assert/strict";
import { read_cube, solve_cube } from "fewest";

const FACES = "URFDLB";
/** Each piece's stickers, the one that defines its orientation first. */
const PIECES = Object.fromEntries(
  `URF 8 9 20, UFL 6 18 38, ULB 0 36 47, UBR 2 45 11, DFR 29 26 15, DLF 27 44 24, DBL 33 53 42,
   DRB 35 17 51, UR 5 10, UF 7 19, UL 3 37, UB 1 46, DR 32 16, DF 28 25, DL 30 43, DB 34 52,
   FR 23 12, FL 21 41, BL 50 39, BR 48 14`
    .split(",")
    .map((piece) => piece.trim().split(" "))
    .map(([name = "", ...stickers]) => [name, stickers.map(Number)]),
);
const NAMES = Object.keys(PIECES);
const EDGES = NAMES.filter((name) => name.length === 2);
const CROSS = ["DF", "DR", "DB", "DL"];
const SLOTS = [
  ["DFR", "FR"],
  ["DLF", "FL"],
  ["DBL", "BL"],
  ["DRB", "BR"],
];

/** @type {(position: string, name: string) => string} */
const shown = (position, name) => (PIECES[name] ?? []).map((at) => position[at]).join("");
/** @type {(position: string, names: string[]) => boolean} */
const areSolved = (position, names) => names.every((name) => shown(position, name) === name);

/** @typedef {(position: string) => boolean} Test */
/** @type {(names: string) => Test} */
const pieces = (names) => (position) => areSolved(position, names.split(" "));
/** @type {(test: Test, other: Test) => Test} */
const both = (test, other) => (position) => test(position) && other(position);
/** @type {Test} */
const f2l = (position) => areSolved(position, [...CROSS, ...SLOTS.flat()]);
/** @type {Test} */
const eo = (position) => EDGES.every((name) => EDGES.includes(shown(position, name)));
const oll = both(f2l, (position) => position.startsWith("U".repeat(9)));
const dr = both(eo, (position) => /^[UD]{9}.{18}[UD]{9}/.test(position));
/** @type {Test} */
const solved = (position) => areSolved(position, NAMES);

/** @type {Record<string, Test>} */
export const GOALS = {
  cross: pieces("DF DR DB DL"),
  xcross: pieces("DF DR DB DL FR DFR"),
  f2l,
  oll,
  eo,
  eoline: both(eo, pieces("DF DB")),
  dr,
  htr: (position) =>
    solve_cube(position, { allow: "U2 D2 R2 L2 F2 B2", time_ms: Infinity }).status === "solved",
  "2x2x2": pieces("DBL DB DL BL"),
  "2x2x3": pieces("DBL DB DL BL DLF DF FL"),
  "1x2x3": pieces("DBL DLF DL FL BL"),
  corners: pieces("URF UFL ULB UBR DFR DLF DBL DRB"),
  solved,
};

/** @type {(groups: string[][], earlier: string[]) => (position: string, count: number) => boolean} */
const someOf = (groups, earlier) => (position, count) =>
  areSolved(position, earlier) &&
  groups.filter((group) => areSolved(position, group)).length >= count;
const CORNERS = SLOTS.map((slot) => slot.slice(0, 1));

/**
 * `count` says how many stages of that name are done.
 * @type {Record<string, (position: string, count: number) => boolean>}
 */
const STAGES = {
  ...GOALS,
  hold: () => true,
  cross_edge: someOf(
    CROSS.map((edge) => [edge]),
    [],
  ),
  first_corner: someOf(CORNERS, CROSS),
  middle_edge: someOf(SLOTS, [...CROSS, ...CORNERS.flat()]),
  top_cross: both(f2l, eo),
  top_face: oll,
  top_corners: both(oll, pieces("URF UFL ULB UBR")),
  top_edges: solved,
  pair: someOf(SLOTS, CROSS),
  pll: solved,
};

/** @type {Record<string, RegExp>} */
const TURNS = { hold: /^[xyz]/, dr: /^([UDRL].?|.2)$/, htr: /^([UD].?|.2)$/, solved: /^.2$/ };

/**
 * The stickers after some moves, each named by the centre of its colour.
 * @param {string[]} scramble
 * @param {string[]} moves
 */
export const positionAfter = (scramble, moves) =>
  read_cube([...scramble, ...moves].join(" "), { format: "moves" }).position;

/**
 * Throws unless every stage keeps its promise and names the right pieces.
 * @param {string[]} scramble
 * @param {import("fewest").CubeResult} result
 */
export function checkStages(scramble, { moves, length, stages = [] }) {
  const start = positionAfter(scramble, []);
  /** @type {string[]} */
  const played = [];
  for (const [index, { name, pieces, stickers, ...stage }] of stages.entries()) {
    played.push(...stage.moves);
    const position = positionAfter(scramble, played);
    const count = stages.slice(0, index + 1).filter((other) => other.name === name).length;
    const about = `${name} after ${scramble.join(" ")}`;
    assert.ok(STAGES[name]?.(position, count), about);
    for (const move of stage.moves) assert.match(move, TURNS[name] ?? /./, about);
    if (/^(cross|first|middle|pair)/.test(name)) assert.ok(areSolved(position, pieces), about);
    // The beginner's method makes no moves but those of its cases, which follow each other.
    if (stages[0]?.name === "hold" && index > 0) {
      const starts = [...stage.cases.map(({ start }) => start), stage.moves.length];
      assert.deepEqual(starts, [0, ...stage.cases.map(({ end }) => end)], about);
    }
    // The stage's stickers, found on the first board, have the colours that its pieces end with.
    const { colours } = read_cube([...scramble, ...played].join(" "), { format: "moves" });
    const first = read_cube(scramble.join(" "), { format: "moves" }).colours;
    assert.deepEqual(
      stickers.map((at) => first[at]).sort(),
      pieces.flatMap((piece) => [...shown(colours, piece)]).sort(),
      about,
    );
  }
  assert.ok(solved(positionAfter(scramble, played)), start);
  assert.deepEqual(moves, played);
  assert.equal(length, moves.filter((move) => FACES.includes(move.charAt(0))).length);
}
