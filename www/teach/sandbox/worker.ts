/** The script of the sandbox's worker, to which `script.ts` appends the reader's code. */

import { finish, withHeuristic } from "../../api/finish.js";
import { cube_after, cube_pieces, gap_cards } from "../../api/helpers.js";
import { isFewestError, toFields } from "../../runtime/errors.js";
import { load } from "../../runtime/load.js";
import { receiveWasm } from "../../runtime/wasm-sent.js";
import type { Order, Reply } from "./messages.js";

/** Runs the reader's code. It first hands over a way to look up `h`, however that is declared. */
declare function readersCode(hand: (lookUp: () => unknown) => void): void;

const ALIVE_EVERY_MS = 250;
const MOST_LOGS = 30;
const MOST_CHARACTERS = 400;

/** What `h` threw, as distinct from an error of the search. */
class Thrown {
  constructor(
    readonly value: unknown,
    readonly position: string,
  ) {}
}

let reply: (message: Reply) => void;
let h: (position: string) => number;
let aliveAt = 0;
let logs = 0;

function printed(value: unknown): string {
  try {
    const isData = typeof value === "object" && !(value instanceof Error);
    return (isData ? JSON.stringify(value) : String(value)).slice(0, MOST_CHARACTERS);
  } catch {
    return typeof value;
  }
}

function log(...values: unknown[]): void {
  if (++logs > MOST_LOGS + 1) return;
  const text = values.map(printed).join(" ").slice(0, MOST_CHARACTERS);
  reply({ type: "log", text: logs > MOST_LOGS ? "…" : text });
}

/** Tells the page that a slow `h` does return. */
function heuristic(position: string): number {
  const now = Date.now();
  if (Math.abs(now - aliveAt) > ALIVE_EVERY_MS) {
    aliveAt = now;
    reply({ type: "alive" });
  }
  try {
    return h(position);
  } catch (caught) {
    throw new Thrown(caught, position);
  }
}

function threw(value: unknown, position: string | null): Reply {
  const stack = value instanceof Error ? String(value.stack) : "";
  const lines = [...stack.matchAll(/:(\d+):\d+\)?$/gm)].map(([, line]) => Number(line));
  return { type: "threw", message: printed(value), lines, position };
}

function runSetup(): Reply {
  // A heuristic cannot wait for a worker, and Firefox sometimes hangs in starting one here.
  Object.assign(self, { cube_after, cube_pieces, gap_cards, Worker: undefined });
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log });
  reply({ type: "running_setup" });
  let lookUp: () => unknown = () => null;
  try {
    readersCode((given) => {
      lookUp = given;
    });
    h = lookUp() as typeof h;
  } catch (caught) {
    return threw(caught, null);
  }
  if (typeof h !== "function") return { type: "failed", fault: { kind: "no_function" } };
  return { type: "done", report: null };
}

function runJob({ kind, input, options }: Order & { type: "job" }): unknown {
  const on_progress = (report: unknown) => reply({ type: "progress", report });
  const limits = { ...(options as object), on_progress };
  return withHeuristic({ heuristic }, (safe) =>
    kind === "audit_heuristic"
      ? finish(kind, { ...(input as { puzzle: "cube" }), ...safe }, limits)
      : finish(kind, input as never, { ...limits, ...safe } as never),
  );
}

async function obey(order: Order): Promise<Reply> {
  try {
    if (order.type === "job") return { type: "done", report: runJob(order) };
    if (order.type === "estimate")
      return { type: "done", report: order.positions.map((each) => Number(heuristic(each))) };
    receiveWasm(order.bytes);
    await load();
    return runSetup();
  } catch (caught) {
    if (caught instanceof Thrown) return threw(caught.value, caught.position);
    if (!isFewestError(caught)) return threw(caught, null);
    return { type: "failed", fault: { kind: "refused", error: toFields(caught) } };
  }
}

// The talk is on a port of its own, so the reader's `postMessage` and `onmessage` are no part of it.
self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  reply = port.postMessage.bind(port);
  port.onmessage = async ({ data }) => reply(await obey(data));
};
