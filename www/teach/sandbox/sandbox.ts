/**
 * Runs a student's heuristic, and the searches that call it, in a worker inside a sandboxed frame. The
 * code cannot reach the page, its storage or the network, and it can be ended while it loops.
 * docs/lab.md explains the layers.
 */

import { load } from "../../runtime/load.js";
import type { RunJob } from "../../runtime/worker-client.js";
import { type HeuristicSandbox, SandboxClosed } from "./heuristic-sandbox.js";
import type { Failure, SandboxReply, SandboxRequest } from "./messages.js";
import { FRAME_HTML, scriptFor, WORKER_LINES } from "./script.js";
import { studentLine } from "./student-code.js";

/**
 * How long the worker may send nothing, by the failure that is then reported. The code outside `h` gets
 * the longest, since it may be building a table.
 */
const TIMEOUT_SECONDS = { no_sandbox: 10, endless_setup: 15, endless: 5 };

interface PendingRequest {
  resolve(report: never): void;
  reject(closed: SandboxClosed): void;
  progress(report: never): void;
}

export class Sandbox implements HeuristicSandbox {
  readonly #code: string;
  readonly #log: (text: string) => void;
  readonly #frame = document.createElement("iframe");
  readonly #requests = new MessageChannel();
  readonly #errors = new MessageChannel();
  #pending: PendingRequest | null = null;
  #closed: SandboxClosed | null = null;
  /** The failure to report if the worker times out at this stage. */
  #timeoutKind: keyof typeof TIMEOUT_SECONDS = "no_sandbox";
  #silentSeconds = 0;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(code: string, log: (text: string) => void) {
    this.#code = code;
    this.#log = log;
  }

  async open(): Promise<void> {
    const bytes = await load();
    if (!this.#closed) this.#addFrame();
    await this.#send({ type: "load", bytes });
    this.#timeoutKind = "endless";
  }

  readonly run: RunJob = (kind, input, options, progress) => ({
    result: this.#send({ type: "job", kind, input, options }, progress),
    stop: () => this.close(),
  });

  estimate(positions: string[]): Promise<number[]> {
    return this.#send({ type: "estimate", positions });
  }

  close(failure: Failure = { kind: "stopped" }): void {
    this.#closed ??= new SandboxClosed(failure);
    clearInterval(this.#watchdog);
    this.#requests.port1.close();
    this.#errors.port1.close();
    this.#frame.remove();
    this.#pending?.reject(this.#closed);
  }

  #addFrame(): void {
    const frame = this.#frame;
    this.#requests.port1.onmessage = ({ data }) => this.#handleReply(data);
    this.#errors.port1.onmessage = ({ data: { message, line } }) => {
      // An error without a line means that the page's security policy forbade the worker.
      if (line) this.#handleReply({ type: "threw", message, lines: [line], position: null });
      else this.close({ kind: "no_sandbox" });
    };
    this.#watchdog = setInterval(() => this.#checkTimeout(), 1000);
    frame.hidden = true;
    frame.setAttribute("sandbox", "allow-scripts");
    frame.onload = () => {
      frame.onload = null;
      const ports = [this.#requests.port2, this.#errors.port2];
      frame.contentWindow?.postMessage(scriptFor(this.#code), "*", ports);
    };
    try {
      frame.srcdoc = FRAME_HTML;
      // A frame reloads when it is moved, so it must not be inside the element, which a page may move.
      document.head.append(frame);
    } catch {
      this.close({ kind: "no_sandbox" });
    }
  }

  #send<Report>(
    request: SandboxRequest,
    progress: (report: Report) => void = () => {},
  ): Promise<Report> {
    return new Promise<Report>((resolve, reject) => {
      if (this.#closed) return reject(this.#closed);
      this.#pending = { resolve, reject, progress };
      this.#silentSeconds = 0;
      this.#requests.port1.postMessage(request);
    });
  }

  #handleReply(reply: SandboxReply): void {
    // Printing does not reset the timeout, since an endless loop may print.
    if (reply.type === "log") {
      this.#log(String(reply.text));
      return;
    }
    this.#silentSeconds = 0;
    if (reply.type === "running_setup") this.#timeoutKind = "endless_setup";
    else if (reply.type === "progress") this.#pending?.progress(reply.report as never);
    else if (reply.type === "failed") this.close(reply.failure);
    else if (reply.type === "threw") {
      const message = String(reply.message).replace(/^Uncaught /, "");
      const lines = reply.lines.map((line) => line - WORKER_LINES);
      const line = studentLine(lines, this.#code);
      this.close({ kind: "threw", message, line, position: reply.position });
    } else if (reply.type === "done") {
      this.#pending?.resolve(reply.report as never);
      this.#pending = null;
    }
  }

  /** Counts timer ticks instead of reading the clock, so that a sleeping device causes no timeout. */
  #checkTimeout(): void {
    const [kind, seconds] = [this.#timeoutKind, TIMEOUT_SECONDS[this.#timeoutKind]];
    if (this.#pending && ++this.#silentSeconds > seconds) this.close({ kind, seconds } as Failure);
  }
}
