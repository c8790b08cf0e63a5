/** The thread that marks hand-in files. It is ended from outside if one takes too long. */

import { parentPort, workerData } from "node:worker_threads";
import init from "fewest";
import { MissingGlobal, markerFor, OutOfMemory, QuickJsSandbox } from "#marker";

const { memory_mb, needsEngine } = workerData;
const quickJs = needsEngine ? await import("quickjs-emscripten") : null;
await init();

/**
 * A marker remembers what it has proved about its task.
 * @type {Map<string, import("#marker").Marker>}
 */
const markers = new Map();

/** @param {string} code */
function createSandbox(code) {
  if (!quickJs) throw new Error("QuickJS was not loaded.");
  return new QuickJsSandbox(code, quickJs, memory_mb);
}

/**
 * @param {import("#marker").HandIn} handIn
 * @returns {Promise<import("#marker").HomeworkMark>}
 */
async function mark({ task, ...work }) {
  const key = JSON.stringify(task);
  const marker = markers.get(key) ?? markerFor(task);
  markers.set(key, marker);
  try {
    return await marker(work, createSandbox);
  } catch (caught) {
    if (caught instanceof MissingGlobal) {
      const reason = `The code uses ${caught.name}, which only a browser has. Run it in the lab to mark it.`;
      return { result: "unknown", reason };
    }
    if (!(caught instanceof OutOfMemory)) throw caught;
    const reason = `The code needed more than ${memory_mb} MiB. To allow more, raise --memory-mb.`;
    return { result: "unknown", reason };
  }
}

parentPort?.on("message", async (handIn) => parentPort?.postMessage(await mark(handIn)));
parentPort?.postMessage("ready");
