/** Solve acts on the puzzle that the person means, and a verdict stands only beside its position. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { deal_gap, read_cube, read_gap } from "fewest";
import { SAMPLE_DEAL } from "../support/browser.js";
import { MISLEADING_DEAL, RANDOM_CUBE } from "../support/hard-puzzles.js";
import { movesShown, open, reopen, state, statusOf } from "../support/state.js";

await init();
const { actions, cubeEntry, gapDealing, gapRedeals, scenes } = state;

test("text that can be read is the puzzle at once", async () => {
  for (const [attributes, text, position] of [
    [{ cube: "R" }, "F U", read_cube("F U").position],
    [{ layout: "12 11 / 22 21 / 32 31 / 41 42" }, SAMPLE_DEAL, read_gap(SAMPLE_DEAL).position],
  ]) {
    const store = await open(attributes);
    await store.solver.solve();
    store.act(state.editing.type, text);
    assert.deepEqual([store.scene.board.position, store.scene.verdict], [position, null]);
  }
});

test("with a faulty or unfinished entry there is no puzzle, in any mode", async () => {
  for (const edit of [
    [state.editing.type, "R U oops"],
    [cubeEntry.clear, "faces"],
    [cubeEntry.paint, 0, "Y"],
  ]) {
    const store = await open({ cube: "R" });
    await store.solver.solve();
    store.act(...edit);
    store.amend(actions.switchMode, "solution");
    assert.equal(statusOf(store), "Finish the entry first");
    await assert.rejects(store.solver.solve(), { code: "unfinished_entry" });
    store.act(state.editing.discardEntry);
    assert.match(statusOf(store), /^Shortest: 1 move/);
  }
});

test("that a stuck game has no win is not said of its deal", async () => {
  const store = await open({ layout: SAMPLE_DEAL });
  const firstMove = () => state.boardOf(store.scene.board.position).legal.slice(0, 1);
  while (firstMove().length > 0) store.act(actions.play, firstMove());
  await store.solver.solve();
  assert.match(statusOf(store), /^No win is possible/);
  store.act(actions.seek, 0);
  assert.doesNotMatch(statusOf(store), /No win/);
  await store.solver.solve();
  assert.match(statusOf(store), /^Shortest: 33 moves/);
});

test("after turns by hand, the player holds just the moves that solve the cube on screen", async () => {
  const store = await open({ cube: "R U" });
  store.act(actions.play, "F D L");
  await store.solver.solve();
  assert.match(statusOf(store), /^Shortest: 5 moves After the 3 already made/);
  assert.deepEqual(movesShown(store), ["L'", "D'", "F'", "U'", "R'"]);
});

test("in the editor, Solve means the cube that the editor shows", async () => {
  const store = await open({ cube: "R U F", moves: "F' U' R'", step: "1", mode: "edit" });
  await store.solver.solve();
  assert.deepEqual(movesShown(store), ["U'", "R'"]);
});

test("moves are counted in the metric, also when they come from a link", async () => {
  const store = await open({ cube: "R2 U2 F2", metric: "quarter", moves: "F2 U2 R2" });
  assert.equal(statusOf(store), "6 moves This sequence reaches the goal.");
  store.configure({ moves: "F2 x M" });
  assert.equal(statusOf(store), "4 moves This sequence does not reach the goal.");
});

test("a goal that came with a cube goes with it, and an author's stays", async () => {
  const real = read_cube("L D").colours;
  const ways = [
    (store) => store.act(state.editing.type, "L D"),
    (store) => store.act(actions.newPuzzle, { cube: "L D" }),
    (store) => [store.act(cubeEntry.clear, "faces"), store.act(cubeEntry.replace, real)],
  ];
  for (const bring of ways) {
    const made = await open({ cube: "R U" });
    made.act(actions.newPuzzle, { cube: "", goal: "R U" });
    const [restarted, authors] = [await reopen(made), await open({ cube: "R", goal: "F" })];
    for (const store of [restarted, authors]) bring(store);
    assert.deepEqual(
      [restarted.scene.solveOptions.goal, authors.scene.solveOptions.goal],
      ["", read_cube("F").position],
    );
  }
});

test("a correction on the way to a goal keeps the goal", async () => {
  const store = await open({ cube: "R" });
  store.act(actions.changeSetup, { goal: "U" });
  store.act(cubeEntry.replace, read_cube("D").colours);
  assert.equal(store.scene.solveOptions.goal, read_cube("U").position);
});

test("only a person's own moves earn the praise", async () => {
  const store = await open({ cube: "R U" });
  await store.solver.solve();
  store.act(actions.seek, 2);
  store.amend(actions.switchMode, "hand");
  assert.equal(statusOf(store), "Solved in 2 moves 0 of them by you.");
  store.act(actions.rewind, 0);
  store.act(actions.play, "U' R'");
  assert.equal(statusOf(store), "You did it in 2 moves!");
});

test("a person's first instruction is given once, however often the search improves", async () => {
  const store = await open({ cube: RANDOM_CUBE });
  const shown = new Set();
  store.listeners.add(() => shown.add(movesShown(store).join(" ")));
  await store.solver.solve();
  assert.equal(shown.size, 2, "nothing, then one solution");
});

test("a reload keeps the proof, an offer, whose moves they were, redeals and the deal's number", async () => {
  const cube = await open({ cube: RANDOM_CUBE });
  await cube.solver.solve({ options: { max_nodes: 1 } });
  cube.act(actions.seek, 1);
  cube.listeners.add(() => scenes.offerOf(cube.scene) && cube.solver.cancel());
  await cube.solver.solve({ further: true });
  const again = await reopen(cube);
  assert.ok(scenes.offerOf(again.scene) < movesShown(again).length);
  assert.deepEqual([again.scene.step, statusOf(again)], [1, statusOf(cube)]);

  const gap = await open({ rules: "montana" });
  gap.act(gapDealing.startDeal, deal_gap({ number: 77, rules: "montana" }));
  gap.act(actions.play, state.boardOf(gap.scene.board.position).legal.slice(0, 1));
  gap.act(gapRedeals.redeal);
  const { doc } = (await reopen(gap)).scene;
  assert.deepEqual(
    [doc.own.deal, doc.own.rounds.map(({ moves }) => moves.map(({ by }) => by))],
    ["77", [["hand"]]],
  );
});

test("Undo of a step loses no proof that came after it", async () => {
  const store = await open({ cube: read_cube("R U F' L D2 B R' U2 F L'").position });
  await store.solver.solve({ options: { max_nodes: 1 } });
  store.act(actions.seek, 1);
  await store.solver.solve({ further: true });
  store.undo();
  assert.deepEqual([store.scene.step, store.scene.verdict.optimal], [0, true]);
});

test("an author's moves and captions can be brought back after anything", async () => {
  const store = await open({ cube: "R", moves: "x R'", captions: "One|Two" });
  assert.equal(actions.hasLeftOriginal(store.scene), false);
  await store.solver.solve();
  assert.ok(actions.hasLeftOriginal(store.scene));
  store.act(actions.newPuzzle, { cube: "F" });
  const reopened = await reopen(store);
  reopened.act(actions.restoreOriginal);
  assert.deepEqual(
    [movesShown(reopened), scenes.captionsOf(reopened.scene)],
    [
      ["x", "R'"],
      ["One", "Two"],
    ],
  );
});

test("a long game can be taken back to its start after a reload, and redone after another", async () => {
  const store = await open({ cube: "" });
  for (let turn = 0; turn < 120; turn++) store.act(actions.play, "R");
  const reopened = await reopen(store);
  while (reopened.canUndo) reopened.undo();
  assert.equal(reopened.scene.step, 0);
  const again = await reopen(reopened);
  while (again.history.future.length > 0) again.redo();
  assert.equal(again.scene.step, 120);
});

test("a page that sets the same puzzle again starts it afresh", async () => {
  const store = await open({ cube: "R" });
  store.act(actions.play, "U");
  store.configure({ cube: "R" });
  assert.deepEqual([store.scene.step, store.canUndo], [0, false]);
});

test("moves that came bad in a link can be left out, and the puzzle kept", async () => {
  const store = await open({ layout: SAMPLE_DEAL, moves: "6H 2" });
  store.act(actions.changeSetup, { [actions.invalidAttribute(store.scene)]: null });
  assert.equal(store.scene.board.position, read_gap(SAMPLE_DEAL).position);
  assert.equal(actions.invalidAttribute((await open({ cube: "R Q", moves: "R" })).scene), null);
});

test("a textbook search claims only what it proves, and a hint does without its heuristic", async () => {
  const store = await open({ layout: MISLEADING_DEAL, algorithm: "astar", weight: "2" });
  await store.solver.solve();
  assert.match(statusOf(store), /16 moves found, not proved shortest$/);
  store.amend(actions.switchMode, "hand");
  store.hints.ask();
  while (store.hints.current.isSearching) await new Promise(setImmediate);
  assert.deepEqual([store.error, typeof store.hints.current.move.text], [null, "string"]);
});

test("a proof is told even while its shorter solution is only on offer", async () => {
  const store = await open({ cube: read_cube("R U2 F' L D B2 R' U F2 D' L2 B").position });
  const { length } = await store.solver.solve({ options: { time_ms: 0 } });
  await store.solver.solve({ further: true });
  assert.equal(statusOf(store), `Solved in ${length} moves Proved: the fewest possible is 12.`);
  store.act(actions.takeOffer);
  assert.equal(statusOf(store), "Shortest: 12 moves Proved: nothing shorter exists.");
});
