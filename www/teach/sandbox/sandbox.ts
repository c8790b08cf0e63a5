/**
 * Runs a reader's heuristic, with the searches that call it, in a worker inside a frame of no origin.
 * So it has no page and no storage, the frame's policy leaves it no network, and it can be ended.
 */

import type { RunJob } from "../../runtime/lane.js";
import { loadWhole } from "../../runtime/load.js";
import type { Fault, Order, Reply } from "./messages.js";
import { FRAME, readersLine, scriptFor } from "./script.js";

/** How many silent seconds each stage may have. The code outside `h` may be building a table. */
const PATIENCE = { no_sandbox: 10, endless_setup: 15, endless: 5 };

/** What the sandbox's promises are rejected with, once it has closed. */
export class Closed {
  constructor(readonly fault: Fault) {}
}

interface Waiter {
  resolve(report: never): void;
  reject(closed: Closed): void;
  progress(report: never): void;
}

export class Sandbox {
  readonly #code: string;
  readonly #log: (text: string) => void;
  readonly #frame = document.createElement("iframe");
  readonly #orders = new MessageChannel();
  readonly #errors = new MessageChannel();
  #waiter: Waiter | null = null;
  #closed: Closed | null = null;
  /** What a long silence would mean now. */
  #silence: keyof typeof PATIENCE = "no_sandbox";
  #silentSeconds = 0;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(code: string, log: (text: string) => void) {
    this.#code = code;
    this.#log = log;
  }

  /** Runs the code once, to define `h`. */
  async open(): Promise<void> {
    const bytes = await loadWhole();
    if (!this.#closed) this.#addFrame();
    await this.#ask({ type: "load", bytes });
    this.#silence = "endless";
  }

  /** Runs a trace or an audit with `h` as its heuristic. To stop one is to close the sandbox. */
  readonly run: RunJob = (kind, input, options, progress) => ({
    result: this.#ask({ type: "job", kind, input, options }, progress),
    stop: () => this.close(),
  });

  estimate(positions: string[]): Promise<number[]> {
    return this.#ask({ type: "estimate", positions });
  }

  close(fault: Fault = { kind: "stopped" }): void {
    this.#closed ??= new Closed(fault);
    clearInterval(this.#watchdog);
    this.#orders.port1.close();
    this.#errors.port1.close();
    this.#frame.remove();
    this.#waiter?.reject(this.#closed);
  }

  #addFrame(): void {
    const frame = this.#frame;
    this.#orders.port1.onmessage = ({ data }) => this.#hear(data);
    this.#errors.port1.onmessage = ({ data: { message, line } }) => {
      // A worker that a policy refuses has an error without a line.
      if (line) this.#hear({ type: "threw", message, lines: [line], position: null });
      else this.close({ kind: "no_sandbox" });
    };
    this.#watchdog = setInterval(() => this.#countSilence(), 1000);
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.onload = () => {
      frame.onload = null;
      const ports = [this.#orders.port2, this.#errors.port2];
      frame.contentWindow?.postMessage(scriptFor(this.#code), "*", ports);
    };
    try {
      frame.srcdoc = FRAME;
      // Not in the element, since a frame that is moved starts again.
      document.head.append(frame);
    } catch {
      this.close({ kind: "no_sandbox" });
    }
  }

  #ask<Report>(order: Order, progress: (report: Report) => void = () => {}): Promise<Report> {
    return new Promise<Report>((resolve, reject) => {
      if (this.#closed) return reject(this.#closed);
      this.#waiter = { resolve, reject, progress };
      this.#silentSeconds = 0;
      this.#orders.port1.postMessage(order);
    });
  }

  #hear(reply: Reply): void {
    // An endless loop may print.
    if (reply.type === "log") {
      this.#log(String(reply.text));
      return;
    }
    this.#silentSeconds = 0;
    if (reply.type === "running_setup") this.#silence = "endless_setup";
    else if (reply.type === "progress") this.#waiter?.progress(reply.report as never);
    else if (reply.type === "failed") this.close(reply.fault);
    else if (reply.type === "threw") {
      const message = String(reply.message).replace(/^Uncaught /, "");
      const line = readersLine(reply.lines, this.#code);
      this.close({ kind: "threw", message, line, position: reply.position });
    } else if (reply.type === "done") {
      this.#waiter?.resolve(reply.report as never);
      this.#waiter = null;
    }
  }

  /** Counts ticks, not elapsed time, so that a device that has slept blames nobody. */
  #countSilence(): void {
    const [kind, seconds] = [this.#silence, PATIENCE[this.#silence]];
    if (this.#waiter && ++this.#silentSeconds > seconds) this.close({ kind, seconds } as Fault);
  }
}
