/** The worker's side of the messages in `messages.ts`. */

import { Core } from "./core.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { Scheduler } from "./scheduler.js";
import type { TableStorage } from "./table-storage.js";

/** Returns the function that handles each incoming message. */
export function serve(post: (message: FromWorker) => void, storage?: TableStorage) {
  let scheduler: Scheduler | undefined;
  return async (message: ToWorker): Promise<void> => {
    if (message.type !== "load") return scheduler?.handle(message);
    try {
      scheduler = new Scheduler(Core.of(await WebAssembly.compile(message.bytes)), post, storage);
      post({ type: "loaded" });
    } catch {
      post({ type: "load_failed" });
    }
  };
}
