/** One place where jobs run: a worker or, where none can start, the page's own thread. */

import workerSource from "#worker";
import { Core } from "./core.js";
import { asFewestError, type FewestError, fewestError, fromFields } from "./errors.js";
import { type Bytes, compile, load } from "./load.js";
import type { FromWorker, Order, Reply, TableAction } from "./messages.js";
import type { DeepPart } from "./table-store.js";
import type { JobInput, JobKind, JobOptions, JobResult, TableOptions } from "./types.js";

export interface Running<Result> {
  result: Promise<Result>;
  /** Settles `result` with the best so far. It is passed around, so it cannot rely on `this`. */
  readonly stop: () => void;
}

export type RunJob = <Kind extends JobKind>(
  kind: Kind,
  input: JobInput<Kind>,
  options?: JobOptions<Kind>,
  progress?: (report: JobResult<Kind>) => void,
) => Running<JobResult<Kind>>;

export interface RunningJob<Result> extends Running<Result> {
  hear(news: unknown): void;
}

interface Listener {
  progress(report: never): void;
  resolve(report: never): void;
  reject(error: FewestError): void;
}

/** What a lane uses of a worker. */
export type Thread = Pick<Worker, "terminate" | "onmessage" | "onmessageerror" | "onerror"> & {
  postMessage(message: unknown): void;
};

interface Link {
  send(order: Order): void;
  /** `null` on the page's own thread. */
  worker: Thread | null;
}

/** A busy worker reports several times a second, so this many silent seconds mean it was killed. */
const SILENT_SECONDS = 8;

let workerAddress: string | undefined;

export class Lane {
  readonly #openThread: () => Thread;
  readonly #load: () => Promise<Bytes>;
  readonly #listeners = new Map<number, Listener>();
  #link: Promise<Link> | null = null;
  #lastId = 0;
  #silentSeconds = 0;
  #watchdog: ReturnType<typeof setInterval> | undefined;

  constructor(openThread = openWebWorker, loadBytes = load) {
    this.#openThread = openThread;
    this.#load = loadBytes;
  }

  get isOpen(): boolean {
    return this.#link !== null;
  }

  get idle(): boolean {
    return this.#listeners.size === 0;
  }

  async hasWorker(): Promise<boolean> {
    return (await this.#open()).worker !== null;
  }

  run<Kind extends JobKind>(
    kind: Kind,
    input: JobInput<Kind>,
    options?: JobOptions<Kind>,
    progress: (report: JobResult<Kind>) => void = () => {},
  ): RunningJob<JobResult<Kind>> {
    const id = ++this.#lastId;
    const result = new Promise<JobResult<Kind>>((resolve, reject) => {
      this.#listeners.set(id, { progress, resolve, reject });
    });
    this.#send({ type: "start", id, kind, input, options });
    return {
      result,
      stop: () => this.#send({ type: "stop", id }),
      hear: (news) => this.#send({ type: "hear", id, news }),
    };
  }

  /** Calls that method of the worker's `TableStore`. */
  tables(action: TableAction, table: TableOptions, part?: DeepPart): Promise<void> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#listeners.set(id, { progress() {}, resolve, reject });
      this.#send({ type: "tables", id, action, table, part });
    });
  }

  /** Ends the worker and frees its tables. The next job starts a new one. */
  close(): void {
    this.#link?.then(({ worker }) => worker?.terminate()).catch(() => {});
    this.#link = null;
    const message = "The solver stopped unexpectedly, perhaps for lack of memory. Try again.";
    for (const id of [...this.#listeners.keys()]) {
      this.#take(id)?.reject(fewestError("worker_died", message));
    }
  }

  async #send(order: Order): Promise<void> {
    if (!this.#listeners.has(order.id)) return;
    try {
      const link = await this.#open();
      link.send(order);
      if (link.worker && !this.idle)
        this.#watchdog ??= setInterval(() => this.#countSilence(), 1000);
    } catch (caught) {
      this.#take(order.id)?.reject(asFewestError(caught));
    }
  }

  /** Counts timer ticks, not elapsed time: else a worker would seem dead after the device had slept. */
  #countSilence(): void {
    if (++this.#silentSeconds >= SILENT_SECONDS) this.close();
  }

  #open(): Promise<Link> {
    this.#link ??= this.#load()
      .then((bytes) => this.#connect(bytes))
      .catch((error: unknown) => {
        this.#link = null;
        throw error;
      });
    return this.#link;
  }

  async #connect(bytes: Bytes): Promise<Link> {
    const worker = await startWorker(this.#openThread, bytes);
    if (!worker) {
      const { Scheduler } = await import("./scheduler.js");
      const scheduler = new Scheduler(new Core(await compile(bytes)), (reply) =>
        this.#receive(reply),
      );
      return { worker, send: (order) => scheduler.obey(order) };
    }
    worker.onmessage = ({ data }: MessageEvent<Reply>) => this.#receive(data);
    worker.onmessageerror = () => this.close();
    worker.onerror = (event) => {
      event.preventDefault();
      this.close();
    };
    return { worker, send: (order) => worker.postMessage(order) };
  }

  #receive(reply: Reply): void {
    this.#silentSeconds = 0;
    if (reply.type === "failed") this.#take(reply.id)?.reject(fromFields(reply.error));
    else if (reply.type === "done") this.#take(reply.id)?.resolve(reply.report as never);
    else this.#listeners.get(reply.id)?.progress(reply.report as never);
  }

  #take(id: number): Listener | undefined {
    const listener = this.#listeners.get(id);
    this.#listeners.delete(id);
    if (this.idle) {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
      this.#silentSeconds = 0;
    }
    return listener;
  }
}

function openWebWorker(): Thread {
  // The address is kept, since a browser may fetch it at any time after the worker is made.
  workerAddress ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  return new Worker(workerAddress, { name: "fewest" });
}

/** `null` where a policy refuses workers, which some browsers throw and others report later. */
async function startWorker(open: () => Thread, bytes: Bytes): Promise<Thread | null> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const worker = open();
    const loaded = await new Promise<boolean>((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<FromWorker>) => resolve(data.type === "loaded");
      worker.onerror = (event) => {
        event.preventDefault();
        resolve(false);
      };
      timer = setTimeout(resolve, SILENT_SECONDS * 1000, false);
      worker.postMessage({ type: "load", bytes });
    });
    if (loaded) return worker;
    worker.terminate();
    return null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
