import type { RunJob } from "../../runtime/worker-client.js";
import type { Failure } from "./messages.js";

/** A place where a student's code can run without reaching anything else. */
export interface HeuristicSandbox {
  /** Runs the code once, to define `h`. */
  open(): Promise<void>;
  /** Runs a trace or an audit with `h` as its heuristic. Stopping the job closes the sandbox. */
  readonly run: RunJob;
  /** Calls `h` on each position. */
  estimate(positions: string[]): Promise<number[]>;
  close(): void;
}

/** Once the code has failed or the sandbox has closed, its promises are rejected with this. */
export class SandboxClosed {
  constructor(readonly failure: Failure) {}
}
