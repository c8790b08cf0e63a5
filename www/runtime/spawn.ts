/** Starts a worker in a browser. `spawn-node.ts` does the same in Node. */

import workerSource from "#worker";
import type { FromWorker, ToWorker } from "./messages.js";

export interface WorkerHandle {
  post(message: ToWorker): void;
  /** Says whether replies are expected from the worker. */
  setBusy(isBusy: boolean): void;
  terminate(): void;
}

/** May throw, or call `onFailure` later, where workers are not allowed. */
export type SpawnWorker = (
  onMessage: (message: FromWorker) => void,
  onFailure: () => void,
) => WorkerHandle;

/**
 * A browser fires no event when it kills a worker. A busy worker reports several times a second,
 * so one that is silent for this long is taken to be dead.
 */
const MAX_SILENT_SECONDS = 8;

/** Never revoked, since a browser may fetch it at any time after the worker is created. */
let scriptUrl: string | undefined;

export const spawnWebWorker: SpawnWorker = (onMessage, onFailure) => {
  scriptUrl ??= URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  const worker = new Worker(scriptUrl, { name: "fewest" });
  let silentSeconds = 0;
  let watchdog: ReturnType<typeof setInterval> | undefined;

  worker.onmessage = ({ data }) => {
    silentSeconds = 0;
    onMessage(data);
  };
  worker.onmessageerror = onFailure;
  worker.onerror = (event) => {
    event.preventDefault();
    onFailure();
  };

  function setBusy(isBusy: boolean): void {
    if (isBusy) {
      // Counting ticks, not elapsed time, keeps a worker from seeming dead after the device has slept.
      watchdog ??= setInterval(() => ++silentSeconds >= MAX_SILENT_SECONDS && onFailure(), 1000);
    } else {
      clearInterval(watchdog);
      watchdog = undefined;
      silentSeconds = 0;
    }
  }

  return {
    post: (message) => worker.postMessage(message),
    setBusy,
    terminate() {
      setBusy(false);
      worker.terminate();
    },
  };
};
