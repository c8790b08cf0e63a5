/** The script of the sandbox's worker, to which `script.ts` appends the student's code. */

import { cube_after, cube_pieces, gap_cards } from "../../api/heuristic-helpers.js";
import { isFewestError, toFields } from "../../runtime/errors.js";
import { load } from "../../runtime/load.js";
import { receiveWasm } from "../../runtime/wasm-sent.js";
import type { SandboxReply, SandboxRequest } from "./messages.js";
import { runWithHeuristic } from "./run-with-heuristic.js";
import { findHeuristic, type StudentCode } from "./student-code.js";

declare const studentCode: StudentCode;

const HEARTBEAT_INTERVAL_MS = 250;
const MAX_LOG_LINES = 30;
const MAX_LOG_LENGTH = 400;

/** Wraps what `h` threw, to tell it apart from an error of the search itself. */
class HeuristicError {
  constructor(
    readonly value: unknown,
    readonly position: string,
  ) {}
}

let reply: (message: SandboxReply) => void;
let h: (position: string) => number;
let lastHeartbeat = 0;
let logCount = 0;

function toLogText(value: unknown): string {
  try {
    const isData = typeof value === "object" && !(value instanceof Error);
    return (isData ? JSON.stringify(value) : String(value)).slice(0, MAX_LOG_LENGTH);
  } catch {
    return typeof value;
  }
}

function log(...values: unknown[]): void {
  if (++logCount > MAX_LOG_LINES + 1) return;
  const text = values.map(toLogText).join(" ").slice(0, MAX_LOG_LENGTH);
  reply({ type: "log", text: logCount > MAX_LOG_LINES ? "…" : text });
}

/** Calls `h`, and regularly tells the page that it still returns, so that a slow one is not ended. */
function heuristic(position: string): number {
  const now = Date.now();
  if (Math.abs(now - lastHeartbeat) > HEARTBEAT_INTERVAL_MS) {
    lastHeartbeat = now;
    reply({ type: "heartbeat" });
  }
  try {
    return h(position);
  } catch (caught) {
    throw new HeuristicError(caught, position);
  }
}

function errorReply(value: unknown, position: string | null): SandboxReply {
  const stack = value instanceof Error ? String(value.stack) : "";
  // Each frame of a stack trace ends in ":LINE:COLUMN", in some browsers with a bracket after it.
  const lines = [...stack.matchAll(/:(\d+):\d+\)?$/gm)].map(([, line]) => Number(line));
  return { type: "threw", message: toLogText(value), lines, position };
}

function runSetup(): SandboxReply {
  // `Worker` is removed because Firefox can hang when starting one here, and `h` has no use for it.
  Object.assign(self, { cube_after, cube_pieces, gap_cards, Worker: undefined });
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log });
  reply({ type: "running_setup" });
  try {
    h = findHeuristic(studentCode) as typeof h;
  } catch (caught) {
    return errorReply(caught, null);
  }
  if (typeof h !== "function") return { type: "failed", failure: { kind: "no_function" } };
  return { type: "done", report: null };
}

function runJob(job: SandboxRequest & { type: "job" }): unknown {
  const on_progress = (report: unknown) => reply({ type: "progress", report });
  return runWithHeuristic(heuristic, {
    ...job,
    options: { ...(job.options as object), on_progress },
  });
}

async function handleRequest(request: SandboxRequest): Promise<SandboxReply> {
  try {
    if (request.type === "job") return { type: "done", report: runJob(request) };
    if (request.type === "estimate")
      return { type: "done", report: request.positions.map((each) => Number(heuristic(each))) };
    receiveWasm(request.bytes);
    await load();
    return runSetup();
  } catch (caught) {
    if (caught instanceof HeuristicError) return errorReply(caught.value, caught.position);
    if (!isFewestError(caught)) return errorReply(caught, null);
    return { type: "failed", failure: { kind: "refused", error: toFields(caught) } };
  }
}

// Messages use a private port, so the student's `postMessage` and `onmessage` cannot disturb them.
self.onmessage = ({ ports: [port] }) => {
  if (!port) return;
  reply = port.postMessage.bind(port);
  port.onmessage = async ({ data }) => reply(await handleRequest(data));
};
