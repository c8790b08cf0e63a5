/** Marks one hand-in at a time in a worker thread, which is replaced if it takes too long or crashes. */

import { once } from "node:events";
import { Worker } from "node:worker_threads";

/** QuickJS must reach its own limit on recursion before the thread's stack runs out. */
const STACK_MB = 128;
const STOPPED = "Marking was stopped.";

/** @typedef {{ time_ms: number, memory_mb: number, needsEngine: boolean }} Settings */

export class MarkThread {
  /** @type {Worker | null} */
  #worker = null;
  #settings;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
  }

  /**
   * @param {import("#marker").HandIn} handIn
   * @param {AbortSignal} ctrlC
   * @returns {Promise<import("#marker").HomeworkMark>}
   */
  async mark(handIn, ctrlC) {
    if (ctrlC.aborted) return { result: "unknown", reason: STOPPED };
    const worker = this.#worker ?? (await this.#start());
    const { time_ms } = this.#settings;
    const stopper = new AbortController();
    const stop = () => stopper.abort();
    const timer = setTimeout(stop, time_ms);
    ctrlC.addEventListener("abort", stop);
    try {
      ctrlC.throwIfAborted();
      worker.postMessage(handIn);
      const [mark] = await once(worker, "message", { signal: stopper.signal });
      return mark;
    } catch (error) {
      await this.close();
      const reason = ctrlC.aborted
        ? STOPPED
        : stopper.signal.aborted
          ? `Marking took over ${time_ms / 1000} s. If there is no endless loop, raise --time-ms.`
          : `Marking crashed: ${/** @type {Error} */ (error)?.message}`;
      return { result: "unknown", reason };
    } finally {
      clearTimeout(timer);
      ctrlC.removeEventListener("abort", stop);
    }
  }

  async close() {
    await this.#worker?.terminate();
    this.#worker = null;
  }

  async #start() {
    const worker = new Worker(new URL("mark-worker.js", import.meta.url), {
      workerData: this.#settings,
      resourceLimits: { stackSizeMb: STACK_MB },
      // Whatever the engine prints when it crashes must not reach the CSV or the terminal.
      stdout: true,
      stderr: true,
    });
    this.#worker = worker;
    // The worker's first message says that it is ready.
    await once(worker, "message");
    // An error after the time limit has no listener left, and would otherwise end the command.
    return worker.on("error", () => {});
  }
}
