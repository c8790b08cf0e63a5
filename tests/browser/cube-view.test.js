import assert from "node:assert/strict";
import { test } from "node:test";
import { button, PHONE, property, STILL, useSite } from "../support/browser.js";
import {
  AT,
  coloursAfter,
  coloursOnScreen,
  embedCube,
  SCRAMBLE,
  SOLVED_COLOURS,
  sticker,
} from "../support/cube.js";
import { dragMouse, middleOf, swipe } from "../support/pointer.js";

const site = useSite();

/** Time stands still but for `page.clock.runFor`. */
async function embedFrozen(attributes) {
  const { page, cube } = await embedCube(site, attributes);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  return { page, cube };
}

/** The stickers that are uppermost at their own middle, with their places. */
const uppermost = (cube) =>
  cube.locator("[part=cube] [data-sticker]").evaluateAll((nodes) =>
    nodes.flatMap((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      const middle = { x: x + width / 2, y: y + height / 2 };
      const isOnTop = node.contains(node.getRootNode().elementFromPoint(middle.x, middle.y));
      return isOnTop ? [{ ...middle, ...node.dataset }] : [];
    }),
  );

const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const nearest = (stickers, point) =>
  stickers.toSorted((one, other) => gap(one, point) - gap(other, point))[0];

test("a five-turn cube is solved, and followed to the end a tap at a time", async () => {
  const { cube } = await embedCube(site, `cube="R U F' L D'"`, PHONE);
  assert.equal(await coloursOnScreen(cube), coloursAfter("R U F' L D'"));
  await button(cube, "Solve").tap();
  await cube.getByText("Shortest: 5 moves", { exact: true }).waitFor();
  assert.match(
    await cube.locator("[part=words]").innerText(),
    /Turn the bottom face a quarter turn clockwise/,
  );
  for (const move of ["D", "L'", "F", "U'", "R'"]) {
    await cube.locator(`[part=cube] [data-move="${move}"]`).waitFor();
    await button(cube, "Next move").tap();
  }
  assert.equal(await coloursOnScreen(cube), SOLVED_COLOURS);
  assert.equal(await cube.locator("[data-move]").count(), 0);
  await cube.getByRole("img", { name: "A solved cube." }).waitFor();
});

test("with no cube given it is solved, and a screen reader is told every sticker", async () => {
  const { cube } = await embedCube(site, "");
  assert.equal(await coloursOnScreen(cube), SOLVED_COLOURS);
  await cube.evaluate((element) => element.setAttribute("cube", "R"));
  const front =
    /The front face: green, green, yellow, green, green, yellow, green, green, yellow\./;
  await cube.getByRole("img", { name: front }).waitFor();
});

test("every kind of move sets off along its arrow and carries each sticker to its new place", async () => {
  const moves = "R L' U D' F' B R2 R2' B2' U3 Rw f' M E' S x y' z2".split(" ");
  const { page, cube } = await embedFrozen(`cube="${SCRAMBLE}" moves="${moves.join(" ")}"`);
  for (const [index, move] of moves.entries()) {
    const [tail, ahead] = await cube
      .locator(`[part=cube] [data-move="${move}"] path`)
      .first()
      .evaluate((line) =>
        [10, 30]
          .map((length) => line.getPointAtLength(length).matrixTransform(line.getScreenCTM()))
          .map(({ x, y }) => ({ x, y })),
      );
    const before = nearest(await uppermost(cube), tail);
    await button(cube, "Next move").dispatchEvent("click");
    await page.clock.runFor(100);
    const now = await middleOf(sticker(cube, before.sticker));
    const along = (now.x - before.x) * (ahead.x - tail.x) + (now.y - before.y) * (ahead.y - tail.y);
    assert.ok(along > 0.5 * gap(now, before) * gap(ahead, tail), `${move} follows its arrow`);

    // The last frame that is still turning must look like the board that replaces it.
    const quarters = Number(move.match(/\d/) ?? 1);
    await page.clock.runFor(450 * (1 + 0.3 * (quarters - 1)) - 110);
    assert.equal(await cube.locator("[data-turning]").count(), 1);
    const arriving = await uppermost(cube);
    await page.clock.runFor(50);
    const arrived = await uppermost(cube);
    assert.equal(arrived.length, 27);
    for (const each of arrived)
      assert.equal(nearest(arriving, each).colour, each.colour, `${move}, sticker ${each.sticker}`);
    assert.equal(
      await coloursOnScreen(cube),
      coloursAfter(`${SCRAMBLE} ${moves.slice(0, index + 1).join(" ")}`),
    );
  }
});

test("each layer that turns has its own arrow, so a rotation does not look like a slice", async () => {
  const { cube } = await embedCube(site, `moves="M' r x"`, STILL);
  for (const [move, layers] of Object.entries({ "M'": 1, r: 2, x: 3 })) {
    const path = await cube.locator("[part=cube] [part=arrow] path").first().getAttribute("d");
    assert.equal(path.match(/M/g).length, layers, move);
    await button(cube, "Next move").click();
  }
});

test("R2 and R2' go opposite ways, and stepping back runs the turn in reverse", async () => {
  const { page, cube } = await embedFrozen(`moves="R2 R2'"`);
  const rest = await middleOf(sticker(cube, AT.frontRight));
  const heightAfter = async (name, milliseconds) => {
    await button(cube, name).dispatchEvent("click");
    await page.clock.runFor(milliseconds);
    const { y } = await middleOf(sticker(cube, AT.frontRight));
    await page.clock.runFor(1000);
    return Math.sign(rest.y - y);
  };
  assert.equal(await heightAfter("Next move", 100), 1);
  assert.equal(await heightAfter("Next move", 100), -1);
  // On its way back the sticker comes home from the side to which it left.
  assert.equal(await heightAfter("Previous move", 490), -1);
  assert.equal(await heightAfter("Previous move", 490), 1);
});

test("fast clicks never leave the picture and the state apart", async () => {
  const { cube } = await embedCube(site, `moves="R U2 M' x B D'" speed="0.5"`);
  await button(cube, "Next move").click({ clickCount: 5 });
  await button(cube, "Previous move").click({ clickCount: 2 });
  assert.equal(await property(cube, "step"), 3);
  assert.equal(await coloursOnScreen(cube), coloursAfter("R U2 M'"));
  await button(cube, "Next move").click();
  await button(cube, "Go to start").click();
  assert.equal(await coloursOnScreen(cube), SOLVED_COLOURS);
});

test("with reduced motion nothing turns", async () => {
  const { cube } = await embedCube(site, `moves="R" speed="0.01"`, STILL);
  await button(cube, "Next move").click();
  assert.equal(await cube.locator("[data-turning]").count(), 0);
  assert.equal(await coloursOnScreen(cube), coloursAfter("R"));
});

test("moves are put in words, in both languages", async () => {
  const { cube } = await embedCube(site, `moves="B' R2' Uw M z3"`, STILL);
  const words = {
    en: [
      "Turn the back face a quarter turn anticlockwise, as seen from the back",
      "Turn the right face a half turn anticlockwise, as seen from the right",
      "Turn the two top layers a quarter turn clockwise, as seen from the top",
      "Turn the middle layer a quarter turn clockwise, as seen from the left",
      "Turn the whole cube three quarter turns clockwise, as seen from the front",
    ],
    zh: [
      "从后面看，将后面逆时针转 90°",
      "从右面看，将右面逆时针转 180°",
      "从顶面看，将顶面两层一起顺时针转 90°",
    ],
  };
  for (const [lang, sentences] of Object.entries(words)) {
    for (const [step, sentence] of sentences.entries()) {
      await cube.evaluate((element, state) => Object.assign(element, state), { lang, step });
      await cube.locator("[part=words]").getByText(sentence, { exact: true }).waitFor();
    }
  }
});

test("the view is orbited by drag and by keys, says what faces front, and is reset", async () => {
  const { page, cube } = await embedCube(site, `cube="z2" moves="R"`, STILL);
  const hold = () => cube.locator("[part=hold]").innerText();
  const asHeld = "Hold green in front, yellow on top";
  assert.equal(await hold(), asHeld);
  const from = await middleOf(sticker(cube, AT.frontCentre));
  await dragMouse(page, from, { x: from.x - 160, y: from.y });
  assert.equal(await hold(), `${asHeld}\nThis view has orange in front, yellow on top`);
  assert.equal(await sticker(cube, AT.frontCentre).count(), 0);
  await button(cube, "Reset view").click();
  assert.equal(await hold(), asHeld);

  for (let press = 0; press < 4; press++) await page.keyboard.press("Shift+ArrowUp");
  assert.match(await hold(), /This view has white in front, green on top/);
  assert.equal(await property(cube, "step"), 0);
  await page.keyboard.press("0");
  assert.equal(await hold(), asHeld);
  assert.equal(await button(cube, "Reset view").count(), 0);
});

test("on a phone a sideways swipe orbits, and one upwards scrolls the page", async () => {
  const page = await site.embed(`<fewest-cube></fewest-cube><div style="height: 200vh"></div>`, {
    ...PHONE,
    ...STILL,
  });
  const cube = page.locator("fewest-cube");
  const from = await middleOf(sticker(cube, AT.frontBottom));
  await swipe(page, from, { x: from.x + 100, y: from.y });
  await button(cube, "Reset view").click();
  await swipe(page, from, { x: from.x, y: from.y - 150 });
  await page.waitForFunction(() => scrollY > 50);
  assert.equal(await button(cube, "Reset view").count(), 0);
  assert.equal(await property(cube, "sequence"), "");
});

test("highlight dims all but the chosen pieces, and follows them", async () => {
  const { cube } = await embedCube(site, `highlight="UF, rfu" moves="F y"`, STILL);
  const lit = async () =>
    [...(await coloursOnScreen(cube))].flatMap((colour, index) =>
      colour === "?" ? [] : index + colour,
    );
  assert.deepEqual(await lit(), ["7W", "8W", "9R", "19G", "20G"]);
  await button(cube, "Next move").click();
  assert.deepEqual(await lit(), ["12W", "15W", "23G", "26G", "29R"]);
  await button(cube, "Next move").click();
  assert.deepEqual(await lit(), ["21W", "24W", "27R", "41G", "44G"]);
  for (const [highlight, count] of [
    ["U*", 21],
    ["edges", 24],
    ["corners centres", 30],
    ["D", 1],
  ]) {
    await cube.evaluate((element, value) => element.setAttribute("highlight", value), highlight);
    assert.equal((await lit()).length, count, highlight);
  }
});

test("a bad highlight or goal is an error in place", async () => {
  const { cube } = await embedCube(site, `goal="R Q"`);
  assert.match(await cube.getByRole("alert").innerText(), /^In the goal: Line 1, column 3/);
  for (const word of ["UD", "UU", "UFRB", "7H", "*"]) {
    await cube.evaluate(
      (element, highlight) => Object.assign(element, { goal: null, highlight }),
      `UF ${word}`,
    );
    await cube
      .getByRole("alert")
      .getByText(`The attribute highlight cannot be "${word}"`)
      .waitFor();
  }
});

test("letters, the colour-blind palette and an author's colours show on the stickers", async () => {
  const { cube } = await embedCube(site, `letters cube="R"`);
  assert.equal(await sticker(cube, AT.frontRight).textContent(), "Y");
  const fill = () =>
    sticker(cube, AT.frontCentre)
      .locator("path")
      .evaluate((shape) => getComputedStyle(shape).fill);
  const standard = await fill();
  await cube.evaluate((element) => Object.assign(element, { palette: "colour-blind", lang: "zh" }));
  assert.notEqual(await fill(), standard);
  assert.equal(await sticker(cube, AT.frontRight).textContent(), "黄");
  await cube.evaluate((element) =>
    element.style.setProperty("--fewest-cube-green", "rgb(1, 2, 3)"),
  );
  assert.equal(await fill(), "rgb(1, 2, 3)");
});
