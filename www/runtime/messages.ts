/** The messages between a `WorkerClient` and its worker. */

import type { ErrorFields } from "./errors.js";
import type { JobKind } from "./types.js";
import type { TableRequest } from "./worker-tables.js";

/** `start` and `tables` bring a new `id`, which later requests and all replies repeat. */
export type Request = { id: number } & (
  | { type: "start"; kind: JobKind; input: unknown; options: unknown }
  | { type: "tables"; request: TableRequest }
  | { type: "stop" }
  | { type: "offer"; solution: string }
);

export type Reply =
  | { type: "progress" | "done"; id: number; report: unknown }
  | { type: "failed"; id: number; error: ErrorFields };

/** A worker first gets the module's bytes, because a sandboxed frame cannot send a compiled module. */
export type ToWorker = Request | { type: "load"; bytes: Uint8Array<ArrayBuffer> };
export type FromWorker = Reply | { type: "loaded" } | { type: "load_failed" };
