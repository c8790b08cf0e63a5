import assert from "node:assert/strict";
import { test } from "node:test";
import { read_cube, shuffle_cube } from "fewest";
import {
  assertAccessible,
  assertNoOverflow,
  button,
  PHONE,
  property,
  STILL,
  useSite,
} from "../support/browser.js";
import {
  AT,
  coloursAfter,
  coloursOnScreen,
  embedCube,
  paintedColours,
  SOLVED_COLOURS,
  sticker,
} from "../support/cube.js";

const site = useSite();

async function withOptions(attributes = "", options = {}) {
  const embedded = await embedCube(site, `editable ${attributes}`, {
    ...STILL,
    ...options,
  });
  await embedded.cube.getByText("Options", { exact: true }).click();
  return embedded;
}

const choose = (cube, name, label) =>
  cube.getByRole("combobox", { name, exact: true }).selectOption({ label });

async function followToEnd(cube, headline) {
  await cube.getByText(headline, { exact: true }).waitFor();
  await button(cube, "Go to end").click();
  return coloursOnScreen(cube);
}

test("a shuffle shows the moves for a real cube, and its seed makes it again", async () => {
  const { cube } = await withOptions();
  const scramble = cube.locator("[part=scramble]");
  await button(cube, "Shuffle").click();
  await scramble.waitFor();
  const [, moves, seed] = (await scramble.innerText()).match(
    /turn:\s+(.+)\s+Fully random, seed (\d+)/,
  );
  assert.equal(await coloursOnScreen(cube), coloursAfter(moves));
  assert.equal(await property(cube, "position"), shuffle_cube({ seed: Number(seed) }).position);

  await choose(cube, "Examples", "Five turns");
  assert.equal(await scramble.isVisible(), false);
  await cube.getByLabel("Seed").fill(seed);
  await cube.getByLabel("Seed").press("Enter");
  await scramble.waitFor();
  assert.equal(await coloursOnScreen(cube), coloursAfter(moves));
});

test("a shuffle of a chosen depth is that far from solved", async () => {
  const { cube } = await withOptions();
  await choose(cube, "How far to shuffle", "6 turns");
  await button(cube, "Shuffle").click();
  await cube.getByText("Exactly 6 from solved").waitFor();
  await button(cube, "Solve").click();
  assert.equal(await followToEnd(cube, "Shortest: 6 moves"), SOLVED_COLOURS);
});

test("a bad seed or goal is explained, and stays in its field", async () => {
  const { cube } = await withOptions(`cube="R"`);
  for (const seed of ["-1", "4294967296", "seven"]) {
    await cube.getByLabel("Seed").fill(seed);
    await button(cube, "Shuffle").click();
    assert.match(await cube.getByRole("alert").innerText(), /whole number from 0 to 4294967295/);
  }
  await choose(cube, "Goal", "Another cube…");
  await cube.getByLabel("The cube to reach").fill("R U Q");
  await button(cube, "Set goal").click();
  await cube.getByText("Line 1, column 5").waitFor();
  assert.equal(await cube.getByLabel("The cube to reach").inputValue(), "R U Q");
  assert.deepEqual([await property(cube, "cube"), await property(cube, "goal")], ["R", null]);
});

test("the superflip has every edge flipped in its place", async () => {
  const { cube } = await withOptions();
  await choose(cube, "Examples", "Superflip");
  assert.equal(
    await property(cube, "position"),
    "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB",
  );
});

test("the metric reaches the solver, and the algorithm is only an attribute", async () => {
  const { cube } = await withOptions(`cube="R2 U F2" algorithm="ida"`);
  await choose(cube, "Metric", "Quarter turns: R2 is 2");
  assert.equal(await cube.getByLabel("Algorithm").count(), 0);
  assert.equal(await property(cube, "algorithm"), "ida");
  await button(cube, "Solve").click();
  assert.equal(await followToEnd(cube, "Shortest: 5 moves"), SOLVED_COLOURS);
  await cube.getByText("quarter-turn metric", { exact: true }).waitFor();
});

test("a pattern, or any cube as text, is a goal that is shown and reached", async () => {
  const { cube } = await withOptions();
  const checkerboard = coloursAfter("U2 D2 F2 B2 L2 R2");
  await choose(cube, "Goal", "Checkerboard");
  const shown = await paintedColours(cube.locator("[part=goal-view] [data-sticker]"));
  assert.equal(shown.slice(0, 27), checkerboard.slice(0, 27));
  await button(cube, "Solve").click();
  assert.equal(await followToEnd(cube, "Shortest: 6 moves"), checkerboard);

  await button(cube, "Go to start").click();
  await choose(cube, "Goal", "Another cube…");
  await cube.getByLabel("The cube to reach").fill(read_cube("R U F").position);
  await button(cube, "Set goal").click();
  await button(cube, "Solve").click();
  assert.equal(await followToEnd(cube, "Shortest: 3 moves"), coloursAfter("R U F"));
});

test("moves are found that make the cube on screen from a solved one, held the same way", async () => {
  const colours = coloursAfter("x R U F' L");
  const { cube } = await withOptions(`cube="${colours}"`);
  await button(cube, "Find moves that make this cube").click();
  assert.equal(await coloursOnScreen(cube), coloursAfter("x"));
  assert.equal(await followToEnd(cube, "Shortest: 4 moves"), colours);
});

test("letters and the palette are switched without losing the step", async () => {
  const { cube } = await withOptions(`moves="R U" step="1"`);
  await cube.getByLabel("Letters on stickers").check();
  await cube.getByLabel("Colour-blind palette").check();
  assert.equal(await sticker(cube, AT.frontRight).textContent(), "Y");
  assert.deepEqual(
    [await property(cube, "palette"), await property(cube, "step")],
    ["colour-blind", 1],
  );
});

for (const [colorScheme, attributes] of [
  ["light", ""],
  ["dark", `letters palette="colour-blind"`],
]) {
  test(`every mode is accessible and fits a phone, in the ${colorScheme} theme`, async () => {
    const { page, cube } = await withOptions(`goal="R U" ${attributes}`, { ...PHONE, colorScheme });
    const check = async () => {
      await assertAccessible(page);
      await assertNoOverflow(page);
    };
    await choose(cube, "How far to shuffle", "4 turns");
    await button(cube, "Shuffle").tap();
    await cube.locator("[part=scramble]").waitFor();
    await button(cube, "Solve").tap();
    await button(cube, "Next move").tap();
    await check();
    await button(cube, "By hand").tap();
    await check();
    await button(cube, "Edit").tap();
    await button(cube, "Clear").tap();
    await page.keyboard.type("wwwwwwwwwoow");
    for (const layout of ["Net", "Face by face", "3D"]) {
      await button(cube, layout).tap();
      await check();
    }
    await cube.evaluate((element) => element.setAttribute("lang", "zh"));
    await button(cube, "逐面输入").tap();
    await check();
  });
}
