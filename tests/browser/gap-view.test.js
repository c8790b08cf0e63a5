import assert from "node:assert/strict";
import { test } from "node:test";
import init, { deal_gap } from "fewest";
import {
  assertAccessible,
  assertNoOverflow,
  button,
  PHONE,
  SAMPLE_DEAL,
  STILL,
  useSite,
  WON_DEAL,
} from "../support/browser.js";
import { boardOnScreen, card, cell, gapProperty, marked } from "../support/gap-board.js";
import { middleOf, swipe } from "../support/pointer.js";

await init();
const site = useSite();
const sample = (attributes = "") =>
  `<fewest-gap layout="${SAMPLE_DEAL}" ${attributes}></fewest-gap>`;
const FULL_DECK = deal_gap({ number: 4, ranks: 13 }).layout;

test("the sample is solved and stepped to a won board on screen", async () => {
  const page = await site.embed(sample(), STILL);
  await button(page, "Solve").click();
  await page.getByText("Shortest: 33 moves", { exact: true }).waitFor();
  await page.getByText("Gap rules", { exact: true }).waitFor();
  for (let step = 0; step < 33; step++) {
    assert.equal(await boardOnScreen(page), await gapProperty(page, "position"));
    await button(page, "Next move").click();
  }
  assert.equal(await boardOnScreen(page), WON_DEAL);
  assert.equal((await marked(page, "in-order")).length, 28);
  assert.equal(await page.locator("[part=arrow], .dead").count(), 0);
});

test("the next move is said, and an arrow leads from its card to its gap", async () => {
  const page = await site.embed(sample('moves="6H"'));
  await page.getByText("Move the 6♥ behind the 5♥").waitFor();
  const ends = await page
    .locator("[part=arrow] path")
    .first()
    .evaluate((path) => {
      const [x, y, , , tipX, tipY] = path
        .getAttribute("d")
        .match(/-?[\d.]+/g)
        .map(Number);
      const onScreen = (...point) =>
        new DOMPoint(...point).matrixTransform(path.getScreenCTM()).toJSON();
      return [onScreen(x, y), onScreen(tipX, tipY)];
    });
  for (const [index, place] of [card(page, "6H"), cell(page, 1, 5)].entries()) {
    const { x, y, width, height } = await place.boundingBox();
    const end = ends[index];
    assert.ok(end.x > x - 2 && end.x < x + width + 2 && end.y > y - 2 && end.y < y + height + 2);
  }
});

test("a card slides from its place, back again in reverse, and not under reduced motion", async () => {
  const page = await site.embed(sample('moves="6H" speed="0.001"'));
  const home = await middleOf(cell(page, 0, 1));
  const gap = await middleOf(cell(page, 1, 5));
  const isNear = async (place) => {
    const { x, y } = await middleOf(card(page, "6H"));
    return Math.hypot(x - place.x, y - place.y) < 10;
  };
  await button(page, "Next move").click();
  assert.equal(await cell(page, 1, 5).getByRole("img").getAttribute("aria-label"), "6 of hearts");
  assert.ok(await isNear(home));
  await button(page, "Previous move").click();
  assert.ok(await isNear(gap));
  await page.emulateMedia(STILL);
  await button(page, "Next move").click();
  assert.ok(await isNear(gap));
});

test("fast keys never leave picture and state apart", async () => {
  const page = await site.embed(sample());
  await page.locator("fewest-gap").evaluate((element) => element.solve());
  await page.locator("[part=board]").focus();
  for (const key of "RRRRLRRLLRRRRRL")
    await page.keyboard.press(key === "R" ? "ArrowRight" : "ArrowLeft");
  assert.equal(await gapProperty(page, "step"), 7);
  assert.equal(await boardOnScreen(page), await gapProperty(page, "position"));
});

for (const rules of ["gap", "montana"]) {
  test(`a full deck is solved on a phone under the rules of ${rules}`, async () => {
    const page = await site.embed(
      `<fewest-gap layout="${FULL_DECK}" rules="${rules}"></fewest-gap>`,
      PHONE,
    );
    const { width, height } = await cell(page, 0, 13).boundingBox();
    assert.ok(width >= 24 && height >= 44, `a place is ${width} × ${height}`);
    await button(page, "Solve").tap();
    await button(page, "Go to end").tap();
    await page.getByText(new RegExp(`^${rules} rules$`, "i")).waitFor();
    const rows = (await boardOnScreen(page)).split(" / ").map((row) => row.split(" ").map(Number));
    for (const row of rows) {
      assert.deepEqual([row.pop(), row.at(-1) % 100], [0, 13]);
      assert.deepEqual(
        row,
        row.map((_, column) => row[0] + column),
      );
    }
    await assertNoOverflow(page);
  });
}

test("on a wide screen a full deck gets the whole width", async () => {
  const page = await site.embed(`<fewest-gap editable layout="${FULL_DECK}"></fewest-gap>`);
  assert.ok((await cell(page, 0, 1).boundingBox()).width > 64);
});

test("without a layout it shows the first deal that can be won", async () => {
  const page = await site.embed("<fewest-gap></fewest-gap>");
  assert.equal(await boardOnScreen(page), deal_gap({ number: 1, winnable: true }).position);
});

test("numbers and Chinese reach the cards and the words", async () => {
  const page = await site.embed(sample('moves="6H" numbers'));
  await page.getByText("Move the 26 behind the 25").waitFor();
  assert.equal(await card(page, "6H").innerText(), "26");
  await page
    .locator("fewest-gap")
    .evaluate((element) => Object.assign(element, { lang: "zh", numbers: false }));
  await page.getByText("把 6♥ 移到 5♥ 后面").waitFor();
  await page.getByRole("img", { name: "红桃 7" }).waitFor();
});

test("highlight leaves cards, ranks and suits undimmed, and refuses other words", async () => {
  const page = await site.embed(sample('highlight="5h, 36 c 7 2♠\ufe0f"'));
  assert.deepEqual(
    await marked(page, "cell:not(.dimmed)"),
    "2C 2S 3C 4C 5C 5H 6C 6D 7C 7D 7H 7S AC".split(" "),
  );
  await assertAccessible(page);
  await page
    .locator("fewest-gap")
    .evaluate((element) => element.setAttribute("highlight", "5H KH"));
  assert.match(await page.getByRole("alert").innerText(), /highlight cannot be "KH"/);
});

test("authors restyle the table through properties and parts", async () => {
  const style = `<style>fewest-gap { --fewest-table: rgb(1, 2, 3); --fewest-clubs: rgb(0, 90, 0) }
    fewest-gap::part(card) { border-radius: 1px }</style>`;
  const page = await site.embed(style + sample());
  const styleOf = (locator, name) =>
    locator.evaluate((node, key) => getComputedStyle(node)[key], name);
  assert.equal(await styleOf(page.locator("[part=table]"), "backgroundColor"), "rgb(1, 2, 3)");
  assert.equal(await styleOf(card(page, "2C"), "color"), "rgb(0, 90, 0)");
  assert.equal(await styleOf(card(page, "2C"), "borderRadius"), "1px");
});

for (const mode of ["solution", "hand", "edit"]) {
  test(`a swipe that starts on a card scrolls the page in ${mode} mode`, async () => {
    const page = await site.embed(
      `${sample(`editable mode="${mode}"`)}<div style="height: 200vh"></div>`,
      PHONE,
    );
    const before = await gapProperty(page, "position");
    const from = await middleOf(card(page, "6H"));
    await swipe(page, from, { x: from.x, y: from.y - 120 });
    await page.waitForFunction(() => scrollY > 50);
    assert.equal(await gapProperty(page, "position"), before);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`every mode is accessible and fits 360 px with 13 ranks in the ${colorScheme} theme`, async () => {
    const page = await site.embed(`<fewest-gap editable layout="${FULL_DECK}"></fewest-gap>`, {
      ...PHONE,
      colorScheme,
      ...STILL,
    });
    const check = async () => {
      await assertAccessible(page);
      await assertNoOverflow(page);
    };
    await page.getByText("More options").tap();
    await button(page, "Solve").tap();
    await page.getByText(/^Shortest: \d+ moves$/).waitFor();
    await check();
    await button(page, "By hand").tap();
    await page.getByLabel("Contest numbers").tap();
    await page.getByLabel("Coach").tap();
    await page.getByText("This game can still be won.").waitFor();
    await check();
    await button(page, "Edit").tap();
    await page.getByLabel("Contest numbers").tap();
    await button(page, "Enter a deal card by card").tap();
    await button(page, "10 of hearts").tap();
    await check();
  });
}
