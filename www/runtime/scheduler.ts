/** Runs jobs in turn, a few milliseconds each, and handles the page's orders in between. */

import type { Chunks } from "./chunks.js";
import type { Core, Job } from "./core.js";
import { asFewestError, toFields } from "./errors.js";
import type { Order, Reply } from "./messages.js";
import { TableStore } from "./table-store.js";

const TURN_MS = 8;
const PROGRESS_EVERY_MS = 150;
/** Early in a search the answers improve faster than a page can draw them. */
const IMPROVEMENTS_EVERY_MS = 50;

interface ScheduledJob {
  job: Job<unknown>;
  /** When the next report is due, and the soonest that an improvement may bring it. */
  dueAt: number;
  soonestAt: number;
}

export class Scheduler {
  readonly #core: Core;
  readonly #store: TableStore;
  readonly #reply: (reply: Reply) => void;
  /** In the order of their next turns. */
  readonly #jobs = new Map<number, ScheduledJob>();
  /** Yields without the 4 ms pause of a timer, which a hidden tab stretches to a second. */
  readonly #wake = new MessageChannel();
  #waking = false;

  constructor(core: Core, reply: (reply: Reply) => void, chunks?: Chunks) {
    this.#core = core;
    this.#store = new TableStore(core, chunks);
    core.deepStore.keeper = this.#store;
    this.#reply = reply;
    this.#wake.port1.onmessage = () => this.#takeTurn();
  }

  obey(order: Order): void {
    this.#attempt(order.id, () => {
      const job = this.#jobs.get(order.id)?.job;
      if (order.type === "start") {
        const started = this.#core.start(order.kind, order.input as never, order.options as never);
        this.#jobs.set(order.id, {
          job: started,
          dueAt: performance.now() + PROGRESS_EVERY_MS,
          soonestAt: 0,
        });
      } else if (order.type === "tables") {
        this.#store[order.action](order.table, order.part).then(() =>
          this.#reply({ type: "done", id: order.id, report: null }),
        );
      } else if (order.type === "hear") {
        job?.hear(order.news);
      } else if (job) {
        job.stop();
        this.#end({ type: "done", id: order.id, report: job.report() });
      }
    });
  }

  #takeTurn(): void {
    this.#waking = false;
    const [next] = this.#jobs;
    if (!next) return;
    const [id, scheduled] = next;
    this.#jobs.delete(id);
    this.#jobs.set(id, scheduled);
    this.#attempt(id, () => {
      const flow = scheduled.job.advance(TURN_MS);
      const now = performance.now();
      if (flow === "improved") scheduled.dueAt = scheduled.soonestAt;
      if (flow === "ended") {
        this.#end({ type: "done", id, report: scheduled.job.report() });
      } else if (now >= scheduled.dueAt) {
        scheduled.dueAt = now + PROGRESS_EVERY_MS;
        scheduled.soonestAt = now + IMPROVEMENTS_EVERY_MS;
        this.#reply({ type: "progress", id, report: scheduled.job.report() });
      }
    });
  }

  #attempt(id: number, work: () => void): void {
    try {
      work();
    } catch (caught) {
      this.#end({ type: "failed", id, error: toFields(asFewestError(caught)) });
    }
    if (this.#jobs.size > 0 && !this.#waking) {
      this.#waking = true;
      // Node would take a thousand such messages before any from another thread.
      const { setImmediate } = globalThis as { setImmediate?(work: () => void): void };
      if (setImmediate) setImmediate(() => this.#takeTurn());
      else this.#wake.port2.postMessage(null);
    }
  }

  #end(reply: Reply): void {
    const job = this.#jobs.get(reply.id)?.job;
    this.#jobs.delete(reply.id);
    job?.free();
    this.#reply(reply);
  }
}
