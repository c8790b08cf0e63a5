/** What is known about a puzzle only improves, and every part of the page draws on it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import init, { advise_gap, deal_gap, read_cube } from "fewest";
import { movesShown, open, reopen, state, statusOf } from "../support/state.js";
import { Browser } from "../support/tabs.js";

await init();
const { actions, editing, gapDealing, painting, scenes } = state;

/** The search finds no solution this short in the few nodes that the tests allow it. */
const EIGHTEEN = "D2 F' U2 B R2 F D2 B2 L2 U2 R' D' B' L F2 U R2 B'";
const undone = (moves) =>
  moves
    .split(" ")
    .reverse()
    .map((move) => ({ 1: `${move}'`, 2: move.endsWith("2") ? move : move[0] })[move.length]);

async function idle(store) {
  while (store.solver.searching || store.hints.current?.isSearching)
    await new Promise(setImmediate);
}

async function solved(attributes) {
  const store = await open(attributes);
  await store.solver.solve();
  return store;
}

/** Fails the test if the store starts a search from now on. */
function forbidSearches(t, store) {
  t.mock.method(store.model, "search", () => assert.fail("it searched again"));
}

test("merging gives the shorter solution and the higher bound, in any order", () => {
  const verdict = fc
    .tuple(fc.option(fc.integer({ min: 10, max: 14 })), fc.nat(10))
    .map(([length, bound]) => ({
      ...state.NOTHING_KNOWN,
      ...{
        length,
        lower_bound: bound,
        optimal: length === bound,
        moves: Array(length ?? 0).fill("R"),
      },
      status: length === null ? "unknown" : "solved",
    }));
  const property = fc.property(fc.array(verdict, { minLength: 2 }), (verdicts) => {
    const length = Math.min(...verdicts.map((each) => each.length ?? Infinity));
    const bound = Math.max(...verdicts.map((each) => each.lower_bound));
    for (const order of [verdicts, verdicts.toReversed()]) {
      const merged = order.reduce((older, newer) =>
        state.mergeVerdicts(state.cubeModel, older, newer),
      );
      assert.deepEqual(
        [merged.length ?? Infinity, merged.lower_bound, merged.optimal],
        [length, bound, length === bound],
      );
    }
  });
  fc.assert(property, { seed: 2026 });
});

test("a proof outlasts a reload, Teach me and another metric, in every step of Undo", async (t) => {
  const store = await reopen(await solved({ cube: "R U2 F' L D" }));
  state.chooseMethod(store, "layers");
  await idle(store);
  store.act(actions.changeSetup, { method: null, metric: "quarter" });
  await store.solver.solve();
  forbidSearches(t, store);
  store.act(actions.changeSetup, { metric: null });
  await idle(store);
  assert.match(statusOf(store), /^Shortest: 5 moves/);
  while (store.history.past.length > 1) store.undo();
  assert.match(statusOf(store), /^Shortest: 5 moves/);
});

test("a link's solution, and the rest of it, are never replaced by a longer one", async () => {
  const cube = read_cube(EIGHTEEN).position;
  for (const from of [0, 1]) {
    const store = await open({ cube, moves: undone(EIGHTEEN).join(" ") });
    const { length } = await store.solver.solve({ from, options: { max_nodes: 1 } });
    assert.deepEqual([length, movesShown(store).length], [18 - from, 18 - from]);
    store.act(actions.seek, 3);
    await store.solver.solve({ from: 3, options: { max_nodes: 1 } });
    assert.deepEqual(movesShown(store), undone(EIGHTEEN).slice(3));
  }
});

test("the rest of a shortest solution is shortest, without another search", async (t) => {
  const store = await solved({ cube: "R U2 F' L D" });
  store.act(actions.seek, 2);
  forbidSearches(t, store);
  const { moves, optimal } = await store.solver.solve({ from: 2 });
  assert.deepEqual([moves, optimal], [["F", "U2", "R'"], true]);
  assert.match(statusOf(store), /^Shortest: 3 moves After the 2 already made/);
});

test("another metric or goal halfway through goes on from the cube in the person's hands", async () => {
  for (const [change, words] of [
    [(store) => store.act(actions.changeSetup, { metric: "quarter" }), /^Shortest: 4 moves After/],
    [(store) => store.act(painting.chooseGoal, { until: "eo" }), /^Shortest: 1 move After/],
    [(store) => store.configure({ metric: "quarter" }), /^2 moves made/],
  ]) {
    const store = await solved({ cube: "R U2 F' L D" });
    store.act(actions.seek, 2);
    const { position } = store.scene.board;
    change(store);
    await idle(store);
    assert.equal(store.scene.board.position, position);
    assert.match(statusOf(store), words);
  }
});

test("another metric and back, halfway through, shows the rest of the proved solution again", async () => {
  const store = await solved({ cube: "R U2 F' L D" });
  store.act(actions.seek, 2);
  for (const metric of ["quarter", "half"]) {
    store.act(actions.changeSetup, { metric });
    await idle(store);
  }
  assert.match(statusOf(store), /^Shortest: 3 moves After/);
});

test("a painted goal, a cross and a pattern outlast Shuffle, a paste and Teach me", async () => {
  const mask = "????W??W?????R?????G??G????????Y????????O????????B????";
  for (const goal of [{ goal: mask }, { until: "cross" }, { goal: "U2 D2" }]) {
    const store = await open({ cube: "F" });
    store.act(painting.chooseGoal, goal);
    const { solveOptions } = store.scene;
    store.act(actions.newPuzzle, { cube: "L D" });
    store.act(editing.type, "B2 R");
    assert.deepEqual(store.scene.solveOptions, solveOptions);
    state.chooseMethod(store, "layers");
    store.act(actions.newPuzzle, { cube: "U L" });
    state.chooseMethod(store, "cfop");
    assert.deepEqual([store.scene.attributeError, store.scene.solveOptions.method], [null, "cfop"]);
    const reopened = await reopen(store);
    state.chooseMethod(reopened, "");
    assert.deepEqual(reopened.scene.solveOptions, solveOptions);
  }
});

test("following every hint by quarter turns takes as many moves as the solution has", async () => {
  const store = await open({ cube: "F' R U2 D' B L2 U R' F2", mode: "hand" });
  while (!scenes.isAtGoal(store.scene)) {
    store.hints.ask();
    await idle(store);
    store.act(actions.play, store.hints.current.move.text.replace("2", ""));
  }
  assert.deepEqual([store.scene.step, statusOf(store)], [12, "You did it in 9 moves!"]);
  store.act(actions.changeSetup, { metric: "quarter" });
  assert.equal(statusOf(store), "You did it in 12 moves!");
});

test("a solve is not answered for a puzzle that the page sets just after it", async () => {
  const store = await open({ cube: "F D L" });
  const search = store.solver.solve({ options: {} });
  store.configure({ cube: "R" });
  const { status, stopped_by } = await search;
  assert.deepEqual([status, stopped_by, store.scene.answer], ["unknown", "caller", null]);
});

test("with no step taken, a deal's headline, hint and coach give the same figure", async () => {
  const { position, rules } = deal_gap({ number: 1, ranks: 13, rules: "montana" });
  const store = await open({ layout: position, rules });
  let budget = 1000;
  while (!(await store.solver.solve({ options: { max_nodes: budget } })).length) budget *= 2;
  const first = movesShown(store).length;
  store.listeners.add(() => store.solver.known?.length < first && store.solver.cancel());
  await store.solver.solve({ further: true });
  const { length } = store.scene.verdict;
  assert.ok(length < first);
  assert.match(statusOf(store), new RegExp(`^Solved in ${length} moves ${length} moves found`));

  store.amend(actions.switchMode, "hand");
  store.hints.ask();
  const { moves } = advise_gap(position, { rules, max_nodes: 4 * budget });
  const { scene } = store;
  store.learn(scene.board, scene.solveOptions, state.advice.verdictOfAdvice(scene, moves, false));
  const prospects = moves.map((move) => state.advice.prospectOf(store.scene, move, move));
  const best = Math.min(...prospects.map((each) => each.length ?? Infinity));
  assert.ok(best <= length);
  assert.deepEqual([store.hints.current.verdict.length, store.solver.known.length], [best, best]);
});

test("a link shows the receiver what the sender saw", async () => {
  const screenOf = ({ scene }) => ({
    place: [scene.board.position, scene.mode, scene.step - scene.first, scene.last - scene.first],
    stages: scene.model.name === "cube" ? state.stages.stagesOf(scene) : null,
    deal: [scene.doc.own.deal, scene.doc.own.rounds?.length],
  });
  const senders = {
    proved: () => solved({ cube: "R U F" }),
    async fromHere() {
      const store = await open({ cube: "R U F" });
      store.act(actions.play, "L D");
      await store.solver.solve();
      return store;
    },
    async stagesFromHere() {
      const store = await open({ cube: EIGHTEEN, method: "cfop" });
      store.act(actions.play, "L");
      await store.solver.solve({ options: { max_nodes: 1 } });
      return store;
    },
    async plan() {
      const store = await open({ rules: "montana" });
      store.act(gapDealing.startDeal, deal_gap({ number: 2, ranks: 7, rules: "blue-moon" }));
      await store.solver.solve();
      assert.match(statusOf(store), /^No win in this deal This puts/);
      return store;
    },
    lost: () => solved({ layout: "2H 3H AS / 2S 3S AH / 2D 3D AD / 2C AC 3C" }),
  };
  for (const [name, send] of Object.entries(senders)) {
    const sender = await send();
    sender.act(actions.seek, sender.scene.step + 1);
    const { store } = await new Browser().openTab(
      sender.model.name,
      state.fragmentOf(sender.scene),
    );
    assert.equal(statusOf(store), statusOf(sender), name);
    assert.deepEqual(screenOf(store), screenOf(sender), name);
  }
});

test("a link's false claims are not believed", async () => {
  const received = async (link, puzzle = "cube") =>
    (await new Browser().openTab(puzzle, `#v=1&${link}&step=0`)).store;
  const long = await received("cube=R&moves=R+R+R&solution=0");
  assert.equal(statusOf(long), "Solved in 3 moves Proved: the fewest possible is 1.");
  assert.match(
    statusOf(await received("cube=F&allow=R+U&moves=F'&solution=0")),
    /^Not with these turns/,
  );
  assert.match(statusOf(await received("cube=R+U&moves=F&solution=0")), /^Shortest: 2 moves/);
  const staged = await received("cube=R&method=cfop&moves=R'&stages=constructor,1,,&solution=0");
  assert.ok(state.stages.stagesOf(staged.scene).every(({ name }) => name !== "constructor"));
  const deal = await received(
    "layout=23+33+41+/+42+31+12+/+32+22+21+/+11+43+13&deal=7&solution=0",
    "gap",
  );
  assert.equal(deal.scene.doc.own.deal, undefined);
  assert.match(statusOf(deal), /^Shortest/);
});
