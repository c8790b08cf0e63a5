/** The next thing to do is on screen, on the smallest phone and on its side. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { deal_gap } from "fewest";
import {
  assertNoOverflow,
  assertOnScreen,
  button,
  PHONE,
  pasteBox,
  STILL,
  useSite,
} from "../support/browser.js";
import { coloursAfter, guided, SCRAMBLE } from "../support/cube.js";

const site = useSite();
const part = (page, name) => page.locator(`[part=${name}]:visible`);

for (const viewport of [
  { width: 320, height: 568 },
  { width: 568, height: 320 },
]) {
  const size = `${viewport.width} × ${viewport.height}`;
  const open = (path) => site.open(path, { ...PHONE, ...STILL, viewport });

  test(`the cube on ${size}`, async () => {
    const page = await open("");
    await assertOnScreen(part(page, "cube"), button(page, "Enter my cube"), button(page, "Solve"));
    assert.equal(
      await page
        .getByText(/metric|Algorithm|Seed/)
        .filter({ visible: true })
        .count(),
      0,
    );

    await button(page, "Edit").tap();
    await pasteBox(page).fill("R U F");
    await button(page, "Solve").tap();
    await assertOnScreen(button(page, "Next move"), part(page, "cube"));
    await button(page, "Next move").tap();
    await button(page, "My cube differs").tap();
    await assertOnScreen(part(page, "net"), part(page, "brush").first());
    await button(page, "Edit the whole cube").tap();
    await assertOnScreen(part(page, "net"), part(page, "brush").first());
    await button(page, "Enter my cube").tap();
    await assertOnScreen(part(page, "guide"), part(page, "net"), part(page, "brush").first());
    await page.keyboard.type(guided(coloursAfter(SCRAMBLE), "FRBLU"));
    await assertOnScreen(button(page, "They match my cube"));
    await button(page, "They match my cube").tap();
    await assertOnScreen(button(page, "Find the fewest moves"));
    await assertNoOverflow(page);
  });

  test(`Gap on ${size}`, async () => {
    const page = await open("#gap");
    const rule = page.getByText("A gap takes the card after its left neighbour.");
    await assertOnScreen(
      part(page, "table"),
      rule,
      button(page, "Enter my deal"),
      button(page, "Solve"),
    );
    await button(page, "Solve").tap();
    await assertOnScreen(button(page, "Next move"), part(page, "table"));
    await button(page, "Enter my deal").tap();
    await assertOnScreen(
      page.getByRole("combobox", { name: "Game" }).last(),
      part(page, "table"),
      button(page, "7 of clubs"),
    );
    await assertNoOverflow(page);
  });
}

test("neither captions nor long instructions move the Next button", async () => {
  const captions = `Short.|${"A caption that runs on for several lines. ".repeat(4)}||End`;
  const page = await site.embed(
    `<fewest-cube moves="R M' x3" captions="${captions}"></fewest-cube>`,
    {
      ...PHONE,
      ...STILL,
      viewport: { width: 320, height: 900 },
    },
  );
  const heights = new Set();
  for (const step of [0, 1, 2, 3]) {
    await page.locator("fewest-cube").evaluate((cube, at) => cube.seek(at), step);
    heights.add((await button(page, "Next move").boundingBox()).y);
  }
  assert.equal(heights.size, 1);
});

test("the Embed button's frame shows all of its element, at any width", async () => {
  const links = [
    "#v=1&cube=R+U+F'+L+D2+B+R'+U2+F+L'&step=0",
    `#v=1&layout=${encodeURIComponent(deal_gap({ number: 4, ranks: 13 }).layout)}&step=0`,
  ];
  for (const link of links) {
    const page = await site.open(link);
    await button(page, "Embed").click();
    const snippet = await page.getByLabel("For sites that strip scripts").inputValue();
    await page.goto(site.publish(`<body style="margin:0">${snippet}`));
    const frame = page.frameLocator("iframe");
    await button(frame, "Solve").click();
    await button(frame, "Next move").waitFor();
    for (const width of [320, 480, 740, 750, 1100]) {
      await page.setViewportSize({ width, height: 1000 });
      await page
        .frames()
        .at(-1)
        .waitForFunction((wanted) => {
          const shown = document.querySelector("main > *").shadowRoot.querySelector(".frame");
          const isWhole = shown.scrollHeight <= shown.clientHeight;
          const fits = shown.getBoundingClientRect().bottom <= innerHeight + 2;
          return innerWidth === wanted && isWhole && fits;
        }, width);
    }
  }
});

test("on a phone on its side, the buttons in the header stay clear of its links", async () => {
  const page = await site.open("", { ...PHONE, ...STILL });
  for (const width of [540, 640, 759, 760]) {
    await page.setViewportSize({ width, height: 340 });
    const embed = await button(page, "Embed").boundingBox();
    const link = await page.getByRole("link", { name: "Cube", exact: true }).boundingBox();
    assert.ok(embed.x + embed.width <= link.x, `${width} pixels wide`);
  }
});
