/** From an exercise in a page, through its hand-in file, to the teacher's CSV. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { assertAccessible, assertNoOverflow, button, PHONE, useSite } from "../support/browser.js";
import { useCommand } from "../support/command.js";
import { KORF_HEURISTIC } from "../support/heuristics.js";

const site = useSite();
const { folder, fewest } = useCommand();

const editor = (page) => page.getByRole("textbox", { name: "Your heuristic" });

/** Downloads the hand-in file, and gives its name. */
async function handIn(page, student) {
  const name = page.getByLabel("Your name or student number");
  if (!(await name.isVisible())) await page.getByText("Hand in your work").click();
  await name.fill("");
  await name.pressSequentially(student);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Download hand-in file").click(),
  ]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  return download.suggestedFilename();
}

const rowFor = (...args) => fewest(["mark", ...args]).stdout.split("\n")[1];

test("code gets the same mark and count as in the page", async () => {
  const page = await site.embed(
    `<fewest-cube exercise="heuristic" nodes="80" puzzles="R U | R L' F2 R' F"></fewest-cube>`,
    PHONE,
  );
  const teachers = await handIn(page, "Teacher");
  await editor(page).fill(KORF_HEURISTIC);
  await button(page, "Run").click();
  await page.getByText("Right! h passes the check, and A* needed 76 nodes.").waitFor();
  const file = await handIn(page, "Ada L.");
  assert.equal(file, "cube-heuristic-Ada-L.json");
  assert.match(rowFor(file, "--exercise", teachers), /,Ada L\.,passed,,,76,,".*nodes=80/);
  await assertNoOverflow(page);
  await assertAccessible(page);
});

test("a file needs a name, and Enter downloads it", async () => {
  const page = await site.embed(`<fewest-cube exercise="shortest" cube="R"></fewest-cube>`);
  await page.getByText("Hand in your work").click();
  const name = page.getByLabel("Your name or student number");
  const firstDownload = page.waitForEvent("download");
  for (const typed of ["", " ", "Ada"]) {
    await name.fill(typed);
    await name.press("Enter");
  }
  assert.equal((await firstDownload).suggestedFilename(), "cube-shortest-Ada.json");
});

test("a lab's file names the board on screen and the chosen search", async () => {
  const page = await site.embed(
    `<fewest-gap explain="lab" layout="23 33 41 / 42 31 12 / 32 22 21 / 11 43 13"></fewest-gap>`,
  );
  await page.getByLabel("Weight of h").selectOption("2");
  await button(page, "Run").click();
  const summary = await page.getByText(/with your h: \d+ node/).textContent();
  const [, nodes] = /(\d+) node/.exec(summary);
  assert.match(
    rowFor(await handIn(page, "Bo")),
    new RegExp(`,passed,,,${nodes},,".*layout=23 33.*weight=2`),
  );
});

test("moves by hand are handed in with their goal, and a name that is typed turns nothing", async () => {
  const page = await site.embed(
    `<fewest-cube exercise="shortest" cube="U R2" until="cross"></fewest-cube>`,
  );
  const teachers = await handIn(page, "Teacher");
  for (const words of ["Halfway there", "Right!"]) {
    await button(page, "R").click();
    await page.getByText(words).waitFor();
  }
  const file = await handIn(page, "Fred Ruble");
  assert.match(rowFor(file, "--exercise", teachers), /,passed,1,1,,,".*until=cross/);
});
