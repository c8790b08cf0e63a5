/** On a common phone, the next thing to press is on screen and stays under the finger. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { advise_gap, deal_gap } from "fewest";
import {
  assertOnScreen,
  button,
  PHONE,
  property,
  STILL,
  says,
  shownElement,
  useSite,
} from "../support/browser.js";
import { coloursAfter, guided, SCRAMBLE } from "../support/cube.js";
import { card, chooseGame } from "../support/gap-board.js";
import { middleOf } from "../support/pointer.js";

await init();
const site = useSite();
const SCREEN = { ...PHONE, ...STILL, viewport: { width: 360, height: 600 } };
const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");

/** Taps where a button is on the screen. Playwright's own tap would first scroll to it. */
async function tapInPlace(target) {
  await assertOnScreen(target);
  const { x, y } = await middleOf(target);
  await target.page().touchscreen.tap(x, y);
}

test("Montana brings the full deck, and Solve is on screen once it is keyed in", async () => {
  const page = await site.open("#gap", SCREEN);
  await button(page, "Enter my deal").tap();
  await chooseGame(page, "Montana");
  await says(page, "52 cards to go");
  // A person would have tapped the menu. Without a tap between, the first key lies where Enter my deal
  // was, and would count as the second half of a double tap.
  await page.getByText("52 cards to go", { exact: true }).tap();
  const { layout, position } = deal_gap({ number: 3, ranks: 13, rules: "montana" });
  const keys = page.locator(".deck button");
  for (const number of layout.match(/\d+/g).slice(0, -1))
    await tapInPlace(keys.nth((Math.floor(number / 100) - 1) * 13 + (number % 100) - 1));
  assert.equal(await property(await shownElement(page), "position"), position);
  await assertOnScreen(button(page, "Solve"));
});

test("a duplicate card neither moves Leave a gap nor changes what it does", async () => {
  const page = await site.open("#gap", SCREEN);
  await button(page, "Enter my deal").tap();
  await tapInPlace(button(page, "3 of hearts"));
  const before = await button(page, "Leave a gap").boundingBox();
  await tapInPlace(button(page, "3 of hearts"));
  await assertOnScreen(button(page, "It is here, not there"));
  assert.deepEqual(await button(page, "Leave a gap").boundingBox(), before);
  await tapInPlace(button(page, "Leave a gap"));
  await says(page, "26 cards to go");
});

/** The first deal that can be won, but has an opening move that loses it. */
function dealWithLosingMove(options) {
  for (let number = 1; ; number++) {
    const { position } = deal_gap({ ...options, number });
    const { moves } = advise_gap(position, { rules: options.rules });
    const losing = moves.find(({ status }) => status === "unsolvable");
    if (losing && moves.some(({ status }) => status === "solved")) return { position, losing };
  }
}

for (const rules of ["gap", "blue-moon"]) {
  test(`the coach's verdict and its way back are on screen, under ${rules} rules`, async () => {
    const { position, losing } = dealWithLosingMove({ rules, ranks: 7 });
    const page = await site.open(`#${new URLSearchParams({ layout: position, rules })}`, SCREEN);
    await button(page, "By hand").tap();
    await page.getByLabel("Coach").tap();
    await assertOnScreen(page.getByText("This game can still be won."));
    await tapInPlace(card(page, RANKS[losing.card.rank - 1] + "SHDC"[losing.card.suit - 1]));
    await assertOnScreen(
      button(page, "Back to before move 1"),
      page.getByText(/can no longer be won|^No win in this deal/),
      page.locator("[part=table]:visible"),
    );
  });
}

test("the one-tap fix for a slip is on screen after the last sticker", async () => {
  const page = await site.open("#cube", SCREEN);
  await button(page, "Enter my cube").tap();
  const colours = coloursAfter(SCRAMBLE);
  for (const colour of guided(colours).replace("R", "O"))
    await tapInPlace(page.locator(`[part=brush][data-colour=${colour}]`));
  await tapInPlace(page.locator("[part=findings] button").first());
  assert.equal(await property(await shownElement(page), "cube"), colours);
});

test("My cube differs is on screen while a solution is followed", async () => {
  const page = await site.open("#cube", SCREEN);
  await button(page, "Solve").tap();
  await says(page, "Shortest: 9 moves");
  await assertOnScreen(button(page, "Next move"));
  const before = await button(page, "Next move").boundingBox();
  await tapInPlace(button(page, "Next move"));
  await assertOnScreen(button(page, "My cube differs"), page.locator("[part=cube]"));
  assert.deepEqual(await button(page, "Next move").boundingBox(), before);
});

test("a press on Solve straight after typing in Turns is not lost", async () => {
  const page = await site.open("#cube=R+U+R", { ...STILL, viewport: SCREEN.viewport });
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Turns", { exact: true }).pressSequentially("R U");
  const solve = button(page, "Solve");
  await solve.hover();
  const before = await solve.boundingBox();
  await page.mouse.down();
  assert.deepEqual(await solve.boundingBox(), before);
  await page.mouse.up();
  await says(page, "Shortest: 3 moves");
  assert.equal(await property(await shownElement(page), "allow"), "R U");
});

test("the report on a photograph that cannot be opened is on screen", async () => {
  const page = await site.open("", SCREEN);
  await button(page, "Edit").tap();
  const heic = { name: "a.heic", mimeType: "image/heic", buffer: Buffer.from("ftypheic") };
  await page.locator("[accept='image/*']").setInputFiles(heic);
  await assertOnScreen(page.getByText("This browser cannot open 1 file"));
});
