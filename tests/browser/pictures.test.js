/** Pictures that leave the page look as they do in it, when another renderer draws them. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { draw_cube, draw_gap } from "fewest/draw";
import { GifReader } from "omggif";
import { button, STILL, shownElement, useSite } from "../support/browser.js";
import { decodePng, difference, FONT, rasterise } from "../support/rendering.js";

const site = useSite();

const DEAL = "31 23 12 / 32 33 41 / 21 43 13 / 42 22 11";
const PLAIN = `--fewest-font:'${FONT}'; --fewest-background:#fff; --fewest-cube-size:400px`;

/** Each element stands at whole pixels, so that a screenshot lines up with a picture. */
function embedEach(tag, source, cases) {
  const html = cases.map((options, index) => {
    const attributes = Object.entries({ ...source, ...options, controls: "none" })
      .map(([name, value]) => `${name}="${value === true ? "" : value}"`)
      .join(" ");
    const place = `position:absolute; left:0; top:${600 * index}px; width:800px`;
    return `<${tag} style="${PLAIN}; ${place}" ${attributes}></${tag}>`;
  });
  return site.embed(html.join(""), { ...STILL, viewport: { width: 800, height: 1800 } });
}

/** `limits` allow for text, which no two renderers draw alike, and for the shadows of cards. */
function assertAlike(one, other, limits, name) {
  const found = difference(one, other);
  const isAlike = found.worst < limits.worst && found.mean < limits.mean;
  assert.ok(isAlike, `${name}: ${JSON.stringify(found)}`);
}

test("draw_cube matches the element", async () => {
  const limits = { worst: 25, mean: 1.5 };
  const cases = [
    { moves: "F2 D", step: 0 },
    { moves: "F2 M'", step: 1, letters: true, palette: "colour-blind", angle: "-45 -30" },
    { view: "top", highlight: "oll", letters: true },
  ];
  const page = await embedEach("fewest-cube", { cube: "R U L" }, cases);
  for (const [index, options] of cases.entries()) {
    const shown = decodePng(await page.locator("[part=cube]").nth(index).screenshot());
    assertAlike(
      shown,
      rasterise(draw_cube("R U L", options), 400),
      limits,
      JSON.stringify(options),
    );
    assert.ok(difference(shown, rasterise(draw_cube("R U L'", options), 400)).worst > 100);
  }
});

test("draw_gap matches the element", async () => {
  const limits = { worst: 45, mean: 6 };
  const cases = [
    { moves: "12 32", step: 1 },
    { numbers: true, highlight: "H", theme: "dark" },
  ];
  const page = await embedEach("fewest-gap", { layout: DEAL }, cases);
  for (const [index, options] of cases.entries()) {
    // The picture has a margin of 8 pixels round the cells, which are cut out of both.
    const { x, y, width, height } = await page.locator(".card-grid").nth(index).boundingBox();
    const shown = decodePng(await page.screenshot({ clip: { x, y, width, height } }));
    const cells = (svg) =>
      rasterise(
        svg.replace(/width=.*?viewBox="[^"]*"/, `viewBox="5 5 ${0.625 * width} ${0.625 * height}"`),
        width,
      );
    assertAlike(shown, cells(draw_gap(DEAL, options)), limits, JSON.stringify(options));
    const other = draw_gap(DEAL, { ...options, moves: "12 32 22", step: 3 });
    assert.ok(difference(shown, cells(other)).worst > 100);
  }
});

/** Presses a button, and gives the bytes of the file that it saves. */
async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test("the page saves its board, the strip of a solution and an animation", async () => {
  const page = await site.open("#v=1&cube=R+U+F&step=0", STILL);
  await button(await shownElement(page), "Solve").click();
  await button(page, "Next move").click();
  await button(page, "Save a picture").click();
  const moves = "F' U' R'";
  const board = draw_cube("R U F", { moves, step: 1 });
  assert.equal(String(await saved(page, "This board as SVG")), board);
  const strip = draw_cube("R U F", { moves, strip: true });
  assert.equal(String(await saved(page, "All steps as SVG")), strip);
  const png = decodePng(await saved(page, "All steps as PNG"));
  assert.ok(difference(png, rasterise(strip, png.width)).mean < 1.5);

  const gif = new GifReader(await saved(page, "Animation as GIF"));
  const screen = { width: gif.width, height: gif.height };
  screen.data = new Uint8Array(4 * gif.width * gif.height);
  const steps = [0, 1, 2, 3].map((step) =>
    rasterise(draw_cube("R U F", { moves, step, theme: "light" }), gif.width),
  );
  const shown = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, screen.data);
    return steps.findIndex((step) => difference(screen, step).worst < 25);
  });
  // Each step is followed by frames that match none, in which its layer is turning.
  assert.match(shown.join(" "), /^0( -1)+ 1( -1)+ 2( -1)+ 3$/);

  // A pixel that later frames leave alone must not show up as a blotch in a patch of one colour.
  const exact = new Uint32Array(Uint8Array.from(steps[3].data).buffer);
  const reach = [-2, -1, 0, 1, 2];
  const around = reach.flatMap((down) => reach.map((across) => down * gif.width + across));
  const isFlat = (at) => around.every((offset) => exact[at + offset] === exact[at]);
  const flat = [...exact.keys()].filter(isFlat);
  assert.ok(flat.length > exact.length / 2);
  // The two renderers may round a shaded colour differently.
  const differs = (byte) => Math.abs(screen.data[byte] - steps[3].data[byte]) > 1;
  assert.equal(
    flat.filter((at) => [0, 1, 2].some((channel) => differs(4 * at + channel))).length,
    0,
  );
});

test("a saved figure matches the figure on screen, without its controls", async () => {
  for (const explain of ["steps", "graph", "chart"]) {
    const attributes = `layout="${DEAL}" explain="${explain}" algorithm="astar" step="5"`;
    const page = await site.embed(
      `<fewest-gap ${attributes} controls="none" style="${PLAIN}"></fewest-gap>`,
      { ...STILL, viewport: { width: 1000, height: 1800 } },
    );
    await page.addStyleTag({ content: "::part(board) { display: none }" });
    const figure = page.locator("[part~=figure]");
    await figure.getByRole("slider").waitFor();
    await button(page, "Save this figure").click();
    const svg = String(await saved(page, "This figure as SVG"));
    assert.doesNotMatch(svg, /var\(|color\(|foreignObject|NaN/);
    assert.ok(await figure.getByRole("slider").isVisible(), "the controls are back");
    assert.doesNotMatch(svg, /no depth limit/);

    const css = readFileSync(new URL("../../www/ui/without-controls.css", import.meta.url), "utf8");
    await figure.evaluate((node, text) => {
      node.append(Object.assign(document.createElement("style"), { textContent: text }));
    }, css);
    const { x, y, width, height } = await figure.boundingBox();
    const clip = { x: x - 12, y: y - 12, width: width + 24, height: height + 24 };
    const shown = decodePng(await page.screenshot({ clip }));
    assertAlike(shown, rasterise(svg), { worst: 90, mean: 3 }, explain);
  }
});
