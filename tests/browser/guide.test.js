/** The printed guide, read as a beginner would read it. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertNoOverflow, PHONE, useSite } from "../support/browser.js";
import { describesAlgorithm, describesMove, isBasicTrue } from "../support/cube-sentences.js";
import { followGuide, INSTRUCTIONS, readBasics, readGuide } from "../support/guide-reader.js";
import {
  areInPlace,
  PLACES,
  randomMoves,
  randomPicker,
  SOLVED,
  turned,
} from "../support/sticker-cube.js";

const site = useSite();

async function openGuide(options) {
  const page = await site.open("guide.html", options);
  await page.locator(".guide").waitFor();
  return page;
}

test("someone who knows only the printed guide solves 1,000 random cubes", async () => {
  const page = await openGuide();
  await page.emulateMedia({ media: "print" });
  const guide = await readGuide(page);
  const pick = randomPicker(22);
  const scrambles = Array.from({ length: 1000 }, () => ["z2", ...randomMoves(pick)]);
  // A random cube almost never has a cross, and the guide allows another colour underneath.
  const others = ["z2 D", "z2 R U R' D2", "x D' R U2 R' D2", "z' R F B2 L' D U F2 R"];
  const unused = new Set(guide.flatMap(({ cases }) => cases.map(({ name }) => name)));
  for (const scramble of [...scrambles, ...others.map((moves) => moves.split(" "))]) {
    const { cube, used } = followGuide(guide, turned(SOLVED, scramble), pick);
    assert.ok(areInPlace(cube, PLACES), scramble.join(" "));
    for (const name of used) unused.delete(name);
  }
  assert.deepEqual([...unused], []);

  // Once all that is checked or followed is taken away, only the headings are left.
  let basics = await readBasics(page);
  for (const words of [...isBasicTrue.sentences, ...INSTRUCTIONS])
    basics = basics.replace(words, "");
  assert.deepEqual(basics.split(/\s+/).filter(Boolean), [
    "Pieces.",
    "Holding.",
    "Cases.",
    "Slips.",
    "Pictures.",
    "Moves.",
  ]);
  for (const words of isBasicTrue.sentences) assert.ok(isBasicTrue(words)(), words);

  const explained = [];
  for (const item of await page.locator(".guide-notation li").all()) {
    const [move, caption] = await item.locator("b, span").allTextContents();
    assert.ok(describesMove(caption)(move), caption);
    assert.equal(await item.locator("[data-move]").getAttribute("data-move"), move);
    explained.push(move, move.replace(/'?$/, "2"));
  }
  const moves = guide.flatMap(({ cases }) => cases.flatMap((each) => each.moves));
  assert.deepEqual(
    moves.filter((move) => !explained.includes(move)),
    [],
  );
  const names = await page.locator(".guide-names").textContent();
  for (const sentence of describesAlgorithm.sentences)
    assert.ok(names.includes(sentence), sentence);
});

test("the guide prints on two pages with the same cases in both languages, and fits a phone", async () => {
  const drawn = [];
  for (const locale of ["en-GB", "zh-CN"]) {
    const page = await openGuide({
      ...PHONE,
      locale,
      colorScheme: locale === "zh-CN" ? "dark" : "light",
    });
    await assertNoOverflow(page);
    await assertAccessible(page);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2, `${locale} ${format}`);
    }
    const cases = (await readGuide(page)).flatMap((stage) => stage.cases);
    drawn.push(cases.map(({ moves, pictures }) => ({ moves, pictures })));
  }
  assert.deepEqual(drawn[1], drawn[0]);
});
