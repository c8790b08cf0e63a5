/** A worker's side of the talk. It gets bytes, because a sandboxed frame cannot send a compiled module. */

import type { Chunks } from "./chunks.js";
import { Core } from "./core.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { Scheduler } from "./scheduler.js";

/** Gives the function that takes each message. */
export function serve(answer: (message: FromWorker) => void, chunks?: Chunks) {
  let scheduler: Scheduler | undefined;
  return async (message: ToWorker): Promise<void> => {
    if (message.type !== "load") return scheduler?.obey(message);
    try {
      scheduler = new Scheduler(new Core(await WebAssembly.compile(message.bytes)), answer, chunks);
      answer({ type: "loaded" });
    } catch {
      answer({ type: "refused" });
    }
  };
}
