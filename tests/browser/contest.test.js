/** The contest page: judging, checking and generating files. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, { check_gap, generate_cube, generate_gap, read_cube, read_gap } from "fewest";
import {
  assertAccessible,
  assertNoOverflow,
  button,
  CLIPBOARD,
  PHONE,
  SAMPLE_DEAL,
  SOLVED_CUBE,
  useSite,
  WON_DEAL,
  waitForProperty,
} from "../support/browser.js";
import { gapProgram } from "../support/contest-programs.js";

await init();
const site = useSite();

const verdictSays = (page, text) => page.locator(".verdict").getByText(text).waitFor();
const casesOf = (input) => input.slice(input.indexOf("\n")).trim().split("\n\n");

async function judge(page, input, output = "") {
  await page.fill("#input", input);
  await page.fill("#submitted", output);
  await page.locator(".actions .primary").click();
}

test("a pasted file is answered, and any case opens in the player", async () => {
  const { input, output } = generate_gap({ seed: 5 });
  const page = await site.open("contest.html");
  await judge(page, input);
  await verdictSays(page, "The right output for 10 cases is ready.");
  assert.equal(await page.inputValue("#output"), output);

  const won = output.split("\n").findLastIndex((answer) => answer > 0);
  await page.getByLabel("Case", { exact: true }).fill(String(won + 1));
  await page.keyboard.press("Enter");
  const player = page.locator("fewest-gap");
  await waitForProperty(player, "position", read_gap(casesOf(input)[won]).position);
  await button(player, "Next move").waitFor();
  await player.locator("[part=board]").press("End");
  await waitForProperty(player, "position", WON_DEAL);
  await assertAccessible(page);

  await page.locator("#input").press("1");
  assert.deepEqual([await page.inputValue("#output"), await player.isVisible()], ["", false]);
});

test("an empty output file is a wrong answer, and an empty box is said to be unchecked", async () => {
  const page = await site.open("contest.html");
  await judge(page, generate_gap({ cases: 6 }).input);
  await verdictSays(page, "Nothing was checked");
  const box = page.getByRole("group", { name: "Your output" });
  for (const content of ["\r\n", ""]) {
    const file = { name: "gap.out", mimeType: "text/plain", buffer: Buffer.from(content) };
    await box.locator("[type=file]").setInputFiles(file);
    await page.locator(".verdict strong:empty").waitFor({ state: "attached" });
    await button(page, "Judge").click();
    await verdictSays(page, "Wrong answer.");
  }
  await box.getByText("The file that you opened is empty.").waitFor();
  await button(box, "Clear").click();
  await button(page, "Judge").click();
  await verdictSays(page, "Nothing was checked");
});

test("a wrong case is shown with the student's turns, and the right ones", async () => {
  const { input, output } = generate_cube({ seed: 1, cases: 2 });
  const page = await site.open("contest.html");
  // The page notices that this is not a Gap file.
  await judge(page, input, output);
  await verdictSays(page, "Accepted");
  assert.equal(await button(page, "Magic Cube").getAttribute("aria-pressed"), "true");

  // The last turn of the second case is changed to a turn of face 2.
  await judge(page, input, output.replace(/1\n$/, "1 x\n").replace(/\n\d (-?1) x/, "\n2 $1"));
  await verdictSays(page, /Case 2, line 3.*do not solve/);
  const player = page.locator("fewest-cube");
  await waitForProperty(player, "position", read_cube(casesOf(input)[1]).position);
  assert.match(await player.getAttribute("moves"), /R'?$/);
  await player.locator("[part=board]").press("End");
  await page.getByText("its answer to this case is wrong").waitFor();
  assert.doesNotMatch(await player.locator("[part=words]").innerText(), /✓|Solved/);
  await page.getByLabel("Show my program's turns").uncheck();
  await player.locator("[part=board]").press("End");
  await waitForProperty(player, "position", SOLVED_CUBE);
});

test("a fault in the input is placed, and the answers before it are kept", async () => {
  const { input, output } = generate_gap({ cases: 3 });
  const broken = input.split("\n").with(8, "11 12 oops").join("\n");
  const page = await site.open("contest.html", { ...PHONE, colorScheme: "dark", locale: "zh-CN" });
  await judge(page, broken);
  await verdictSays(page, /第 2 组数据，第 9 行第 7 列/);
  assert.equal(await page.inputValue("#output"), `${output.split("\n")[0]}\n`);
  await button(page, "定位到该行").click();
  const selected = await page.$eval("#input", (box) =>
    box.value.slice(box.selectionStart, box.selectionEnd),
  );
  assert.equal(selected, "11 12 oops");

  await judge(page, input.replace("3", "4"));
  await verdictSays(page, "文件开头的组数是 4，实际却有 3 组。");
  await assertNoOverflow(page);
  await assertAccessible(page);
  await page.selectOption("#language", "en");
  await verdictSays(page, "The count at the top of the file is 4");
});

test("Judge pressed while a file is being generated judges that file", async () => {
  const page = await site.open("contest.html");
  await button(page, "Generate").evaluate((generate) => {
    generate.click();
    document.querySelector(".actions .primary").click();
  });
  await verdictSays(page, "The right output for 30 cases is ready.");
  const { output } = generate_gap({ seed: 1, cases: 30, traps: true });
  assert.equal(await page.inputValue("#output"), output);
});

test("the default cases catch the lesson's hash and a missed win, and the cause is named", async () => {
  const page = await site.open("contest.html", CLIPBOARD);
  await button(page, "Generate").click();
  await verdictSays(page, "is ready.");
  const input = await page.inputValue("#input");

  await judge(page, input, gapProgram(input, { testsOnlyAfterMove: true }));
  await verdictSays(page, /1 of 30 cases is wrong\. Case 1, /);
  await verdictSays(page, "already solved is missed");

  // In reverse order, the smallest wrong case is not the first.
  const reversed = `30\n${casesOf(input).reverse().join("\n\n")}`;
  const key = (cells) => cells.reduce((sum, card) => 2 * sum + card);
  const output = gapProgram(reversed, { key });
  const { wrong_cases, mistake, smallest_wrong_case: smallest } = check_gap(reversed, output);
  assert.notEqual(smallest.case, mistake.details.case);
  await judge(page, reversed, output);
  await verdictSays(
    page,
    `${wrong_cases} of 30 cases are wrong. The smallest: Case ${smallest.case},`,
  );
  await verdictSays(page, "Two boards have the same hash");
  const { position } = read_gap(casesOf(reversed)[smallest.case - 1]);
  await waitForProperty(page.locator("fewest-gap"), "position", position);
  await button(page, "Copy this case as an input file").click();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), smallest.input);
  await page.selectOption("#language", "zh");
  await verdictSays(page, "两个盘面的哈希值相同");
});

test("long files are generated, saved and opened", async () => {
  const { input, output } = generate_cube({ seed: 9, cases: 2000 });
  const page = await site.open("contest.html");
  const box = (name) => page.getByRole("group", { name });
  const saved = async (name) => {
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      button(box(name), "Save").click(),
    ]);
    return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
  };
  await button(page, "Magic Cube").click();
  await page.getByLabel("Seed").fill("9");
  await page.getByLabel("Tricky ones first").uncheck();
  await page.getByLabel("Cases").fill("2000");
  await button(page, "Generate").click();
  await verdictSays(page, "The right output for 2000 cases is ready.");
  assert.deepEqual(
    [await saved("Input"), await saved("Right output")],
    [
      ["cube.in", input],
      ["cube.out", output],
    ],
  );

  await button(box("Input"), "Clear").click();
  for (const [name, text] of [
    ["Input", input],
    ["Your output", output],
  ]) {
    const file = {
      name: "saved.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
    };
    await box(name).locator("[type=file]").setInputFiles(file);
  }
  await box("Input").getByText("Too long to show in full").waitFor();
  await page.waitForFunction(() => document.querySelector("#submitted").value);
  await button(page, "Judge").click();
  await verdictSays(page, "right in 2000 of 2000 cases");
});

test("judging again starts the case afresh, whatever was played by hand", async () => {
  const page = await site.open("contest.html");
  await judge(page, `1\n\n${SAMPLE_DEAL.replaceAll(" / ", "\n")}`);
  const player = page.locator("fewest-gap");
  await button(player, "By hand").click();
  await player.locator(".movable").last().click();
  await button(page, "Judge").click();
  await player.locator("[part=status]").getByText("Shortest: 33 moves").waitFor();
  await waitForProperty(player, "position", read_gap(SAMPLE_DEAL).position);
});

test("Generate leaves no output of other cases behind, and can be undone", async () => {
  const { input, output } = generate_gap({ seed: 7 });
  const page = await site.open("contest.html");
  await judge(page, input, output);
  await verdictSays(page, "Accepted");
  await button(page, "Generate").click();
  await verdictSays(page, "The right output for 30 cases is ready.");
  await button(page, "Undo change").click();
  await verdictSays(page, "Accepted");
  assert.equal(await page.inputValue("#input"), input);
});

test("a long input is whole after a reload, and after Back", async () => {
  const page = await site.open("contest.html");
  await button(page, "Magic Cube").click();
  await page.getByLabel("Cases").fill("2000");
  await button(page, "Generate").click();
  await verdictSays(page, "The right output for 2000 cases is ready.");
  await page.reload();
  await verdictSays(page, "The right output for 2000 cases is ready.");
  await page.getByRole("link", { name: "Lesson" }).click();
  await page.goBack();
  await button(page, "Judge").click();
  await verdictSays(page, "The right output for 2000 cases is ready.");
});

test("a long run shows progress and can be cancelled", async () => {
  const page = await site.open("contest.html");
  await page.getByLabel("Cases").fill("100000");
  await button(page, "Generate").click();
  await verdictSays(page, /Working: \d+ of 100000/);
  await button(page, "Cancel").click();
  await judge(page, "0");
  await verdictSays(page, "The right output for 0 cases is ready.");
});
