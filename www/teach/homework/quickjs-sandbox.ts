/**
 * Runs a student's heuristic in QuickJS, a JavaScript engine that is compiled to WebAssembly.
 *
 * The engine is given no function of the host, so the code cannot reach files or the network. The
 * searches run outside it and get only numbers from it, so the code cannot change their results either.
 * Nothing here limits time: the caller ends the thread.
 */

import type { QuickJSContext, QuickJSHandle } from "quickjs-emscripten";
import guestSource from "#guest";
import { cubeLookup } from "../../api/heuristic-helpers.js";
import { isFewestError, toFields } from "../../runtime/errors.js";
import type { RunJob } from "../../runtime/worker-client.js";
import { type HeuristicSandbox, SandboxClosed } from "../sandbox/heuristic-sandbox.js";
import { runWithHeuristic } from "../sandbox/run-with-heuristic.js";
import { studentLine, wrapCode } from "../sandbox/student-code.js";

export type QuickJs = Pick<
  typeof import("quickjs-emscripten"),
  "newQuickJSWASMModule" | "newVariant" | "RELEASE_SYNC"
>;

/** The engine's memory starts at this size, and so cannot be limited to less. */
export const MIN_MEMORY_MB = 16;
/** The engine cannot address more. */
export const MAX_MEMORY_MB = 2048;
const PAGES_PER_MIB = 16;
/** This allows recursion as deep as a browser does. The engine's whole stack has 5 MiB. */
const STACK_BYTES = 4 * 2 ** 20;
/** The memory grows in large steps, so it can run out when it has reached only this share of its limit. */
const NEARLY_FULL = 0.8;
const FILE_NAME = "student.js";

/** The lab's worker has these globals and QuickJS does not, so using one is no fault of the code. */
const BROWSER_GLOBALS =
  /^(atob|btoa|crypto|Intl|navigator|queueMicrotask|(set|clear)(Timeout|Interval)|Text(En|De)coder|URL(SearchParams)?|WebAssembly)$/;

/** The code needed more memory than it was given. */
export class OutOfMemory {}

/** The code used a global that only a browser has. */
export class MissingGlobal {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

export class QuickJsSandbox implements HeuristicSandbox {
  readonly #code: string;
  readonly #quickJs: QuickJs;
  readonly #memory: WebAssembly.Memory;
  readonly #memoryBytes: number;
  #heuristic: (position: string) => unknown = () => undefined;

  constructor(code: string, quickJs: QuickJs, memory_mb: number) {
    this.#code = code;
    this.#quickJs = quickJs;
    this.#memoryBytes = memory_mb * 2 ** 20;
    // WebAssembly enforces this maximum. The engine's own limit misses much of what it allocates.
    this.#memory = new WebAssembly.Memory({
      initial: MIN_MEMORY_MB * PAGES_PER_MIB,
      maximum: Math.floor(memory_mb * PAGES_PER_MIB),
    });
  }

  async open(): Promise<void> {
    const { newQuickJSWASMModule, newVariant, RELEASE_SYNC } = this.#quickJs;
    const engine = await newQuickJSWASMModule(
      newVariant(RELEASE_SYNC, { wasmMemory: this.#memory }),
    );
    const context = engine.newContext();
    context.runtime.setMaxStackSize(STACK_BYTES);
    const { turns, places } = cubeLookup();
    const json = JSON.stringify({ turns: [...turns], places });
    context.setProp(context.global, "cubeLookupJson", context.newString(json));
    context.unwrapResult(context.evalCode(guestSource));

    const script = `${wrapCode(this.#code)}; findHeuristic(studentCode)`;
    const h = this.#unwrap(context, context.evalCode(script, FILE_NAME, { type: "global" }), null);
    if (context.typeof(h) !== "function") throw new SandboxClosed({ kind: "no_function" });
    this.#heuristic = (position) => {
      const result = context
        .newString(position)
        .consume((text) => context.callFunction(h, context.undefined, text));
      return this.#unwrap(context, result, position).consume((value) => {
        const type = context.typeof(value);
        // The search refuses anything but a number, and quotes it in its error.
        return type === "number" ? context.getNumber(value) : type;
      });
    };
  }

  readonly run: RunJob = (kind, input, options) => {
    const work = async () => {
      try {
        return runWithHeuristic(this.#heuristic, { kind, input, options }) as never;
      } catch (caught) {
        if (!isFewestError(caught)) throw caught;
        throw new SandboxClosed({ kind: "refused", error: toFields(caught) });
      }
    };
    return { result: work(), stop() {} };
  };

  async estimate(positions: string[]): Promise<number[]> {
    return positions.map((position) => Number(this.#heuristic(position)));
  }

  /** Each sandbox has an engine of its own, which the garbage collector frees as a whole. */
  close(): void {}

  /** Gives the value of a call into the engine, or throws what the code threw as a failure. */
  #unwrap(
    context: QuickJSContext,
    result: ReturnType<QuickJSContext["evalCode"]>,
    position: string | null,
  ): QuickJSHandle {
    if (!result.error) return result.value;
    const thrown = context.dump(result.error);
    // Without memory the engine may be unable to make an error, and then throws nothing at all.
    const isFull = this.#memory.buffer.byteLength > NEARLY_FULL * this.#memoryBytes;
    if (thrown?.message === "out of memory" || (isFull && !thrown?.message))
      throw new OutOfMemory();
    const isError = typeof thrown?.message === "string";
    const message = isError ? `${thrown.name}: ${thrown.message}` : String(JSON.stringify(thrown));
    const [, missing = ""] = /^ReferenceError: '(\w+)' is not defined$/.exec(message) ?? [];
    if (BROWSER_GLOBALS.test(missing)) throw new MissingGlobal(missing);
    // The stack trace names each line of the student's code as "student.js:LINE".
    const places = String(isError ? thrown.stack : "")
      .split(`${FILE_NAME}:`)
      .slice(1);
    const line = studentLine(
      places.map((place) => Number.parseInt(place, 10)),
      this.#code,
    );
    throw new SandboxClosed({ kind: "threw", message, line, position });
  }
}
