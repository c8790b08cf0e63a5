/** Goals, turns, lists and methods as terms of the question, and what an author's text shows. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { read_cube, solve_cube } from "fewest";
import { RANDOM_CUBE } from "../support/hard-puzzles.js";
import { movesShown, open, reopen, state, statusOf } from "../support/state.js";

await init();
const { actions, highlights, painting, scenes, stages } = state;

const headings = ({ scene }) =>
  state
    .headingsOf({ scene, say: state.sayIn("en") })
    .map(({ start, end, words }) => `${start}-${end} ${words}`);

async function solved(attributes) {
  const store = await open(attributes);
  await store.solver.solve();
  return store;
}

test("each stage of the lesson ends with all its lit stickers in place, also after moves by hand", async () => {
  const store = await open({ cube: RANDOM_CUBE, method: "layers" });
  store.act(actions.play, "M y R");
  await store.solver.solve();
  assert.match(statusOf(store), /^Solved in \d+ moves After the 3 .* not the shortest/);
  const { line, first, last } = store.scene;
  const placed = stages.stagesOf(store.scene);
  assert.deepEqual([placed[0].start, placed.at(-1).end], [first, last]);
  const layers = placed.filter(({ name }) => !name.startsWith("top_"));
  for (const { end, highlights: lit } of layers) {
    const board = line.boards[end];
    const dimmed = highlights.allBut(board, lit);
    assert.equal(board.colours[31], line.boards[last].colours[31]);
    assert.ok(dimmed.length >= 20);
    for (const [sticker, colour] of [...board.colours].entries())
      if (!dimmed.includes(sticker))
        assert.equal(colour, board.colours[sticker - (sticker % 9) + 4]);
  }
  assert.deepEqual(stages.stagesOf((await reopen(store)).scene), placed);
});

test("the lesson's answer is about the colours, where the position would be the same", async () => {
  const store = await solved({ cube: "R2 L2 U2 D2 F2 B2", method: "layers" });
  const { position } = store.scene.board;
  store.act(actions.play, "z");
  assert.deepEqual([store.scene.board.position, store.scene.verdict], [position, null]);
});

test("asking to be taught halfway goes on from the cube in hand, and one Undo goes back", async () => {
  const store = await solved({ cube: "R U F D" });
  store.act(actions.seek, 2);
  const { position } = store.scene.board;
  state.chooseMethod(store, "layers");
  while (store.solver.searching) await new Promise((resolve) => setTimeout(resolve));
  assert.deepEqual([store.scene.board.position, store.scene.first], [position, 2]);
  assert.ok(stages.stagesOf(store.scene).length > 0);
  store.undo();
  assert.deepEqual([store.scene.step, store.scene.verdict.length], [2, 4]);
});

test("a link's moves get their stages back only if they are the method's", async () => {
  const { moves } = solve_cube(RANDOM_CUBE, { method: "layers" });
  for (const [written, hasStages] of [
    [moves, true],
    [["U", "U'", ...moves], false],
  ]) {
    const attributes = { cube: RANDOM_CUBE, method: "layers", moves: written.join(" "), step: "9" };
    const store = await open(attributes);
    const { model, line, solveOptions } = store.scene;
    store.amend(
      stages.adoptStages,
      await model.search({ board: line.boards[0], solveOptions }).result,
    );
    assert.equal(stages.stagesOf(store.scene).length > 0, hasStages);
    assert.deepEqual([movesShown(store), store.scene.step], [written, 9]);
    assert.ok(!actions.hasLeftOriginal(store.scene));
  }
});

test("a chosen term drops those that clash with it, but attributes that clash are a fault", async () => {
  const solveOptions = { until: "cross", anywhere: "", allow: "R U", solutions: "5", slack: "1" };
  const store = await open({ cube: "R", metric: "slice", ...solveOptions });
  store.act(actions.changeSetup, { method: "cfop" });
  assert.deepEqual(store.scene.doc.setup, { cube: "R", metric: "slice", method: "cfop" });

  for (const [bad, attribute] of [
    [{ method: "cfop", until: "eo" }, "until"],
    [{ until: "crosses" }, "until"],
    [{ allow: "R x" }, "allow"],
    [{ solutions: "many" }, "solutions"],
    [{ solutions: "101" }, "solutions"],
    [{ slack: "1" }, "slack"],
    [{ metric: "slice", algorithm: "ida" }, "algorithm"],
  ])
    assert.equal(actions.invalidAttribute((await open({ cube: "R", ...bad })).scene), attribute);
});

test("a goal, the turns and the metric decide the verdict and its words", async () => {
  for (const [attributes, words] of [
    [{ cube: "R U R' F2", until: "cross" }, /^Shortest: 1 move/],
    [{ cube: "D", until: "cross", anywhere: "" }, /^Already solved/],
    [{ cube: "R U F", allow: "R U" }, /^Not with these turns Proved/],
    [{ cube: "M2 E2 S2", metric: "slice" }, /^Shortest: 3 moves/],
  ])
    assert.match(statusOf(await solved(attributes)), words);
});

test("any listed solution can be put in the player, and a script's long list is kept in part", async () => {
  const store = await solved({ cube: "(R2 U2)3", allow: "R U", solutions: "10" });
  const { solutions, all_found } = state.listOf(store.scene.verdict, store.scene.solveOptions);
  assert.deepEqual([solutions.length, all_found], [2, true]);
  store.act(actions.showMoves, solutions[1]);
  assert.deepEqual(movesShown(await reopen(store)), solutions[1]);
  store.act(actions.seek, Infinity);
  assert.ok(scenes.isAtGoal(store.scene));

  const scripted = await open({ cube: "F R" });
  const options = { until: "eo", solutions: Infinity, slack: 4, time_ms: Infinity };
  const result = await scripted.solver.solve({ options });
  assert.ok(result.all_found && result.solutions.length > 100);
  const { verdict, solveOptions } = scripted.scene;
  const list = state.listOf(verdict, solveOptions);
  assert.deepEqual([list.solutions.length, list.all_found, solveOptions.until], [100, false, "eo"]);
});

test("a painting that no cube matches is kept, but is not the goal", async () => {
  const mask = (front) => `????W??W?????R?????${front}??G????????Y????????O????????B????`;
  const store = await open({ cube: "F", until: "cross" });
  store.act(painting.paintGoal, mask("G"));
  store.act(painting.paintGoal, mask("Y"));
  const { doc } = (await reopen(store)).scene;
  assert.deepEqual([doc.setup, doc.own.painted], [{ cube: "F", goal: mask("G") }, mask("Y")]);
  assert.deepEqual((await store.solver.solve()).moves, ["F'"]);
});

test("a reconstruction plays from its setup, whether pasted, in an attribute or in a link", async () => {
  const link = "https://alg.cubing.net/?setup=R_U_F&alg=F-_%2F%2F_first%0A(U-_R-)";
  const pasted = await open({ cube: "D", mode: "edit" });
  pasted.act(state.editing.type, link);
  const linked = await open({ cube: "" });
  state.showLink(linked, { puzzle: "cube", attributes: { cube: link } });
  for (const store of [pasted, linked, await open({ cube: link })]) {
    assert.equal(store.scene.board.position, read_cube("R U F").position);
    assert.equal(statusOf(store), "3 moves This sequence reaches the goal.");
    assert.deepEqual(headings(store), ["1-1 // first", "1-3 (U' R')"]);
  }
  const unfinished = await open({ cube: "https://alg.cubing.net/?setup=R_U&alg=U-" });
  assert.equal(unfinished.scene.board.position, read_cube("R").position);
});
