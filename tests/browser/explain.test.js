/** The figures of the attribute `explain`, checked against the counts of the real searches. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { deal_gap, solve_cube, solve_gap } from "fewest";
import {
  assertAccessible,
  assertNoOverflow,
  button,
  PHONE,
  SAMPLE_DEAL,
  useSite,
} from "../support/browser.js";

await init();
const site = useSite();

const SMALL_DEAL = "31 23 12 / 32 33 41 / 21 43 13 / 42 22 11";

const figure = (page, name) => page.locator(`[part~=figure-${name}]`);
const shows = (scope, text) => scope.getByText(text).first().waitFor();
const count = (number) => number.toLocaleString("en");

/** Steps to the end, and returns each step's sentence with the line of pseudocode that it highlights. */
async function allSteps(steps) {
  await steps.getByRole("slider").waitFor();
  return steps.evaluate(async (element) => {
    const forward = element.querySelector('[aria-label="Step forward"]');
    const read = () =>
      [".narration", "[aria-current]"].map((part) => element.querySelector(part).textContent);
    const narration = [read()];
    while (!forward.ariaDisabled) {
      forward.click();
      // The figure is drawn in a microtask.
      await Promise.resolve();
      narration.push(read());
    }
    return narration;
  });
}

test("breadth-first search is stepped through, with the solver's counts", async () => {
  const page = await site.embed(`<fewest-gap explain layout="${SMALL_DEAL}"></fewest-gap>`);
  const { length, stats } = solve_gap(SMALL_DEAL, { algorithm: "bfs" });
  const steps = figure(page, "steps");
  const narration = await allSteps(steps);
  const onLine = (line) => narration.filter(([, code]) => code.includes(line));
  assert.equal(onLine("take the queue's front").length, stats.nodes);
  assert.match(onLine("in visited: skip")[0][0], /again/);
  assert.match(narration.at(-1)[0], new RegExp(`is the goal, at depth ${length}\\.`));
  const [stored, duplicates] = [onLine("add next").length + 1, onLine("in visited: skip").length];
  await shows(figure(page, "chart"), `Boards stored: ${stored}. Duplicates caught: ${duplicates}.`);

  await steps.locator(".tree g").nth(4).click();
  await shows(steps, "Board 4, at depth 2");
  await page.keyboard.press("ArrowLeft");
  await shows(steps, "Board 3, at depth 1");
  await steps.getByRole("slider").fill("0");
  await button(steps, "Animate the search").click();
  await shows(steps, /Moving .* gives a new board/);
});

test("the chart shows the solution's boards, and follows an edit", async () => {
  const page = await site.embed(
    `<fewest-gap explain="chart" layout="${SAMPLE_DEAL}"></fewest-gap>`,
  );
  const chart = figure(page, "chart");
  await shows(chart, "Shortest: 33 moves.");
  const plot = chart.getByRole("img", { name: /^Boards at depths 0 to 33/ });
  await plot.click({ position: { x: (await plot.boundingBox()).width - 2, y: 20 } });
  await shows(chart, /Depth 33 .* on the solution's path/);
  assert.equal(await chart.locator(".felt.won").count(), 1);
  assert.equal(await figure(page, "steps").count(), 0);

  await page
    .locator("fewest-gap")
    .evaluate((element) => (element.layout = "2H 3H AS / 2S 3S AH / 2D 3D AD / 2C AC 3C"));
  await shows(chart, "No win.");
  await page.locator("fewest-gap").evaluate((element) => (element.rules = "montana"));
  await shows(chart, "Shortest: 1 move.");
});

test("a huge search is bounded, goes on when asked, and fits a phone", async () => {
  const { layout } = deal_gap({ number: 1, ranks: 13 });
  const page = await site.embed(
    `<fewest-gap explain rules="montana" layout="${layout}"></fewest-gap>`,
    PHONE,
  );
  const [steps, chart] = [figure(page, "steps"), figure(page, "chart")];
  await steps.getByRole("slider").press("End");
  await shows(steps, "Only its first 400 steps are shown.");
  await shows(chart, "Unfinished: at least");
  const before = await chart.getByRole("status").first().textContent();
  await button(chart, "Run the whole search").click();
  await chart.getByText(before).waitFor({ state: "detached" });
  // The search may end by itself at any moment, which removes the button.
  await chart.evaluate((element) => element.querySelector("button")?.click());
  await chart.locator("[aria-busy]").waitFor({ state: "detached" });
  await assertNoOverflow(page);
  await assertAccessible(page);
});

test("the tree leaves the wheel to the page, and always shows the board that is chosen", async () => {
  const { layout } = deal_gap({ number: 1, ranks: 13 });
  const page = await site.embed(
    `<fewest-gap explain="steps" rules="montana" layout="${layout}"></fewest-gap><div style="height:3000px"></div>`,
  );
  const [steps, tree] = [figure(page, "steps"), page.locator(".tree")];
  for (const step of ["0", "150", "401"]) {
    await steps.getByRole("slider").fill(step);
    const [outer, inner] = [
      await tree.boundingBox(),
      await tree.locator(".selected").boundingBox(),
    ];
    assert.ok(inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height + 1);
    assert.ok(inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width + 1);
  }
  await tree.hover();
  const before = await page.evaluate(() => scrollY);
  await page.mouse.wheel(0, 100);
  await page.waitForFunction((top) => scrollY > top + 50, before);
});

test("IDA* is stepped through, with the solver's counts", async () => {
  const page = await site.embed(`<fewest-cube explain cube="F L U"></fewest-cube>`);
  const { moves, stats } = solve_cube("F L U", { algorithm: "ida" });
  const steps = figure(page, "steps");
  const narration = await allSteps(steps);
  assert.equal(narration.filter(([words]) => /^(At|Cut|Solved)/.test(words)).length, stats.nodes);
  for (const [words, line] of [
    [/^Cut: .* g \+ h = \d/, /cut$/],
    [/same face/, /skip$/],
    [/commute/, /skip$/],
    [/^Solved/, /finish$/],
  ]) {
    assert.match(narration.find(([sentence]) => words.test(sentence))[1], line);
  }
  await shows(steps, `Path: ${moves.join(" ")}`);
  await shows(steps, "0 stickers are misplaced.");

  await steps
    .getByRole("button", { name: /^Limit/ })
    .first()
    .click();
  const misplaced = await steps.locator(".cube-net .forced").count();
  await shows(steps, `${misplaced} stickers are misplaced.`);
  await shows(steps, `The first limit is h of the start, ${Math.ceil(misplaced / 12)}`);
});

test("one figure steps through every search of both puzzles, with the solver's counts", async () => {
  const page = await site.embed(
    `<fewest-cube explain="steps" cube="R U"></fewest-cube><fewest-gap explain="steps" layout="${SMALL_DEAL}"></fewest-gap>`,
  );
  const puzzles = [
    [(algorithm) => solve_cube("R U", { algorithm }), ["bfs", "bidirectional", "greedy", "astar"]],
    [(algorithm) => solve_gap(SMALL_DEAL, { algorithm }), ["dfs", "ucs", "greedy", "astar", "ida"]],
  ];
  for (const [index, [solve, algorithms]] of puzzles.entries()) {
    const steps = figure(page, "steps").nth(index);
    for (const algorithm of algorithms) {
      const { stats, optimal } = solve(algorithm);
      await steps.getByLabel("Algorithm").selectOption(algorithm);
      await steps.locator(".stack:not(.stale) > p").getByText(`Nodes: ${stats.nodes}`).waitFor();
      const narration = (await allSteps(steps)).map(([words]) => words);
      const visit = /^(Take|Enter|At|Cut|Solved)|leaves the frontier/;
      assert.equal(narration.filter((words) => visit.test(words)).length, stats.nodes, algorithm);
      assert.match(narration.at(-1), optimal ? /Nothing is shorter/ : /cannot rule out/);
    }
  }
});

test("a cube that is too deep, a solved one and a goal are all explained", async () => {
  const page = await site.embed(
    `<fewest-cube explain="steps" cube="R U F' L D2 B R' U2 F L' B2 D R"></fewest-cube>`,
  );
  const [element, steps] = [page.locator("fewest-cube"), figure(page, "steps")];
  await steps.getByRole("slider").press("End");
  await shows(steps, "too deep for the textbook search");
  await element.evaluate((cube) => (cube.goal = `${cube.cube} U`));
  await shows(steps, "Shortest: 1 move.");
  await element.evaluate((cube) => Object.assign(cube, { goal: null, cube: "" }));
  await shows(steps, "Shortest: 0 moves.");
});

test("the comparison has the nodes of the real searches", async () => {
  const page = await site.embed(
    `<fewest-cube explain="compare" cube="R U F' L"></fewest-cube><fewest-gap explain="compare" layout="${SMALL_DEAL}"></fewest-gap>`,
  );
  const textbook = [
    solve_cube("R U F' L", { algorithm: "ida" }),
    solve_gap(SMALL_DEAL, { algorithm: "bfs" }),
  ];
  for (const [index, { length, stats }] of textbook.entries()) {
    const compare = figure(page, "compare").nth(index);
    await button(compare, "Compare").click();
    await compare.getByText(`Shortest: ${length} moves.`).nth(2).waitFor();
    const [blind, plain] = await compare.locator("td:nth-child(2)").allTextContents();
    assert.equal(plain, count(stats.nodes));
    assert.ok(Number(blind.replaceAll(",", "")) > stats.nodes);
  }
});

test("a comparison that has been run gives way to another puzzle's", async () => {
  const page = await site.embed(`<fewest-cube explain="compare" cube="R U"></fewest-cube>`);
  const compare = figure(page, "compare");
  for (const [length, next] of [
    [2, "R U F"],
    [3, "R"],
  ]) {
    await button(compare, "Compare").click();
    await compare.getByText(`Shortest: ${length} moves.`).nth(2).waitFor();
    await page.locator("fewest-cube").evaluate((cube, moves) => (cube.cube = moves), next);
    assert.deepEqual(await compare.locator("td:nth-child(2)").allTextContents(), ["–", "–", "–"]);
  }
});

test("an unknown figure is named in place, and the attribute is live", async () => {
  const page = await site.embed(`<fewest-cube explain="bound, chart" cube="R"></fewest-cube>`);
  await shows(page, "h = ⌈12 / 12⌉ = 1");
  await shows(page, 'cannot be "chart". It takes: steps, bound, table, compare, lab.');
  await page.locator("fewest-cube").evaluate((cube) => (cube.explain = false));
  await figure(page, "bound").waitFor({ state: "detached" });
});
