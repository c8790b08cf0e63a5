/** The lab and the contest page never lose a student's work, whatever tabs and storage do. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { generate_gap } from "fewest";
import {
  assertAccessible,
  assertNoOverflow,
  button,
  hostPage,
  PHONE,
  useSite,
} from "../support/browser.js";
import { until } from "../support/webdriver.js";

await init();
const site = useSite();

const OLD_RELEASE = JSON.parse(
  readFileSync(new URL("../data/teaching-bd0182e.json", import.meta.url), "utf8"),
);
const NOT_STORING = "This browser is not storing your work";
const STILL_READING = "still being read";

const codeReturning = (number) => `function h(position) {\n  return ${number};\n}`;
const inputFor = (seed) => generate_gap({ seed, cases: 1 }).input;
const labPage = (body) => site.publish(hostPage(`${site.url}fewest.js`, body));
const cubeLab = (cube) =>
  `<fewest-cube explain="lab" controls="none" cube="${cube}"></fewest-cube>`;
const editor = (scope) => scope.getByRole("textbox", { name: "Your heuristic" });
const untilValue = (field, value) => until(async () => (await field.inputValue()) === value);

async function openTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}

/** Scrolls to the lesson's lab, which loads only then, and chooses one of its two puzzles. */
async function lessonLab(page, puzzle) {
  await button(page.locator("#astar"), puzzle).click();
  const lab = page.locator(`fewest-${puzzle.toLowerCase()}[explain=lab]`);
  await lab.scrollIntoViewIfNeeded();
  return lab;
}

/** Unfolds the list of earlier versions or sheets, and returns its rows. */
async function earlierRows(scope) {
  const list = scope.locator(".version-list");
  if ((await list.getAttribute("open")) === null) await list.locator("summary").click();
  return list.getByRole("listitem");
}

/** Every value in every database of the page's origin, or in the one that is named. */
const storedValues = (page, only) =>
  page.evaluate(async (only) => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const values = [];
    for (const { name } of await indexedDB.databases()) {
      if (only ? name !== only : name === "fewest") continue;
      const database = await resultOf(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        values.push(...(await resultOf(database.transaction(store).objectStore(store).getAll())));
      database.close();
    }
    return values.map((value) => value.code ?? value.input ?? value);
  }, only);

const untilStored = (page, text) => until(async () => (await storedValues(page)).includes(text));

/** Keeps every database busy from another tab, so that reads wait. Returns a function that lets go. */
async function blockStorage(page) {
  const tab = await openTab(page, site.publish("<!doctype html>"));
  await tab.evaluate(async () => {
    for (const { name } of await indexedDB.databases()) {
      const request = indexedDB.open(name);
      await new Promise((resolve) => (request.onsuccess = resolve));
      const stores = [...request.result.objectStoreNames];
      const store = request.result.transaction(stores, "readwrite").objectStore(stores[0]);
      const keepBusy = () => (store.get("").onsuccess = keepBusy);
      keepBusy();
    }
  });
  return () => tab.close();
}

/** Makes every write fail as it does on a full disk, for as long as `window.isFull` is true. */
function fillStorage() {
  window.isFull = true;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...values) {
    if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
    return put.apply(this, values);
  };
}

function refuseStorage() {
  for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Refused", "SecurityError");
      },
    });
  }
}

/** A blank page of the site's origin, with what release bd0182e stored put back. */
async function pageWithOldStorage() {
  const page = await site.newPage();
  await page.goto(site.publish("<!doctype html>"));
  await page.evaluate(async ({ localStorage: items, sheets }) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open("fewest-contest");
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("sheets");
      for (const [key, value] of Object.entries(sheets)) {
        // JSON has no bytes, so the dump holds those of a long file as text.
        const bytes = value.input?.bytes && new TextEncoder().encode(value.input.bytes);
        store.put(bytes ? { ...value, input: bytes } : value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, OLD_RELEASE);
  return page;
}

const oldLabKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("fewest.1.lab.")));

test("code that an example replaced comes back, after a change of puzzle and after a reload", async () => {
  const page = await site.open("lesson.html");
  let lab = await lessonLab(page, "Cube");
  await editor(lab).fill(codeReturning(1));
  for (const leave of [() => lessonLab(page, "Gap"), () => page.reload()]) {
    await lab.getByLabel("Load an example…").selectOption({ label: "A bold guess" });
    await leave();
    lab = await lessonLab(page, "Cube");
    await until(async () => (await editor(lab).inputValue()).includes("sum / 4"));
    await button(lab, "Bring my code back").click();
    await untilValue(editor(lab), codeReturning(1));
  }
});

test("every version that Start again or a paste replaced is listed, and can be deleted", async () => {
  const page = await site.embed(cubeLab("R U"), PHONE);
  for (const number of [1, 2]) {
    await editor(page).fill(codeReturning(number));
    await button(page, "Start again").click();
  }
  await editor(page).fill(codeReturning(3));
  await editor(page).fill("const h = () => 4;");
  await page.reload();
  const rows = await earlierRows(page);
  assert.deepEqual(
    await rows.locator("p:first-child").allTextContents(),
    [3, 2, 1].map((number) => `3 lines: return ${number};`),
  );
  await assertNoOverflow(page);
  await assertAccessible(page);

  await button(rows.filter({ hasText: "return 1;" }), "Open").click();
  await untilValue(editor(page), codeReturning(1));
  const replaced = rows.filter({ hasText: "const h = () => 4;" });
  await button(replaced, "Delete").click();
  await replaced.waitFor({ state: "detached" });
  await button(page, "Undo delete").click();
  await replaced.waitFor();
});

test("two labs on different cubes keep their own code", async () => {
  const page = await site.embed(cubeLab("R U") + cubeLab("F D"));
  for (const index of [0, 1]) await editor(page).nth(index).fill(codeReturning(index));
  await page.reload();
  for (const index of [0, 1]) {
    await page.locator("fewest-cube").nth(index).scrollIntoViewIfNeeded();
    const lab = page.locator("fewest-cube").nth(index);
    await untilValue(editor(lab), codeReturning(index));
  }
});

test("the same lab in two tabs keeps the code of both, and each can open the other's", async () => {
  const first = await site.embed(cubeLab("R U"));
  await editor(first).fill(codeReturning(1));
  await untilStored(first, codeReturning(1));
  const second = await openTab(first);
  await untilValue(editor(second), codeReturning(1));
  await editor(second).fill(codeReturning(2));
  await untilStored(second, codeReturning(2));

  for (const [tab, own] of [
    [first, 1],
    [second, 2],
  ]) {
    await tab.reload();
    await untilValue(editor(tab), codeReturning(own));
  }
  await button(await earlierRows(first), "Open").click();
  await untilValue(editor(first), codeReturning(2));
});

test("a lab whose storage is slow keeps the saved code and all that is typed meanwhile", async () => {
  const page = await site.embed(cubeLab("R U"));
  await editor(page).fill(codeReturning(1));
  await untilStored(page, codeReturning(1));
  const release = await blockStorage(page);
  await page.reload();
  await editor(page).fill(codeReturning(2));
  await button(page, "Start again").click();
  await button(page, "Bring my code back").click();
  await untilValue(editor(page), codeReturning(2));
  await release();
  await untilStored(page, codeReturning(2));
  await (await earlierRows(page)).getByText("return 1;").waitFor();
  await untilValue(editor(page), codeReturning(2));
});

test("a slow read of the contest sheet loses neither that sheet nor what is typed meanwhile", async () => {
  const page = await site.open("contest.html");
  const input = page.locator("#input");
  await input.fill(inputFor(1));
  await untilStored(page, inputFor(1));

  let release = await blockStorage(page);
  await page.reload();
  await input.waitFor();
  await release();
  await untilValue(input, inputFor(1));

  await page.addInitScript(() => {
    window.writeCount = 0;
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (stores, mode) {
      if (mode === "readwrite") window.writeCount++;
      return transaction.call(this, stores, mode);
    };
  });
  release = await blockStorage(page);
  await page.reload();
  await page.getByText(STILL_READING).or(page.getByText(NOT_STORING)).waitFor();
  await input.fill(inputFor(2));
  assert.equal(await page.evaluate(() => writeCount), 0);
  await page.reload();
  await untilValue(input, inputFor(2));
  await release();
  await untilStored(page, inputFor(2));
  await untilValue(input, inputFor(2));
  await button(await earlierRows(page), "Open").click();
  await untilValue(input, inputFor(1));
});

test("each of seven contest tabs reloads its own sheet, and lists the others with Delete", async () => {
  const tabs = [await site.open("contest.html", PHONE)];
  for (let seed = 0; seed < 7; seed++) {
    tabs[seed] ??= await openTab(tabs[0]);
    await tabs[seed].fill("#input", inputFor(seed));
    await untilStored(tabs[seed], inputFor(seed));
  }
  for (const [seed, tab] of tabs.entries()) {
    await tab.reload();
    await untilValue(tab.locator("#input"), inputFor(seed));
  }
  const [page] = tabs;
  const rows = await earlierRows(page);
  assert.equal(await rows.count(), 6);
  await assertNoOverflow(page);
  await assertAccessible(page);
  await button(rows.first(), "Delete").click();
  await page.getByText("Earlier sheets (5)").waitFor();
  assert.ok(!(await storedValues(page)).includes(inputFor(6)));
});

test("a duplicated contest tab does not change the sheet of the tab that it came from", async () => {
  const page = await site.open("contest.html");
  await page.fill("#input", inputFor(1));
  await untilStored(page, inputFor(1));
  // Like "Duplicate tab", this gives the new tab a copy of sessionStorage.
  const [copy] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void open(location.href)),
  ]);
  await copy.fill("#input", `${inputFor(1)}\n`);
  await untilStored(copy, `${inputFor(1)}\n`);
  await page.reload();
  await untilValue(page.locator("#input"), inputFor(1));
});

test("an input that Generate replaced is still there after a reload", async () => {
  const page = await site.open("contest.html");
  await page.fill("#input", inputFor(7));
  await page.fill("#submitted", "12");
  await button(page, "Generate").click();
  await untilValue(page.locator("#input"), generate_gap({ seed: 1, cases: 30, traps: true }).input);
  await page.reload();
  await button(await earlierRows(page), "Open").click();
  await untilValue(page.locator("#input"), inputFor(7));
  assert.equal(await page.inputValue("#submitted"), "12");
});

test("an output that was cleared is kept, under its input's seed", async () => {
  const page = await site.open("contest.html");
  await button(page, "Generate").click();
  await page.getByText("is ready.").waitFor();
  await page.fill("#submitted", "42");
  await button(page.getByRole("group", { name: "Your output" }), "Clear").click();
  await page.getByText("Earlier sheets (1)").waitFor();
  await page.reload();
  const row = await earlierRows(page);
  await row.getByText("with your output: seed 1, 30 cases").waitFor();
  await button(row, "Open").click();
  await untilValue(page.locator("#submitted"), "42");
});

for (const [name, breakStorage] of Object.entries({ full: fillStorage, refused: refuseStorage })) {
  test(`when storage is ${name}, both pages say so and keep earlier work in memory`, async () => {
    const page = await site.newPage();
    await page.addInitScript(breakStorage);
    await page.goto(labPage(cubeLab("R U")));
    await editor(page).fill(codeReturning(1));
    await page.getByText(NOT_STORING).waitFor();
    await button(page, "Start again").click();
    await button(page, "Bring my code back").click();
    await untilValue(editor(page), codeReturning(1));

    await page.goto(`${site.url}contest.html`);
    for (const seed of [1, 2]) await page.fill("#input", inputFor(seed));
    await page.getByText(NOT_STORING).waitFor();
    await button(await earlierRows(page), "Open").click();
    await untilValue(page.locator("#input"), inputFor(1));
  });
}

test("lab code of release bd0182e opens in its own lab, and moves only once it is stored", async () => {
  const page = await pageWithOldStorage();
  async function assertAllOpen(tab) {
    await tab.goto(`${site.url}lesson.html`);
    for (const puzzle of ["Cube", "Gap"])
      await untilValue(editor(await lessonLab(tab, puzzle)), OLD_RELEASE.typed[puzzle]);
    await tab.locator("#homework").scrollIntoViewIfNeeded();
    await untilValue(editor(tab.locator("#homework")), OLD_RELEASE.typed.homework);
  }
  await page.addInitScript(fillStorage);
  await assertAllOpen(page);
  assert.equal((await oldLabKeys(page)).length, 3);

  const tab = await page.context().newPage();
  await assertAllOpen(tab);
  assert.deepEqual(await oldLabKeys(tab), []);
  await assertAllOpen(await page.context().newPage());
});

test("contest sheets of release bd0182e open whole, and move only once they are stored", async () => {
  const page = await pageWithOldStorage();
  const { latest, ...sheets } = OLD_RELEASE.sheets;
  const url = `${site.url}contest.html`;
  await page.addInitScript(fillStorage);
  await page.goto(url);
  await untilValue(page.locator("#input"), sheets[latest].input);
  assert.equal((await storedValues(page, "fewest-contest")).length, 3);

  const tab = await openTab(page, url);
  await untilValue(tab.locator("#input"), sheets[latest].input);
  assert.deepEqual(await storedValues(tab, "fewest-contest"), [latest]);
  assert.equal(await tab.inputValue("#submitted"), sheets[latest].submitted);
  assert.equal(await tab.getByLabel("Seed").inputValue(), sheets[latest].seed);
  await tab.getByText("Accepted: your output is right in 3 of 3 cases.").waitFor();

  // The other sheet holds a file that was too long to edit.
  await button(await earlierRows(tab), "Open").click();
  await tab.getByText("Too long to show in full").waitFor();
  await tab.getByText("The right output for 2 cases is ready.").waitFor();
});
