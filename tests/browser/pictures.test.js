/** Pictures that leave the page look as they do in it, when another renderer draws them. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { draw_cube, draw_gap } from "fewest/draw";
import { STILL, useSite } from "../support/browser.js";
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
