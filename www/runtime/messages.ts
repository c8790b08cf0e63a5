/** What the page and a worker say to each other. */

import type { ErrorFields } from "./errors.js";
import type { DeepPart } from "./table-store.js";
import type { JobKind, TableOptions } from "./types.js";

export type TableAction = "save" | "restore" | "release";

export type Order =
  | { type: "start"; id: number; kind: JobKind; input: unknown; options: unknown }
  | {
      type: "tables";
      id: number;
      action: TableAction;
      table: TableOptions;
      part: DeepPart | undefined;
    }
  | { type: "stop"; id: number }
  | { type: "hear"; id: number; news: unknown };

export type Reply =
  | { type: "progress" | "done"; id: number; report: unknown }
  | { type: "failed"; id: number; error: ErrorFields };

/** A worker's first message is the module's bytes, and its first answer says whether they ran. */
export type ToWorker = Order | { type: "load"; bytes: Uint8Array<ArrayBuffer> };
export type FromWorker = Reply | { type: "loaded" } | { type: "refused" };
