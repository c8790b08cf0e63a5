/**
 * Random actions in several tabs, with reloads and with storage that is slow or fails. Afterwards all
 * the work can still be reached, and no answer has ever got worse.
 */

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { state } from "../support/state.js";
import { Browser } from "../support/tabs.js";

const { actions, cubeEntry, editing, gapDealing, gapEntry, gapRedeals } = state;
const one = (items, number) => items[number % items.length];

const PUZZLES = {
  cube: {
    links: ["#v=1&cube=R+U&step=0", "#v=1&cube=F+L2+D&moves=D'+L2+F'&step=1"],
    move: (store, n) => store.act(actions.play, one(["R", "U'", "F2", "D"], n)),
    texts: ["R2 U2 F", "L D B'", "R U oops"],
    shuffle: (store, n) => store.act(actions.newPuzzle, { cube: one(["B2 L", "R U"], n) }),
    option: (store, n) =>
      store.act(
        actions.changeSetup,
        one([{ metric: "quarter" }, { metric: null }, { until: "cross" }, { until: null }], n),
      ),
    enter(store, n) {
      store.act(cubeEntry.clear, "faces");
      store.act(cubeEntry.typeColour, one("WYGBRO", n));
    },
  },
  gap: {
    links: ["#v=1&layout=2H+3H+AS+/+2S+3S+AH+/+2D+3D+AD+/+2C+AC+3C&rules=montana&step=0"],
    move(store, n) {
      const { board } = store.scene;
      const moves = board ? state.boardOf(board.position, board.rules).legal : [];
      store.act(...(moves.length > 0 ? [actions.play, [one(moves, n)]] : [gapRedeals.redeal]));
    },
    texts: ["31 23 12 / 32 33 41 / 21 43 13 / 42 22 11", "2H 3H oops"],
    shuffle: (store, n) => store.act(gapDealing.startDeal, state.numberedDeal(n % 5, 4, "montana")),
    option: (store, n) => store.act(gapDealing.chooseGame, one(["gap", "montana"], n)),
    enter(store, n) {
      store.act(gapEntry.startBlank);
      store.act(gapEntry.put, { suit: 1 + (n % 4), rank: 2 });
    },
  },
};

/** Each takes the tab, a random number and the puzzle's actions. One that gives a tab replaces it. */
const STEPS = {
  play({ store }, n, { move }) {
    for (let count = 0; count <= n % 5; count++) move(store, n + count);
  },
  paste: ({ store }, n, { texts }) => store.actInRun("text", editing.type, one(texts, n)),
  shuffle: ({ store }, n, { shuffle }) => shuffle(store, n),
  option: ({ store }, n, { option }) => option(store, n),
  enter: ({ store }, n, { enter }) => enter(store, n),
  restart: ({ store }) => store.scene.board && store.act(actions.rewind, 0),
  undo({ store }, n) {
    for (let count = 0; count <= n % 4; count++) store.undo();
  },
  redo: ({ store }) => store.redo(),
  solve: ({ store }) => store.scene.board && store.solver.solve().then(() => {}),
  /** A search that stops at once knows less than a finished one. */
  solveBriefly: ({ store }) =>
    store.scene.board && store.solver.solve({ options: { max_nodes: 1 } }).then(() => {}),
  slow: ({ browser }) => browser.hold(),
  fail({ browser }) {
    browser.isFailing = true;
  },
  recover({ browser }) {
    browser.isFailing = false;
    browser.release();
  },
  async link(tab, n, { links }) {
    tab.browser.release();
    await tab.go(one(links, n));
  },
  async recent(tab, n) {
    tab.browser.release();
    await tab.go({ recordId: one(await tab.records.list(tab.puzzle), n)?.id });
  },
  async reload(tab) {
    const reloaded = await tab.startReload();
    tab.browser.release();
    await reloaded.opened;
    return reloaded;
  },
};

/** A piece of work: which puzzle it is, and the moves made on it or what has been entered of it. */
function workOf(model, doc) {
  const rounds = [...(model.earlierPlay?.(doc) ?? []), doc.moves ?? []];
  const first = doc.own.rounds?.[0]?.setup ?? doc.setup;
  const puzzle = doc.textUnread ? doc.text : (doc.entry?.cells ?? first[model.source]);
  const moves = doc.entry || doc.textUnread ? [] : rounds.flat();
  return {
    puzzle,
    moves,
    isMade: doc.origin === "entered" || moves.some(({ by }) => by === "hand"),
  };
}

/** Up to two moves by hand may have been taken back and played otherwise, which is a correction. */
const holds = (found, { puzzle, moves }) =>
  found.puzzle === puzzle &&
  moves.slice(state.commonLength(moves, found.moves)).filter(({ by }) => by === "hand").length <= 2;

const isNoWorse = (now, before) =>
  now &&
  (now.length ?? Infinity) <= (before.length ?? Infinity) &&
  (now.lower_bound ?? Infinity) >= (before.lower_bound ?? Infinity) &&
  now.optimal >= before.optimal;

for (const [name, puzzle] of Object.entries(PUZZLES)) {
  test(`${name}: in three tabs, all work can be reached and no answer gets worse`, async () => {
    const names = [...Object.keys(STEPS), "play", "play", "solve"];
    const step = fc.tuple(fc.nat(2), fc.constantFrom(...names), fc.nat(999));
    const checked = { work: 0, verdicts: 0, versions: 0 };

    async function run(steps) {
      const browser = new Browser();
      const tabs = [];
      for (let count = 0; count < 3; count++)
        tabs.push(await browser.openTab(name, puzzle.links[0]));
      const work = [];
      const verdicts = [];
      for (const [index, action, number] of steps) {
        const before = tabs[index].store.knowledge;
        const reloaded = await STEPS[action](tabs[index], number, puzzle);
        if (reloaded?.store) tabs[index] = reloaded;
        const { store } = tabs[index];
        while (store.solver.searching) await new Promise(setImmediate);
        if (!reloaded?.store)
          for (const [question, { verdict }] of before)
            assert.ok(isNoWorse(store.knowledge.get(question)?.verdict, verdict), question);
        work.push(workOf(store.model, store.scene.doc));
        const { answer, solveOptions, verdict } = store.scene;
        if (verdict) verdicts.push({ position: answer.question.position, solveOptions, verdict });
      }

      // Once storage works, a reload writes whatever each tab had been unable to store.
      STEPS.recover({ browser });
      for (const tab of tabs) {
        await tab.settled();
        await tab.reload();
      }
      const stored = await browser.storedGames(name);
      const reachable = stored.flatMap(({ model, history: { present, future } }) =>
        [present, ...future].map((doc) => workOf(model, doc)),
      );
      for (const piece of work.filter(({ isMade }) => isMade)) {
        assert.ok(
          reachable.some((found) => holds(found, piece)),
          `lost: ${JSON.stringify(piece)}`,
        );
        checked.work++;
      }
      for (const { position, solveOptions, verdict } of verdicts) {
        const known = stored.map(({ scene }) => state.verdictOn(scene, position, solveOptions));
        assert.ok(
          known.some((each) => isNoWorse(each, verdict)),
          `forgotten: ${position}`,
        );
        checked.verdicts++;
      }
      checked.versions += stored.length - new Set(stored.map(({ scene }) => scene.doc.id)).size;
    }

    const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 40 }), run);
    await fc.assert(property, { seed: Number(process.env.SEED ?? 2026), numRuns: 30 });
    assert.ok(
      checked.work > 100 && checked.verdicts > 30 && checked.versions > 10,
      JSON.stringify(checked),
    );
  });
}
