/** What earlier releases stored opens whole. The fixtures were written by those releases in a browser. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { read_cube } from "fewest";
import { open, state, statusOf } from "../support/state.js";
import { Browser, memoryStorage } from "../support/tabs.js";

await init();

const fixture = (release) =>
  JSON.parse(readFileSync(new URL(`../data/storage-${release}.json`, import.meta.url)));
const [FORMAT_1, FORMAT_2] = [fixture("240ce29"), fixture("bd0182e")];

async function migrated(entries, browser = new Browser()) {
  const storage = memoryStorage(entries);
  await state.migrateGames(browser.records(), storage);
  return { browser, storage };
}

function assertSameGame({ scene }, { position, sequence, step }) {
  const moves = scene.line.moves.map(({ text }) => text).join(" ");
  assert.deepEqual([scene.board?.position ?? null, moves, scene.step], [position, sequence, step]);
}

test("every game of format 2 opens at its step with its verdict, from storage and as `state`", async () => {
  const { browser, storage } = await migrated(FORMAT_2.localStorage);
  assert.deepEqual(
    storage.keys().filter((key) => key.startsWith("fewest.2.")),
    [],
  );
  const opened = {};
  for (const [name, game] of Object.entries(FORMAT_2.games)) {
    const tab = await browser.openTab(game.puzzle);
    await tab.go({ recordId: game.key });
    // A page may set `state` before the module has loaded.
    const element = new state.Store(state.MODELS[game.puzzle]);
    element.configure({ editable: "" });
    element.open(JSON.parse(FORMAT_2.localStorage[game.key]).state);
    await element.loadModule();
    for (const store of [tab.store, element]) {
      assertSameGame(store, game);
      assert.ok(statusOf(store).startsWith(game.status), `${name}: ${statusOf(store)}`);
    }
    opened[name] = tab.store;
  }

  const { proved, taught, listFromLink, cubeEntry, plan, redealEntry } = opened;
  proved.undo();
  assert.deepEqual([proved.scene.step, proved.scene.verdict.optimal], [0, true]);
  assert.ok(state.stages.stagesOf(taught.scene).length > 10 && taught.scene.doc.own.shuffle.seed);
  assert.equal(listFromLink.scene.doc.origin, "link");
  assert.ok(state.listOf(listFromLink.scene.verdict, listFromLink.scene.solveOptions).all_found);
  const { entry } = JSON.parse(FORMAT_2.games.cubeEntry.draft);
  assert.equal(`${cubeEntry.scene.doc.entry.cells} faces`, entry);
  assert.deepEqual([plan.scene.doc.own.deal, state.gapRedeals.redealsLeft(plan.scene)], ["43", 1]);
  assert.match(statusOf(plan), /puts \d+ of 48 cards in place; then redeal/);
  assert.equal(redealEntry.scene.doc.own.entryRounds.length, 2);
});

test("old games stay where they are while storage fails, and two tabs migrate them once", async () => {
  const browser = new Browser();
  browser.isFailing = true;
  const { storage } = await migrated(FORMAT_2.localStorage, browser);
  assert.deepEqual(storage.keys(), Object.keys(FORMAT_2.localStorage));
  browser.isFailing = false;
  await Promise.all([1, 2].map(() => migrated(FORMAT_2.localStorage, browser)));
  const games = storage.keys().filter((key) => key.startsWith("fewest.2."));
  assert.equal((await browser.database.list()).length, games.length);
});

test("the games and drafts of format 1 open whole, also from behind a friend's link", async () => {
  const { browser } = await migrated(FORMAT_1.games);
  for (const puzzle of ["cube", "gap"]) {
    const { store } = await browser.openTab(puzzle);
    assert.equal(store.scene.board.position, FORMAT_1.positions[`fewest-${puzzle}`]);
  }
  for (const [records, puzzle] of [
    [FORMAT_1.drafts, "cube"],
    [FORMAT_1.drafts, "gap"],
    [FORMAT_1.draftBehindLink, "cube"],
  ]) {
    const { entry, text } = JSON.parse(JSON.parse(records[`fewest.1.${puzzle}.draft`]).draft);
    const games = await (await migrated(records)).browser.storedGames(puzzle);
    const { doc } = games.find(({ scene }) => scene.doc.entry).scene;
    assert.deepEqual([doc.entry.cells, doc.text], [entry.replace(" faces", ""), text]);
  }
});

test("text that was stored from `draft` opens when it is assigned to `state`", async () => {
  for (const { puzzle, draft } of Object.values(FORMAT_2.games).filter((game) => game.draft)) {
    const store = await open(puzzle === "cube" ? { cube: "R" } : { rules: "blue-moon" });
    assert.ok(store.open(draft));
    assert.ok(JSON.parse(draft).entry.startsWith(store.scene.doc.entry.cells));
  }
});

test("a link keeps its cube, although pasted text is now refused or read otherwise", async () => {
  const opened = async (attributes) => {
    const link = new URLSearchParams({ v: "1", ...attributes, step: "0" });
    return (await new Browser().openTab("cube", `#${link}`)).store;
  };
  const cubeOf = (moves) => read_cube(moves, { format: "moves" }).colours;
  const lowerCase = "r u2 f' l d2 b r' u f2 d' l2 b' u r2 d f' l' u2 b2 d";
  const named = "My cases\nUb\nM2 U' M U2 M' U' M2";
  for (const [cube, moves] of [
    ["Ub,M2 U' M U2 M' U' M2", "U b M2 U' M U2 M' U' M2"],
    [lowerCase, lowerCase],
    ["2x2: R U F2 R' U2", "R U F2 R' U2"],
    [named, "U b M2 U' M U2 M' U' M2"],
  ])
    assert.equal((await opened({ cube })).scene.board?.colours, cubeOf(moves), cube);
  const { solveOptions } = (await opened({ cube: "R", goal: "dr" })).scene;
  assert.equal(solveOptions.goal, read_cube("d r").position);

  const { scene } = await open({ cube: named });
  assert.equal(scene.board.colours, cubeOf("M2 U' M U2 M' U' M2"));
  const { store } = await new Browser().openTab("cube", state.fragmentOf(scene));
  assert.equal(store.scene.board.colours, scene.board.colours);
});

test("damaged text is ignored", async () => {
  const store = await open({ cube: "R" });
  const { state: old } = JSON.parse(FORMAT_2.localStorage[FORMAT_2.games.proved.key]);
  const before = store.save();
  for (const text of [
    "{",
    "null",
    old.replace('"step":', '"step":-'),
    before.replace('"own"', '"x"'),
  ])
    assert.equal(store.open(text), false, text);
  assert.equal(store.save(), before);
});
