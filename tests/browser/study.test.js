/** Learning a solution in stages, a cuber's options, and a tutorial's pictures. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertNoOverflow,
  assertOnScreen,
  button,
  PHONE,
  property,
  SOLVED_CUBE,
  STILL,
  says,
  shownElement,
  useSite,
} from "../support/browser.js";
import { coloursAfter, coloursOnScreen, embedCube, paintedColours } from "../support/cube.js";

const site = useSite();
const SCRAMBLE = "D2 F' R2 U B2 L D' F2 R' B U2 L2 F D R2 B' U L' F2 D";

test("Teach me leads from a scrambled cube to solved on a phone", async () => {
  const phone = { ...PHONE, ...STILL, viewport: { width: 320, height: 568 } };
  const page = await site.open(`#cube=${encodeURIComponent(SCRAMBLE)}`, phone);
  const cube = await shownElement(page);
  const [stage, next] = [cube.locator("[part=stage]"), button(page, "Next move")];
  await assertOnScreen(button(page, "Teach me"), button(page, "Solve"));
  await button(page, "Teach me").tap();
  await button(page, "Solve").tap();
  await stage.getByText(/centre is underneath.*No other layer is further along/).waitFor();
  await assertOnScreen(cube.locator("[part=cube]"), next, stage);

  // It lies where Solve was, so a tap this soon would be the second of a double tap.
  await button(page, "Next stage").click();
  await stage.getByText(/^Find the \w+–\w+ edge/).waitFor();
  assert.ok((await coloursOnScreen(cube)).replace(/\?/g, "").length <= 14);
  await assertOnScreen(cube.locator("[part=cube]"), next, cube.locator(".case-picture"));
  assert.ok(await cube.locator(":is([part=cube], [part=rear-view]) .ringed").count());
  await assertAccessible(page);
  await assertNoOverflow(page);
  await button(page, "Previous stage").tap();

  // A person makes on their own cube whatever move is named, then taps Next.
  const { made, read } = await next.evaluate(async (node) => {
    const textOf = (selector) => node.getRootNode().querySelector(selector)?.textContent.trim();
    const seen = { made: [], read: [] };
    while (!node.ariaDisabled) {
      seen.made.push(textOf(".now-label"));
      seen.read.push(textOf("[part=stage] :checked"), textOf(".case-run"));
      node.click();
      await new Promise(requestAnimationFrame);
    }
    return seen;
  });
  await says(page, "Is your cube solved?");
  assert.equal(await property(cube, "position"), SOLVED_CUBE);
  assert.equal(await coloursOnScreen(cube), coloursAfter(`${SCRAMBLE} ${made.join(" ")}`));
  for (const words of ["Bottom corner 4 of 4", "Right triggerR U R'"])
    assert.ok(read.includes(words), words);
  assert.ok(await cube.locator("[part=moves] .group").getByText("Right trigger").count());

  await page.getByLabel("Stage", { exact: true }).selectOption({ label: "Middle edge 2 of 4" });
  await page.waitForURL(new RegExp(`method=layers.*step=${await property(cube, "step")}$`));
  const friend = await site.open(new URL(page.url()).hash, { locale: "zh-CN" });
  await friend
    .locator("[part=stage]")
    .getByText(/它属于中层/)
    .waitFor();
});

test("a learner practises a stage by its hints on a phone, and gets their own cube back", async () => {
  const page = await site.open(`#cube=${encodeURIComponent(SCRAMBLE)}`, { ...PHONE, ...STILL });
  const cube = await shownElement(page);
  await button(page, "Teach me").tap();
  await button(page, "Solve").tap();
  await page.getByLabel("Stage", { exact: true }).selectOption({ label: "Middle edge 2 of 4" });
  const own = [await property(cube, "position"), await property(cube, "step")];
  await button(page, "Let me try").click();
  await says(page, "Your turn: Middle edge");
  assert.equal((await coloursOnScreen(cube)).replace(/\?/g, "").length, 34);

  await button(page, "Hint: which case?").click();
  await cube.getByText(/^Edge (goes|stuck)/).waitFor();
  assert.equal(await cube.locator("[part=arrow], .case-moves").count(), 0);
  await assertAccessible(page);
  await assertNoOverflow(page);
  await cube.evaluate(async ({ shadowRoot: root }) => {
    const press = (label) => {
      [...root.querySelectorAll("button")]
        .find((each) => each.textContent.startsWith(label))
        .click();
      return new Promise(requestAnimationFrame);
    };
    while (!root.querySelector(".praise")) {
      const move = root.querySelector(".case-next")?.textContent.split(/2|:/)[0];
      await press(move ?? "Hint");
    }
  });
  await cube.getByText(/^Well done/).waitFor();

  await page.reload();
  await button(page, "Back to my cube").click();
  await cube.getByText(/It goes in the middle layer/).waitFor();
  assert.deepEqual([await property(cube, "position"), await property(cube, "step")], own);
  const opening = page.context().waitForEvent("page");
  await page.getByRole("link", { name: "Guide to print" }).click();
  await (await opening).getByRole("heading", { name: "3. Middle edge" }).waitFor();
});

test("a hinted sequence stays on show while it is turned, and a wrong turn can only be taken back", async () => {
  const threeEdgesLeft = "WWWWWWWWWRGRRRRRRRGOGGGGGGGYYYYYYYYYOROOOOOOOBBBBBBBBB";
  const page = await site.open(`#cube=${threeEdgesLeft}`, { ...PHONE, ...STILL });
  const cube = await shownElement(page);
  const key = (name) => page.getByRole("button", { name, exact: true });
  await button(page, "Teach me").tap();
  await button(page, "Solve").tap();
  await page.getByLabel("Stage", { exact: true }).selectOption({ label: "Top edges" });
  await button(page, "Let me try").click();
  await button(page, "Hint: which case?").click();
  const hint = button(page, "Hint: next move");
  await hint.click();
  while ((await cube.locator(".case-next").textContent()).startsWith("y")) {
    await page.getByRole("button", { name: /^y Turn/ }).click();
    await hint.click();
  }
  await key("F").click();
  await key("F").click();
  await cube.locator(".case-moves .due", { hasText: "U" }).waitFor();
  assert.equal(await cube.locator("[part=arrow], .case-next").count(), 0);

  await key("D").click();
  await button(page, "Hint: which case?").click();
  await button(page, "Take back 1 move").waitFor();
  assert.ok(await hint.isDisabled());
  await button(page, "Take back 1 move").click();
  await button(page, "Hint: which case?").click();
  await cube.getByText(/side finished/).waitFor();
});

test("a cuber names a goal, lists its solutions, limits the turns and paints a goal", async () => {
  const { page, cube } = await embedCube(site, `editable cube="R U"`, STILL);
  await cube.getByText("Options").click();
  await cube.getByRole("combobox", { name: "Goal" }).selectOption("dr");
  assert.deepEqual([await property(cube, "goal"), await property(cube, "until")], [null, "dr"]);
  await cube.getByRole("combobox", { name: "List" }).selectOption("10");
  await button(cube, "Solve").click();
  await says(page, "2 solutions, and there are no others");
  const other = cube.locator("[part=alternatives] [aria-pressed=false]");
  const moves = await other.innerText();
  await other.click();
  assert.equal(await property(cube, "sequence"), moves);

  await cube.getByLabel("Turns").fill("R2 U");
  await page.keyboard.press("Enter");
  await button(cube, "Solve").click();
  await says(page, "Not with these turns");

  await cube.getByRole("combobox", { name: "Goal" }).selectOption("paint");
  await button(cube, "All grey").click();
  await button(cube, "white").click();
  const painted = (index) => cube.locator(`[part=goal-painter] [data-sticker="${index}"]`);
  await painted(7).click();
  assert.match(await property(cube, "goal"), /^\?{4}W\?\?W\?{5}R/);
  await painted(19).click();
  await cube.getByText(/^No cube can show this/).waitFor();
  await assertAccessible(page);
});

test("one tag draws a yellow-only last layer, and another lists an author's remarks", async () => {
  const page = await site.embed(
    `<fewest-cube cube="x2 (R U R' U R U2 R')'" highlight="oll" view="top" controls="none"></fewest-cube>
    <fewest-cube moves="F (R U R' U')2 F' // <b>twice</b>"></fewest-cube>`,
  );
  await page.locator("[part=top-view]").waitFor();
  const colours = await paintedColours(page.locator("[part=top-view] [data-sticker]"));
  assert.equal(colours.slice(0, 9), "?Y?YYYYY?");
  assert.equal([...colours.slice(9).replaceAll("-", "")].sort().join(""), "?????????YYY");
  const remarks = page.locator("[part=remark]");
  assert.deepEqual(await remarks.allInnerTexts(), ["(R U R' U')2", "// <b>twice</b>"]);
  assert.equal(await page.locator(".group button").count(), 8);
});
