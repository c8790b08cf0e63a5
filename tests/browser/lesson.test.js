/** The lesson: its exercises can be done, and its figures show what its text says. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { advise_gap, solve_gap } from "fewest";
import { untilCached } from "../../bench/first-visit.js";
import {
  assertAccessible,
  assertNoOverflow,
  assertOnScreen,
  button,
  DESKTOP,
  PHONE,
  useSite,
} from "../support/browser.js";
import { KORF_HEURISTIC } from "../support/heuristics.js";

await init();
const site = useSite();

const says = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();

async function openExercise(index) {
  const exercise = (await site.open("lesson.html")).locator("[exercise]").nth(index);
  await exercise.scrollIntoViewIfNeeded();
  await button(exercise, "Undo").waitFor();
  return exercise;
}

async function turn(exercise, keys) {
  for (const key of keys.split(" ")) await exercise.locator("[part=board]:visible").press(key);
}

test("the Gap exercise tells a detour from a shortest path", async () => {
  const exercise = await openExercise(0);
  const layout = await exercise.getAttribute("layout");
  const { moves, length } = solve_gap(layout);
  const play = ({ from: [row, column] }) =>
    exercise.getByRole("row").nth(row).locator("> *").nth(column).click();
  const detour = advise_gap(layout).moves.find((each) => each.length > length);
  await play(detour);
  await says(exercise, `at least ${detour.length} moves, and ${length} are enough`);
  await button(exercise, "Undo").click();
  await play(moves[0]);
  await says(exercise, `on a shortest path, with ${length - 1} to go`);
  for (const move of moves.slice(1)) await play(move);
  await says(exercise, `Right! ${length} moves`);
});

test("the cube exercise is done by keyboard", async () => {
  const exercise = await openExercise(1);
  await turn(exercise, "u u u r Shift+F");
  await says(exercise, "Solved in 4 moves, but 3 are enough");
  await button(exercise, "Restart").press("Enter");
  await turn(exercise, "Shift+U r Shift+F");
  await says(exercise, "Right! 3 moves");
});

test("the bound can be beaten by three moves in four turns, as the exercise promises", async () => {
  const exercise = await openExercise(2);
  await turn(exercise, "r");
  await says(exercise, "h = 1 and the true distance is 1");
  await turn(exercise, "u Shift+R Shift+U");
  await says(exercise, "Right! h = 1, yet this cube needs 4 moves");
  await says(exercise, "h = ⌈12 / 12⌉ = 1");
});

test("a folded key calls two winnable deals lost, and not the third", async () => {
  const chapter = (await site.open("lesson.html")).locator("#hashing");
  const element = chapter.locator("fewest-gap");
  await element.scrollIntoViewIfNeeded();
  for (const [choice, isLost] of [
    ["4 ranks", true],
    ["5 ranks", true],
    ["7 ranks", false],
  ]) {
    await button(chapter, choice).click();
    const shortest = `Shortest: ${solve_gap(await element.getAttribute("layout")).length} moves.`;
    await says(chapter, shortest);
    const verdicts = await chapter.locator(".key-result strong").allTextContents();
    assert.deepEqual(verdicts, [shortest, isLost ? "“No win.” Wrong!" : shortest]);
    if (isLost) await says(chapter, "It lay on the way to the shortest win.");
  }
});

test("the lesson opens with the state graph, and depth-first search does what its chapter says", async () => {
  const page = await site.open("lesson.html");
  const opening = page.locator("fewest-gap, fewest-cube").first();
  await opening.scrollIntoViewIfNeeded();
  await says(opening, "Boards visited: 15 of 40");
  const figure = page.locator("#dfs fewest-gap").first();
  await figure.scrollIntoViewIfNeeded();
  await says(figure, "12 moves, not proved shortest.");
  await button(page, "Limit 9").click();
  await says(figure, "None that short: at least 10 moves.");
  await button(page, "Limit 10").click();
  await says(figure, "10 moves, not proved shortest.");
});

test("the chapter on A* shows the counts that its text gives", async () => {
  const page = await site.open("lesson.html");
  const [first, weighted] = [0, 1].map((index) => page.locator("#astar fewest-gap").nth(index));
  const { stats } = solve_gap(await first.getAttribute("layout"), { algorithm: "bfs" });
  await says(page, `Breadth-first search took ${stats.nodes} nodes`);
  await weighted.scrollIntoViewIfNeeded();
  await says(weighted, "Shortest: 13 moves.");
  await button(page, "2 × h").click();
  await says(weighted, "16 moves, not proved shortest.");
});

test("the homework can be passed by its hint, on a page that is cross-origin isolated", async () => {
  const page = await site.open("lesson.html", { serviceWorkers: "allow" });
  await untilCached(page);
  await page.reload();
  assert.ok(await page.evaluate(() => crossOriginIsolated));
  const homework = page.locator("#homework");
  await homework.scrollIntoViewIfNeeded();
  await button(homework, "Run").click();
  await says(homework, "h passes the check, but 8,571 nodes are not under 1,000");
  await homework.getByRole("textbox").fill(KORF_HEURISTIC);
  await button(homework, "Run").click();
  await says(homework, "Right! h passes the check, and A* needed 736 nodes.");
});

/** Scrolls down one element at a time, as a reader would, so that each figure loads and grows. */
async function readUpTo(page, last) {
  for (const element of await page.locator("[explain]").all()) {
    await element.scrollIntoViewIfNeeded();
    await element.locator("[part~=figure] > .stack:not(.stale) > *").first().waitFor();
    if (await element.evaluate((node, selector) => node.matches(selector), last)) return;
  }
}

for (const [name, options] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  test(`a reload keeps the reader's place and choice of figure on a ${name}`, async () => {
    const page = await site.open("lesson.html", options);
    await readUpTo(page, "[explain=lab]");
    await button(page, "2 × h").click();
    const figure = page.locator("#astar fewest-gap").nth(1);
    await says(figure, "16 moves, not proved shortest.");
    await figure.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top + 300));

    for (let reloads = 0; reloads < 2; reloads++) {
      await page.reload();
      await says(figure, "16 moves, not proved shortest.");
      await page.waitForFunction(
        (element) => Math.abs(element.getBoundingClientRect().top + 300) < 2,
        await figure.elementHandle(),
      );
    }

    // The place is let go when the reader scrolls on.
    await page.keyboard.press("Home");
    await page.waitForFunction(() => scrollY === 0);
    await page.reload();
    await assertOnScreen(page.locator("h1"));
  });
}

for (const [name, options] of Object.entries({
  "a light desktop in English": DESKTOP,
  "a dark phone in Chinese": { ...PHONE, colorScheme: "dark", locale: "zh-CN" },
})) {
  test(`every figure is drawn, accessible and in the page on ${name}`, async () => {
    const page = await site.open("lesson.html", options);
    const explained = await page.locator("[explain]").all();
    assert.equal(explained.length, 15);
    for (const element of explained) {
      await element.scrollIntoViewIfNeeded();
      await element.locator("[part~=figure] > .stack:not(.stale) > *").first().waitFor();
    }
    await assertNoOverflow(page);
    await assertAccessible(page);
    const texts = await page.locator(".prose, .narration").allTextContents();
    assert.ok(texts.every((text) => /\p{Script=Han}/u.test(text) === (options.locale === "zh-CN")));
  });
}
