/** Real Chromium, and the built site served from a sub-path. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, afterEach, before } from "node:test";
import { launchChromium } from "../../scripts/chromium.js";
import { root } from "../../scripts/shell.js";
import { listen, serveFolder } from "../../scripts/static-server.js";

export const SAMPLE_DEAL =
  "26 31 13 44 21 24 42 / 17 45 23 25 41 36 11 / 46 34 14 12 37 32 47 / 16 43 27 35 22 33 15";
export const WON_DEAL =
  "11 12 13 14 15 16 17 0 / 21 22 23 24 25 26 27 0 / 31 32 33 34 35 36 37 0 / 41 42 43 44 45 46 47 0";
export const SOLVED_CUBE = [..."URFDLB"].map((face) => face.repeat(9)).join("");

export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const DESKTOP = { viewport: { width: 1280, height: 900 } };
export const STILL = { reducedMotion: "reduce" };

/** How long a test waits for something that should happen. Shorten it to see failures sooner. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

const BASE = "/some/sub-path/";

/** Starts a server, and a browser with these flags. Tests use `useSite`; scripts call this, then `close`. */
export async function startSite(flags) {
  const documents = new Map();
  const files = serveFolder(join(root, "dist"), BASE);
  const server = await listen((request, response) => {
    const { html, headers } = documents.get(request.url) ?? {};
    if (html === undefined) return files(request, response);
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...headers }).end(html);
  });
  const browser = await launchChromium(flags);
  const site = {
    browser,
    url: server.origin + BASE,
    /** Uncaught errors of all pages. */
    errors: [],

    /** A blank page in a fresh profile; `options` are Playwright's for a context. */
    async newPage(options) {
      const context = await browser.newContext({
        ...DESKTOP,
        locale: "en-GB",
        serviceWorkers: "block",
        ...options,
      });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (thrown) => site.errors.push(thrown.error()));
      return context.newPage();
    },

    /** A page of the site, such as "lesson.html". */
    async open(path = "", options = {}) {
      const page = await site.newPage(options);
      await page.goto(site.url + path);
      return page;
    },

    /** Serves a document of the test's own, and returns its address. */
    publish(html, headers) {
      const path = `/host-${documents.size}.html`;
      documents.set(path, { html, headers });
      return server.origin + path;
    },

    /** A teacher's page: the script tag, then `body`. Resolves once its elements are ready. */
    async embed(body, options = {}) {
      const page = await site.newPage(options);
      await page.goto(site.publish(hostPage(`${site.url}fewest.js`, body)));
      await page.evaluate(() =>
        Promise.all(
          [...document.querySelectorAll("fewest-cube, fewest-gap")].map((each) => each.ready),
        ),
      );
      return page;
    },

    async close() {
      await browser.close();
      server.close();
    },
  };
  return site;
}

export const hostPage = (script, body) =>
  `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Host</title>
  <script src="${script}"></script><main><h1>Host</h1>${body}</main></html>`;

/** Call once in a test file. Pages close after each test, and an uncaught error fails it. */
export function useSite(flags) {
  const site = {};
  before(async () => Object.assign(site, await startSite(flags)));
  afterEach(async () => {
    for (const context of site.browser.contexts()) await context.close();
    assert.deepEqual(site.errors.splice(0), []);
  });
  after(() => site.close());
  return site;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });

/** Waits until these words are shown. They may be in several places, if only for a moment. */
export const says = (scope, words) =>
  scope.getByText(words, { exact: true }).filter({ visible: true }).first().waitFor();

export const property = (element, name) => element.evaluate((node, key) => node[key], name);

/** Waits until an element's property has a value. */
export async function waitForProperty(element, name, value) {
  const handle = await element.elementHandle();
  await element
    .page()
    .waitForFunction(([node, key, wanted]) => node[key] === wanted, [handle, name, value]);
}

export async function assertAccessible(page) {
  await page.evaluate(
    readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"),
  );
  const { violations } = await page.evaluate(() => axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
    [],
  );
}

export async function assertNoOverflow(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `the page is ${width} px wide`);
}

export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/**
 * The link to what a page shows now. The address bar lags behind quick moves, since browsers limit how
 * often it may change. The page needs the `CLIPBOARD` options.
 */
export async function copiedLink(page) {
  await button(page, "Copy link").click();
  await page.getByText("Link copied").waitFor();
  return new URL(await page.evaluate(() => navigator.clipboard.readText()));
}

export const pasteBox = (page) => page.getByRole("textbox", { name: "Type or paste" });

/** The element that the solver page is showing, once it has its puzzle. */
export async function shownElement(page) {
  const element = page.locator("main > [editable]:visible");
  await element.locator(".layout").waitFor();
  return element;
}

/** Waits until all of each of these lies within the screen. */
export async function assertOnScreen(...parts) {
  for (const part of parts) {
    await part
      .page()
      .waitForFunction(
        (node) => {
          const { top, bottom, left, right } = node.getBoundingClientRect();
          return top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
        },
        await part.elementHandle(),
      )
      .catch(async () => assert.fail(`${part} is at ${JSON.stringify(await part.boundingBox())}`));
  }
}

/** The cells of an element's unfinished entry, or `null` if it has none. */
export const entryOf = (element) =>
  element.evaluate((node) => JSON.parse(node.state).present.entry?.cells ?? null);

export async function waitForEntry(element, cells) {
  await element
    .page()
    .waitForFunction(
      ([node, wanted]) => node.state && JSON.parse(node.state).present.entry?.cells === wanted,
      [await element.elementHandle(), cells],
    );
}
