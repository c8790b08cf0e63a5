/** Starts a worker in Node. Only the package's entries for Node import this file. */

/// <reference types="node" />

import { Worker } from "node:worker_threads";
import workerSource from "#worker";
import type { SpawnWorker } from "./spawn.js";

/** The browser's worker script, with the two globals that it uses. It needs no file to be shipped. */
function builtInScript(): URL {
  const source = `import { parentPort } from "node:worker_threads";
    const postMessage = (message) => parentPort.postMessage(message);
    const addEventListener = (type, listener) => parentPort.addEventListener(type, listener);
    ${workerSource}`;
  return new URL(`data:text/javascript,${encodeURIComponent(source)}`);
}

export function nodeWorkerSpawner(script = builtInScript()): SpawnWorker {
  return (onMessage, onFailure) => {
    const worker = new Worker(script, {
      // A worker would inherit the program's flags, and some, such as --input-type, stop it from starting.
      execArgv: [],
      // Its objects are few and short-lived, so more room for them would only hold garbage.
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    worker.on("message", onMessage).on("error", onFailure).on("exit", onFailure);
    return {
      post: (message) => worker.postMessage(message),
      // Only a busy worker keeps the process alive.
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      terminate() {
        // The end of a worker that was told to end is no failure, whatever it reports.
        worker.off("exit", onFailure).off("error", onFailure);
        worker.on("error", () => {}).terminate();
      },
    };
  };
}
