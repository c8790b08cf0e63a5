/** The built site in Chromium: the size of its download, its long tasks and a long list of games. */

import { randomInt } from "node:crypto";
import { readFileSync } from "node:fs";
import init, { deal_gap, shuffle_cube } from "fewest";
import { button, withBrowser } from "./browser.js";
import { chosenRows } from "./figures.js";
import { firstVisit } from "./first-visit.js";

/** @typedef {import("playwright-core").Browser} Browser */

const freshCube = () => shuffle_cube({ seed: randomInt(2 ** 32) }).position;

/** @param {Browser} browser */
async function download(browser) {
  /** @param {Parameters<typeof firstVisit>} visit */
  const size = async (...visit) => `${((await firstVisit(...visit)).bytes / 1000).toFixed(0)} KB`;
  console.log("A first visit, gzipped");
  console.log(`  to a cube's solution: ${await size(browser, "needed")}`);
  console.log(`  to a deal's solution: ${await size(browser, "needed", "#gap")}`);
  console.log(`  with the offline copy: ${await size(browser, "offline")}`);
}

/**
 * The lengths of the tasks over 50 ms in a solve and its playback, as the browser itself reports
 * them. A trace would say more, but takes a core of its own and so lengthens what it measures.
 * @param {Browser} browser
 * @param {string} address
 */
async function longTasks(browser, address) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, locale: "en" });
  await page.goto(address);
  const box = await button(page, "Solve").boundingBox();
  const element = await page.locator("main > [editable]:visible").elementHandle();
  if (!box || !element) throw new Error("The page shows no puzzle to solve.");
  // Driven without locators, whose own work would run on the page's thread.
  const played = element.evaluate(async (node) => {
    const puzzle = /** @type {import("fewest/elements").FewestCubeElement} */ (node);
    if (puzzle.position === null) throw new Error("The page could not read the puzzle.");
    /** @type {number[]} */
    const lengths = [];
    new PerformanceObserver((list) =>
      lengths.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    await new Promise((resolve, reject) => {
      puzzle.addEventListener("fewest-result", resolve);
      puzzle.addEventListener("fewest-error", reject);
    });
    puzzle.speed = 4;
    puzzle.play();
    await new Promise((resolve) => setTimeout(resolve, 3000));

    // A long task on purpose, to show that one would have been reported.
    const before = lengths.length;
    for (const start = performance.now(); performance.now() - start < 60; );
    await new Promise((resolve) => setTimeout(resolve, 200));
    if (lengths.length === before) throw new Error("This browser does not report long tasks.");
    return lengths.slice(0, before);
  });
  const [lengths] = await Promise.all([played, page.mouse.click(box.x + 10, box.y + 10)]);
  await page.close();
  return lengths;
}

/**
 * @param {Browser} browser
 * @param {string} origin
 * @param {number} runs
 */
async function tasks(browser, origin, runs) {
  const fullDeck = () => deal_gap({ ranks: 13, winnable: true }).layout;
  const puzzles = {
    "a random cube": () => ({ cube: freshCube() }),
    "a full deck, Gap": () => ({ layout: fullDeck() }),
    "a full deck, Montana": () => ({ layout: fullDeck(), rules: "montana" }),
  };
  console.log("Main-thread tasks over 50 ms in a solve and its playback, at 360 px");
  for (const [name, attributes] of Object.entries(puzzles)) {
    const found = [];
    for (let run = 0; run < runs; run++) {
      const link = new URLSearchParams({ v: "1", ...attributes(), step: "0" });
      found.push(await longTasks(browser, `${origin}/#${link}`));
    }
    const clean = found.filter((lengths) => lengths.length === 0).length;
    const others = clean < runs ? `; the others had ${found.flat().join(", ")} ms` : "";
    console.log(`  ${name}: none in ${clean} of ${runs} runs${others}`);
  }
}

/**
 * Plays one game, loads a saved file with 1,000 copies of it, and times the list after each reload.
 * @param {Browser} browser
 * @param {string} origin
 * @param {number} runs
 */
async function recentList(browser, origin, runs) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, locale: "en" });
  await page.goto(`${origin}/#cube=${freshCube()}&moves=R+U`);
  await page.getByText("Recent puzzles").click();
  await page.locator(".recent li").waitFor();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save all to a file").click(),
  ]);
  const file = JSON.parse(readFileSync(await saved.path(), "utf8"));
  const [record] = file.records;
  file.records = Array.from({ length: 1000 }, (_, copy) => {
    const id = `copy-${copy}`;
    return { ...record, id, revision: id, summary: { ...record.summary, documentId: id } };
  });
  const buffer = Buffer.from(JSON.stringify(file));
  const picker = page.locator(".recent input[type=file]");
  await picker.setInputFiles({ name: "work.json", mimeType: "application/json", buffer });
  await page.getByText(/^Loaded 1,?000/).waitFor({ timeout: 120_000 });

  const times = [];
  for (let run = 0; run < runs; run++) {
    await page.reload();
    const time = await page.locator(".recent summary").evaluate(async (summary) => {
      const start = performance.now();
      /** @type {HTMLElement} */ (summary).click();
      while (!document.querySelector(".recent li svg")) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    times.push(time);
  }
  const slowest = Math.max(...times).toFixed(0);
  console.log(`"Recent puzzles" with 1,000 games opens in ${slowest} ms, the slowest of ${runs}`);
  await page.close();
}

/**
 * @param {{ only?: string, quick?: boolean }} options
 */
export async function run({ only, quick }) {
  await init();
  await withBrowser("dist", async (browser, origin) => {
    const rows = {
      download: () => download(browser),
      recent: () => recentList(browser, origin, quick ? 2 : 10),
      tasks: () => tasks(browser, origin, quick ? 2 : 10),
    };
    for (const row of chosenRows(rows, only)) await row();
  });
}
