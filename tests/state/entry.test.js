/** Entering a real cube or deal, slips included. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { shuffle_cube } from "fewest";
import { coloursAfter, faceOf, guided, SCRAMBLE } from "../support/cube.js";
import { open, state } from "../support/state.js";

const { cubeEntry, gapDealing, gapEntry } = state;

/** Follows the guide: a centre that differs is corrected, then the eight around it are tapped. */
async function enterFaces(colours, faces = "FRBLUD") {
  const store = await open({ cube: "R U" });
  store.act(cubeEntry.showView, "faces");
  const corrected = [];
  for (const face of faces) {
    const centre = "URFDLB".indexOf(face) * 9 + 4;
    if (cubeEntry.cellsOf(store.scene)[centre].toUpperCase() !== colours[centre]) {
      corrected.push(face);
      store.amend(state.editing.moveCursor, { cursor: centre });
      store.act(cubeEntry.typeColour, colours[centre]);
    }
    for (const colour of guided(colours, face)) store.act(cubeEntry.typeColour, colour);
  }
  return { store, corrected };
}

test("face by face starts from a blank cube, and takes eight taps a face", async () => {
  const { store, corrected } = await enterFaces(coloursAfter(SCRAMBLE));
  assert.deepEqual([store.scene.board.colours, corrected], [coloursAfter(SCRAMBLE), []]);
});

test("in any hold, two centres at most are corrected, and the rest follow", async () => {
  for (const tilt of ["", "x", "x2", "x'", "z", "z'"]) {
    for (const spin of ["", "y", "y2", "y'"]) {
      const colours = coloursAfter(`${SCRAMBLE} ${tilt} ${spin}`);
      const { store, corrected } = await enterFaces(colours);
      assert.equal(store.scene.board.colours, colours);
      assert.match(corrected.join(""), /^F?R?$/);
    }
  }
});

test("a cube with another colour scheme keeps its colours", async () => {
  const japanese = coloursAfter(SCRAMBLE).replace(/[BY]/g, (colour) =>
    colour === "B" ? "Y" : "B",
  );
  const { store, corrected } = await enterFaces(japanese);
  assert.deepEqual([store.scene.board.colours, corrected], [japanese, ["B"]]);
});

test("no red-for-orange slip ever gives a cube, after five faces or after six", async () => {
  for (let seed = 0; seed < 4; seed++) {
    const colours = coloursAfter(shuffle_cube({ seed }).moves.join(" "));
    assert.equal((await enterFaces(colours, "FRBLU")).store.scene.board, null);
    for (const { index } of colours.matchAll(/[RO]/g)) {
      if (index % 9 === 4) continue;
      const slipped = [...colours].with(index, colours[index] === "R" ? "O" : "R").join("");
      assert.equal((await enterFaces(slipped)).store.scene.board, null);
    }
  }
});

test("rubbing out steps back over the centre", async () => {
  const { store } = await enterFaces(coloursAfter(SCRAMBLE), "");
  for (const colour of "RRRRR") store.act(cubeEntry.typeColour, colour);
  for (const _ of "12") store.act(cubeEntry.eraseBackwards);
  assert.equal(faceOf(cubeEntry.cellsOf(store.scene), "F"), "RRR?G????");
});

test("the rules can be changed in the middle of entering a deal", async () => {
  const store = await open({ layout: "12 11 / 22 21 / 32 31 / 41 42" });
  store.act(gapEntry.startBlank);
  const put = (numbers) => {
    for (const number of numbers)
      store.act(gapEntry.put, { suit: Math.floor(number / 10), rank: number % 10 });
  };
  put([22, 11, 12]);
  store.act(gapDealing.chooseGame, "montana");
  put([21, 31, 32, 41]);
  assert.equal(store.scene.board.position, "22 0 / 12 0 / 0 32 / 0 42");
});
