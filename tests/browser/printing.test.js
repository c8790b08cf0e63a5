/** What comes out of the printer. Nothing is scrolled to or waited for first, as with Ctrl-P. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { getDocumentProxy } from "unpdf";
import { button, hostPage, SAMPLE_DEAL, shownElement, useSite } from "../support/browser.js";

const site = useSite();

const MARGIN = { top: "1cm", right: "1cm", bottom: "1cm", left: "1cm" };
const SCRAMBLE = "R U F' L D2 B R' U2 F L' D B2 U' R2 F2 D' L2 B' U R'";

/** Lines of prose and code must not be printed over each other. Short labels may be. */
function assertNoOverprinting(items) {
  const lines = items
    .filter(({ str }) => str.length > 12)
    .map(({ str, width, height, transform: [, , , , x, y] }) => ({ str, x, y, width, height }));
  for (const [index, one] of lines.entries()) {
    const other = lines.slice(0, index).find(({ x, y, width, height }) => {
      const sharesColumns = x + 2 < one.x + one.width && one.x + 2 < x + width;
      return sharesColumns && Math.abs(y - one.y) < 0.7 * Math.min(height, one.height);
    });
    assert.equal(other, undefined, `"${one.str}" is printed over "${other?.str}"`);
  }
}

/** The text of each page of the PDF. Letter paper is shorter than A4. */
async function printedPages(page) {
  const bytes = await page.pdf({ format: "Letter", margin: MARGIN });
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    assertNoOverprinting(items);
    const text = items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)).join("");
    pages.push(text.replace(/\s+/g, " "));
  }
  return pages;
}

/** For each figure on the page, what it says. */
const figureTexts = (page) =>
  page.locator("[part~=figure]").evaluateAll((figures) =>
    figures.map((figure) => ({
      title: figure.getAttribute("aria-label"),
      words: figure.querySelector(".narration, .formula, p, th")?.textContent.trim() ?? "",
    })),
  );

test("the lesson prints with every figure in it, though none has been scrolled to", async () => {
  const page = await site.open("lesson.html", { colorScheme: "dark" });
  await page.waitForLoadState("networkidle");
  const elements = await page.locator("fewest-cube, fewest-gap").count();
  assert.ok((await page.locator("[data-waiting]").count()) > elements / 2, "most are still lazy");
  const printed = (await printedPages(page)).join(" ");
  assert.doesNotMatch(printed, /Loading|Undo|Restart|Save a picture|Language/);

  const figures = await figureTexts(page);
  assert.equal(figures.length, await page.locator("[explain], [exercise=heuristic]").count());
  const squeezed = (text) => text.normalize("NFKC").replace(/\s/g, "");
  let rest = squeezed(printed);
  for (const { title, words } of figures) {
    assert.notEqual(words, "", title);
    for (const wanted of [title, words].map(squeezed)) {
      assert.ok(rest.includes(wanted), `${title}: ${wanted} is not in the PDF`);
      rest = rest.slice(rest.indexOf(wanted) + wanted.length);
    }
  }
});

test("a script's print() finds unseen elements drawn at their steps, with no wait at all", async () => {
  const page = await site.newPage();
  const body = `<div style="height:5000px"></div>
    <fewest-gap explain="steps keys" algorithm="bfs" step="3" controls="none"
      layout="31 23 12 / 32 33 41 / 21 43 13 / 42 22 11"></fewest-gap>
    <fewest-cube moves="R U F" step="2" controls="none"></fewest-cube>`;
  await page.goto(site.publish(hostPage(`${site.url}fewest.js`, body)));
  const found = await page.evaluate(() => {
    const [gap, cube] = document.querySelectorAll("fewest-gap, fewest-cube");
    const look = () => [
      gap.shadowRoot.querySelector(".stepper input")?.value,
      gap.shadowRoot.querySelectorAll(".key-result").length,
      cube.shadowRoot.querySelector("[data-move]")?.dataset.move,
    ];
    const before = look();
    dispatchEvent(new Event("beforeprint"));
    return [before, look()];
  });
  assert.deepEqual(found, [
    [undefined, 0, undefined],
    ["3", 2, "F"],
  ]);
});

test("a solution of 20 moves prints as a strip on one page, with nothing to press", async () => {
  const cube = await site.open(`#v=1&cube=${encodeURIComponent(SCRAMBLE)}&step=0`);
  const element = await shownElement(cube);
  const { moves } = await element.evaluate((node) => node.solve({ max_nodes: 0 }));
  assert.equal(moves.length, 20);
  const pages = await printedPages(cube);
  assert.equal(pages.length, 1);
  const captions = moves.map((move, index) => `${index + 1}. ${move}`).join(" ");
  assert.ok(pages[0].includes(`${captions} Solved!`), pages[0]);
  await button(element, "Next move").waitFor();

  await cube.emulateMedia({ media: "print" });
  await cube.locator("[part=strip] [data-move]").nth(19).waitFor({ state: "attached" });
  assert.equal(await cube.locator("button:visible, input:visible, select:visible").count(), 0);

  const gap = await site.embed(`<fewest-gap layout="${SAMPLE_DEAL}"></fewest-gap>`);
  await gap.locator("fewest-gap").evaluate(async (node) => {
    await node.solve();
    node.moves = node.sequence.split(" ").slice(0, 20).join(" ");
  });
  const gapPages = await printedPages(gap);
  assert.equal(gapPages.length, 1);
  assert.match(gapPages[0], /20\. \d/);
});
