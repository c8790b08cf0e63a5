/** The main journey and the lab in Firefox and WebKit, with real clicks and keys. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { root } from "../../scripts/shell.js";
import { listen, serveFolder } from "../../scripts/static-server.js";
import { SOLVED_CUBE, WON_DEAL } from "../support/browser.js";
import { RANDOM_CUBE } from "../support/hard-puzzles.js";
import { sandboxProbe, startRecordingServer } from "../support/heuristics.js";
import { startFirefox, startWebKit, until } from "../support/webdriver.js";

/** Drivers count two clicks that come sooner as a double tap, which acts once. */
const BETWEEN_CLICKS_MS = 700;

async function click(driver, name) {
  await pause(BETWEEN_CLICKS_MS);
  const { x, y } = await until(() =>
    driver.run((label) => {
      const buttons = document
        .querySelector("main > [editable]:not([hidden]), [explain]")
        .shadowRoot.querySelectorAll("button");
      const found = [...buttons].find(
        (each) =>
          (each.getAttribute("aria-label") ?? each.textContent) === label && each.offsetWidth,
      );
      found?.scrollIntoView({ block: "center" });
      const box = found?.getBoundingClientRect();
      return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    }, name),
  );
  await driver.click(x, y);
}

async function journey(driver, address, verdict, goal) {
  const state = () =>
    driver.run(() => {
      const element = document.querySelector("main > [editable]:not([hidden])");
      const part = (name) => element.shadowRoot.querySelector(`[part=${name}]`);
      return {
        status: part("status").textContent,
        height: part("board").offsetHeight,
        step: element.step,
        position: element.position,
      };
    });
  await driver.go(address);
  await click(driver, "Solve");
  await until(async () => verdict.test((await state()).status));
  await click(driver, "Next move");
  await until(async () => (await state()).step === 1);
  await driver.press("End");
  await until(async () => (await state()).position === goal);
  assert.ok((await state()).height > 150);
}

/** Runs code in the frame page's lab, and waits until that says these words. */
async function runInLab(driver, code, words) {
  await until(() =>
    driver.run((value) => {
      const field = document.querySelector("[explain]").shadowRoot.querySelector("textarea");
      return Object.assign(field, { value }).dispatchEvent(new Event("input"));
    }, code),
  );
  await click(driver, "Run");
  const said = () => document.querySelector("[explain]").shadowRoot.textContent;
  await until(async () => words.test(await driver.run(said)));
}

async function labJourney(driver, context) {
  const witness = await startRecordingServer(context);
  const files = serveFolder(join(root, "dist"));
  const server = await listen((request, response) => {
    response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
    response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
    files(request, response);
  });
  context.after(server.close);
  await driver.go(`${server.origin}/embed.html#v=1&cube=R+U&explain=lab&controls=none&step=0`);
  assert.ok(await driver.run(() => crossOriginIsolated));
  await runInLab(driver, "function h() {\n  return 1 +;\n}", /Line 2: SyntaxError/);
  await runInLab(driver, "function h() {\n\n  return nothing;\n}", /Line 3: ReferenceError/);
  await runInLab(driver, "console.log('Looping', 6 * 7);\nfor (;;);", /Looping 42/);
  await click(driver, "Stop");
  await runInLab(driver, sandboxProbe(witness.origin), /reached: nothing\..*with your h/s);
  assert.deepEqual(witness.requests, []);
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(`${name} solves and follows a cube and a deal, and runs the lab`, async (context) => {
    const driver = await start();
    if (!driver) return context.skip(`${name} is not installed`);
    const server = await listen(serveFolder(join(root, "dist"), "/sub/"));
    context.after(() => driver.close().finally(server.close));
    await journey(
      driver,
      `${server.origin}/sub/#v=1&cube=${RANDOM_CUBE}&step=0`,
      /Solved in \d+ moves/,
      SOLVED_CUBE,
    );
    await journey(driver, `${server.origin}/sub/#gap`, /Shortest: 33 moves/, WON_DEAL);
    await labJourney(driver, context);
  });
}
