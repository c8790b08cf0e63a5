/** One instance of the WebAssembly module, replaced whenever it crashes. */

import { createBindings } from "#bindings";
import { DeepStore } from "./deep-store.js";
import { asFewestError, isFewestError } from "./errors.js";
import type { Calls, Exports, JobInput, JobKind, JobOptions, JobResult } from "./types.js";

export type Flow = "working" | "improved" | "ended";

const FLOWS = ["working", "improved", "ended"] as const;

export interface Job<Result> {
  /** Works until the job ends, a bound improves or this many milliseconds have passed. */
  advance(milliseconds: number): Flow;
  stop(): void;
  report(): Result;
  /** Passes the job something found elsewhere, such as another worker's solution. */
  hear(news: unknown): void;
  free(): void;
}

export class Core {
  readonly deepStore = new DeepStore();
  readonly #module: WebAssembly.Module;
  #exports: Exports | null;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.#exports = this.#instantiate();
  }

  call<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): ReturnType<Calls[Name]> {
    return this.#guard((exports) => Reflect.apply(exports[name], undefined, args));
  }

  start<Kind extends JobKind>(
    kind: Kind,
    input: JobInput<Kind>,
    options?: JobOptions<Kind>,
  ): Job<JobResult<Kind>> {
    const handle = this.#guard((exports) => exports.start_job(kind, input, options));
    const owner = this.#exports;
    const use = <T>(work: () => T): T => {
      if (this.#exports !== owner) throw asFewestError("another job crashed");
      return this.#guard(work);
    };
    return {
      advance: (milliseconds) => FLOWS[use(() => handle.advance(milliseconds))],
      stop: () => use(() => handle.stop()),
      report: () => use(() => handle.report()),
      hear: (news) => use(() => handle.hear(news)),
      free: () => {
        if (this.#exports === owner) use(() => handle.free());
      },
    };
  }

  #instantiate(): Exports {
    this.deepStore.close();
    const bindings = createBindings(this.deepStore);
    bindings.initSync({ module: this.#module });
    return bindings;
  }

  #guard<T>(work: (exports: Exports) => T): T {
    try {
      this.#exports ??= this.#instantiate();
      return work(this.#exports);
    } catch (caught) {
      // Any other throw is a crash: Rust's destructors did not run, so the instance is unusable.
      if (!isFewestError(caught)) this.#exports = null;
      throw asFewestError(caught);
    }
  }
}
