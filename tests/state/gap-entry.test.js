/** Keying in Gap's relatives: Blue Moon's aces, redeals made elsewhere, and the size of the deck. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { deal_gap, read_gap, solve_gap } from "fewest";
import { open, reopen, state } from "../support/state.js";

await init();
const { editing, gapDealing, gapEntry, gapRedeals } = state;

const WIN_IN_24 =
  "AD 2D 3D 4D 5D 6D 7D 8D . JD QD KS QS 9D / AS 2S 3S 4S 5S 6S . QH 9S JS KH JH KD TH / AH 2H 3H 4H 5H 6H 7H 8H . 8S TD TS 7S 9H / AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC .";
const BLUE_MOON = { rules: "blue-moon" };
/** Each of the first two rows has a card in order, which a redeal keeps. */
const MONTANA = { rules: "montana", layout: "2S 4H . 3D / 2H 4S . 3C / 4D 3S . 2D / 4C 3H . 2C" };

/** Presses the keypad's keys for these cards, with a dot for "Leave a gap". */
function keyIn(store, names) {
  for (const [rank, suit] of names.match(/[^\s/]+/g)) {
    const card = { suit: "SHDC".indexOf(suit) + 1, rank: "A23456789TJQK".indexOf(rank) + 1 };
    const cards = gapEntry.cardsOf(store.scene);
    if (rank === ".")
      store.act(gapEntry.put, gapEntry.spareAce(cards, store.scene.doc.editor.cursor));
    else if (rank === "A") store.act(gapEntry.chooseAce, card.suit);
    else store.act(gapEntry.put, card);
  }
}

async function blankBlueMoon() {
  const store = await open({ ...BLUE_MOON, layout: deal_gap({ number: 1, ranks: 13 }).layout });
  store.act(gapEntry.startBlank);
  return store;
}

const left = (store) => gapRedeals.redealsLeft(store.scene);
const ranksOf = (store) => gapEntry.cardsOf(store.scene).length / 4;

test("a Blue Moon position keyed in as it lies keeps its aces, and is won in 24", async () => {
  const store = await blankBlueMoon();
  keyIn(store, WIN_IN_24);
  const { position } = store.scene.board;
  assert.equal(position, read_gap(WIN_IN_24, BLUE_MOON).position);
  assert.equal(solve_gap(position, { ...BLUE_MOON, time_ms: Infinity }).length, 24);
});

test("without its aces a Blue Moon entry is not a puzzle, even after a reload", async () => {
  const first = await blankBlueMoon();
  keyIn(first, `${WIN_IN_24.replace(/A. /g, "")} AD`);
  const store = await reopen(first);
  assert.equal(store.scene.board, null);
  keyIn(store, "AS AH");
  assert.equal(store.scene.board.position, read_gap(WIN_IN_24, BLUE_MOON).position);
});

test("moving a gap past another keeps the aces, which swap only when asked", async () => {
  const store = await open({ ...BLUE_MOON, layout: WIN_IN_24 });
  store.act(gapEntry.swap, 7, 50);
  assert.deepEqual(gapEntry.rowAcesOf(store.scene), [3, 1, 2, 4]);
  store.act(gapEntry.swapAces, 0, 3);
  assert.match(store.scene.board.position, /^401 .* \/ 101 .* \/ 201 .* \/ 301 /);
});

test("Erase takes back the cards just keyed in, and never one that the redeal kept", async () => {
  const store = await open(MONTANA);
  store.act(gapRedeals.enterRedeal);
  const kept = gapEntry.cardsOf(store.scene);
  keyIn(store, "4C");
  const afterOne = gapEntry.cardsOf(store.scene);
  keyIn(store, "4D");
  store.act(gapEntry.erase);
  assert.deepEqual(gapEntry.cardsOf(store.scene), afterOne);
  for (const _ of "123") store.act(gapEntry.erase);
  assert.deepEqual(gapEntry.cardsOf(store.scene), kept);
});

test("Erase after the last card has filled itself in takes back the card that was keyed in", async () => {
  const store = await open(MONTANA);
  store.act(gapRedeals.enterRedeal);
  let before;
  while (store.scene.doc.entry) {
    before = gapEntry.cardsOf(store.scene);
    store.act(gapEntry.put, state.unusedCards(before)[0]);
  }
  store.act(gapEntry.erase);
  assert.deepEqual(gapEntry.cardsOf(store.scene), before);
});

test("a spent redeal does not come back with a paste or a change of game", async () => {
  const store = await open(MONTANA);
  store.act(gapRedeals.enterRedeal);
  store.act(gapDealing.chooseGame, "spaces");
  store.act(editing.type, "2S . 4H");
  store.act(editing.type, "2S . 4H 3D / 2H . 4S 3C / . 4D 3S 2D / . 4C 3H 2C");
  assert.equal(left(store), 1);
  const games = { gap: 0, addiction: 2, montana: 1 };
  for (const [rules, expected] of Object.entries(games)) {
    store.act(gapDealing.chooseGame, rules);
    assert.equal(left(store), expected, rules);
  }
  store.act(gapDealing.startDeal, deal_gap({ number: 1, rules: "montana" }));
  assert.equal(left(store), 2);
});

test("the redeals that a player says are left outlast an entry, a reload and going back", async () => {
  const first = await open(MONTANA);
  first.act(gapEntry.startBlank);
  first.act(gapRedeals.setRedealsLeft, 1);
  keyIn(first, MONTANA.layout);
  const store = await reopen(first);
  const { position } = store.scene.board;
  assert.equal(left(store), 1);
  store.act(gapRedeals.redeal);
  assert.equal(left(store), 0);
  store.act(gapRedeals.backToFirstDeal);
  assert.deepEqual([left(store), store.scene.board.position], [1, position]);
  store.act(gapRedeals.setRedealsLeft, 2);
  assert.equal(left(store), 2);
});

test("Montana brings the full deck, unless the cards are the person's own", async () => {
  const small = deal_gap({ number: 5 });
  const beginnings = [
    [13, () => {}],
    [13, (store) => store.act(gapDealing.startDeal, small)],
    [13, (store) => store.act(gapEntry.startBlank)],
    [7, (store) => store.act(editing.type, small.layout)],
  ];
  for (const [ranks, begin] of beginnings) {
    const store = await open({});
    begin(store);
    store.act(gapDealing.chooseGame, "montana");
    assert.deepEqual([ranksOf(store), store.scene.solveOptions.rules], [ranks, "montana"]);
  }
});
