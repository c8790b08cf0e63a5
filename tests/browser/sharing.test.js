/** The address, Back, and what survives a reload. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  CLIPBOARD,
  copiedLink,
  entryOf,
  pasteBox,
  SOLVED_CUBE,
  useSite,
  WON_DEAL,
  waitForEntry,
  waitForProperty,
} from "../support/browser.js";
import { RANDOM_CUBE } from "../support/hard-puzzles.js";

const site = useSite();
const fragment = (page) => new URL(page.url()).hash;
const waitForFragment = (page, wanted) =>
  page.waitForFunction((hash) => location.hash === hash, wanted);

test("links of version 1 open whole", async () => {
  const links = [
    [
      "cube",
      "#v=1&cube=R+U2&metric=quarter&moves=U2+R'&step=2",
      SOLVED_CUBE,
      ["metric", "quarter"],
    ],
    ["cube", "#v=1&cube=&goal=R&algorithm=ida&step=0", SOLVED_CUBE, ["goal", "R"]],
    [
      "gap",
      "#v=1&layout=2H+3H+AS+/+2S+3S+AH+/+2D+3D+AD+/+2C+AC+3C&rules=montana&moves=3C&step=1",
      "22 23 0 / 12 13 0 / 32 33 0 / 42 43 0",
      ["rules", "montana"],
    ],
  ];
  for (const [puzzle, link, position, [name, value]] of links) {
    const page = await site.open(link);
    const element = page.locator(`fewest-${puzzle}:visible`);
    await waitForProperty(element, "position", position);
    assert.equal(await element.getAttribute(name), value);
    assert.equal(fragment(page), link);
  }
});

test("the address follows the moves and the step, and Back goes to the previous puzzle", async () => {
  const page = await site.open("#v=1&cube=R+U&step=0");
  const cube = page.locator("fewest-cube");
  await button(page, "Solve").click();
  await button(page, "Next move").click();
  await button(page, "Next move").click();
  await waitForFragment(page, "#v=1&cube=R+U&moves=U'+R'&step=2");
  await button(page, "Shuffle").click();
  await page.waitForFunction(() => location.hash.length > 40);
  const shuffled = await cube.getAttribute("cube");
  await page.getByRole("link", { name: "Gap" }).click();
  await page.locator("fewest-gap").waitFor();

  await page.goBack();
  await cube.waitFor();
  assert.equal(await cube.getAttribute("cube"), shuffled);
  await page.goBack();
  await waitForProperty(cube, "position", SOLVED_CUBE);
  assert.equal(await cube.evaluate((node) => node.sequence), "U' R'");
  await page.goForward();
  await waitForProperty(cube, "cube", shuffled);
});

test("a copied link opens at the same step for someone else, however fast it was reached", async () => {
  const page = await site.open("#gap", CLIPBOARD);
  await button(page, "Solve").click();
  await page.locator("[part=status]").getByText("Shortest").waitFor();
  for (let step = 0; step < 33; step++) await page.keyboard.press("ArrowRight");
  const link = await copiedLink(page);
  await page.waitForURL(link.href);
  const other = await site.open(link.hash);
  await waitForProperty(other.locator("fewest-gap"), "position", WON_DEAL);
});

test("a reload in a deep search keeps the moves and searches no more", async () => {
  const page = await site.open(`#v=1&cube=${RANDOM_CUBE}&step=0`);
  await button(page, "Solve").click();
  await button(page, "Prove it").click();
  await button(page, "Stop").waitFor();
  const moves = await page.locator("fewest-cube").evaluate((node) => node.sequence);
  await page.reload();
  await waitForProperty(page.locator("fewest-cube"), "sequence", moves);
  await page
    .getByText(/moves found, at least \d+ needed/)
    .first()
    .waitFor();
  assert.equal(page.workers().length, 0);
});

test("a half-finished entry survives a switch of puzzle, a reload and someone's link", async () => {
  const page = await site.open();
  await button(page, "Edit").click();
  await button(page, "Clear").click();
  await page.locator("[part=net] [part~=sticker]").first().click();
  await page.keyboard.type("rgb");
  await pasteBox(page).fill("R U half a thou");
  const cube = page.locator("fewest-cube");
  const entry = await entryOf(cube);
  assert.match(entry, /RGB/);

  await page.getByRole("link", { name: "Gap" }).click();
  await page.getByRole("link", { name: "Cube" }).click();
  await page.reload();
  await waitForEntry(cube, entry);
  assert.equal(await pasteBox(page).inputValue(), "R U half a thou");
  assert.equal(await cube.evaluate((node) => node.position), null);

  await page.goto(`${site.url}#v=1&cube=F&step=0`);
  await button(page, "Solve").click();
  await button(page, "Next move").click();
  await page.goBack();
  await waitForEntry(cube, entry);
  await pasteBox(page).waitFor();
});

test("a link cut short anywhere says so, and one too long or too new is refused", async () => {
  const whole = "#v=1&cube=R+U+F'&moves=F+U'+R'&step=1";
  const page = await site.open(whole);
  const notice = page.locator("main > [role=status]");
  for (let length = 3; length < whole.length; length++) {
    await page.goto(site.url + whole);
    await notice.filter({ hasText: /./ }).waitFor({ state: "detached" });
    await page.goto(site.url + whole.slice(0, length));
    await notice.getByText("cut short").waitFor();
  }
  await page.goto(`${site.url}#v=2&cube=R&step=0`);
  await notice.getByText("newer release").waitFor();
  await page.goto(`${site.url}#v=1&cube=${"R+".repeat(60_000)}&step=0`);
  await notice.getByText("100000 characters").waitFor();
  await waitForProperty(page.locator("fewest-cube"), "sequence", "F U' R'");
});

test("a link opens with punctuation on its end, or written by hand without a version", async () => {
  for (const link of [
    "#v=1&cube=R+U&moves=U'+R'&step=2)",
    "#v=1&cube=R&moves=R'&step=1).",
    "#cube=R+R'",
  ]) {
    const page = await site.open(link);
    await waitForProperty(page.locator("fewest-cube"), "position", SOLVED_CUBE);
    assert.equal(await page.locator("main > [role=status]").textContent(), "");
  }
});

test("a browser that refuses to write the address loses nothing, and is asked again", async () => {
  const page = await site.open("#v=1&cube=R&step=0");
  await button(page, "Solve").waitFor();
  await page.evaluate(() => {
    window.refusals = 0;
    history.pushState = () => {
      window.refusals++;
      throw new DOMException("Too many", "SecurityError");
    };
  });
  await page.getByLabel("Examples").first().selectOption({ label: "Five turns" });
  await page.waitForFunction(() => refusals > 0 && delete history.pushState);
  await waitForFragment(page, "#v=1&cube=R+U+F'+L+D'&step=0");
  await page.goBack();
  await waitForProperty(page.locator("fewest-cube"), "cube", "R");
});

test("a link's text stays text, and sets no other attribute", async () => {
  const markup = '"><img src=x onerror=window.ran=1>';
  const page = await site.open(
    `#v=1&cube=${encodeURIComponent(markup)}&onclick=window.ran=1&step=0`,
  );
  await page.getByRole("alert").getByText("Line 1").waitFor();
  assert.equal(await pasteBox(page).inputValue(), markup);
  await button(page, "Embed").click();
  assert.doesNotMatch(await page.getByLabel("With a script tag").inputValue(), /<img/);
  assert.equal(await page.locator("img, [onclick]").count(), 0);
});

test("a damaged preference or a link's bad attribute does not lock the page", async () => {
  const page = await site.newPage();
  await page.addInitScript(() =>
    localStorage.setItem("fewest.1.cube.preferences", '{"speed":"fast"}'),
  );
  await page.goto(`${site.url}#v=1&cube=R&metric=third&step=0`);
  await page.getByRole("alert").getByText("metric").waitFor();
  await button(page, "Leave it out").click();
  await button(page, "Solve").click();
  await page.locator("[part=status]").getByText("Shortest: 1 move").waitFor();
});

test("the page works with storage that is damaged, full or refused", async () => {
  const faults = {
    damaged() {
      const junk = [
        "{",
        "null",
        "7",
        '{"link":[1],"draft":{},"theme":3}',
        '{"link":"#v=1&layout=","speed":"fast","draft":"{"}',
      ];
      let turn = 0;
      Storage.prototype.getItem = () => junk[turn++ % junk.length];
    },
    full() {
      Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    },
    refused() {
      for (const name of ["localStorage", "sessionStorage", "indexedDB"])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Refused", "SecurityError");
          },
        });
    },
  };
  for (const [name, fault] of Object.entries(faults)) {
    const page = await site.newPage();
    await page.addInitScript(`(function ${fault})()`);
    await page.goto(site.url);
    await button(page, "Solve").click();
    await page.locator("[part=status]").getByText("Shortest: 9 moves").waitFor();
    await button(page, "Edit").click();
    await pasteBox(page).fill("R U");
    if (name !== "damaged") await page.getByText("not storing your entry").waitFor();
  }
});

test("the Embed button's two snippets show the puzzle on another page", async () => {
  const page = await site.open("#v=1&cube=R+U%E2%80%99&moves=U+R'&step=2");
  await button(page, "Embed").click();
  for (const label of ["With a script tag", "For sites that strip scripts"]) {
    const host = await site.newPage();
    await host.goto(site.publish(await page.getByLabel(label).inputValue()));
    const cube = host.frames().at(-1).locator("fewest-cube");
    assert.equal(await cube.evaluate((node) => node.ready.then(() => node.position)), SOLVED_CUBE);
  }
});
