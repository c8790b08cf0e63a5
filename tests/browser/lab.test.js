/** The search lab, and the exercises that a teacher sets with one tag. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { audit_heuristic, cube_pieces, solve_cube } from "fewest";
import {
  assertAccessible,
  assertNoOverflow,
  button,
  hostPage,
  PHONE,
  useSite,
} from "../support/browser.js";
import { MISLEADING_DEAL } from "../support/hard-puzzles.js";
import { KORF_HEURISTIC, sandboxProbe, startRecordingServer } from "../support/heuristics.js";
import { until } from "../support/webdriver.js";

await init();
const site = useSite();

const CUBE = "R L' F2 R' F";
const cubeLab = (cube = "R U") =>
  `<fewest-cube explain="lab" controls="none" cube="${cube}"></fewest-cube>`;
const MARK_RECORDER = `<script>marks = []; addEventListener("fewest-mark", ({ detail }) => marks.push(detail))</script>`;

const shows = (page, text) => page.getByText(text).first().waitFor();
const editor = (page) => page.getByRole("textbox");
const marks = (page) => page.evaluate(() => marks);

async function press(page, name, code) {
  if (code) await editor(page).fill(code);
  await button(page, name).click();
}

test("a good heuristic has the same node counts as in Node.js, and passes the check", async () => {
  const page = await site.embed(cubeLab(CUBE), PHONE);
  const own = new Function("cube_pieces", `${KORF_HEURISTIC}; return h`)(cube_pieces);
  const expected = [own, "none", "misplaced", "pattern"].map((heuristic) => {
    const options = { algorithm: "astar", heuristic, memory_mb: 32, time_ms: Infinity };
    const { length, stats } = solve_cube(CUBE, options);
    return [String(length ?? "out of memory"), stats.nodes.toLocaleString("en")];
  });
  await press(page, "Run", KORF_HEURISTIC);
  await shows(page, `A* with your h: ${expected[0][1]} nodes`);
  assert.deepEqual(
    await page.locator("[part=trials] td:not(:last-child)").allTextContents(),
    expected.flat(),
  );
  await page.getByText("Watch your search").click();
  await page.getByRole("slider").press("ArrowRight");
  await shows(page, "Take cube 0 from the frontier");
  await assertNoOverflow(page);
  await assertAccessible(page);

  await press(page, "Check");
  const { checked } = audit_heuristic("cube", "none", { time_ms: Infinity });
  await shows(page, `No counterexample among ${checked.toLocaleString("en")} positions.`);
  await shows(page, "That is no proof");
  assert.equal(await page.locator("iframe").count(), 0);
});

test("a bad heuristic loses the shortest solution, and is caught on a board", async () => {
  for (const [html, length] of [
    [cubeLab(CUBE), "6 (+1)"],
    [`<fewest-gap explain="lab" controls="none" layout="${MISLEADING_DEAL}"></fewest-gap>`, "(+"],
  ]) {
    const page = await site.embed(html, { reducedMotion: "reduce" });
    await page.getByLabel("Load an example…").selectOption({ label: "A bold guess" });
    await press(page, "Run");
    await shows(page, "1 solution is not the shortest. So h overestimates somewhere.");
    await shows(page.locator("tr.own"), length);
    await press(page, "Check");
    await shows(page, /Not admissible: h says \d, but this position needs 1 move\./);
    const counterexample = page.locator("[part=counterexample]");
    await shows(counterexample, "with 1 move to go: too high");
    await button(counterexample, "Step forward").click();
    await shows(counterexample, "h = 0, with 0 moves to go.");
  }
});

test("the pattern database of the examples is sound, and an inconsistent h gets a counterexample", async () => {
  const page = await site.embed(cubeLab());
  await page.getByLabel("Load an example…").selectOption({ label: "A pattern database" });
  await press(page, "Check");
  await shows(page, "No counterexample");
  await press(page, "Check", KORF_HEURISTIC.replace("return", 'return position[0] !== "U" ? 0 :'));
  await shows(page, "Not consistent: one move takes h from 2 to 0.");
  await button(page, "Step forward").click();
  await shows(page, /^h = 0\.$/);
});

test("an error shows its line, and what the code says stays text", async () => {
  const page = await site.embed(cubeLab());
  for (const [code, words] of [
    ["function h() {\n  return 1 +;\n}", /^Line 2: SyntaxError/],
    ["function h() {\n  return 1;\n\n", /^Line 2: SyntaxError/],
    ["\n\nnull.x;", /^Line 3: TypeError/],
    ["const h = () =>\n  cube_pieces('R');", /^Line 2: .*must be 54 facelets/],
    ["function h() {\n  throw new Error('<b>bold</b>');\n}", "Line 2: Error: <b>bold</b>"],
    ["const g = () => 0;", "must define a function named h"],
    ["function h() {}", /heuristic .*undefined/],
  ]) {
    await press(page, "Run", code);
    await page.locator(".notice.danger").getByText(words).waitFor();
  }
});

test("an endless loop is stopped and reported, and the lab goes on", async () => {
  const page = await site.embed(cubeLab());
  await page.clock.install();
  for (const [code, words] of [
    ["function h() { console.log('in h'); for (;;); }", "h did not return within 5 seconds"],
    ["for (;;) console.log('before h');", "outside h did not finish within 15 seconds"],
  ]) {
    await press(page, "Run", code);
    await shows(page.getByRole("log"), /'(.*)'/.exec(code)[1]);
    await page.clock.runFor(16_000);
    await shows(page, words);
  }
  await press(page, "Run");
  await page.getByRole("log").waitFor();
  await press(page, "Stop");
  await shows(page, "Stopped.");
  assert.equal(await page.locator("iframe").count(), 0);
  await press(page, "Run", KORF_HEURISTIC);
  await shows(page, "A* with your h: 3 nodes");
});

test("the code reaches neither the page, its storage nor a server, though it would from a plain worker", async (context) => {
  const { origin, requests } = await startRecordingServer(context);
  const page = await site.embed(cubeLab());
  await press(page, "Run", sandboxProbe(origin));
  await shows(page, "A* with your h");
  assert.equal(await page.getByRole("log").textContent(), "reached: nothing.");
  assert.deepEqual(requests, []);

  // The same code in an ordinary worker shows that the probe can detect access.
  const printed = await page.evaluate(
    (code) =>
      new Promise((resolve) => {
        const script = new Blob([`console.log = postMessage.bind(self);${code}`]);
        window.plain = new Worker(URL.createObjectURL(script));
        plain.onmessage = ({ data }) => resolve(data);
      }),
    sandboxProbe(origin),
  );
  assert.equal(printed, "reached: origin storage request script.");
  await until(async () => new Set(requests).size === 6);
});

test("where a page's policy forbids the sandbox, nothing is run", async () => {
  const page = await site.newPage();
  const headers = { "content-security-policy": "worker-src 'none'" };
  await page.goto(site.publish(hostPage(`${site.url}fewest.js`, cubeLab()), headers));
  await press(page, "Run", "console.log('ran')");
  await shows(page, "The sandbox did not start");
  assert.equal(await page.getByRole("log").count(), 0);
});

test("a link fills the editor but runs nothing, and each lab keeps its own code", async () => {
  const linked = "console.log('ran');\nconst h = () => 0;";
  const address = (code) =>
    `${site.url}embed.html#v=1&cube=R&explain=lab&code=${encodeURIComponent(code)}&step=0`;
  const page = await site.newPage();
  await page.addInitScript(() => {
    window.framesMade = 0;
    const count = (changes) => {
      for (const { addedNodes } of changes)
        framesMade += [...addedNodes].filter((node) => node.nodeName === "IFRAME").length;
    };
    new MutationObserver(count).observe(document, { childList: true, subtree: true });
  });
  await page.goto(address(""));
  await editor(page).fill("// Mine");
  await page.goto(address(linked));
  await until(async () => (await editor(page).inputValue()) === linked);
  assert.equal(await page.evaluate(() => framesMade), 0);

  await editor(page).press("Control+Enter");
  await shows(page, "A* with your h");
  // A change of puzzle must not run the code again either.
  for (const cube of ["U", "R"]) {
    await page.locator("fewest-cube").evaluate((element, text) => (element.cube = text), cube);
    await page.getByText("A* with your h").waitFor({ state: "detached" });
  }
  assert.equal(await page.evaluate(() => framesMade), 1);

  await page.goBack();
  await page.reload();
  await until(async () => (await editor(page).inputValue()) === "// Mine");
  await press(page, "Start again");
  assert.match(await editor(page).inputValue(), /function h/);
  await press(page, "Bring my code back");
  await until(async () => (await editor(page).inputValue()) === "// Mine");
});

test("one tag sets a heuristic as homework, and an event gives each outcome", async () => {
  const page = await site.embed(
    `${MARK_RECORDER}<fewest-cube exercise="heuristic" nodes="80" puzzles="R U | ${CUBE}"></fewest-cube>`,
  );
  await press(page, "Run", KORF_HEURISTIC.replace("/ 4", "/ 3"));
  await shows(page, "Not yet: h overestimates.");
  await press(page, "Run", "h(");
  await shows(page, "Not yet: the code did not run");
  await press(page, "Run", KORF_HEURISTIC);
  await shows(page, "Right!");
  const [bold, broken, good, ...others] = await marks(page);
  assert.deepEqual([bold.passed, bold.audit.overestimate.distance, others], [false, 1, []]);
  const exercise = "heuristic";
  assert.deepEqual(broken, { exercise, passed: false, code: "h(", nodes: null, audit: null });
  assert.deepEqual([good.passed, good.code, good.nodes], [true, KORF_HEURISTIC, 76]);

  await page.locator("fewest-cube").evaluate((element) => (element.nodes = "many"));
  await shows(page, 'nodes cannot be "many"');
});

test("one tag sets the fewest moves as homework, where two quarter turns are a half turn", async () => {
  const page = await site.embed(
    `${MARK_RECORDER}<fewest-cube exercise="shortest" cube="U R2" algorithm="greedy" heuristic="none"></fewest-cube>`,
  );
  assert.equal(await page.getByRole("button", { name: /Solve|Hint/ }).count(), 0);
  for (const [turn, words] of [
    ["R'", "Halfway there"],
    ["R'", "on a shortest path, with 1 to go"],
    ["U'", "Right! 2 moves"],
  ]) {
    await press(page, turn);
    await shows(page, words);
  }
  const cube = page.locator("fewest-cube");
  await press(page, "Restart");
  await cube.evaluate((element) => element.solve().then(() => element.seek(2)));
  await shows(page, "Only your own moves count");
  const [{ position, ...mark }, ...others] = await marks(page);
  const expected = { exercise: "shortest", passed: true, moves: "R2 U'", length: 2, shortest: 2 };
  assert.deepEqual([mark, solve_cube(position).moves, others], [expected, ["R2", "U'"], []]);
});

test("an exercise with a goal says what the goal is", async () => {
  for (const [attributes, task] of [
    ["", "Solve this cube in the fewest moves."],
    [
      'until="cross"',
      "Reach this goal in the fewest moves: Cross. Solve the four edges of the bottom face.",
    ],
    ['until="cross" anywhere', "You may choose which way up"],
    ['goal="R"', "Make this cube match the goal in the picture"],
  ]) {
    const page = await site.embed(
      `<fewest-cube exercise="shortest" cube="R D" ${attributes}></fewest-cube>`,
    );
    await shows(page.locator("[part=exercise]"), task);
    if (attributes) await page.locator("[part=goal-view]").waitFor();
  }
});

test("an exercise is not passed by another goal, and says what it cannot mark", async () => {
  const page = await site.embed(
    `${MARK_RECORDER}<fewest-cube exercise="shortest" cube="D" until="cross"></fewest-cube>`,
  );
  // Upside down, the cube has a cross already.
  for (const key of "zz") await page.locator("[part=board]").press(key);
  await shows(page, "The goal is for the cube as it was held.");
  assert.deepEqual(await marks(page), []);
  await page.locator("fewest-cube").evaluate((element) => (element.allow = "D"));
  await shows(page, "allow must be left out with exercise");
});
