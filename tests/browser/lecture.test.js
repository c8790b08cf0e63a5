/** The first lecture: the state graph, the uninformed searches' figures, and choosing a figure's step. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { deal_gap, solve_cube, solve_gap } from "fewest";
import {
  assertAccessible,
  assertNoOverflow,
  button,
  PHONE,
  property,
  SAMPLE_DEAL,
  useSite,
} from "../support/browser.js";
import { allStates, dfs, gapPuzzle, iddfs, ucs } from "../support/plain-searches.js";

await init();
const site = useSite();

/** Depth-first search backtracks on this deal, and with a limit enters boards again. */
const DEAL = "33 13 11 / 43 42 23 / 22 12 41 / 31 32 21";
const puzzle = gapPuzzle(DEAL, "gap");

const shows = (scope, text) => scope.getByText(text).filter({ visible: true }).first().waitFor();
const sliderOf = (scope) => scope.getByRole("slider", { name: "Step of the search" });

async function embed(puzzleName, attributes, options) {
  const tag = `fewest-${puzzleName}`;
  const page = await site.embed(`<${tag} controls="none" ${attributes}></${tag}>`, options);
  return { page, element: page.locator(tag) };
}

/** Seeks every step in turn, and gives what `read` finds in the shadow root at each. */
async function readEveryStep(element, read) {
  await sliderOf(element).waitFor();
  return element.evaluate(async (node, source) => {
    const readStep = new Function(`return ${source}`)();
    const found = [];
    for (let step = 0; ; step++) {
      node.seek(step);
      if (node.step !== step) return found;
      // The figure is drawn in a microtask.
      await Promise.resolve();
      found.push(readStep(node.shadowRoot));
    }
  }, String(read));
}

/** For each search, the vertices of each status. They are told by shape, since colour must not be needed. */
const readGraphs = (root) =>
  [...root.querySelectorAll(".graph")].map((graph) => {
    const marks = [...graph.querySelectorAll(".mark")];
    const where = (isWanted) => marks.flatMap((mark, vertex) => (isWanted(mark) ? [vertex] : []));
    return {
      count: marks.length,
      numbered: where((mark) => mark.querySelector("text")),
      diamonds: where((mark) => mark.querySelector("path.shape")),
      selected: where((mark) => mark.matches(".selected"))[0],
    };
  });

test("the graph has every board, and marks what each search has visited and has waiting", async () => {
  const { element } = await embed("gap", `explain="graph" algorithm="ucs" layout="${DEAL}"`);
  const steps = await readEveryStep(element, readGraphs);
  const states = allStates(puzzle);
  const verticesOf = (some) =>
    [...new Set(some)].map((state) => states.indexOf(state)).sort((one, other) => one - other);
  const searches = [ucs(puzzle), dfs(puzzle)];
  assert.equal(steps.length, 1 + searches[0].visits.length);
  for (const [step, graphs] of steps.entries()) {
    for (const [side, { visits }] of searches.entries()) {
      const visited = visits.slice(0, step);
      const neighbours = visited.flatMap((state) => puzzle.successors(state).map((to) => to.state));
      const frontier = [puzzle.start, ...neighbours].filter((state) => !visited.includes(state));
      assert.deepEqual(graphs[side], {
        count: states.length,
        numbered: verticesOf(visited),
        diamonds: verticesOf(frontier),
        selected: states.indexOf(visited.at(-1) ?? puzzle.start),
      });
    }
  }
  await shows(element, "Shortest: 10 moves.");
  await shows(element, "12 moves, not proved shortest.");
});

test("the graph follows searches that enter a board again, and any that the reader chooses", async () => {
  const { page, element } = await embed(
    "gap",
    `explain="graph" algorithm="dfs" versus="iddfs" max-length="5" layout="${DEAL}"`,
    PHONE,
  );
  const steps = (await readEveryStep(element, readGraphs)).slice(1);
  const states = allStates(puzzle);
  for (const [side, { visits }] of [dfs(puzzle, 5), iddfs(puzzle, 5)].entries()) {
    const selected = steps.slice(0, visits.length).map((graphs) => states[graphs[side].selected]);
    assert.deepEqual(selected, visits);
  }
  await shows(element, "None that short: at least 6 moves.");
  await assertNoOverflow(page);
  await assertAccessible(page);

  await element.evaluate((node) => {
    Object.assign(node, { algorithm: null, maxLength: null, versus: "astar pattern 2" });
    node.seek(Infinity);
  });
  const ending = (name, options) =>
    `${name} has reached the goal, in ${solve_gap(DEAL, options).stats.nodes} nodes.`;
  await shows(element, ending("A*", { algorithm: "astar", heuristic: "pattern", weight: 2 }));
  await shows(element, ending("Breadth-first search", { algorithm: "bfs" }));
  await element.getByLabel("Algorithm").selectOption("greedy");
  await shows(element, ending("Greedy search", { algorithm: "greedy" }));

  await element.evaluate((node) => (node.versus = "bfs pattern"));
  await shows(element, 'The attribute versus cannot be "bfs pattern".');
  await element.evaluate(
    (node, layout) => Object.assign(node, { versus: "none", layout }),
    SAMPLE_DEAL,
  );
  await shows(element, "too large to draw: it can reach more than 500 boards");
});

test("the new searches are narrated on the right lines, with the solver's counts", async () => {
  const readLines = (root) =>
    [".narration", ".pseudocode [aria-current]"].map(
      (part) => root.querySelector(part).textContent,
    );
  const { element } = await embed(
    "gap",
    `explain="steps" algorithm="dfs" max-length="6" layout="${DEAL}"`,
  );
  const steps = await readEveryStep(element, readLines);
  const lineOf = (all, words) => all.find(([sentence]) => words.test(sentence))[1];
  assert.equal(
    steps.filter(([words]) => /^Enter/.test(words)).length,
    dfs(puzzle, 6).visits.length,
  );
  assert.match(lineOf(steps, /at the depth limit, 6/), /g = limit: cut/);
  assert.match(lineOf(steps, /is a shorter way/), /^search\(next/);
  assert.match(lineOf(steps, /no shorter\. Skip/), /as soon: skip/);
  assert.match(lineOf(steps, /Backtrack/), /backtrack/);
  assert.match(steps.at(-1).join(), /up to 6 moves is ruled out.*none within/);

  for (const [algorithm, visit, line] of [
    ["iddfs", /^(At|Cut|Solved)/, /for each move/],
    ["ucs", /^Take|leaves the frontier/, /take the least g$/],
  ]) {
    const attributes = `explain="steps" algorithm="${algorithm}" metric="quarter" cube="U2"`;
    const lines = await readEveryStep((await embed("cube", attributes)).element, readLines);
    const { stats } = solve_cube("U2", { algorithm, metric: "quarter" });
    assert.equal(lines.filter(([words]) => visit.test(words)).length, stats.nodes);
    assert.match(lineOf(lines, /^(At|Take)/), line);
    assert.match(lines.at(-1)[0], /g = 2\. Nothing is shorter/);
  }
});

test("the comparison runs the search that is chosen, with its depth limit", async () => {
  const { element } = await embed("gap", `explain="compare" layout="${DEAL}"`);
  await element.getByLabel("Algorithm").selectOption("dfs");
  await element.getByLabel("Depth limit").selectOption("9");
  await button(element, "Compare").click();
  await shows(element, "None that short: at least 10 moves.");
  const nodes = await element.locator("td:nth-child(2)").nth(1).textContent();
  assert.equal(nodes, String(dfs(puzzle, 9).visits.length));
});

test("max-length limits Solve on both puzzles, also in a game with redeals", async () => {
  const { layout } = deal_gap({ number: 3, ranks: 5, rules: "blue-moon" });
  const page = await site.embed(
    `<fewest-gap rules="blue-moon" max-length="2" layout="${layout}"></fewest-gap>
    <fewest-cube cube="R U F" max-length="2"></fewest-cube>`,
  );
  for (const element of await page.locator("fewest-gap, fewest-cube").all()) {
    await button(element, "Solve").click();
    await shows(element, "No solution that short");
  }
  const cube = page.locator("fewest-cube");
  await cube.evaluate((node) => (node.maxLength = 3));
  assert.equal(await cube.evaluate(async (node) => (await node.solve()).length), 3);
  await cube.evaluate((node) => (node.maxLength = "2.5"));
  await shows(cube, 'The attribute max-length cannot be "2.5".');
});

test("step, seek() and play() reach the first figure until the player has moves", async () => {
  const { page, element } = await embed(
    "gap",
    `explain="compare steps chart" step="7" layout="${DEAL}"`,
  );
  const slider = sliderOf(element);
  assert.equal(await slider.inputValue(), "7");
  const last = Number(await slider.getAttribute("max"));
  await element.evaluate((node) => {
    window.heard = [];
    node.addEventListener("fewest-step", ({ detail }) => heard.push(detail.step));
    node.seek(3);
    node.step += 1;
  });
  await button(element, "Step forward").click();
  await page.keyboard.press("PageDown");
  await element.evaluate((node) => node.seek(1e6));
  assert.deepEqual(await page.evaluate(() => heard), [3, 4, 5, 6, last]);
  assert.equal(await element.getByRole("slider", { name: "Depth" }).inputValue(), "0");

  // A step that is chosen together with another deal belongs to that deal.
  await element.evaluate((node, layout) => Object.assign(node, { layout, step: 300 }), SAMPLE_DEAL);
  await shows(element, "Shortest: 33 moves.");
  assert.deepEqual([await slider.inputValue(), await property(element, "step")], ["300", 300]);
  await element.evaluate((node) => node.setAttribute("step", "1"));
  await shows(element, "Take board 0");
  await element.evaluate((node) => node.play());
  await shows(element, /gives a new board/);

  const step = await element.evaluate(async (node) => {
    node.pause();
    await node.solve();
    node.seek(1e6);
    return node.step;
  });
  assert.equal(step, 33);
});

test("the whole current path stays in view in a tall tree and in a deep one", async () => {
  const { layout } = deal_gap({ number: 1, ranks: 13 });
  for (const [puzzleName, attributes] of [
    ["cube", `algorithm="ida" cube="B D2 L' F U"`],
    ["gap", `algorithm="dfs" rules="montana" layout="${layout}"`],
  ]) {
    const { element } = await embed(puzzleName, `explain="steps" ${attributes}`, PHONE);
    await sliderOf(element).waitFor();
    for (const step of [60, 140, 290, 399]) {
      await element.evaluate((node, wanted) => node.seek(wanted), step);
      const { inView, pathData } = await element.evaluate(({ shadowRoot }) => {
        const outer = shadowRoot.querySelector(".tree svg").getBoundingClientRect();
        const inner = shadowRoot.querySelector(".path-edges").getBoundingClientRect();
        const margins = [
          inner.left - outer.left,
          inner.top - outer.top,
          outer.right - inner.right,
          outer.bottom - inner.bottom,
        ];
        return {
          inView: margins.every((margin) => margin >= 0),
          pathData: shadowRoot.querySelector(".path-edges").getAttribute("d"),
        };
      });
      const words = await element.locator(".slot-explain").innerText();
      const moves = words
        .match(/Path: ([URFDLB2' ]+)/)?.[1]
        .trim()
        .split(" ").length;
      const depth = moves ?? 5 + Number(words.match(/and (\d+) more/)[1]);
      assert.deepEqual(
        [inView, pathData.split("M").length - 1],
        [true, depth],
        `${attributes} ${step}`,
      );
    }
  }
});

test("weight without algorithm is for the lab, and an error where nothing would use it", async () => {
  const { element } = await embed("cube", `explain="lab" weight="2" cube="R U"`);
  assert.equal(await element.getByLabel("Weight").inputValue(), "2");
  assert.equal(await element.evaluate(async (node) => (await node.solve()).optimal), true);
  assert.equal(await element.getAttribute("weight"), "2");
  await element.evaluate((node) => (node.weight = "-1"));
  await shows(element, 'The attribute weight cannot be "-1".');
  await element.evaluate((node) => Object.assign(node, { weight: "2", explain: false }));
  await shows(element, /weight.*algorithm/);
  await element.evaluate((node) => (node.exercise = "heuristic"));
  await button(element, "Run").waitFor();
});

test("the frame page needs no cube, takes an id, and opens a figure at a step", async () => {
  const page = await site.open("embed.html#v=1&moves=R+U&id=first&step=1");
  await button(page, "Undo").waitFor();
  const cube = page.locator("fewest-cube#first");
  assert.deepEqual([await property(cube, "sequence"), await property(cube, "step")], ["R U", 1]);
  const go = (attributes) =>
    page.goto(`${site.url}embed.html#${new URLSearchParams({ v: 1, ...attributes })}`);
  for (const [tag, puzzles] of Object.entries({ "fewest-gap": DEAL, "fewest-cube": "R U | F" })) {
    await go({ exercise: "heuristic", puzzles, step: 0 });
    await button(page.locator(tag), "Run").waitFor();
  }
  await go({ layout: DEAL, explain: "graph", step: 12 });
  assert.equal(await sliderOf(page).inputValue(), "12");
  await go({ step: 0 });
  await shows(page, "This link holds no puzzle.");
});
