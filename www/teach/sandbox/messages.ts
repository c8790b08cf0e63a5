/** The messages between the page and the sandbox's worker. Only one request is open at a time. */

import type { Bytes } from "../../runtime/load.js";
import type { ErrorFields, JobKind } from "../../runtime/types.js";

export type SandboxRequest =
  | { type: "load"; bytes: Bytes }
  | { type: "job"; kind: JobKind; input: unknown; options: unknown }
  | { type: "estimate"; positions: string[] };

/** Why the student's code gave no result. */
export type Failure =
  /** The code threw. `position` is the argument of `h`, or `null` if it threw outside `h`. */
  | { kind: "threw"; message: string; line: number | null; position: string | null }
  /** The search raised an error, for example because `h` did not return a number. */
  | { kind: "refused"; error: ErrorFields }
  /** A call of `h`, or the code outside `h`, did not finish within `seconds`. */
  | { kind: "endless" | "endless_setup"; seconds: number }
  | { kind: "no_function" | "no_sandbox" | "stopped" };

export type SandboxReply =
  | { type: "running_setup" | "heartbeat" }
  | { type: "progress" | "done"; report: unknown }
  | { type: "log"; text: string }
  /** `lines` are the line numbers in the stack trace, counted in the worker's whole script. */
  | { type: "threw"; message: string; lines: number[]; position: string | null }
  | { type: "failed"; failure: Failure };
