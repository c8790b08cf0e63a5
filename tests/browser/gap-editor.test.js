import assert from "node:assert/strict";
import { test } from "node:test";
import init, { deal_gap, read_gap } from "fewest";
import { button, PHONE, SAMPLE_DEAL, STILL, useSite, waitForProperty } from "../support/browser.js";
import { boardOnScreen, card, cell, chooseGame, gapProperty } from "../support/gap-board.js";
import { dragMouse, middleOf, swipe } from "../support/pointer.js";

await init();
const site = useSite();
const SMALL = "11 12 13 0 / 21 22 23 0 / 31 32 33 0 / 41 42 43 0";
const edit = (layout, options) =>
  site.embed(`<fewest-gap editable mode="edit" layout="${layout}"></fewest-gap>`, options);

async function assertBoard(page, expected) {
  await waitForProperty(page.locator("fewest-gap"), "position", expected);
  assert.equal(await boardOnScreen(page), expected);
}

const press = async (page, keys) => {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
};

test("taps swap cards and gaps, with undo and redo; the aces stay", async () => {
  const page = await edit(SMALL, PHONE);
  for (const place of [card(page, "2S"), card(page, "AH"), card(page, "3D")]) await place.tap();
  await cell(page, 3, 3).tap();
  await card(page, "2H").tap();
  const both = "11 33 13 0 / 21 0 23 0 / 31 32 12 0 / 41 42 43 22";
  await assertBoard(page, both);
  await button(page, "Undo").tap();
  await button(page, "Undo").tap();
  await assertBoard(page, SMALL);
  assert.ok(await button(page, "Undo").isDisabled());
  await button(page, "Redo").tap();
  await button(page, "Redo").tap();
  await assertBoard(page, both);
});

test("the mouse drags a card, and a drop off the table changes nothing", async () => {
  const page = await edit(SMALL);
  await dragMouse(
    page,
    await middleOf(card(page, "2S")),
    await middleOf(page.getByRole("heading")),
  );
  await assertBoard(page, SMALL);
  await dragMouse(page, await middleOf(card(page, "2S")), await middleOf(card(page, "3C")));
  await assertBoard(page, "11 43 13 0 / 21 22 23 0 / 31 32 33 0 / 41 42 12 0");
  assert.equal(await page.getByRole("gridcell", { selected: true }).count(), 0);
});

test("a finger drags sideways at once, and up or down after a short hold", async () => {
  const page = await edit(SMALL, { ...PHONE, ...STILL });
  await swipe(page, await middleOf(card(page, "2S")), await middleOf(cell(page, 0, 3)));
  await assertBoard(page, "11 0 13 12 / 21 22 23 0 / 31 32 33 0 / 41 42 43 0");
  await swipe(page, await middleOf(card(page, "2C")), await middleOf(card(page, "2H")), 300);
  await assertBoard(page, "11 0 13 12 / 21 42 23 0 / 31 32 33 0 / 41 22 43 0");
});

test("keys swap, overwrite and undo", async () => {
  const page = await edit(SMALL);
  await cell(page, 0, 1).focus();
  await press(page, "Enter ArrowDown ArrowRight Enter");
  await assertBoard(page, "11 23 13 0 / 21 22 12 0 / 31 32 33 0 / 41 42 43 0");
  await press(page, "Home 3 c");
  await assertBoard(page, "11 23 13 0 / 21 43 12 0 / 31 32 33 0 / 41 42 22 0");
  await press(page, "Control+z Control+z Control+Shift+z Enter Escape End Enter");
  await assertBoard(page, "11 23 13 0 / 21 22 12 0 / 31 32 33 0 / 41 42 43 0");
});

test("a real deal is tapped in card by card, and its last card enters itself", async () => {
  const page = await edit(SMALL, PHONE);
  await button(page, "Enter a deal card by card").tap();
  await waitForProperty(page.locator("fewest-gap"), "position", null);
  assert.equal(await button(page, "Solve").count(), 0);
  const keys = `3 of hearts, ace of clubs, 2 of clubs, Erase, 2 of spades, 3 of clubs, Leave a gap, 2 of hearts,
    ace of spades, 2 of clubs, 3 of spades, Leave a gap, 2 of diamonds`;
  for (const name of keys.split(/,\s+/)) await button(page, name).tap();
  await assertBoard(page, "11 23 0 12 / 21 43 0 22 / 31 0 42 13 / 41 0 32 33");
  await page.getByText("The last card can only be the 3♦.").waitFor();
});

test("a card keyed in twice is refused with its place, and either entry can be the slip", async () => {
  const page = await edit(SMALL, PHONE);
  await button(page, "Enter a deal card by card").tap();
  for (const name of ["3 of hearts", "2 of clubs", "3 of hearts"]) await button(page, name).tap();
  await page
    .locator(".table-message", { hasText: "The 3♥ is already in row 1, place 1." })
    .waitFor();
  assert.match(await boardOnScreen(page), /^11 23 42 0 \//);
  await button(page, "It is here, not there").tap();
  await button(page, "3 of diamonds").tap();
  assert.match(await boardOnScreen(page), /^11 33 42 23 \//);
});

test("a full deck is typed in, by names or by the contest's numbers", async () => {
  const { layout, position } = deal_gap({ number: 9, ranks: 13 });
  const page = await edit(SMALL);
  await page.getByRole("combobox", { name: "Ranks" }).selectOption("13");
  await button(page, "Enter a deal card by card").click();
  await page.keyboard.type("1x");
  await page.locator(".table-message", { hasText: "1X is not in this deck." }).waitFor();
  const name = (number) =>
    "a23456789tjqk"[(number % 100) - 1] + "shdc"[Math.floor(number / 100) - 1];
  const words = layout.match(/\d+/g).map((number, index) => (index % 2 ? name(number) : number));
  await page.keyboard.type(words.join(" "));
  await assertBoard(page, position);
});

test("an unfinished entry comes back from `state`, and damaged cards in it are left out", async () => {
  const first = await edit(SMALL);
  await button(first, "Enter a deal card by card").click();
  await first.keyboard.type("3d.2c");
  const state = await gapProperty(first, "state");
  const page = await edit(SAMPLE_DEAL);
  const restore = (stored) =>
    page
      .locator("fewest-gap")
      .evaluate((element, value) => void Object.assign(element, { state: value }), stored);
  await restore(state);
  await page.getByText("9 cards to go").waitFor();
  assert.match(await boardOnScreen(page), /^11 33 0 42 \/ 21 0 0 0/);
  await restore(state.replace("2C", "3D").replace("AS", "<b>"));
  await page.getByText("11 cards to go").waitFor();
});

test("Blue Moon asks for each row's ace, and the aces swap by taps", async () => {
  const page = await edit(SMALL);
  await chooseGame(page, "Blue Moon");
  await button(page, "Enter a deal card by card").click();
  await page.locator(".table-message", { hasText: "Which ace starts row 1?" }).waitFor();
  await page.keyboard.type("ad 2d . 3d as 2s 3s . ah . 2h 3h ac 2c 3c .");
  await assertBoard(page, "31 32 0 33 / 11 12 13 0 / 21 0 22 23 / 41 42 43 0");
  for (const name of ["AD", "AC"]) await card(page, name).click();
  await assertBoard(page, "41 32 0 33 / 11 12 13 0 / 21 0 22 23 / 31 42 43 0");
});

test("changing the ranks keeps the cards in their order", async () => {
  const page = await edit("11 23 0 12 / 21 43 0 22 / 31 0 42 13 / 41 0 32 33");
  const ranks = page.getByRole("combobox", { name: "Ranks" });
  const offered = await ranks.locator("option").allTextContents();
  assert.deepEqual(offered, ["3 ranks", "4 ranks", "7 ranks", "10 ranks", "13 ranks"]);
  const fourRanks = "11 23 0 12 14 / 21 43 0 22 24 / 31 0 42 13 34 / 41 0 32 33 44";
  await ranks.selectOption("4");
  await assertBoard(page, fourRanks);
  await ranks.selectOption("7");
  await ranks.selectOption("4");
  await assertBoard(page, fourRanks);
});

test("pasted text is explained and used at once, and a position brings its rules", async () => {
  const page = await edit(SMALL);
  const paste = async (text, summary) => {
    await page.getByLabel("Type or paste").fill(text);
    await page.getByText(summary).waitFor();
  };
  await paste(". 2S / . 2H / 2D . / 2C .", "Read as a game in play with 2 ranks (Montana rules).");
  await assertBoard(page, "0 12 / 0 22 / 32 0 / 42 0");
  await paste(SAMPLE_DEAL, "Read as a deal of 7 ranks (Montana rules).");
  await assertBoard(page, read_gap(SAMPLE_DEAL, { rules: "montana" }).position);
  await paste(SMALL, "Read as a game in play with 3 ranks (Gap rules).");
  await assertBoard(page, SMALL);
});

test("a bad layout can be replaced from the editor", async () => {
  const page = await edit("2S 2S");
  await page.getByRole("alert").waitFor();
  await page.getByRole("combobox", { name: "Ranks" }).selectOption("4");
  await button(page, "Enter a deal card by card").click();
  await page.keyboard.type("2s3s4s.2h3h4h.2d3d4d.2c3c.");
  await assertBoard(page, "11 12 13 14 0 / 21 22 23 24 0 / 31 32 33 34 0 / 41 42 43 0 44");
});
