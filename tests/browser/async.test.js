/** `fewest/async` in a page with no bundler. The install test covers bundlers. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { root } from "../../scripts/shell.js";
import { listen, serveFolder } from "../../scripts/static-server.js";
import { useSite } from "../support/browser.js";
import { RANDOM_CUBE } from "../support/hard-puzzles.js";

const site = useSite();
const files = serveFolder(join(root, "lib"));
const server = await listen((request, response) => {
  if (request.url.endsWith(".js")) return files(request, response);
  const policy = request.url === "/no-workers" ? "worker-src 'none'" : "worker-src blob:";
  response.writeHead(200, { "content-type": "text/html", "content-security-policy": policy }).end();
});
after(() => server.close());

for (const [path, workers] of Object.entries({ "/workers": 1, "/no-workers": 0 }))
  test(`it solves and aborts with ${workers} workers, and stores nothing`, async () => {
    const page = await site.newPage();
    await page.goto(server.origin + path);
    const outcome = await page.evaluate(async (cube) => {
      const { solve_cube } = await import("/async.js");
      const controller = new AbortController();
      const stopped = await solve_cube(cube, {
        time_ms: Infinity,
        signal: controller.signal,
        on_progress: ({ status }) => void (status === "solved" && controller.abort()),
      });
      const { moves } = await solve_cube("R U");
      const { code } = await solve_cube("Q").catch((error) => error);
      return [stopped.status, stopped.stopped_by, moves, code, await indexedDB.databases()];
    }, RANDOM_CUBE);
    assert.deepEqual(outcome, ["solved", "caller", ["U'", "R'"], "unknown_move", []]);
    assert.equal(page.workers().length, workers);
  });
