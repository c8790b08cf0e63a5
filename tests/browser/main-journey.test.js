/** The solver page from a sub-path: solving, following, and the same for everyone. */

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertAccessible,
  assertNoOverflow,
  button,
  PHONE,
  property,
  SOLVED_CUBE,
  STILL,
  useSite,
  WON_DEAL,
  waitForProperty,
} from "../support/browser.js";

const site = useSite();
const FIVE_TURNS = "#v=1&cube=R+U+F'+D2+L&step=0";

async function solved(path, options, headline = "Shortest: 5 moves") {
  const page = await site.open(path, options);
  const element = page.locator(":is(fewest-cube, fewest-gap):visible");
  await button(page, "Solve").click();
  await page.locator("[part=status]").getByText(headline).waitFor();
  return { page, element };
}

for (const puzzle of ["cube", "gap"]) {
  test(`${puzzle}: Solve pressed while a shuffle is being made solves the new puzzle`, async () => {
    const page = await site.open(`#${puzzle}`);
    const element = page.locator(`fewest-${puzzle}`);
    const solve = await button(page, "Solve").elementHandle();
    const before = await property(element, "position");
    await button(page, "Shuffle").evaluate((shuffle, next) => {
      shuffle.click();
      next.click();
    }, solve);
    await page.waitForFunction(
      ([node, old]) => node.position !== old && node.sequence !== "",
      [await element.elementHandle(), before],
    );
    await button(page, "Stop").waitFor({ state: "hidden" });
    await element.evaluate((node) => node.seek(Infinity));
    assert.equal(await property(element, "position"), puzzle === "gap" ? WON_DEAL : SOLVED_CUBE);
  });
}

test("a five-turn cube is solved by touch, and each face on screen has one colour", async () => {
  const { page, element } = await solved(FIVE_TURNS, PHONE);
  await page
    .getByText("Turn the left face a quarter turn anticlockwise, as seen from the left", {
      exact: true,
    })
    .waitFor();
  for (let step = 0; step < 5; step++) await button(page, "Next move").tap();
  assert.equal(await property(element, "position"), SOLVED_CUBE);
  await page.locator("[data-turning]").first().waitFor({ state: "detached" });
  const faces = await page
    .locator("[part=board] [data-sticker]")
    .evaluateAll((nodes) =>
      nodes.map(({ dataset }) => "URFDLB"[Math.floor(dataset.sticker / 9)] + dataset.colour),
    );
  assert.deepEqual([...new Set(faces)].sort(), ["BB", "DY", "FG", "LO", "RR", "UW"]);
  assert.ok(await button(page, "Next move").isDisabled());
});

test("every control of the player moves the step", async () => {
  const { page, element } = await solved(FIVE_TURNS);
  const actions = [
    [() => button(page, "Go to end").click(), 5],
    [() => button(page, "Previous move").click(), 4],
    [() => button(page, "Go to start").click(), 0],
    [() => button(page, "F, move 3").click(), 3],
    [() => page.getByRole("slider", { name: "Step" }).fill("1"), 1],
  ];
  for (const [act, step] of actions) {
    await act();
    assert.equal(await property(element, "step"), step);
  }
  await page.getByRole("combobox", { name: "Speed" }).selectOption("0.25");
  await button(page, "Play").click();
  await page.waitForFunction(() => document.querySelector("fewest-cube").step >= 2);
  await button(page, "Pause").click();
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await button(page, "Play").click();
  await waitForProperty(element, "step", 5);
  await button(page, "Play").waitFor();
});

test("the keyboard alone solves and follows, with visible focus and announcements", async () => {
  const page = await site.open(FIVE_TURNS);
  const cube = page.locator("fewest-cube");
  const solve = button(page, "Solve");
  await solve.waitFor();
  for (let tabs = 0; tabs < 20 && !(await solve.evaluate((node) => node.matches(":focus"))); tabs++)
    await page.keyboard.press("Tab");
  assert.equal(await solve.evaluate((node) => getComputedStyle(node).outlineStyle), "solid");
  await page.keyboard.press("Enter");
  const spoken = cube.locator(".unseen[aria-live]");
  await spoken.getByText("Shortest: 5 moves").waitFor();
  for (const [key, step] of [
    ["End", 5],
    ["ArrowLeft", 4],
    ["Home", 0],
    ["ArrowRight", 1],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await property(cube, "step"), step);
  }
  assert.match(
    await spoken.textContent(),
    /^Move 1 of 5: Turn the left face .* Next: Turn the bottom face/,
  );
  await page.keyboard.press("+");
  assert.equal(await property(cube, "speed"), 2);
  await cube.locator("[part=board]").focus();
  await page.keyboard.press("Space");
  await waitForProperty(cube, "step", 5);
});

test("moves can be copied, or hidden and revealed one at a time", async () => {
  const { page } = await solved(FIVE_TURNS, { permissions: ["clipboard-read", "clipboard-write"] });
  await button(page, "Copy moves").click();
  await page.getByText("Copied", { exact: true }).waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "L' D2 F U' R'");
  await button(page, "Hide moves").click();
  const listed = () => page.locator("[part=moves] button").allTextContents();
  assert.deepEqual(await listed(), ["?", "?", "?", "?", "?"]);
  assert.doesNotMatch(await page.locator("[part=words]").textContent(), /left face/);
  await button(page, "Next move").click();
  assert.deepEqual(await listed(), ["L'", "?", "?", "?", "?"]);
});

test("the screen is kept awake while a solution is followed, and let go at its end", async () => {
  const page = await site.newPage();
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  await page.goto(site.url + FIVE_TURNS);
  await button(page, "Solve").click();
  await button(page, "Next move").click();
  await page.waitForFunction(() => window.locks === 1);
  await button(page, "Go to end").click();
  await page.waitForFunction(() => window.locks === 0);
});

test("text is pasted, its reading shown, and a mistake kept and pointed at", async () => {
  const page = await site.open();
  await button(page, "Edit").click();
  const box = page.getByLabel("Type or paste");
  await box.fill("R U\nF <b>Q</b>");
  await page.getByText(/^Line 2, column 3: .*"</).waitFor();
  await button(page, "Show the place").click();
  assert.deepEqual(await box.evaluate((node) => [node.value, node.selectionStart]), [
    "R U\nF <b>Q</b>",
    6,
  ]);
  await page.locator("fewest-cube input[type=file]:not([multiple])").setInputFiles({
    name: "a.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeff(R U’)2", "utf16le"),
  });
  await page.locator("#paste-verdict").getByText("R U' R U'").waitFor();
  await button(page, "Solve").click();
  await page.locator("[part=status]").getByText("Shortest: 4 moves").waitFor();
});

test("the page follows the browser's language, and the visitor's choice outlasts a reload", async () => {
  const page = await site.open(FIVE_TURNS, { locale: "zh-CN" });
  await button(page, "求解").click();
  await page.locator("[part=status]").getByText("最短：5 步").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  await page.getByRole("combobox", { name: "语言" }).selectOption("en");
  await page.locator("[part=status]").getByText("Shortest: 5 moves").waitFor();
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await page.reload();
  await button(page, "Next move").waitFor();
  assert.equal(
    await page
      .locator("fewest-cube [part=frame]")
      .evaluate((node) => getComputedStyle(node).colorScheme),
    "dark",
  );
});

for (const colorScheme of ["light", "dark"]) {
  test(`no axe violation and no overflow on a phone in the ${colorScheme} theme`, async () => {
    for (const [path, headline] of [[FIVE_TURNS], ["#gap", "Shortest: 33 moves"]]) {
      const { page } = await solved(path, { ...PHONE, colorScheme, ...STILL }, headline);
      await button(page, "Next move").tap();
      await assertAccessible(page);
      await button(page, "Embed").tap();
      await assertAccessible(page);
      await assertNoOverflow(page);
    }
  });
}
