/** Where a method begins, and cubes that are dealt at a stage of the beginner's method. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import init, { read_cube, shuffle_cube, solve_cube } from "fewest";
import { root } from "../../scripts/shell.js";
import { errorOf } from "../support/private-calls.js";
import {
  at,
  FACE_DOWN,
  progressOf,
  randomMoves,
  randomPicker,
  SOLVED,
  turned,
} from "../support/sticker-cube.js";

await init();

const STAGES = [
  "hold",
  "cross_edge",
  "first_corner",
  "middle_edge",
  "top_cross",
  "top_face",
  "top_corners",
  "top_edges",
];

const solve = (cube, method) => solve_cube(cube, { method, time_ms: 0 });
const firstColour = (cube, method) => at(turned(cube, solve(cube, method).stages[0].moves), "D");
const nextStage = (cube) =>
  solve(cube, "layers").stages.find(({ moves }) => moves.length > 0)?.name;

test("a cube with three edges left needs only them, whichever colour its finished layers have", () => {
  const threeEdges = "WWWWWWWWWRGRRRRRRRGOGGGGGGGYYYYYYYYYOROOOOOOOBBBBBBBBB";
  for (const rotation of FACE_DOWN) {
    // The first is held another way, and the second has the same pattern in other colours.
    const recoloured = turned(turned(SOLVED, rotation), "F2 U L R' F2 L' R U F2".split(" "));
    for (const cube of [turned(threeEdges, rotation), recoloured]) {
      const { stages, length } = solve(cube, "layers");
      assert.ok(stages.slice(1, -1).every(({ moves }) => moves.length === 0));
      assert.ok(length <= 18, `${length} moves`);
    }
  }
  for (const rotation of FACE_DOWN.slice(0, 3)) {
    const { stages } = solve(turned(threeEdges, rotation), "cfop");
    assert.match(
      stages
        .slice(0, -1)
        .flatMap(({ moves }) => moves)
        .join(""),
      /^[xyz2']*$/,
    );
  }
});

test("a method begins with the layer that is furthest along, and white wins a tie", () => {
  const pick = randomPicker(5);
  const chosen = new Set();
  for (let round = 0; round < 100; round++) {
    const cube = turned(SOLVED, [...pick(FACE_DOWN), ...randomMoves(pick, 30)]);
    const held = FACE_DOWN.map((rotation) => turned(cube, rotation));
    const most = Math.max(...held.map(progressOf));
    const furthest = held.filter((each) => progressOf(each) === most).map((each) => at(each, "D"));
    const colour = firstColour(cube, "layers");
    assert.ok(furthest.includes("W") ? colour === "W" : furthest.includes(colour), cube);
    if (round < 3) assert.equal(firstColour(cube, "cfop"), colour);
    chosen.add(colour);
  }
  assert.equal(chosen.size, 6);
});

test("a finished layer that is turned away from its centres is turned back, not taken apart", () => {
  const cube = turned(SOLVED, "x R U R' U' F' U F L U' L' U B' U B R U R' U' F' U' F D".split(" "));
  const [hold, first] = solve(cube, "layers").stages;
  assert.deepEqual([hold.moves, first.moves], [[], ["D'"]]);
  assert.deepEqual(first.cases, [{ name: "cross_turned", start: 0, end: 1 }]);
});

test("shuffle_cube deals a cube on which a stage is the next to do", () => {
  for (const stage of STAGES) {
    const dealt = Array.from({ length: 8 }, (_, seed) => shuffle_cube({ stage, seed }));
    for (const { position, moves } of dealt) {
      assert.equal(nextStage(position), stage);
      assert.equal(read_cube(moves.join(" "), { format: "moves" }).position, position);
    }
    // Only eleven cubes are at the last stage.
    assert.ok(
      new Set(dealt.map(({ position }) => position)).size >= (stage === "top_edges" ? 4 : 7),
    );
    assert.deepEqual(shuffle_cube({ stage, seed: 0 }), dealt[0]);
  }
  for (const options of [{ stage: "pll" }, { stage: "top_face", turns: 3 }]) {
    const { code, message } = errorOf(() => shuffle_cube(options));
    assert.equal(code, "bad_option");
    for (const name of Object.keys(options)) assert.ok(message.includes(name), message);
  }
});

test("the command prints a scramble for a stage", () => {
  const shuffle = (...flags) =>
    spawnSync(process.execPath, [join(root, "bin/fewest.js"), "shuffle", ...flags], {
      encoding: "utf8",
    });
  const { stdout } = shuffle("--stage", "middle_edge", "--seed", "5");
  assert.equal(
    read_cube(stdout).position,
    shuffle_cube({ stage: "middle_edge", seed: 5 }).position,
  );
  const { status, stderr } = shuffle("--stage", "pll");
  assert.deepEqual([status, stderr.includes("middle_edge")], [2, true]);
});
