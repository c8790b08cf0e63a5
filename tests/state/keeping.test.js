/** No game is lost, whatever the person does in however many tabs. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { coloursAfter, guided, SCRAMBLE } from "../support/cube.js";
import { state, statusOf } from "../support/state.js";
import { Browser } from "../support/tabs.js";

const { actions, cubeEntry, editing } = state;

const played = ({ scene }) =>
  [scene.doc.setup.cube, ...scene.made.map(({ text }) => text)].join(" | ");
const allPlayed = async (browser) => (await browser.storedGames("cube")).map(played).sort();
const shuffle = ({ store }, cube = "B L D") => store.act(actions.newPuzzle, { cube });
function turn({ store }, moves) {
  for (const move of moves.split(" ")) store.act(actions.play, move);
}

test("thirty links, each played and then shuffled away, are thirty games", async () => {
  const browser = new Browser();
  const tab = await browser.openTab("cube");
  for (let count = 1; count <= 30; count++) {
    await tab.go(`#v=1&cube=${"R2+U+".repeat(count)}F&step=0`);
    turn(tab, "L D");
    shuffle(tab);
  }
  await tab.settled();
  assert.equal((await allPlayed(browser)).filter((game) => game.endsWith("| L | D")).length, 30);
});

test("a pasted scramble is kept when another is pasted, and typing makes one puzzle", async () => {
  for (const visitsSolution of [true, false]) {
    const browser = new Browser();
    const tab = await browser.openTab("cube");
    const { store } = tab;
    store.actInRun("text", editing.type, "R U F D");
    if (visitsSolution)
      for (const mode of ["solution", "edit"]) store.amend(actions.switchMode, mode);
    store.actInRun("text", editing.type, "L2 B2 D'");
    for (const typed of ["F", "F2", "F2 ", "F2 U"]) store.actInRun("text", editing.type, typed);
    await tab.settled();
    assert.deepEqual(await allPlayed(browser), ["F2 U", "L2 B2 D'", "R U F D"]);
    store.undo();
    store.undo();
    assert.equal(played(store), "R U F D");
  }
});

test("an unfinished entry is kept when it is cleared, or when text is typed in its place", async () => {
  for (const replace of [
    [cubeEntry.clear, "faces"],
    [editing.type, "R"],
  ]) {
    const browser = new Browser();
    const tab = await browser.openTab("cube");
    tab.store.act(cubeEntry.clear, "faces");
    for (const colour of "RGB") tab.store.act(cubeEntry.typeColour, colour);
    const { cells } = tab.store.scene.doc.entry;
    tab.store.act(...replace);
    await tab.settled();
    const entries = (await browser.storedGames("cube")).map(({ scene }) => scene.doc.entry?.cells);
    assert.ok(entries.includes(cells));
  }
});

test("one cube played in two tabs is two games, and each tab reloads its own", async () => {
  const browser = new Browser();
  const first = await browser.openTab("cube", "#v=1&cube=F&step=0");
  const second = await browser.openTab("cube", "#v=1&cube=F&step=0");
  assert.equal(first.session.record.id, second.session.record.id);
  turn(first, "R U");
  turn(second, "L D");
  await Promise.all([first.settled(), second.settled()]);
  assert.deepEqual(await allPlayed(browser), ["F | L | D", "F | R | U"]);
  assert.equal(played((await first.reload()).store), "F | R | U");
  assert.equal(played((await second.reload()).store), "F | L | D");
});

test("Undo back to a game that has gone on since leaves that game as it is", async () => {
  const browser = new Browser();
  const tab = await browser.openTab("cube", "#v=1&cube=F&step=0");
  turn(tab, "R U");
  const game = tab.session.record.id;
  shuffle(tab);
  const shuffled = tab.session.record.id;
  await tab.go({ recordId: game });
  turn(tab, "L D L D L D L D");
  await tab.go({ recordId: shuffled });
  tab.store.undo();
  await tab.settled();
  assert.equal(played(tab.store), "F | R | U");
  assert.ok((await allPlayed(browser)).includes("F | R | U | L | D | L | D | L | D | L | D"));
});

test("Undo back to a game that is unchanged makes no copy of it, even after a reload", async () => {
  const browser = new Browser();
  let tab = await browser.openTab("cube", "#v=1&cube=F&step=0");
  turn(tab, "R U");
  shuffle(tab);
  await tab.settled();
  tab = await tab.reload();
  tab.store.undo();
  await tab.settled();
  turn(tab, "L");
  await tab.settled();
  assert.deepEqual(await allPlayed(browser), ["B L D", "F | R | U | L"]);
});

test("a line of play that is undone or restarted is kept, but a small correction is not", async () => {
  const ways = {
    undo: (store) => [store.undo(), store.undo(), store.undo()],
    restart: (store) => store.act(actions.rewind, 0),
    correction: (store) => store.undo(),
  };
  const kept = {};
  for (const [name, takeBack] of Object.entries(ways)) {
    const browser = new Browser();
    const tab = await browser.openTab("cube", "#v=1&cube=F&step=0");
    turn(tab, "R U L");
    takeBack(tab.store);
    turn(tab, "D");
    await tab.settled();
    kept[name] = await allPlayed(browser);
  }
  const both = ["F | D", "F | R | U | L"];
  assert.deepEqual(kept, { undo: both, restart: both, correction: ["F | R | U | D"] });
});

test("a reload shows the tab's own entry, whatever another tab has done", async () => {
  const browser = new Browser();
  const first = await browser.openTab("cube");
  first.store.act(cubeEntry.clear, "faces");
  for (const colour of guided(coloursAfter(SCRAMBLE), "FRB"))
    first.store.act(cubeEntry.typeColour, colour);
  await first.settled();
  const second = await browser.openTab("cube");
  shuffle(second);
  await second.settled();
  assert.deepEqual((await first.reload()).store.scene.doc.entry, first.store.scene.doc.entry);
});

test("a move whose write a reload cuts off is not lost, even if another tab has moved too", async () => {
  const browser = new Browser();
  const first = await browser.openTab("cube", "#v=1&cube=F&step=0");
  const second = await browser.openTab("cube", "#v=1&cube=F&step=0");
  turn(second, "L");
  await second.settled();
  browser.hold();
  turn(first, "R U");
  const reloaded = await first.startReload();
  browser.release();
  await reloaded.opened;
  await reloaded.settled();
  assert.equal(played(reloaded.store), "F | R | U");
  assert.deepEqual(await allPlayed(browser), ["F | L", "F | R | U"]);
});

test("while storage is slow a stand-in can be played, and the stored game is not touched", async (t) => {
  const browser = new Browser();
  const earlier = await browser.openTab("cube");
  turn(earlier, "R U");
  await earlier.settled();
  for (const isPlayed of [false, true]) {
    browser.hold();
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const tab = await browser.startTab("cube");
    t.mock.timers.tick(2000);
    t.mock.timers.reset();
    assert.equal(played(tab.store), "F' R U2");
    if (isPlayed) turn(tab, "L");
    browser.release();
    await tab.opened;
    await tab.settled();
    assert.equal(played(tab.store), isPlayed ? "F' R U2 | L" : "F' R U2 | R | U");
  }
  assert.deepEqual(await allPlayed(browser), ["F' R U2 | L", "F' R U2 | R | U"]);
});

test("with storage failing the games stay in memory, and are stored once it works", async () => {
  const browser = new Browser();
  browser.isFailing = true;
  const tab = await browser.openTab("cube");
  turn(tab, "R");
  const game = tab.session.record.id;
  shuffle(tab);
  await tab.go({ recordId: game });
  assert.deepEqual([played(tab.store), tab.records.isFailing], ["F' R U2 | R", true]);
  assert.equal(JSON.parse((await state.writeBackup(tab.records)).text).records.length, 2);
  browser.isFailing = false;
  turn(tab, "U");
  await tab.settled();
  assert.equal(tab.records.isFailing, false);
  assert.deepEqual(await allPlayed(browser), ["B L D", "F' R U2 | R | U"]);
});

test("a proof is known again when the same cube is pasted on another day", async () => {
  const browser = new Browser();
  const first = await browser.openTab("cube", "#v=1&cube=R+U+F&step=0");
  await first.store.solver.solve();
  shuffle(first);
  await first.settled();
  const { store, ...second } = await browser.openTab("cube");
  store.act(editing.type, coloursAfter("R U F"));
  await second.session.settled();
  const { optimal, length } = state.verdictOn(
    store.scene,
    store.scene.board.position,
    store.scene.solveOptions,
  );
  assert.deepEqual([optimal, length], [true, 3]);
});

test("a file carries every kind of record to another device, and replaces nothing there", async () => {
  const [home, away] = [new Browser(), new Browser()];
  const tab = await home.openTab("cube", "#v=1&cube=R+U&step=0");
  await tab.store.solver.solve();
  const sheet = tab.records.create("contest", {}, { input: Uint8Array.of(0, 255, 7) });
  await tab.settled();
  const { text: file, isComplete } = await state.writeBackup(tab.records);
  home.isFailing = true;
  assert.deepEqual([isComplete, (await state.writeBackup(tab.records)).isComplete], [true, false]);

  const records = away.records();
  assert.equal(await state.readBackup(records, file), 2);
  assert.deepEqual((await records.open(sheet.id)).latest, sheet.latest);
  const there = await away.openTab("cube");
  assert.match(statusOf(there.store), /^Shortest: 2 moves/);
  turn(there, "L");
  await there.settled();
  for (let loads = 0; loads < 2; loads++) await state.readBackup(records, file);
  assert.deepEqual(await allPlayed(away), ["R U", "R U | L"]);
  const games = await records.list("cube");
  await there.go({ recordId: games.find(({ summary }) => summary.movesMade === 0).id });
  turn(there, "B");
  await there.settled();
  await state.readBackup(records, file);
  assert.deepEqual(await allPlayed(away), ["R U", "R U | B", "R U | L"]);

  assert.equal(await state.readBackup(records, file.slice(0, -9)), "unreadable");
  assert.equal(
    await state.readBackup(records, file.replace('"version":3', '"version":4')),
    "newer",
  );
});

test("moves that slow storage had not taken when their tab was closed are in the next tab", async () => {
  const browser = new Browser();
  const tab = await browser.openTab("cube");
  browser.hold();
  turn(tab, "R U L");
  tab.close();
  browser.release();
  const next = await browser.openTab("cube");
  assert.equal(next.store.scene.made.length, 3);
  assert.equal((await browser.database.list()).length, 1);
  assert.deepEqual(browser.siteStorage.keys(), []);
});

test("Reset in the editor, and a paste that adds one move, leave the earlier puzzle in the list", async () => {
  const browser = new Browser();
  const tab = await browser.openTab("cube");
  tab.store.act(cubeEntry.clear, "faces");
  tab.store.act(cubeEntry.paint, 0, "R");
  tab.store.act(cubeEntry.reset);
  for (const text of ["F", "F D"]) tab.store.act(editing.type, text);
  tab.store.act(editing.type, "F D L", { isPasted: true });
  await tab.settled();
  const docs = (await browser.storedGames("cube")).map(({ scene }) => scene.doc);
  assert.ok(docs.some(({ entry }) => entry?.cells.startsWith("R")));
  assert.ok(["F D", "F D L"].every((cube) => docs.some(({ setup }) => setup.cube === cube)));
});

test("a new tab opens a game from a link once the person has played it", async () => {
  const browser = new Browser();
  const tab = await browser.openTab("cube");
  shuffle(tab);
  await tab.go("#v=1&cube=F2&step=0");
  assert.equal(played((await browser.openTab("cube")).store), "B L D");
  turn(tab, "R");
  await tab.settled();
  assert.equal(played((await browser.openTab("cube")).store), "F2 | R");
});
