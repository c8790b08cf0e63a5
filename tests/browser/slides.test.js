/** Elements on slides: in a given height, in full screen, and under a presenter's remote. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { extractText } from "unpdf";
import {
  assertAccessible,
  assertOnScreen,
  button,
  PHONE,
  property,
  SAMPLE_DEAL,
  STILL,
  useSite,
  waitForProperty,
} from "../support/browser.js";

const site = useSite();

const SLIDE = { ...STILL, viewport: { width: 1280, height: 720 } };
const A_STAR = `layout="${SAMPLE_DEAL}" explain="steps" algorithm="astar"`;

const revealFile = (name) =>
  readFileSync(new URL(`../../node_modules/reveal.js/dist/${name}`, import.meta.url), "utf8");

/** A reveal.js deck, set up as docs/embedding.md says. */
async function openDeck(slides, config = {}) {
  const page = await site.newPage(SLIDE);
  const sections = slides.map((slide) => `<section>${slide}</section>`).join("");
  await page.goto(
    site.publish(`<!doctype html><html lang="en"><title>Deck</title>
      <style>${revealFile("reveal.css")}</style><script src="${site.url}fewest.js"></script>
      <div class="reveal"><div class="slides">${sections}</div></div></html>`),
  );
  await page.addScriptTag({
    path: fileURLToPath(import.meta.resolve("reveal.js")).replace(/mjs$/, "js"),
  });
  await page.evaluate(async (more) => {
    const ready = Reveal.initialize({ width: 1280, height: 720, transition: "none", ...more });
    for (const event of ["ready", "slidechanged"]) {
      Reveal.on(event, ({ currentSlide }) =>
        currentSlide.querySelector("fewest-cube, fewest-gap")?.focus(),
      );
    }
    await ready;
  }, config);
  return page;
}

/** Waits until all that the element shows lies inside it, without scrolling. */
async function assertFits(element) {
  const measure = (host) => {
    const box = host.getBoundingClientRect();
    const outside = [...host.shadowRoot.querySelectorAll(".frame, .frame :is(p, ol, svg, button)")]
      .filter((part) => !part.closest(".unseen, .moves li") && part.checkVisibility())
      .filter((part) => {
        const { top, right, bottom } = part.getBoundingClientRect();
        return top < box.top - 2 || bottom > box.bottom + 2 || right > box.right + 2;
      });
    return outside.length === 0 && host.shadowRoot.querySelector(".fitted .layout") !== null;
  };
  await element.page().waitForFunction(measure, await element.elementHandle());
}

test("in a reveal.js deck, a remote steps through a figure and on to the next slide", async () => {
  const page = await openDeck([
    "<h2>Title</h2>",
    `<h2>A*</h2><fewest-gap ${A_STAR} style="height:600px; max-width:none"></fewest-gap>`,
    `<fewest-cube moves="R U" style="height:500px"></fewest-cube>`,
    "<h2>End</h2>",
  ]);
  const [figure, cube] = [page.locator("fewest-gap"), page.locator("fewest-cube")];
  const place = async () => [
    await page.evaluate(() => Reveal.getIndices().h),
    await property(figure, "step"),
    await property(cube, "step"),
  ];
  async function press(key, expected) {
    await page.keyboard.press(key);
    assert.deepEqual(await place(), expected);
  }

  await press("PageDown", [1, 0, 0]);
  const narration = figure.locator(".narration");
  const atStart = await narration.textContent();
  await assertFits(figure);
  await press("PageDown", [1, 1, 0]);
  assert.notEqual(await narration.textContent(), atStart);
  await button(figure, "Step forward").click();
  await press("PageUp", [1, 1, 0]);
  const parts = [".stepper", ".tree", ".pseudocode", ".board-row"];
  await assertOnScreen(figure, ...parts.map((part) => figure.locator(part)));
  const { height } = await figure.locator(".pseudocode li").first().boundingBox();
  assert.ok(height >= 15, `a line of the pseudocode is ${height} px high`);

  // The slider has paging of its own, which must not take the figure back.
  const slider = figure.getByRole("slider");
  const last = Number(await slider.getAttribute("max"));
  await press("Space", [1, 2, 0]);
  await slider.press("End");
  await assertFits(figure);
  await press("PageDown", [2, last, 0]);
  await assertFits(cube);
  await press("PageDown", [2, last, 1]);
  await press("PageDown", [2, last, 2]);
  await press("PageDown", [3, last, 2]);
  // The focus is still in the cube, whose slide is now hidden.
  await press("PageUp", [2, last, 2]);
  await press("PageUp", [2, last, 1]);
});

test("the remote steps an element on the slide that the deck opens with", async () => {
  const page = await openDeck([`<fewest-cube moves="R U" style="height:500px"></fewest-cube>`, ""]);
  const cube = page.locator("fewest-cube");
  await assertFits(cube);
  await page.keyboard.press("PageDown");
  assert.equal(await property(cube, "step"), 1);
});

test("a deck prints with all of each element on its own slide", async () => {
  const slides = [
    `<div style="height:330px"></div>
    <fewest-gap ${A_STAR} step="20" style="height:380px; max-width:none"></fewest-gap>`,
    `<fewest-cube moves="U' R'" captions="Look." style="height:600px; max-width:none"></fewest-cube>`,
  ];
  const page = await openDeck(slides, { view: "print" });
  await page.locator(".pdf-page .pseudocode").waitFor();
  const [figure, cube] = [page.locator("fewest-gap"), page.locator("fewest-cube")];
  await cube.scrollIntoViewIfNeeded();
  for (const element of [figure, cube]) await assertFits(element);

  const { text } = await extractText(new Uint8Array(await page.pdf({ preferCSSPageSize: true })));
  assert.equal(text.length, 2);
  assert.match(text[0], /Successors.*return "no solution"/s);
  assert.match(text[1], /Turn the top face/);
  await page.emulateMedia({ media: "print" });
  const { height } = await cube.locator(".frame").boundingBox();
  assert.ok(height < 602, `the cube's frame is ${height} px high`);
});

test("every kind of element fits into its height, and grows again without one", async () => {
  const elements = [
    `<fewest-cube cube="R U" controls="none" style="height:200px"></fewest-cube>`,
    `<fewest-cube cube="R U" moves="U' R'" editable style="height:500px"></fewest-cube>`,
    `<fewest-cube cube="R U F" explain="steps" style="height:560px"></fewest-cube>`,
    `<fewest-cube explain="bound" exercise="bound" style="height:600px"></fewest-cube>`,
    `<fewest-gap explain="graph keys chart" style="max-height:560px"
      layout="31 23 12 / 32 33 41 / 21 43 13 / 42 22 11"></fewest-gap>`,
  ];
  const page = await site.embed(elements.join(""), SLIDE);
  const all = await page.locator("fewest-cube, fewest-gap").all();
  await page.locator(".graph").first().waitFor();
  await page.locator(".pseudocode").waitFor();
  for (const element of all) await assertFits(element);
  const figures = all.at(-1);
  for (const [pane, shown] of [
    ["keys", ".key-result"],
    ["board", "[part=board]"],
  ]) {
    await figures.getByLabel("What to show").selectOption(pane);
    await figures.locator(shown).first().waitFor();
    await assertFits(figures);
  }
  await assertAccessible(page);

  for (const element of all) {
    await element.evaluate((node) => node.removeAttribute("style"));
    await element.locator(".frame:not(.fitted)").waitFor();
  }
  assert.equal(await figures.locator("[part~=figure]").count(), 3);
});

test("a taller neighbour or a min-height is not a given height", async () => {
  const cube = (style = "") => `<fewest-cube controls="none" style="${style}"></fewest-cube>`;
  const page = await site.embed(
    `<div style="display:flex">${cube()}<div style="height:900px"></div></div>
    ${cube("min-height:900px")}${cube("height:900px")}`,
  );
  await assertFits(page.locator("fewest-cube").last());
  assert.equal(await page.locator(".fitted").count(), 1);
});

test("a figure fills the screen and comes back at its step", async () => {
  const page = await site.embed(`<fewest-gap ${A_STAR} controls="none"></fewest-gap>`, SLIDE);
  const element = page.locator("fewest-gap");
  await button(page, "Step forward").click();
  await button(page, "Full screen").click();
  await assertFits(element);
  assert.deepEqual(await element.boundingBox(), { x: 0, y: 0, ...SLIDE.viewport });
  await page.keyboard.press("PageDown");
  await button(page, "Leave full screen").click();
  await element.locator(".frame:not(.fitted)").waitFor();
  await waitForProperty(element, "step", 2);
});

test("on a phone the whole pseudocode is on screen with the buttons that step it", async () => {
  const phone = { ...PHONE, viewport: { width: 360, height: 600 } };
  const page = await site.embed(`<fewest-gap ${A_STAR} controls="none"></fewest-gap>`, phone);
  await page.locator(".stepper").evaluate((node) => node.scrollIntoView());
  await assertOnScreen(page.locator(".stepper"), page.locator(".pseudocode"));
});
