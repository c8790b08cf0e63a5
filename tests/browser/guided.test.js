/** Someone follows a solution with both hands on a real cube, slips, and recovers. */

import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { read_cube } from "fewest";
import {
  assertAccessible,
  assertOnScreen,
  button,
  entryOf,
  PHONE,
  property,
  SOLVED_CUBE,
  STILL,
  says,
  shownElement,
  useSite,
  waitForProperty,
} from "../support/browser.js";
import { coloursAfter, faceOf, paintedColours, SOLVED_COLOURS } from "../support/cube.js";
import { EASY, randomScene, renderFace } from "../support/cube-pictures.js";
import { filmOf } from "../support/film.js";

const SCRAMBLE = "U' L B2 D' F' R2 U B L2 D R' F2 U' B' D2 L' F U2 R'";
const SOLUTION = "R U2 F' L D2 B U F2 R D' L2 B' U' R2 F D B2 L' U".split(" ");
const linkTo = (moves, step = 0) =>
  `#${new URLSearchParams({ cube: SCRAMBLE, moves: moves.join(" "), step })}`;
const realCube = (moves) => coloursAfter([SCRAMBLE, ...moves].join(" "));
const SLIPPED = SOLUTION.with(8, "R'");

const folder = mkdtempSync(join(tmpdir(), "fewest-film-"));
after(() => rmSync(folder, { recursive: true }));
const scene = { ...randomScene(3), ...EASY, width: 480, height: 360 };
const front = renderFace(faceOf(realCube(SLIPPED), "F"), scene, 0, { angle: 0 });
writeFileSync(join(folder, "face.y4m"), filmOf([front], 5, 5));
const site = useSite([
  "--use-fake-ui-for-media-stream",
  "--use-fake-device-for-media-stream",
  `--use-file-for-fake-video-capture=${join(folder, "face.y4m")}`,
]);

const VOICES = [
  { name: "online", lang: "en-GB", localService: false, default: true },
  { name: "english", lang: "en-US", localService: true },
  { name: "cantonese", lang: "zh-HK", localService: true },
  { name: "mandarin", lang: "zh-CN", localService: true },
];

/** A small phone, whose speech is kept in `spoken`. The long timers of guided play wait for `tick`. */
async function open(address, { voices = VOICES, ...options } = {}) {
  const viewport = { width: 360, height: 600 };
  const page = await site.newPage({ ...PHONE, ...STILL, viewport, ...options });
  await page.addInitScript((installed) => {
    Object.assign(window, { spoken: [], waits: [], wakeLocks: 0 });
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    Object.assign(speechSynthesis, {
      getVoices: () => installed,
      speak({ text, voice, onend }) {
        spoken.push({ text, voice: voice?.name });
        onend();
      },
    });
    navigator.wakeLock.request = async () => ({ number: ++window.wakeLocks, release() {} });
    const setTimer = setTimeout;
    window.setTimeout = (run, ms, ...args) => {
      const isGuided = /\/dialog-/.test(new Error().stack.split("\n")[2]);
      return isGuided ? waits.push({ run, ms }) : setTimer(run, ms, ...args);
    };
  }, voices);
  await page.goto(site.url + address);
  return { page, cube: await shownElement(page), dialog: page.getByRole("dialog") };
}

/** Lets the time of one move pass, and returns the waits that ended. */
const tick = (page) =>
  page.evaluate(async () => {
    const ended = waits.splice(0);
    for (const { run } of ended) run();
    await new Promise(requestAnimationFrame);
    return ended.map(({ ms }) => ms);
  });

const heading = (dialog) => dialog.locator("h2 > span:last-child");
const asks = (dialog, words) => heading(dialog).filter({ hasText: words }).waitFor();
const lastSpoken = (page) => page.evaluate(() => spoken.at(-1));
const shownColours = (dialog) => paintedColours(dialog.locator("[data-sticker]"));

/** What a person does on hearing the words. The directions are those that they see from the front. */
function moveFor(words) {
  const face = { top: "U", right: "R", front: "F", bottom: "D", left: "L", back: "B" }[
    words.match(/(\w+) (face|row|column)/)[1]
  ];
  if (words.includes("half turn")) return `${face}2`;
  const clockwise = { R: "up", L: "down", U: "left", D: "right", F: "right", B: "left" }[face];
  return words.endsWith(clockwise) ? face : `${face}'`;
}

/** Follows the spoken moves to the end with no tap, and returns them. */
async function follow(page, dialog) {
  const heard = [];
  await asks(dialog, /face|row|column/);
  while (heard.length < 40) {
    const { text } = await lastSpoken(page);
    if (text === "Is your cube solved?") return heard;
    heard.push(text === "Does the front look like this?" ? "check" : moveFor(text));
    await tick(page);
  }
  assert.fail(`The moves do not end: ${heard}`);
}

/** Taps in the face that is asked for, and returns its letter. */
async function giveFace(dialog, colours) {
  await asks(dialog, /centre/);
  const first = await dialog.locator("[data-sticker]").first().getAttribute("data-sticker");
  const face = "URFDLB"[first / 9];
  for (const colour of faceOf(colours, face).replace(/(....)./, "$1")) {
    const brush = dialog.locator(`[part=brush][data-colour=${colour}]`);
    await assertOnScreen(brush);
    await brush.tap();
  }
  return face;
}

test("a wrong turn at move 9 is found from two faces, and the cube ends solved", async () => {
  const { page, cube, dialog } = await open(linkTo(SOLUTION));
  await button(page, "Hands free").tap();
  await asks(dialog, "Turn the right column up");
  assert.deepEqual(await lastSpoken(page), {
    text: "Hold green in front, white on top. Turn the right column up",
    voice: "english",
  });
  await assertOnScreen(heading(dialog), dialog.getByRole("slider"));
  const heard = await follow(page, dialog);
  assert.deepEqual(
    heard,
    SOLUTION.flatMap((move, at) => (at % 5 === 4 ? [move, "check"] : move)),
  );
  assert.ok((await page.evaluate(() => wakeLocks)) > 0);

  await button(dialog, "No").tap();
  await assertAccessible(page);
  await giveFace(dialog, realCube(SLIPPED));
  await giveFace(dialog, realCube(SLIPPED));
  await asks(dialog, "At move 9 the right face went the other way.");
  assert.equal(await shownColours(dialog), realCube(SLIPPED));
  await assertOnScreen(heading(dialog), button(dialog, "No"));

  await page.evaluate(() => spoken.splice(0));
  await button(dialog, "Yes, show the shortest way").tap();
  await asks(dialog, /^(Turn|Give|Roll)/);
  // No move is spoken before the search has settled on it.
  assert.equal(await page.evaluate(() => spoken.length), 1);
  const wayOn = (await follow(page, dialog)).filter((move) => move !== "check");
  assert.equal(realCube([...SLIPPED, ...wayOn]), SOLVED_COLOURS);
  assert.ok(wayOn.length <= 21);
  await button(dialog, "Yes").tap();
  await cube.locator("[part=words]").getByText("Solved!").waitFor();
  assert.ok(await page.evaluate(() => spoken.every(({ voice }) => voice === "english")));
});

test("a tap pauses and repeats, keys step, and the pace and the place outlast a reload", async () => {
  const { page, cube, dialog } = await open(linkTo(SOLUTION, 3));
  await button(page, "Hands free").tap();
  await asks(dialog, "Turn the left column down");
  await assertAccessible(page);
  await page.touchscreen.tap(20, 250);
  await button(dialog, "Repeat and go on").waitFor();
  await tick(page);
  assert.equal(await property(cube, "step"), 3);

  await page.keyboard.press("ArrowRight");
  await asks(dialog, "Give the bottom row a half turn");
  await dialog.getByRole("slider").fill("9");
  await tick(page);
  await page.evaluate(() => spoken.splice(0));
  await page.touchscreen.tap(20, 250);
  await button(dialog, "Tap anywhere to pause").waitFor();
  assert.equal((await lastSpoken(page)).text, "Still move 5. Give the bottom row a half turn");
  await dialog.getByRole("slider").fill("8");
  await dialog.getByRole("slider").fill("9");
  assert.equal(await page.evaluate(() => spoken.length), 1);
  assert.ok((await tick(page)).includes(9000));
  await asks(dialog, "Does the front look like this?");
  assert.equal(
    faceOf(await shownColours(dialog), "F"),
    faceOf(realCube(SOLUTION.slice(0, 5)), "F"),
  );

  await page.reload();
  await button(dialog, "Repeat and go on").waitFor();
  assert.deepEqual([await property(cube, "step"), await property(cube, "pace")], [5, "9"]);
  await page.keyboard.press("Control+z");
  await waitForProperty(cube, "step", 4);
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  assert.equal(await property(cube, "step"), 4);
});

test("it speaks Mandarin, and is silent where the only voice is online", async () => {
  const chinese = await open(linkTo(SOLUTION), { locale: "zh-CN" });
  await button(chinese.page, "自动带我转").tap();
  await asks(chinese.dialog, "右边一列向上转");
  assert.equal((await lastSpoken(chinese.page)).voice, "mandarin");

  const { page, cube, dialog } = await open(linkTo(SOLUTION), { voices: VOICES.slice(0, 1) });
  await button(page, "Hands free").tap();
  await asks(dialog, "Turn the right column up");
  await tick(page);
  await waitForProperty(cube, "step", 1);
  assert.deepEqual(await page.evaluate(() => spoken), []);
});

test("a cube turned in the hands is found half way, through a reload, Back and Undo", async () => {
  const { page, cube, dialog } = await open("#gap");
  await page.evaluate((link) => location.assign(link), linkTo(SOLUTION, 12));
  const made = [...SOLUTION.slice(0, 8), "y", ...SOLUTION.slice(8, 12)];
  // The person takes the hold that the page asks for.
  const colours = realCube([...made, "y'"]);
  await button(page, "My cube differs").tap();
  await giveFace(dialog, colours);
  await asks(dialog, "One more");
  await dialog.locator("[part=brush][data-colour=W]").tap();
  const partial = await shownColours(dialog);

  await page.reload();
  await asks(dialog, "One more");
  await page.goBack();
  await button(page, "Enter my deal").tap({ trial: true });
  await page.goForward();
  await asks(dialog, "One more");
  await button(dialog, "Close").tap();
  await button(page, "My cube differs").tap();
  await asks(dialog, "One more");
  assert.equal(await shownColours(dialog), partial);
  await dialog.locator('[part=brush][data-colour="?"]').tap();
  await giveFace(dialog, colours);
  await asks(dialog, "Before move 9 the whole cube turned in your hands");

  await button(dialog, "Yes, show the shortest way").tap();
  await page.getByText(/^After the 12 already made/).waitFor();
  const sequence = (await property(cube, "sequence")).split(" ");
  assert.deepEqual(sequence.slice(0, 14), [...made, "y'"]);
  assert.equal(realCube(sequence), SOLVED_COLOURS);
  await button(page, "Undo").tap();
  await asks(dialog, "Before move 9");
});

test("someone who followed the list without tapping is understood too", async () => {
  const { page, dialog } = await open(linkTo(SOLUTION));
  await button(page, "My cube differs").tap();
  await giveFace(dialog, realCube(SLIPPED));
  await giveFace(dialog, realCube(SLIPPED));
  await asks(dialog, "At move 9 the right face went the other way.");
});

test("someone who fell behind is not blamed for the moves that they have yet to make", async () => {
  const cases = [
    [12, SLIPPED.slice(0, 10), /^At move 9 the right face went the other way\.$/],
    [14, SLIPPED.slice(0, 10), /^At move 9 the right face went the other way\.$/],
    [8, SOLUTION.slice(0, 5), /^No move went wrong\. You have made 5 of them\.$/],
  ];
  for (const [step, made, words] of cases) {
    const { page, cube, dialog } = await open(linkTo(SOLUTION, step));
    await button(page, "My cube differs").tap();
    do {
      await giveFace(dialog, realCube(made));
      await asks(dialog, /centre|move/);
    } while (/centre/.test(await heading(dialog).textContent()));
    assert.match(await heading(dialog).textContent(), words);
    await dialog.getByRole("button", { name: /^Yes/ }).tap();
    await waitForProperty(cube, "step", made.length);
  }
});

test("after a slip in a lesson, the lesson goes on from the cube in hand", async () => {
  const { page, cube, dialog } = await open(`#${new URLSearchParams({ cube: SCRAMBLE })}`);
  await button(page, "Teach me").tap();
  await button(page, "Solve").tap();
  await button(page, "Hands free").waitFor();
  await cube.evaluate((element) => element.seek(40));
  const meant = (await property(cube, "sequence")).split(" ").slice(0, 40);
  const made = meant.toSpliced(
    meant.findLastIndex((move) => /^[RF]/.test(move)),
    1,
  );
  await button(page, "My cube differs").tap();
  await giveFace(dialog, realCube(made));
  await giveFace(dialog, realCube(made));
  await asks(dialog, "was left out");
  await button(dialog, "Yes, go on teaching me").tap();
  await cube.locator("[part=stage]").waitFor();
  await page.getByText(/^After the \d+ already made/).waitFor();
  assert.equal(await property(cube, "position"), read_cube(realCube(made)).position);
  assert.equal(await property(cube, "method"), "layers");
  assert.equal(read_cube(realCube([await property(cube, "sequence")])).position, SOLVED_CUBE);
});

test("the camera gives a face, and faces that fit no slip go on to ordinary entry", async () => {
  const { page, cube, dialog } = await open(linkTo(SOLUTION, 19));
  await says(page, "Is your cube solved?");
  await button(page, "My cube differs").tap();
  await button(dialog, "Use the camera").tap();
  await asks(dialog, "Is this your green face?");
  assert.equal(faceOf(await shownColours(dialog), "F"), faceOf(realCube(SLIPPED), "F"));
  await button(dialog, "It matches").tap();

  await button(dialog, "Tap the colours").tap();
  const second = await giveFace(dialog, realCube([]));
  await button(dialog, "Enter the other faces").tap();
  const entry = await entryOf(cube);
  assert.deepEqual(
    [faceOf(entry, "F"), faceOf(entry, second), entry.match(/\?/g).length],
    [faceOf(realCube(SLIPPED), "F"), faceOf(realCube([]), second), 32],
  );
  await cube.locator("[part=guide]").waitFor();
});
