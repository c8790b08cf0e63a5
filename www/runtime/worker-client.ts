/** Runs jobs in one worker or, where no worker can start, in short time slices on the calling thread. */

import { Core } from "./core.js";
import { asFewestError, type FewestError, fewestError, fromFields } from "./errors.js";
import { type Bytes, compile, load } from "./load.js";
import type { Reply, Request } from "./messages.js";
import { type SpawnWorker, spawnWebWorker, type WorkerHandle } from "./spawn.js";
import type { JobInput, JobKind, JobOptions, JobResult } from "./types.js";
import type { TableRequest } from "./worker-tables.js";

export interface Running<Result> {
  result: Promise<Result>;
  /** Resolves `result` with the best so far. It may be passed around without its object. */
  readonly stop: () => void;
  /** Gives the result without waiting, or `null` if that would take too long. See `finishable`. */
  readonly finishNow?: () => Result | null;
}

export interface RunningJob<Result> extends Running<Result> {
  /** Gives a cube search a solution that was found elsewhere. */
  offer(solution: string): void;
}

/** Functions cannot be sent to a worker, so `progress` is an argument and not an option. */
export type RunJob = <Kind extends JobKind>(
  kind: Kind,
  input: JobInput<Kind>,
  options?: JobOptions<Kind>,
  progress?: (report: JobResult<Kind>) => void,
) => Running<JobResult<Kind>>;

interface PendingRequest {
  progress?(report: never): void;
  resolve(report: never): void;
  reject(error: FewestError): void;
}

/** `worker` is missing when jobs run on the calling thread. */
interface Connection {
  send(request: Request): void;
  worker?: WorkerHandle;
}

/** The worker starts with the first request, and again with the first after it has died or been closed. */
export class WorkerClient {
  readonly #spawn: SpawnWorker | null;
  readonly #load: () => Promise<Bytes>;
  readonly #pending = new Map<number, PendingRequest>();
  #connection: Promise<Connection> | null = null;
  #worker: WorkerHandle | undefined;
  #lastId = 0;

  /** With `null` for `spawn`, jobs run on the calling thread. */
  constructor(spawn: SpawnWorker | null = spawnWebWorker, loadBytes = load) {
    this.#spawn = spawn;
    this.#load = loadBytes;
  }

  get isOpen(): boolean {
    return this.#connection !== null;
  }

  /** How many jobs and table requests have not ended yet. */
  get pendingCount(): number {
    return this.#pending.size;
  }

  /** Starts the worker, and says whether that was possible. */
  async hasWorker(): Promise<boolean> {
    return (await this.#open()).worker !== undefined;
  }

  run<Kind extends JobKind>(
    kind: Kind,
    input: JobInput<Kind>,
    options?: JobOptions<Kind>,
    progress?: (report: JobResult<Kind>) => void,
  ): RunningJob<JobResult<Kind>> {
    const id = ++this.#lastId;
    return {
      result: this.#request({ type: "start", id, kind, input, options }, progress),
      stop: () => this.#send({ type: "stop", id }),
      offer: (solution) => this.#send({ type: "offer", id, solution }),
    };
  }

  /** Asks the worker to load, save or release pruning tables. Rejects only if the worker dies. */
  tables(request: TableRequest): Promise<void> {
    return this.#request({ type: "tables", id: ++this.#lastId, request });
  }

  /** Ends the worker, which frees its tables, and rejects the jobs that it was running. */
  close(): void {
    this.#connection?.then(({ worker }) => worker?.terminate()).catch(() => {});
    this.#connection = null;
    const message = "The solver stopped unexpectedly, perhaps for lack of memory. Try again.";
    for (const id of [...this.#pending.keys()])
      this.#finish(id)?.reject(fewestError("worker_died", message));
  }

  #request<Result>(request: Request, progress?: (report: Result) => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#pending.set(request.id, { progress, resolve, reject });
      this.#send(request);
    });
  }

  async #send(request: Request): Promise<void> {
    if (!this.#pending.has(request.id)) return;
    try {
      const { send, worker } = await this.#open();
      send(request);
      this.#worker = worker;
      worker?.setBusy(this.#pending.size > 0);
    } catch (caught) {
      this.#finish(request.id)?.reject(asFewestError(caught));
    }
  }

  #open(): Promise<Connection> {
    this.#connection ??= this.#connect().catch((error: unknown) => {
      this.#connection = null;
      throw error;
    });
    return this.#connection;
  }

  async #connect(): Promise<Connection> {
    const bytes = await this.#load();
    const worker = this.#spawn && (await this.#startWorker(this.#spawn, bytes).catch(() => null));
    if (worker) return { worker, send: worker.post };
    const { Scheduler } = await import("./scheduler.js");
    const scheduler = new Scheduler(Core.of(await compile(bytes)), (reply) => this.#receive(reply));
    return { send: (request) => scheduler.handle(request) };
  }

  /** Rejects where a policy forbids workers, or WebAssembly inside them. */
  #startWorker(spawn: SpawnWorker, bytes: Bytes): Promise<WorkerHandle> {
    return new Promise((resolve, reject) => {
      let isLoaded = false;
      const onFailure = () => {
        if (isLoaded) return this.close();
        worker.terminate();
        reject();
      };
      const worker = spawn((message) => {
        if (message.type === "load_failed") return onFailure();
        if (message.type !== "loaded") return this.#receive(message);
        isLoaded = true;
        worker.setBusy(false);
        resolve(worker);
      }, onFailure);
      worker.setBusy(true);
      worker.post({ type: "load", bytes });
    });
  }

  #receive(reply: Reply): void {
    if (reply.type === "failed") this.#finish(reply.id)?.reject(fromFields(reply.error));
    else if (reply.type === "done") this.#finish(reply.id)?.resolve(reply.report as never);
    else this.#pending.get(reply.id)?.progress?.(reply.report as never);
  }

  #finish(id: number): PendingRequest | undefined {
    const request = this.#pending.get(id);
    this.#pending.delete(id);
    if (this.#pending.size === 0) this.#worker?.setBusy(false);
    return request;
  }
}
