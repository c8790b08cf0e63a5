import assert from "node:assert/strict";
import { test } from "node:test";
import { button, entryOf, PHONE, property, STILL, useSite } from "../support/browser.js";
import {
  AT,
  coloursAfter,
  coloursOnNet,
  coloursOnScreen,
  embedCube,
  faceOf,
  guided,
  SCRAMBLE,
  SOLVED_COLOURS,
  sticker,
} from "../support/cube.js";
import { dragMouse, middleOf } from "../support/pointer.js";

const site = useSite();
const SCRAMBLED = coloursAfter(SCRAMBLE);
const NAMES = { W: "white", Y: "yellow", G: "green", B: "blue", R: "red", O: "orange" };

const edit = (attributes = "", options = {}) =>
  embedCube(site, `editable mode="edit" ${attributes}`, { ...STILL, ...options });
const inOrder = (colours, faces) => [...faces].map((face) => faceOf(colours, face)).join("");
const brush = (cube, colour) =>
  cube.getByRole("button", { name: new RegExp(`^${NAMES[colour]}, `) });
const signsOn = (target) => target.evaluate((node) => getComputedStyle(node, "::after").content);
const findings = (cube) => cube.locator("[part=findings]").innerText();
const indices = (cube, state) =>
  cube
    .locator(`[part=net] [aria-label$="${state}"]`)
    .evaluateAll((nodes) =>
      nodes.map((node) => Number(node.dataset.sticker)).sort((one, other) => one - other),
    );

/** Paints the net wherever it differs from `wanted`. */
async function paintAs(cube, wanted) {
  const shown = await coloursOnNet(cube);
  for (const [index, colour] of [...wanted].entries()) {
    if (shown[index] === colour) continue;
    await brush(cube, colour).click();
    await sticker(cube, index, "net").click();
  }
}

/** The colour of each sticker in a cycle goes to the next. */
function cycled(colours, ...cycles) {
  const result = [...colours];
  for (const cycle of cycles)
    for (const [at, index] of cycle.entries()) result[index] = colours[cycle.at(at - 1)];
  return result.join("");
}

test("a cube is entered face by face with a finger, then solved", async () => {
  const { cube } = await edit("", { ...PHONE, viewport: { width: 320, height: 568 } });
  await button(cube, "Enter my cube").tap();
  const holds = {
    F: "green in front, white",
    R: "red in front, white",
    B: "blue in front, white",
    L: "orange in front, white",
    U: "white in front, blue",
    D: "yellow in front, green",
  };
  const places = new Set();
  for (const [face, hold] of Object.entries(holds)) {
    assert.ok(
      (await cube.locator("[part=guide]").innerText()).includes(`Hold ${hold} on top`),
      face,
    );
    const middle = await middleOf(brush(cube, "W"));
    places.add(middle.y + (await cube.evaluate(() => scrollY)));
    for (const colour of guided(SCRAMBLED, face)) await brush(cube, colour).tap();
  }
  assert.equal(places.size, 1, "the colours stay under the finger");
  assert.equal(await property(cube, "cube"), SCRAMBLED);
  await button(cube, "Find the fewest moves").tap();
  await button(cube, "Go to end").tap();
  assert.equal(await coloursOnScreen(cube), SOLVED_COLOURS);
});

test("a centre that differs is tapped, and the guide then asks for that hold", async () => {
  const colours = coloursAfter(`${SCRAMBLE} y`);
  const { page, cube } = await edit();
  await button(cube, "Enter my cube").press("Enter");
  await sticker(cube, AT.frontCentre, "net").click();
  await page.keyboard.type(`r${guided(colours, "F")}`);
  await cube.getByText("Hold blue in front, white on top").waitFor();
  await page.keyboard.type(guided(colours, "RBLUD"));
  await button(cube, "Solution").click();
  assert.equal(await coloursOnScreen(cube), colours);
});

test("the last face is confirmed before the cube counts", async () => {
  const { page, cube } = await edit();
  await button(cube, "Face by face").click();
  await page.keyboard.type(guided(SCRAMBLED, "FRBLU"));
  assert.match(await findings(cube), /Compare them with your cube's bottom face/);
  assert.equal(await button(cube, "Solve").getAttribute("aria-disabled"), "true");
  await button(cube, "They match my cube").click();
  assert.equal(await property(cube, "cube"), SCRAMBLED);
});

test("for a parity fault, changes of stickers come before taking the cube apart", async () => {
  const [F, R, B, L, U, D] = "WRBGGGRBO YYWWRWGWO RBBBBYBGY RYGBOYGGW YOBRWOOWO GRYRYOROW".split(
    " ",
  );
  const { page, cube } = await edit();
  await button(cube, "Enter my cube").click();
  await page.keyboard.type(guided(U + R + F + D + L + B));
  assert.doesNotMatch(await findings(cube), /prise out/);
  await cube
    .getByRole("button", {
      name: /^front face, row 1, column 2: green.front face, row 2, column 3: red/,
    })
    .click();
  assert.equal(faceOf(await property(cube, "cube"), "F"), "WGBGGRRBO");
});

test("a slip is not blamed on the cube while faces are missing, and is found after the last", async () => {
  const { page, cube } = await edit();
  await button(cube, "Enter my cube").click();
  await page.keyboard.type("RBBWYYBG YYGOWOYB RWWBRROB BRYYOYWG OGWGGGOO".replaceAll(" ", ""));
  assert.equal(
    await findings(cube),
    "Something does not fit. Enter the remaining faces, so that it can be found.",
  );

  const corrected = await edit();
  await button(corrected.cube, "Enter my cube").click();
  await corrected.page.keyboard.type("RBBWYYBGYYGOWOYBRWWBRROBBRYYOYWGOGWGGGRO");
  await button(corrected.cube, "They match my cube").click();
  const colours = await property(corrected.cube, "cube");
  await page.keyboard.type(guided(colours, "D"));
  await cube.locator("[part=findings] button").first().click();
  assert.equal(await property(cube, "cube"), colours);
});

test("face by face, stickers with a dot are counted and asked for like the others", async () => {
  const { page, cube } = await edit();
  await button(cube, "Enter my cube").click();
  await page.keyboard.type(guided(SCRAMBLED, "FR"));
  assert.match(await findings(cube), /^32 stickers to go\. Enter those with a dot too/);
});

test("the colours are lettered in Chinese for a Chinese reader", async () => {
  const { cube } = await edit('lang="zh"');
  const letters = await cube.locator("[part=brush] > [aria-hidden]").allTextContents();
  assert.equal(letters.join("").replaceAll("✓", ""), "白黄绿蓝红橙");
});

test("colours left are counted, and forced stickers are filled in but can be typed over", async () => {
  const { page, cube } = await edit();
  await button(cube, "Clear").click();
  assert.equal(await property(cube, "position"), null);
  await page.keyboard.type("wwwwwwwwwoo");
  await button(cube, "white, 0 left").waitFor();
  await button(cube, "orange, 6 left").waitFor();
  // White and orange at the top back left corner leave only blue for its back.
  assert.deepEqual(await indices(cube, "filled in"), [47]);
  assert.equal((await coloursOnNet(cube))[47], "B");
  assert.equal(await signsOn(sticker(cube, 47, "net")), '"•"');

  await brush(cube, "G").click();
  await sticker(cube, 47, "net").click();
  assert.deepEqual(await indices(cube, "to check"), [0, 36, 47]);
  assert.match(await findings(cube), /no piece has the colours marked/);
  await page.keyboard.press("Delete");
  assert.deepEqual(await indices(cube, "to check"), []);
  assert.deepEqual(await indices(cube, "filled in"), [47]);
});

test("the cursor moves by arrows, and Backspace, undo and redo take typing back", async () => {
  const { page, cube } = await edit(`cube="R"`, PHONE);
  await button(cube, "Clear").click();
  await page.keyboard.type("rgb");
  await page.keyboard.press("Backspace");
  assert.equal(faceOf(await coloursOnNet(cube), "U"), "RG??W????");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "y"])
    await page.keyboard.press(key);
  assert.equal((await coloursOnNet(cube))[AT.rightTopFront], "Y");
  await page.keyboard.press("Control+z");
  await page.keyboard.press("Control+z");
  assert.equal(faceOf(await coloursOnNet(cube), "U"), "RGB?W????");
  await button(cube, "Redo").click();
  assert.equal(faceOf(await coloursOnNet(cube), "U"), "RG??W????");
  await button(cube, "Reset").click();
  assert.equal(await property(cube, "cube"), SOLVED_COLOURS);
  await button(cube, "Undo").click({ clickCount: 6 });
  assert.equal(await property(cube, "cube"), "R");
});

test("the net's stickers are big enough for a finger, and one wrong sticker is found", async () => {
  const { cube } = await edit(`cube="${SCRAMBLE}"`, PHONE);
  const target = sticker(cube, AT.frontTop, "net");
  assert.ok((await target.boundingBox()).width >= 32);
  const wrong = SCRAMBLED[AT.frontTop] === "W" ? "Y" : "W";
  await brush(cube, wrong).tap();
  await target.tap();
  await button(cube, `${NAMES[wrong]}, 1 too many`).waitFor();
  assert.deepEqual(await indices(cube, "to check"), [AT.frontTop]);
  assert.equal(await signsOn(target), '"×"');
  assert.equal(await button(cube, "Solve").getAttribute("aria-disabled"), "true");
});

test("a mouse paints all that it is dragged over", async () => {
  const { page, cube } = await edit();
  await brush(cube, "R").click();
  await dragMouse(
    page,
    await middleOf(sticker(cube, AT.frontTopLeft, "net")),
    await middleOf(sticker(cube, AT.frontTopRight, "net")),
  );
  await sticker(cube, AT.frontBottom, "net").hover();
  assert.equal(faceOf(await coloursOnNet(cube), "F"), "RRRGGGGGG");
});

test("the 3D cube is painted on both sides, by touch and by keys", async () => {
  const { page, cube } = await edit("", PHONE);
  const backCorner = 45;
  await button(cube, "3D").tap();
  await brush(cube, "O").tap();
  await sticker(cube, AT.frontTop, "editor-cube").tap();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("y");
  await button(cube, "Show the other side").tap();
  await sticker(cube, backCorner, "editor-cube").tap();
  await button(cube, "Show them on the net").tap();
  const colours = await coloursOnNet(cube);
  assert.deepEqual([faceOf(colours, "F"), faceOf(colours, "B")], ["GOGGGYGGG", "OBBBBBBBB"]);
});

test("a face entered the wrong way up is repaired only when asked", async () => {
  const { page, cube } = await edit();
  const askew = cycled(SCRAMBLED, [0, 2, 8, 6], [1, 5, 7, 3]);
  await button(cube, "Clear").click();
  await page.keyboard.type(inOrder(askew, "ULFRBD"));
  assert.equal(await coloursOnNet(cube), askew);
  assert.equal(await property(cube, "position"), null);
  assert.match(await findings(cube), /wrong way up/);
  await button(cube, "top face a quarter turn anticlockwise").click();
  assert.equal(await property(cube, "cube"), SCRAMBLED);
  await button(cube, "Undo").click();
  assert.equal(await coloursOnNet(cube), askew);
});

test("a twist, flip or swap blames no sticker, and says how to mend a real cube", async () => {
  const { cube } = await edit();
  const corner = [AT.topFrontRight, AT.rightTopFront, AT.frontTopRight];
  const faults = [
    [[corner], /A corner is twisted.*green–red–white corner anticlockwise/s],
    [[corner.toReversed()], /A corner is twisted.*red–green–white corner clockwise/s],
    [[[AT.topFront, AT.frontTop]], /An edge is flipped.*green–white edge/s],
    [
      [
        [AT.topFront, AT.topRight],
        [AT.frontTop, AT.rightTop],
      ],
      /Two pieces are swapped.*white–red and white–green edges/s,
    ],
  ];
  for (const [cycles, advice] of faults) {
    await paintAs(cube, cycled(SOLVED_COLOURS, ...cycles));
    if (await cube.getByText("My entry is right").count())
      await cube.getByText("My entry is right").click();
    assert.match(await findings(cube), advice);
    assert.match(await findings(cube), /either the entry or the real cube/);
    assert.deepEqual(await indices(cube, "to check"), []);
    await button(cube, "I have done that").click();
    assert.equal(await coloursOnNet(cube), SOLVED_COLOURS);
  }
});

test("a half-finished entry comes back from `state`, and damaged text does no harm", async () => {
  const first = await edit();
  await button(first.cube, "Enter my cube").click();
  const typed = guided(SCRAMBLED);
  await first.page.keyboard.type(typed.slice(0, 11));
  const stored = await property(first.cube, "state");

  const { page, cube } = await edit();
  const restore = (state) =>
    cube.evaluate((element, text) => {
      element.state = text;
    }, state);
  await restore(stored.slice(0, -20));
  assert.equal(await coloursOnNet(cube), SOLVED_COLOURS);
  assert.equal(await entryOf(cube), null);
  await restore(stored);
  await cube.getByText("Face 2 of 6: right").waitFor();
  await button(cube, "Edit").focus();
  await page.keyboard.type(typed.slice(11));
  assert.equal(await property(cube, "cube"), SCRAMBLED);
  assert.equal(await entryOf(cube), null);
});

test("someone whose cube no longer matches corrects it at that step and solves from there", async () => {
  const { cube } = await embedCube(site, `editable cube="R U F" moves="F' U' R'" step="1"`, STILL);
  await button(cube, "My cube differs").click();
  await button(cube, "Edit the whole cube").click();
  assert.equal(await coloursOnNet(cube), coloursAfter("R U"));
  await paintAs(cube, coloursAfter("R U D"));
  await button(cube, "Solve").click();
  await cube.getByText("Shortest: 3 moves", { exact: true }).waitFor();
  assert.equal(await coloursOnScreen(cube), coloursAfter("R U D"));
});

test("the paste box says how its text was read, which is the cube at once", async () => {
  const { cube } = await edit();
  const box = cube.getByLabel("Type or paste");
  await box.pressSequentially("R B2");
  await cube.getByText("Read as 2 moves: R B2").waitFor();
  assert.equal(await coloursOnNet(cube), coloursAfter("R B2"));
  await box.fill(SCRAMBLED);
  await cube.getByText("Read as 54 stickers").waitFor();
  assert.equal(await coloursOnNet(cube), SCRAMBLED);
});
