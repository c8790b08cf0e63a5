/** One script tag on other people's pages. */

import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../scripts/shell.js";
import { listen } from "../../scripts/static-server.js";
import { button, hostPage, SAMPLE_DEAL, useSite } from "../support/browser.js";
import { examples } from "../support/doc-examples.js";
import { RANDOM_CUBE } from "../support/hard-puzzles.js";

const site = useSite();
const SCRIPT = join(root, "dist/fewest.js");
const CUBE = '<fewest-cube cube="R U F"></fewest-cube>';
const GAP = `<fewest-gap layout="${SAMPLE_DEAL}"></fewest-gap>`;

async function visit(address) {
  const page = await site.newPage();
  await page.goto(address);
  return page;
}

const withHeaders = (headers, body = CUBE + GAP) =>
  visit(site.publish(hostPage(`${site.url}fewest.js`, body), headers));

async function assertBothSolve(scope) {
  for (const [tag, headline] of [
    ["fewest-cube", "Shortest: 3 moves"],
    ["fewest-gap", "Shortest: 33 moves"],
  ]) {
    const element = scope.locator(tag);
    await element.scrollIntoViewIfNeeded();
    await button(element, "Solve").click();
    await element.locator("[part=status]").getByText(headline).waitFor();
  }
  assert.match(await scope.locator("fewest-gap [part=words]").textContent(), /Move the \d[♠♥♦♣]/);
}

test("from another origin without CORS headers, on a page with another charset", async (context) => {
  const host = await listen((_, response) => {
    response
      .writeHead(200, { "content-type": "text/html; charset=gbk" })
      .end(hostPage(`${site.url}fewest.js`, CUBE + GAP));
  });
  context.after(host.close);
  const page = await visit(host.origin);
  await assertBothSolve(page);
  assert.equal(page.workers().length, 1);
  assert.ok(readFileSync(SCRIPT).every((byte) => byte < 128));
});

test("from a file", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "fewest-file-"));
  context.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(SCRIPT, join(folder, "fewest.js"));
  writeFileSync(join(folder, "page.html"), hostPage("fewest.js", CUBE + GAP));
  await assertBothSolve(await visit(pathToFileURL(join(folder, "page.html")).href));
});

test("in a sandboxed frame, by script and by the frame page", async () => {
  const frame = (address) =>
    `<iframe sandbox="allow-scripts" width="900" height="800" src="${address}"></iframe>`;
  const byScript = await visit(
    site.publish(frame(site.publish(hostPage(`${site.url}fewest.js`, CUBE + GAP)))),
  );
  await assertBothSolve(byScript.frameLocator("iframe"));
  const byPage = (
    await visit(site.publish(frame(`${site.url}embed.html#v=1&cube=R+U&lang=zh&step=0`)))
  ).frameLocator("iframe");
  await button(byPage, "求解").click();
  await byPage.locator("[part=status]").getByText("最短：2 步").waitFor();
});

test("a policy that blocks workers, styles or untrusted scripts is worked around", async () => {
  const strict = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";
  for (const [policy, workers] of [
    [`${strict}; worker-src blob:`, 1],
    [strict, 0],
    [`${strict}; worker-src blob:; require-trusted-types-for 'script'`, 0],
  ]) {
    const page = await withHeaders({ "content-security-policy": policy });
    await assertBothSolve(page);
    assert.equal(page.workers().length, workers);
    assert.equal(
      await page.locator("fewest-cube").evaluate((node) => getComputedStyle(node).display),
      "block",
    );
  }
});

test("without a worker, Stop still works", async () => {
  const page = await withHeaders(
    { "content-security-policy": "worker-src 'none'" },
    `<fewest-cube algorithm="ida" cube="${RANDOM_CUBE}"></fewest-cube>`,
  );
  await page.evaluate(() => {
    window.search = document.querySelector("fewest-cube").solve({ time_ms: Infinity });
  });
  await button(page, "Stop").click();
  assert.equal(await page.evaluate(async () => (await search).stopped_by), "caller");
});

test("a policy that blocks WebAssembly is named on the page", async () => {
  const page = await withHeaders({ "content-security-policy": "script-src 'self'" }, CUBE);
  await page.getByRole("alert").getByText("script-src 'wasm-unsafe-eval'").waitFor();
});

test("no globals or styles leak, and loading the script twice is harmless", async () => {
  const page = await visit(site.publish("<p>Host</p>"));
  const footprint = () =>
    page.evaluate(() => [
      Object.getOwnPropertyNames(window),
      document.styleSheets.length,
      document.adoptedStyleSheets.length,
    ]);
  const before = await footprint();
  for (let copies = 0; copies < 2; copies++)
    await page.addScriptTag({ url: `${site.url}fewest.js` });
  await page.evaluate((html) => {
    document.body.innerHTML = html;
    return document.querySelector("fewest-cube").solve();
  }, CUBE + GAP);
  assert.deepEqual(await footprint(), before);
});

test("the host's CSS does not reach in, but custom properties and parts do", async () => {
  const hostile = `<style>html { font-size: 5px } * { color: red !important; font: italic 40px/3 serif !important;
    letter-spacing: 1em; text-transform: uppercase; text-align: right; direction: rtl; white-space: pre } button, svg { display: none }</style>`;
  const look = (page) =>
    button(page, "Solve").evaluate((node) => {
      const { color, font, letterSpacing, textTransform, backgroundColor, borderRadius } =
        getComputedStyle(node);
      return {
        color,
        font,
        letterSpacing,
        textTransform,
        backgroundColor,
        borderRadius,
        height: node.getRootNode().host.offsetHeight,
      };
    });
  const plain = await look(await site.embed(CUBE));
  assert.deepEqual(await look(await site.embed(hostile + CUBE)), plain);
  const theme =
    "<style>fewest-cube { --fewest-accent: rgb(1, 2, 3) } fewest-cube::part(button) { border-radius: 0 }</style>";
  assert.deepEqual(await look(await site.embed(theme + CUBE)), {
    ...plain,
    backgroundColor: "rgb(1, 2, 3)",
    borderRadius: "0px",
  });
});

test("unstyled, it has a sensible size in any kind of parent", async () => {
  const parents = [
    "display:block",
    "display:flex",
    "display:grid;place-items:center",
    "display:inline-block",
    "float:left",
  ];
  const page = await site.embed(
    parents.map((style) => `<div style="${style}">${CUBE}</div>`).join(""),
  );
  for (const element of await page.locator("fewest-cube").all()) {
    const { width, height } = await element.boundingBox();
    assert.ok(
      width >= 320 && width <= 1040 && height >= 250 && height <= 700,
      `${width} × ${height}`,
    );
  }
});

test("twenty elements share one module and one worker, and wait until seen or used", async () => {
  const page = await site.newPage();
  await page.addInitScript(() => {
    const { compile } = WebAssembly;
    window.compiled = 0;
    WebAssembly.compile = (bytes) => {
      window.compiled++;
      return compile(bytes);
    };
  });
  await page.goto(
    site.publish(
      hostPage(
        `${site.url}fewest.js`,
        `<div style="height:5000px"></div>${(CUBE + GAP).repeat(10)}`,
      ),
    ),
  );
  const counts = async () => [
    await page.evaluate(() => compiled),
    page.workers().length,
    await page.locator("[part=board]").count(),
  ];
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
  assert.deepEqual(await counts(), [0, 0, 0]);
  await page.locator("fewest-gap").last().scrollIntoViewIfNeeded();
  await page.locator("fewest-gap").last().locator("[part=board]").waitFor();
  const [compiled, workers, boards] = await counts();
  assert.ok(compiled === 1 && workers === 0 && boards < 6);
  const lengths = await page
    .locator("fewest-cube, fewest-gap")
    .evaluateAll((nodes) => Promise.all(nodes.map(async (node) => (await node.solve()).length)));
  assert.deepEqual(lengths, Array(10).fill([3, 33]).flat());
  assert.deepEqual(await counts(), [1, 1, 20]);
});

test("a moved element carries on; a removed one stops, frees the worker, and can come back", async () => {
  const page = await site.embed(
    `<fewest-cube cube="${RANDOM_CUBE}"></fewest-cube><div id="slide"></div>`,
  );
  await page.clock.install();
  const outcome = await page.evaluate(async () => {
    window.cube = document.querySelector("fewest-cube");
    const search = cube.solve({ time_ms: 300 });
    document.querySelector("#slide").append(cube);
    const moved = (await search).stopped_by;
    const endless = cube.solve({ time_ms: Infinity });
    await new Promise((resolve) => cube.addEventListener("fewest-progress", resolve));
    cube.seek(2);
    cube.play();
    cube.remove();
    return [moved, (await endless).stopped_by];
  });
  assert.deepEqual(outcome, ["time", "caller"]);
  await Promise.all([page.workers()[0].waitForEvent("close"), page.clock.runFor(11_000)]);
  await page.evaluate(() => document.body.append(cube));
  await button(page, "Next move").click();
  assert.equal(await page.evaluate(() => cube.step), 3);
  assert.equal(
    await page.evaluate(async () => (await cube.solve({ time_ms: 0 })).status),
    "solved",
  );
});

test("an element keeps its look and works in another document, moved or made for it", async () => {
  const page = await site.embed(
    `${CUBE}<iframe width="900" height="1500" srcdoc="<body>"></iframe>`,
  );
  await page.waitForFunction(() => frames[0].document.body);
  await page.evaluate((layout) => {
    const gap = Object.assign(document.createElement("fewest-gap"), { layout });
    frames[0].document.body.append(document.querySelector("fewest-cube"), gap);
  }, SAMPLE_DEAL);
  const frame = page.frameLocator("iframe");
  await assertBothSolve(frame);
  for (const part of await frame.locator("[part=frame]").all())
    assert.equal(await part.evaluate((node) => getComputedStyle(node).display), "flex");
});

test("properties set before the script loads are kept", async () => {
  const page = await visit(
    site.publish(
      `<fewest-cube></fewest-cube><script>document.querySelector("fewest-cube").cube = "R"</script><script src="${site.url}fewest.js"></script>`,
    ),
  );
  assert.deepEqual(
    await page.locator("fewest-cube").evaluate(async (node) => (await node.solve()).moves),
    ["R'"],
  );
});

test("keys act on the focused element alone, and do not also reach a slide deck", async () => {
  const page = await site.embed(
    '<input aria-label="Host"><fewest-cube moves="R U"></fewest-cube><fewest-cube moves="R U"></fewest-cube>',
  );
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("keydown", (event) => heard.push(event.key));
  });
  await page.getByLabel("Host").press("End");
  await page.locator("[part=board]").last().press("ArrowRight");
  // The second press finds the player at its end, and is left for the deck.
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  assert.deepEqual(
    await page.locator("fewest-cube").evaluateAll((nodes) => nodes.map((node) => node.step)),
    [0, 2],
  );
  assert.deepEqual(await page.evaluate(() => heard), ["End", "PageDown"]);
});

test("the wheel over a board scrolls the page", async () => {
  for (const html of [CUBE, GAP]) {
    const page = await site.embed(`${html}<div style="height:3000px"></div>`);
    await page.locator("[part=board]").hover();
    await page.mouse.wheel(0, 500);
    await page.waitForFunction(() => scrollY > 400);
  }
});

for (const { name, code } of examples("html")) {
  test(name, async () => {
    const script = code.includes("fewest.js") ? "" : '<script src="fewest.js"></script>';
    const page = await visit(site.publish(`<base href="${site.url}">${script}${code}`));
    const elements = page.frames().at(-1).locator("fewest-cube, fewest-gap");
    await elements.first().waitFor();
    const positions = await elements.evaluateAll((nodes) =>
      Promise.all(nodes.map((node) => node.ready.then(() => node.position))),
    );
    assert.ok(positions.length > 0 && !positions.includes(null));
  });
}
