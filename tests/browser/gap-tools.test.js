import assert from "node:assert/strict";
import { test } from "node:test";
import init, { deal_gap, read_gap, solve_gap } from "fewest";
import { button, PHONE, SAMPLE_DEAL, says, useSite } from "../support/browser.js";
import { boardOnScreen, chooseGame, gapProperty } from "../support/gap-board.js";

await init();
const site = useSite();
const open = (layout = SAMPLE_DEAL, options = {}) =>
  site.embed(`<fewest-gap editable layout="${layout}"></fewest-gap>`, options);

/** No win as Gap, and a win in one move as Montana. */
const RULES_MATTER = "2H 3H AS / 2S 3S AH / 2D 3D AD / 2C AC 3C";

async function positionAfter(page, action) {
  const before = await gapProperty(page, "position");
  await action();
  await page.waitForFunction(
    (old) => document.querySelector("fewest-gap").position !== old,
    before,
  );
  return gapProperty(page, "position");
}

/** Records the jobs sent to the worker in `jobs`, and holds them back while `holding` is set. */
const watchJobs = (page) =>
  page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Object.assign(window, { jobs: [], held: [], holding: false });
    Worker.prototype.postMessage = function (order) {
      if (order.type === "start") jobs.push(order);
      if (holding && order.type !== "load") held.push(() => postMessage.call(this, order));
      else postMessage.call(this, order);
    };
  });

test("Shuffle gives winnable deals or any, and shows each one's number", async () => {
  const page = await open();
  await page.getByText("More options").click();
  for (const winnable of [true, true, true, false]) {
    await page.getByLabel("Winnable only").setChecked(winnable);
    const position = await positionAfter(page, () => button(page, "Shuffle").click());
    const number = Number(await page.getByLabel("Deal number").inputValue());
    assert.equal(position, deal_gap({ number }).position);
    if (winnable) assert.equal(solve_gap(position).status, "solved");
  }
});

test("a shuffle that is stopped deals nothing", async () => {
  const page = await open();
  const before = await gapProperty(page, "position");
  await watchJobs(page);
  await page.evaluate(() => Object.assign(window, { holding: true }).holding);
  await button(page, "Shuffle").click();
  await button(page, "Stop shuffling").click();
  await page.evaluate(() => {
    holding = false;
    for (const send of held) send();
  });
  // The worker answers in turn, so by the end of this search the shuffle has come back.
  await button(page, "Solve").click();
  await says(page, "Shortest: 33 moves");
  assert.equal(await gapProperty(page, "position"), before);
});

test("a rank count and a number choose a deal, and a bad number is kept and explained", async () => {
  const page = await open();
  await positionAfter(page, () => page.getByRole("combobox", { name: "Ranks" }).selectOption("10"));
  await page.getByText("More options").click();
  const field = page.getByLabel("Deal number");
  await field.fill("4294967295");
  await field.press("Enter");
  const { position } = deal_gap({ number: 4294967295, ranks: 10 });
  assert.equal(await boardOnScreen(page), position);
  for (const bad of ["4294967296", "-1", "1.5", ""]) {
    await field.fill(bad);
    await button(page, "Deal").click();
    await says(page, "Enter a whole number from 0 to 4294967295.");
    assert.deepEqual(
      [await field.inputValue(), await gapProperty(page, "position")],
      [bad, position],
    );
  }
});

test("switching the rules keeps the cards, and each verdict names its rules", async () => {
  const page = await open(RULES_MATTER);
  await button(page, "Solve").click();
  await says(page, "No win is possible");
  await says(page, "Gap rules");
  await chooseGame(page, "Montana");
  assert.equal(await boardOnScreen(page), read_gap(RULES_MATTER, { rules: "montana" }).position);
  await button(page, "Solve").click();
  await says(page, "Shortest: 1 move");
  await says(page, "Montana rules");
  await button(page, "Next move").click();
  await chooseGame(page, "Gap");
  assert.equal(await boardOnScreen(page), read_gap(RULES_MATTER).position);
});

test("each example is what its name says", async () => {
  const page = await open(RULES_MATTER);
  const choose = async (label) => {
    const position = await positionAfter(page, () =>
      page.getByLabel("Examples").selectOption({ label }),
    );
    return {
      ...read_gap(position),
      ...solve_gap(position, {
        time_ms: Infinity,
        on_progress: ({ status, rules }) => rules === "gap" || status !== "solved",
      }),
    };
  };
  assert.equal((await choose("Contest sample (33 moves)")).length, 33);
  for (const [label, expected] of [
    ["A full deck", [13, "gap", "solved"]],
    ["A Montana deal", [13, "montana", "solved"]],
    ["A deal with no win", [7, "gap", "unsolvable"]],
  ]) {
    const { ranks, rules, status } = await choose(label);
    assert.deepEqual([ranks, rules, status], expected);
  }
});

test("a search gets the chosen algorithm and a phone's memory, unless options say otherwise", async () => {
  const page = await open(SAMPLE_DEAL, PHONE);
  await watchJobs(page);
  const { options, known } = await page.locator("fewest-gap").evaluate(async (element) => {
    element.algorithm = "bfs";
    await element.solve();
    const known = element.sequence;
    await element.solve({ algorithm: "auto", memory_mb: 32 });
    return { options: jobs.map((job) => job.options), known };
  });
  assert.deepEqual(options, [
    { algorithm: "bfs", rules: "gap", memory_mb: 128 },
    { algorithm: "auto", rules: "gap", memory_mb: 32, known },
  ]);
});

test("solving under the other rules switches the deal to them, wherever the player stands", async () => {
  const page = await open();
  const result = await page.locator("fewest-gap").evaluate(async (element) => {
    await element.solve();
    element.seek(20);
    return element.solve({ rules: "montana" });
  });
  const { position } = read_gap(SAMPLE_DEAL, { rules: "montana" });
  assert.deepEqual([result.rules, result.length], ["montana", solve_gap(position).length]);
  assert.equal(await boardOnScreen(page), position);
  await button(page, "Go to end").click();
  await says(page, "Solved!");
  await says(page, "Montana rules");
});

test("Search further has no time limit", async () => {
  const page = await open(deal_gap({ number: 1, ranks: 13, rules: "montana" }).position);
  await watchJobs(page);
  await page.locator("fewest-gap").evaluate((element) => element.solve({ max_nodes: 1 }));
  await button(page, "Search further").click();
  await button(page, "Stop").click();
  assert.equal(await page.evaluate(() => jobs.at(-1).options.time_ms), Infinity);
});
