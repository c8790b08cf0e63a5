/** Proofs in the page: bounds, offers of a better answer, several workers and saved tables. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, { shuffle_cube, solve_cube } from "fewest";
import { untilCached } from "../../bench/first-visit.js";
import { button, hostPage, PATIENCE_MS, PHONE, useSite } from "../support/browser.js";
import { RANDOM_CUBE } from "../support/hard-puzzles.js";
import { calls } from "../support/private-calls.js";
import { stepClock } from "../support/step-clock.js";

await init();
const site = useSite();

async function open(cube, { cores = 2, options, attributes = "", prepare } = {}) {
  const page = await site.newPage(options);
  page.setDefaultTimeout(120_000);
  await page.addInitScript(
    (count) => Object.defineProperty(navigator, "hardwareConcurrency", { value: count }),
    cores,
  );
  await prepare?.(page);
  await page.goto(
    site.publish(
      hostPage(`${site.url}fewest.js`, `<fewest-cube cube="${cube}" ${attributes}></fewest-cube>`),
    ),
  );
  return { page, element: page.locator("fewest-cube") };
}

/** Gives every worker the stepping clock, by adding it to the script that the page makes for them. */
const withStepClock = (page) =>
  page.addInitScript((clock) => {
    window.Blob = class extends Blob {
      constructor(parts, options) {
        super(options?.type === "text/javascript" ? [`(${clock})();`, ...parts] : parts, options);
      }
    };
  }, String(stepClock));

/**
 * A parallel search begins on one worker, which is stopped once the others are up, unless it has finished
 * by then. This keeps that job back until its stop is sent, so that the search is always split.
 */
const withoutHeadStart = (page) =>
  page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.shares = [];
    Worker.prototype.postMessage = function (request) {
      if (request.input?.shares) shares.push(request.input.share);
      if (request.input?.large_tables === false) this.held = request;
      else if (request.type === "stop" && request.id === this.held?.id) {
        for (const each of [this.held, request]) post.call(this, each);
        this.held = null;
      } else post.call(this, request);
    };
  });

/** The number of stored chunks; with `damage`, after changing one bit of one. */
const storedChunks = (page, damage = false) =>
  page.evaluate(async (shouldDamage) => {
    if ((await indexedDB.databases()).length === 0) return 0;
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await done(indexedDB.open("fewest"));
    const store = database.transaction("tables", "readwrite").objectStore("tables");
    if (shouldDamage) {
      const key = (await done(store.getAllKeys()))[3];
      const chunk = await done(store.get(key));
      chunk[12_345] ^= 1;
      await done(store.put(chunk, key));
    }
    const count = await done(store.count());
    database.close();
    return count;
  }, damage);

/** Searches to a depth that takes the full coset table to reach. */
async function searchUntilBuilt(page) {
  await page.locator("fewest-cube").evaluate((node) => void node.solve({ time_ms: Infinity }));
  const status = page.locator("[part=status]");
  await status.getByText(/at least 1[6-8] needed/).waitFor();
}

test("a plain Solve shows both bounds and a forecast, and stores no table", async () => {
  const { page } = await open(RANDOM_CUBE, { prepare: withStepClock });
  await button(page, "Solve").click();
  await page
    .getByText(/Takes about \d+ \w+, with [\d.]+\s[MG]B of memory and \d+\sMB of storage/)
    .waitFor();
  const status = await page.locator("[part=status]").innerText();
  assert.match(status, /\d+ moves found, at least \d+ needed/);
  assert.doesNotMatch(status, /shortest/i);
  assert.deepEqual([await storedChunks(page), page.workers().length], [0, 1]);
});

test("a better answer waits until it is accepted", async () => {
  const { page, element } = await open(RANDOM_CUBE);
  const first = await element.evaluate((node) => node.solve({ time_ms: 0 }));
  await button(page, "Next move").click();
  await button(page, "Prove it").click();
  const accept = page.getByRole("button", { name: /^Switch to the \d+-move answer/ });
  await accept.waitFor();
  await button(page, "Stop").click();
  await button(page, "Go on proving").waitFor();
  const shown = () => element.evaluate((node) => [node.sequence.split(" ").length, node.step]);
  assert.deepEqual(await shown(), [first.length, 1]);
  const offered = Number(/\d+/.exec(await accept.textContent()));
  await accept.click();
  assert.deepEqual(await shown(), [offered, 0]);
  assert.ok(offered < first.length);
});

test("a proof split among workers agrees with one thread's, in both metrics", async () => {
  for (const [metric, turns] of [
    ["half", 15],
    ["quarter", 18],
  ]) {
    const { position } = shuffle_cube({ seed: 11, turns, metric });
    const { length } = solve_cube(position, { metric, time_ms: Infinity });
    const { page, element } = await open(position, {
      cores: 4,
      attributes: `metric="${metric}"`,
      prepare: withoutHeadStart,
    });
    const { result, bounds } = await element.evaluate(async (node) => {
      const bounds = [];
      const result = await node.solve({
        time_ms: Infinity,
        // Each of three workers has room for its own copy of the smallest deep table.
        memory_mb: 340,
        on_progress: (report) => bounds.push(report.lower_bound),
      });
      return { result, bounds };
    });
    assert.deepEqual(
      [result.length, result.optimal, result.stopped_by, await page.evaluate(() => shares)],
      [length, true, null, [0, 1, 2]],
    );
    assert.deepEqual(
      bounds,
      bounds.toSorted((a, b) => a - b),
    );
    const none = await element.evaluate(
      (node, max_length) => node.solve({ time_ms: Infinity, max_length }),
      length - 1,
    );
    assert.deepEqual(
      [none.status, none.lower_bound, none.stopped_by],
      ["none_within", length, null],
    );
    await page.close();
  }
});

test("a phone uses two workers, and the second ends with the search", async () => {
  const { page, element } = await open(RANDOM_CUBE, { cores: 8, options: PHONE });
  // The words pass, so they are watched for from before the search starts.
  await element.evaluate(async (node) => {
    await node.ready;
    await new Promise((resolve) => {
      const { shadowRoot } = node;
      const look = () => shadowRoot.textContent.includes("Preparing tables") && resolve();
      new MutationObserver(look).observe(shadowRoot, {
        subtree: true,
        childList: true,
        characterData: true,
      });
      node.solve({ time_ms: Infinity });
    });
  });
  while (page.workers().length < 2) await page.waitForEvent("worker");
  const [, helper, ...others] = page.workers();
  assert.deepEqual(others, []);
  await Promise.all([helper.waitForEvent("close"), button(page, "Stop").tap()]);
});

test("the full coset table is stored, used again, and built anew when damaged or refused", {
  timeout: 10 * PATIENCE_MS,
}, async () => {
  const { page } = await open(RANDOM_CUBE, { cores: 1 });
  const STORED = 168;

  /** Reloads, searches until the table is ready, and says how often the worker read and wrote. */
  async function visit(fault = () => {}) {
    await page.reload();
    await page.locator("fewest-cube").evaluate((node) => node.solve({ time_ms: 0 }));
    const [worker] = page.workers();
    await worker.evaluate(() => {
      self.used = { get: 0, put: 0 };
      for (const name of ["get", "put"]) {
        const original = IDBObjectStore.prototype[name];
        IDBObjectStore.prototype[name] = function (...args) {
          used[name]++;
          return original.apply(this, args);
        };
      }
    });
    await worker.evaluate(fault);
    await searchUntilBuilt(page);
    return () => worker.evaluate(() => used);
  }
  /** Each check is a round trip to the browser, so the loop needs no pause. */
  const until = async (condition) => {
    while (!(await condition()));
  };

  await visit();
  await until(async () => (await storedChunks(page)) === STORED);
  assert.deepEqual(await (await visit())(), { get: STORED, put: 0 });

  await storedChunks(page, true);
  const afterDamage = await visit();
  await until(async () => (await afterDamage()).put === STORED);

  await storedChunks(page, true);
  await visit(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await until(async () => (await storedChunks(page)) === 0);

  await visit(() => {
    indexedDB.open = () => {
      throw new DOMException("Refused", "SecurityError");
    };
  });
  assert.ok(await page.getByRole("alert").isHidden());
});

test("the site shares one table, resumes after a reload, goes smaller after a death and deletes", async () => {
  // It needs 18 moves, so its proof is worth a deep table.
  const cube = shuffle_cube({ seed: 3 }).position;
  const page = await site.newPage({ serviceWorkers: "allow" });
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
    Object.defineProperty(navigator, "deviceMemory", { value: 8 });
    const post = Worker.prototype.postMessage;
    window.requests = [];
    Worker.prototype.postMessage = function (request) {
      requests.push(request);
      post.call(this, request);
    };
  });
  await page.goto(`${site.url}#v=1&cube=${cube}&step=0`);
  await untilCached(page);
  await page.reload();
  await button(page, "Solve").click();
  await page.getByText(/270\sMB of memory and 160\sMB of storage/).waitFor();
  await button(page, "Prove it").click();
  const reached = await page.waitForFunction(() => {
    const [{ verdict }] = JSON.parse(document.querySelector("fewest-cube").state).knowledge;
    const isSplit = requests.some(({ input }) => input?.shares);
    return isSplit && !verdict.stopped_by && verdict.details.forecast?.checkpoint > 0 && verdict;
  });
  const before = await reached.jsonValue();
  const isShared = () =>
    requests.filter(({ request }) => request?.deep?.buffer instanceof SharedArrayBuffer);
  assert.equal(await page.evaluate(`(${isShared})().length`), 2);

  await page.reload();
  await page.getByText(/270\sMB of memory/).waitFor();
  assert.equal(await page.evaluate(() => requests.length), 0, "it goes on only when asked");
  await button(page, "Go on proving").click();
  await page.waitForFunction(() => requests.filter(({ input }) => input?.shares).length === 2);
  const { lower_bound, checkpoint } = await page.evaluate(
    () => requests.find(({ input }) => input).input,
  );
  assert.ok(
    (lower_bound - before.lower_bound || checkpoint - before.details.forecast.checkpoint) >= 0,
  );

  // A tab that is killed gets no event in which to remove its marker.
  await page.evaluate(() => {
    Storage.prototype.removeItem = () => {};
  });
  await page.reload();
  const smaller = await page.getByText(/MB of memory/).textContent();
  assert.ok(Number(/\d+(?=\sMB)/.exec(smaller)) <= 0.6 * 270, smaller);

  await page.evaluate(
    async (name) => {
      const opening = indexedDB.open("fewest");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.transaction("tables", "readwrite").objectStore("tables").put(0, [name, 0]);
    },
    `deep-${calls.deep_table_info(false, 0).id.toString(16)}`,
  );
  await page.locator("fewest-cube summary", { hasText: "Options" }).click();
  await page.getByRole("button", { name: /^Delete saved tables \([\d.]+\sMB\)/ }).click();
  await page.getByRole("button", { name: /^Delete saved/ }).waitFor({ state: "detached" });
  assert.equal(await storedChunks(page), 0);
  // Deleting lifts the limit on memory, which the offer must show at once.
  await page.getByText(smaller).waitFor({ state: "detached" });
});

/** The megabytes of memory that the offer of a proof names. */
async function offeredMemory(page) {
  await button(page, "Solve").click();
  return Number(/(\d+)\sMB of memory/.exec(await page.getByText(/MB of memory/).textContent())[1]);
}

/** A computer with this much memory can spare all that a typical proof wants, and a tablet cannot. */
const withThreeGigabytes = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 3 }));

const openWithOffer = async (options) => {
  const { page } = await open(shuffle_cube({ seed: 3 }).position, {
    cores: 1,
    options,
    prepare: (page) => Promise.all([withStepClock(page), withThreeGigabytes(page)]),
  });
  return { page, memory: await offeredMemory(page) };
};

test("a proof that is left in a hidden tab does not count as running out of memory", async () => {
  const { page, memory } = await openWithOffer();
  const startProof = async () => {
    await button(page, "Prove it").click();
    await page.waitForFunction(() => localStorage.getItem("fewest.proof.running"));
  };
  /** A tab that is killed gets no event in which to change what it has stored. */
  const killAndReopen = async () => {
    await page.evaluate(() => {
      Storage.prototype.removeItem = Storage.prototype.setItem = () => {};
    });
    await page.reload();
    return offeredMemory(page);
  };

  await startProof();
  await page.evaluate(() => {
    Object.defineProperty(document, "visibilityState", { value: "hidden" });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal(await killAndReopen(), memory);

  await startProof();
  assert.ok((await killAndReopen()) < memory, "a visible tab that is killed does count");

  await page.addInitScript((now) => (Date.now = () => now), Date.now() + 8 * 24 * 3600_000);
  assert.equal(await killAndReopen(), memory, "the limit ends after a week");
});

test("a laptop with a touch screen is not taken for a phone, but a tablet is", async () => {
  const { memory } = await openWithOffer();
  assert.equal((await openWithOffer({ hasTouch: true })).memory, memory);
  const tablet = { hasTouch: true, userAgent: "Mozilla/5.0 (Linux; Android 10; K)" };
  assert.ok((await openWithOffer(tablet)).memory < memory);
});
