/** A person's work outlasts a reload, a restart, another tab, a friend's link and an older release. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { read_cube } from "fewest";
import {
  assertAccessible,
  assertNoOverflow,
  button,
  CLIPBOARD,
  entryOf,
  PHONE,
  pasteBox,
  property,
  STILL,
  says,
  shownElement,
  useSite,
  waitForEntry,
  waitForProperty,
} from "../support/browser.js";
import { coloursAfter, guided, SCRAMBLE } from "../support/cube.js";

const site = useSite();

/** What release 240ce29 left in `localStorage` after some visits, and the positions that it showed. */
const OLD = JSON.parse(readFileSync(new URL("../data/storage-240ce29.json", import.meta.url)));

async function anotherTab(page, path = "") {
  const tab = await page.context().newPage();
  await tab.goto(site.url + path);
  return tab;
}

async function restart(page, path) {
  const tab = await page.context().newPage();
  await page.goto("about:blank");
  await tab.goto(site.url + (path ?? ""));
  return tab;
}

/** Leaves out the list of recent puzzles, which describes each of them in the same words. */
const puzzleSays = async (page, words) => says(await shownElement(page), words);

async function reopenRecent(page, name) {
  await page.getByText("Recent puzzles").click();
  await page.getByRole("button", { name }).click();
}

/** All that the element says, but for the coach's advice, which is worked out afresh. */
const textOf = async (page) =>
  (await (await shownElement(page)).locator(".layout").innerText()).replace(
    /Coach.*(?=Enter my deal)/s,
    "",
  );

async function assertOutlasts(page, settled) {
  await settled(page);
  const before = await textOf(page);
  await page.reload();
  await settled(page);
  assert.equal(await textOf(page), before);
  const restarted = await restart(page);
  await settled(restarted);
  assert.equal(await textOf(restarted), before);
  return restarted;
}

test("a solution in quarter turns keeps its proof and its step, and Solve does not come back", async () => {
  const page = await site.open("", STILL);
  await button(page, "Edit").click();
  await pasteBox(page).fill("R2 U2 F2");
  await page.getByText("Options", { exact: true }).click();
  await page.getByRole("combobox", { name: "Metric" }).selectOption("quarter");
  await page.getByText("Options", { exact: true }).click();
  await button(page, "Solve").click();
  await button(page, "Next move").click();
  const last = await assertOutlasts(page, (tab) => puzzleSays(tab, "2/6"));
  assert.match(await textOf(last), /Shortest: 6 moves/);
  assert.equal(await last.getByRole("button", { name: /^Solve/ }).count(), 0);
  await button(last, "Undo").click();
  await puzzleSays(last, "0/6");
});

test("a game keeps its moves, redeals, number and coach, and a double tap spends one redeal", async () => {
  const page = await site.open("#gap", STILL);
  await page.getByRole("combobox", { name: "Game" }).selectOption("montana");
  await page.getByText("More options").click();
  await page.getByLabel("Deal number").fill("41");
  await button(page, "Deal").click();
  await page.getByText("More options").click();
  await button(page, "By hand").click();
  await page.locator(".movable").first().click();
  await button(page, "Redeal (2 left)").dblclick();
  await page.getByLabel("Coach").check();
  const last = await assertOutlasts(page, async (tab) => {
    await button(tab, "Redeal (1 left)").waitFor();
    await tab.getByText("Under Montana rules").waitFor();
  });
  await button(last, "Undo").click();
  await puzzleSays(last, "1 move made");
  await button(last, "Redeal (2 left)").waitFor();
  assert.equal(await last.getByLabel("Deal number").inputValue(), "41");
});

test("an entry keeps the face being entered, and is not shared in place of another cube", async () => {
  const page = await site.open("", { ...STILL, ...CLIPBOARD });
  await button(page, "Enter my cube").click();
  await page.keyboard.type("rgb");
  await button(page, "Next face").click({ clickCount: 2 });
  const last = await assertOutlasts(page, (tab) => puzzleSays(tab, "Face 3 of 6: back"));
  for (const name of ["Copy link", "Embed"]) {
    await button(last, name).click();
    await last.getByText("there is no puzzle to share yet").waitFor();
  }
  assert.equal(await last.locator("dialog").count(), 0);
  await button(last, "Shuffle").click();
  await last.locator("[part=scramble]").waitFor();
  await button(last, "Undo").click();
  await puzzleSays(last, "Face 3 of 6: back");
});

test("a real cube entered after making a pattern and a restart is solved, not made into the pattern", async () => {
  const page = await site.open("", STILL);
  await page.getByText("Options", { exact: true }).click();
  await button(page, "Find moves that make this cube").click();
  await button(page, "Next move").waitFor();
  const tab = await restart(page);
  await button(tab, "Enter my cube").click();
  await tab.keyboard.type(guided(coloursAfter("R U")));
  await button(tab, "Find the fewest moves").click();
  await button(tab, "Go to end").click();
  assert.equal(await property(await shownElement(tab), "position"), read_cube("R R'").position);
});

test("typing in a second tab leaves the first one's entry, and a stale tab resets no preference", async () => {
  const first = await site.open("", STILL);
  await button(first, "Enter my cube").click();
  await first.keyboard.type(guided(coloursAfter(SCRAMBLE), "FR"));
  const entry = await entryOf(await shownElement(first));

  const second = await anotherTab(first);
  await button(second, "Clear").click();
  await second.keyboard.type("yy");
  await second.getByText("Options", { exact: true }).click();
  await second.getByLabel("Letters on stickers").check();
  await second.getByRole("combobox", { name: "Theme" }).selectOption("dark");

  await first.getByText("Options", { exact: true }).click();
  await first.getByLabel("Colour-blind palette").check();
  await first.getByRole("combobox", { name: "Language" }).selectOption("en");
  await first.reload();
  const cube = await shownElement(first);
  const kept = await cube.evaluate(({ letters, palette, theme }) => [letters, palette, theme]);
  assert.deepEqual([await entryOf(cube), ...kept], [entry, true, "colour-blind", "dark"]);

  const third = await anotherTab(first);
  await puzzleSays(third, "Face 1 of 6: front");
  await reopenRecent(third, /^Unfinished entry 32 still/);
  await waitForEntry(await shownElement(third), entry);
});

test("a friend's link, stepped through, is in the recent list and has replaced nothing", async () => {
  const page = await site.open("#gap", STILL);
  await page.locator('[data-card="5C"]').click();
  const friend = await restart(page, "#v=1&layout=12+11+/+22+21+/+32+31+/+41+42&moves=2C&step=0");
  await button(friend, "Next move").click();
  const own = await restart(friend);
  await puzzleSays(own, "1 move made");
  await reopenRecent(own, /^From a link/);
  await puzzleSays(own, "Solved!");
  await own.goBack();
  await puzzleSays(own, "1 move made");
});

async function turn(page, keys) {
  await button(page, "By hand").click();
  await page.locator("[part=board]:visible").focus();
  await page.keyboard.type(keys);
}

test("on a first visit, a reload shows the tab's own entry and not another tab's shuffle", async () => {
  const first = await site.open("", { ...STILL, serviceWorkers: "allow" });
  await button(first, "Enter my cube").click();
  await first.keyboard.type(guided(coloursAfter(SCRAMBLE), "FRB"));
  await first.waitForFunction(() => navigator.serviceWorker.controller);
  const second = await anotherTab(first);
  await button(second, "Shuffle").click();
  await second.locator("[part=scramble]").waitFor();
  await first.evaluate(() => history.replaceState(null, ""));
  await first.reload();
  await puzzleSays(first, "Face 4 of 6: left");
});

test("Undo from a reopened shuffle leaves the game that has gone on since", async () => {
  const page = await site.open("", STILL);
  await turn(page, "ru");
  await button(page, "Shuffle").click();
  await page.waitForFunction(() => location.hash.length > 60 && !location.hash.includes("moves"));
  await page.goBack();
  await puzzleSays(page, "2 moves made");
  await page.locator("[part=board]:visible").focus();
  await page.keyboard.type("ldldldld");
  await reopenRecent(page, /^Shuffle number/);
  await page.locator("[part=scramble]").waitFor();
  await button(page, "Undo").click();
  await puzzleSays(page, "2 moves made");
  await page.getByRole("button", { name: /^Example.* 10 moves made/ }).click();
  await waitForProperty(await shownElement(page), "step", 10);
});

test("the recent list names a game, deletes it on request, and moves everything to another device", async () => {
  const page = await site.open("#gap", { ...PHONE, ...STILL });
  await page.evaluate(() => {
    navigator.storage.persist = async () => {
      window.hasAskedToPersist = true;
    };
  });
  await page.getByText("More options").click();
  assert.equal(await page.evaluate(() => window.hasAskedToPersist), undefined);
  for (const number of ["41", "42"]) {
    await page.getByLabel("Deal number").fill(number);
    await button(page, "Deal").click();
    await button(page, "By hand").click();
    await page.locator(".movable").first().click();
  }
  assert.ok(await page.evaluate(() => window.hasAskedToPersist));
  await page.getByText("Recent puzzles").click();
  const game = (scope, n) =>
    scope.getByRole("button", { name: new RegExp(`^Gap, deal ${n} 1 move made`) });
  await game(page, 41).locator("svg").waitFor();
  await assertNoOverflow(page);
  await assertAccessible(page);
  for (const name of ["Delete: Gap, deal 41", "Put back: Gap, deal 41", "Delete: Gap, deal 42"])
    await button(page, name).click();
  await button(page, "Put back: Gap, deal 42").waitFor();
  await page.getByText("Recent puzzles").click();
  await page.getByText("Recent puzzles").click();
  await game(page, 41).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save all to a file").click(),
  ]);

  const other = await site.open("#gap", STILL);
  await other.getByText("Recent puzzles").click();
  const picker = other.locator(".recent input[type=file]");
  await picker.setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("[]") });
  await other.getByText("This is not a file that Fewest saved").waitFor();
  await picker.setInputFiles(await download.path());
  await other.getByText("Loaded 1 item.").waitFor();
  await game(other, 41).click();
  await puzzleSays(other, "1 move made");
});

test("games stored by bd0182e are in the recent list, and the latest is on screen", async () => {
  const { games, localStorage } = JSON.parse(
    readFileSync(new URL("../data/storage-bd0182e.json", import.meta.url)),
  );
  const page = await openWith(localStorage, "#cube");
  await puzzleSays(page, "Face 2 of 6: right");
  await reopenRecent(page, /^Entered by you: R2 U2 F2 L 1 move made · shortest is 4/);
  await waitForProperty(page.locator("fewest-cube"), "position", games.proved.position);
  await puzzleSays(page, "Shortest: 4 moves");
});

test("the address that bd0182e left in a tab opens its stopped proof, not a new game", async () => {
  const stopped = readFileSync(new URL("../data/stopped-proofs.json", import.meta.url));
  const { state } = JSON.parse(stopped).bd0182e;
  const { setup, answer } = JSON.parse(state).present;
  const fragment = `#v=1&cube=${setup.cube}&moves=${answer.shown.join("+")}&step=0`;
  const game = JSON.stringify({ time: 1, fragment, shared: false, state });
  const page = await openWith({ "fewest.2.cube.tab.game": game }, fragment);
  await puzzleSays(page, "18 moves found, at least 16 needed");
  await page.getByRole("button", { name: "Go on proving" }).waitFor();
});

async function openWith(records, path) {
  const origin = new URL(site.url).origin;
  const localStorage = Object.entries(records).map(([name, value]) => ({ name, value }));
  return site.open(path, { storageState: { cookies: [], origins: [{ origin, localStorage }] } });
}

test("games and preferences stored by 240ce29 open whole", async () => {
  const page = await openWith(OLD.games);
  await puzzleSays(page, "3 moves made");
  await waitForProperty(page.locator("fewest-gap"), "position", OLD.positions["fewest-gap"]);
  await page.getByRole("link", { name: "Cube" }).click();
  await page.reload();
  const cube = page.locator("fewest-cube");
  await waitForProperty(cube, "position", OLD.positions["fewest-cube"]);
  assert.deepEqual(
    await cube.evaluate(({ sequence, step, metric, speed, letters, theme }) => [
      sequence,
      step,
      metric,
      speed,
      letters,
      theme,
    ]),
    ["F U' R2", 1, "quarter", 2, true, "dark"],
  );
});

test("drafts stored by 240ce29 open whole, also from behind a friend's link", async () => {
  const entryIn = (records, puzzle) =>
    JSON.parse(JSON.parse(records[`fewest.1.${puzzle}.draft`]).draft).entry.replace(" faces", "");
  const page = await openWith(OLD.drafts, "#gap");
  await puzzleSays(page, "25 cards to go");
  await waitForEntry(page.locator("fewest-gap"), entryIn(OLD.drafts, "gap"));
  await page.getByRole("link", { name: "Cube" }).click();
  await puzzleSays(page, "Face 2 of 6: right");
  await waitForEntry(page.locator("fewest-cube"), entryIn(OLD.drafts, "cube"));

  const behind = await openWith(OLD.draftBehindLink);
  await waitForProperty(behind.locator("fewest-cube"), "step", 1);
  await reopenRecent(behind, /^Unfinished entry/);
  await waitForEntry(behind.locator("fewest-cube"), entryIn(OLD.drafts, "cube"));
});

test("text that 240ce29 read as moves is the same cube in its records, links and frames", async () => {
  const { link } = JSON.parse(OLD.rawText["fewest.1.cube"]);
  for (const page of [
    await openWith(OLD.rawText),
    await site.open(link),
    await site.open(`embed.html${link}`),
  ])
    await waitForProperty(page.locator("fewest-cube"), "position", OLD.positions.rawText);
});
