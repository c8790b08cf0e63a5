/** Runs jobs in turn, a few milliseconds each, and handles requests such as Stop in between. */

import type { Core, Job } from "./core.js";
import { asFewestError, toFields } from "./errors.js";
import type { Reply, Request } from "./messages.js";
import { browserStorage, type TableStorage } from "./table-storage.js";
import { WorkerTables } from "./worker-tables.js";

const TURN_MS = 8;
const PROGRESS_EVERY_MS = 150;
/** Early in a search the answers improve faster than a page can draw them. */
const IMPROVEMENTS_EVERY_MS = 50;

interface ScheduledJob {
  job: Job<unknown>;
  /** When the next progress report is due. */
  dueAt: number;
  /** The earliest time to which a better answer or bound may bring that report forward. */
  earliestAt: number;
}

/**
 * Makes a function that runs `task` after the messages that are waiting. A timer would pause for
 * 4 ms, or for a second in a hidden tab.
 */
function deferred(task: () => void): () => void {
  // Node handles up to a thousand messages of a channel before any from another thread.
  if (typeof setImmediate === "function") return () => setImmediate(task);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = task;
  return () => port2.postMessage(null);
}

export class Scheduler {
  readonly #core: Core;
  readonly #reply: (reply: Reply) => void;
  readonly #storage: TableStorage;
  /** In the order of their next turns. */
  readonly #jobs = new Map<number, ScheduledJob>();
  readonly #scheduleTurn = deferred(() => this.#takeTurn());
  #isTurnScheduled = false;
  /** Created by the first table request. A worker that never gets one leaves storage alone. */
  #tables: WorkerTables | undefined;

  constructor(core: Core, reply: (reply: Reply) => void, storage = browserStorage) {
    this.#core = core;
    this.#reply = reply;
    this.#storage = storage;
  }

  handle(message: Request): void {
    const { id } = message;
    this.#attempt(id, () => {
      const job = this.#jobs.get(id)?.job;
      if (message.type === "start") {
        const { kind, input, options } = message;
        this.#jobs.set(id, {
          job: this.#core.start(kind, input as never, options as never),
          dueAt: performance.now() + PROGRESS_EVERY_MS,
          earliestAt: 0,
        });
      } else if (message.type === "tables") {
        this.#tables ??= new WorkerTables(this.#core, this.#storage);
        this.#tables
          .handle(message.request)
          .then(() => this.#reply({ type: "done", id, report: null }));
      } else if (message.type === "offer") {
        job?.offer(message.solution);
      } else if (job) {
        job.stop();
        this.#end({ type: "done", id, report: job.report() });
      }
    });
  }

  #takeTurn(): void {
    this.#isTurnScheduled = false;
    const [next] = this.#jobs;
    if (!next) return;
    const [id, scheduled] = next;
    // Adding it again moves the job to the back of the queue.
    this.#jobs.delete(id);
    this.#jobs.set(id, scheduled);
    this.#attempt(id, () => {
      const flow = scheduled.job.advance(TURN_MS);
      const now = performance.now();
      if (flow === "improved") scheduled.dueAt = scheduled.earliestAt;
      if (flow === "ended") {
        this.#end({ type: "done", id, report: scheduled.job.report() });
      } else if (now >= scheduled.dueAt) {
        scheduled.dueAt = now + PROGRESS_EVERY_MS;
        scheduled.earliestAt = now + IMPROVEMENTS_EVERY_MS;
        this.#reply({ type: "progress", id, report: scheduled.job.report() });
      }
    });
  }

  /** Does some work for one job. A throw ends that job only. */
  #attempt(id: number, work: () => void): void {
    try {
      work();
    } catch (caught) {
      this.#end({ type: "failed", id, error: toFields(asFewestError(caught)) });
    }
    if (this.#jobs.size > 0 && !this.#isTurnScheduled) {
      this.#isTurnScheduled = true;
      this.#scheduleTurn();
    }
  }

  #end(reply: Reply): void {
    const job = this.#jobs.get(reply.id)?.job;
    this.#jobs.delete(reply.id);
    job?.free();
    this.#reply(reply);
  }
}
