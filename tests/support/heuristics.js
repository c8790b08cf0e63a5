/** Code that a student might write in the lab. */

import { listen } from "../../scripts/static-server.js";

/** Korf's bound: a turn brings four corners and four edges each at most one move nearer. */
export const KORF_HEURISTIC = `function h(position) {
  const sums = { corner: 0, edge: 0 };
  for (const { kind, distance } of cube_pieces(position)) sums[kind] += distance;
  return Math.ceil(Math.max(sums.corner, sums.edge) / 4);
}`;

/** Starts a local server for one test, and records the URL of every request that reaches it. */
export async function startRecordingServer(context) {
  const requests = [];
  const server = await listen((request, response) => {
    requests.push(request.url);
    const headers = { "access-control-allow-origin": "*", "content-type": "text/javascript" };
    response.writeHead(200, { ...headers, "cross-origin-resource-policy": "cross-origin" }).end();
  });
  context.after(server.close);
  return { origin: server.origin, requests };
}

/**
 * Lab code that tries to reach the page, its storage and the recording server at `origin`. It prints the
 * names of the synchronous attempts that succeed. The asynchronous ones show only at the server.
 */
export const sandboxProbe = (origin) => `
const tries = {
  page: () => [document.title, parent.location],
  origin: () => new URL(self.origin),
  storage: () => indexedDB.open("fewest"),
  request() {
    const request = new XMLHttpRequest();
    request.open("GET", "${origin}/request", false);
    request.send();
    if (request.status !== 200) throw request;
  },
  script: () => importScripts("${origin}/script"),
};
const reached = Object.keys(tries).filter((name) => {
  try { tries[name](); return true; } catch {}
});
for (const start of [
  () => fetch("${origin}/fetch", { mode: "no-cors" }),
  () => import("${origin}/import"),
  () => new WebSocket("${origin.replace("http", "ws")}/socket"),
  () => new Worker("data:text/javascript,fetch('${origin}/nested').catch(() => {})"),
]) (async () => start())().catch(() => {});
console.log("reached: " + (reached.join(" ") || "nothing") + ".");
function h() { return 0; }`;
