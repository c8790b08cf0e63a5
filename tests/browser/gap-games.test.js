import assert from "node:assert/strict";
import { test } from "node:test";
import init, { advise_gap, deal_gap, plan_gap } from "fewest";
import {
  assertNoOverflow,
  assertOnScreen,
  button,
  CLIPBOARD,
  copiedLink,
  STILL,
  says,
  useSite,
} from "../support/browser.js";
import { card, chooseGame, gapProperty } from "../support/gap-board.js";

await init();
const site = useSite();
const rules = "blue-moon";
const SMALLEST_PHONE = { ...STILL, viewport: { width: 320, height: 568 } };

/** The first small deal that is lost, though some moves are worth making. */
function lostDeal() {
  for (let number = 1; ; number++) {
    const { position } = deal_gap({ number, ranks: 5, rules });
    const plan = plan_gap(position, { rules, prefer: "chance" });
    if (plan.status === "unsolvable" && plan.length > 1) return { position, plan };
  }
}

const open = (position, more = "") =>
  site.embed(
    `<fewest-gap editable rules="${rules}" layout="${position}" ${more}></fewest-gap>`,
    STILL,
  );

async function dealNumber(page, number) {
  await page.getByText("More options").click();
  await page.getByLabel("Deal number").fill(number);
  await button(page, "Deal").click();
}

/** Follows hints until one is no move, and returns that one. */
async function followHints(page) {
  await page.locator("[part=board]:visible").focus();
  const hint = page.locator("fewest-gap .hint");
  while (!(await page.getByText("Every suit is in order.", { exact: true }).count())) {
    await page.keyboard.press("?");
    const words = await hint.filter({ hasText: /^(Hint|Redeal|No )/ }).textContent();
    if (!words.startsWith("Hint")) return words;
    await page.keyboard.press("Enter");
  }
  return "won";
}

test("a numbered game is played by hints through two redeals, a reload and a link", async () => {
  const page = await site.open("#gap", { ...STILL, ...CLIPBOARD });
  await chooseGame(page, "Blue Moon");
  await page.getByLabel("Winnable only").uncheck();
  await page.getByRole("combobox", { name: "Ranks" }).selectOption("7");
  await dealNumber(page, "66");
  await button(page, "By hand").click();
  assert.equal(await followHints(page), "Redeal now.");
  await button(page, "Redeal (2 left)").click();
  await page.reload();
  assert.equal(await followHints(page), "Redeal now.");
  const friend = await site.open((await copiedLink(page)).hash, STILL);
  await button(friend, "By hand").click();
  for (const each of [page, friend]) await button(each, "Redeal (1 left)").click();
  assert.equal(await gapProperty(friend, "position"), await gapProperty(page, "position"));
  assert.equal(await followHints(page), "won");
});

test("Solve shows the plan of a lost deal, and then the redeal", async () => {
  const { position, plan } = lostDeal();
  const page = await open(position);
  const result = await page.locator("fewest-gap").evaluate((element) => element.solve());
  assert.deepEqual([result.status, result.moves, "plan" in result], ["unsolvable", [], false]);
  await says(page, "No win is possible");
  await button(page, "Undo").click();
  await button(page, "Solve").click();
  await says(page, "No win in this deal");
  await says(page, `This puts ${plan.placed} of 16 cards in place; then redeal.`);
  for (const _ of plan.moves) await button(page, "Next move").click();
  await button(page, "Redeal (2 left)").click();
  await button(page, "Solve").waitFor();
});

test("the coach ranks lost moves, and a redeal made elsewhere is entered by its loose cards", async () => {
  const { position, plan } = lostDeal();
  const page = await open(position, 'mode="hand" coach');
  await says(page, "No win in this deal.");
  for (const {
    card: { suit, rank },
    placed,
  } of advise_gap(position, { rules }).moves)
    await button(page, `${rank}${"♠♥♦♣"[suit - 1]} · places ${placed}`).waitFor();
  for (const {
    card: { suit, rank },
  } of plan.moves)
    await card(page, `${rank}${"SHDC"[suit - 1]}`).click();
  await button(page, "Enter my redeal").click();
  await says(page, `${16 - plan.placed} cards to go`);
  for (let left = 16 - plan.placed; left > 1; left--)
    await page.locator(".deck [aria-pressed=false]").first().click();
  const aces = (text) => text.match(/\b\d1\b/g);
  assert.deepEqual(aces(await gapProperty(page, "position")), aces(position));
  await button(page, "By hand").click();
  await button(page, "Redeal (1 left)").waitFor();
});

test("one choice gives full-deck Montana, and the number box takes PySolFC's games", async () => {
  const page = await site.open("#gap", SMALLEST_PHONE);
  await chooseGame(page, "Montana");
  const dealt = (options) => deal_gap({ rules: "montana", ...options }).position;
  assert.equal(await gapProperty(page, "position"), dealt({ number: 1, ranks: 13 }));
  await assertOnScreen(button(page, "Solve"));
  await assertNoOverflow(page);
  await dealNumber(page, "ms881235");
  assert.equal(await gapProperty(page, "position"), dealt({ pysol: "ms881235" }));
  await chooseGame(page, "Red Moon");
  assert.equal(
    await gapProperty(page, "position"),
    dealt({ pysol: "ms881235", rules: "red-moon" }),
  );
  await page.getByLabel("Deal number").fill("12x");
  await button(page, "Deal").click();
  await says(page, "Enter up to 20 digits, or ms and a number.");
});

test("the number shown after Shuffle deals the same cards, though PySolFC's were ticked", async () => {
  const page = await open(lostDeal().position);
  await page.getByLabel("Winnable only").uncheck();
  await page.getByText("More options").click();
  await page.getByLabel("PySolFC’s game numbers").check();
  await button(page, "Shuffle").click();
  const shuffled = await gapProperty(page, "position");
  await button(page, "Deal").click();
  assert.equal(await gapProperty(page, "position"), shuffled);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a player says how many redeals are left, and a reload and a link keep that", async () => {
  const page = await site.open("#gap", STILL);
  await chooseGame(page, "Montana");
  await button(page, "Edit").click();
  await page.getByLabel("Redeals left").selectOption({ label: "1 redeal left" });
  await page.waitForURL(/rounds=/);
  await page.reload();
  for (const each of [page, await site.open(new URL(page.url()).hash, STILL)]) {
    await button(each, "By hand").click();
    await button(each, "Redeal (1 left)").waitFor();
    assert.equal(await button(each, "Back to the first deal").count(), 0);
  }
});

test("a locked 2 cannot be played", async () => {
  const layout = "2S . / . 2H / 2D . / 2C .";
  const page = await site.embed(
    `<fewest-gap mode="hand" rules="montana-locked" layout="${layout}"></fewest-gap>`,
  );
  await card(page, "2S").click();
  await says(page, "The 2♠ is in its place.");
});
