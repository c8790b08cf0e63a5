/** What the page and the sandbox say to each other. One order is answered before the next is given. */

import type { Bytes } from "../../runtime/load.js";
import type { ErrorFields, JobKind } from "../../runtime/types.js";

export type Order =
  | { type: "load"; bytes: Bytes }
  | { type: "job"; kind: JobKind; input: unknown; options: unknown }
  | { type: "estimate"; positions: string[] };

/** Why the reader's code gave no answer. */
export type Fault =
  | { kind: "threw"; message: string; line: number | null; position: string | null }
  | { kind: "refused"; error: ErrorFields }
  /** It was silent for so long, in `h` or before. */
  | { kind: "endless" | "endless_setup"; seconds: number }
  | { kind: "no_function" | "no_sandbox" | "stopped" };

export type Reply =
  | { type: "running_setup" | "alive" }
  | { type: "progress" | "done"; report: unknown }
  | { type: "log"; text: string }
  /** `lines` are those of the stack, in the worker's whole script. */
  | { type: "threw"; message: string; lines: number[]; position: string | null }
  | { type: "failed"; fault: Fault };
