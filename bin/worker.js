/** The script of the command's worker threads, which save their tables in files. */

import { parentPort } from "node:worker_threads";
import { serve } from "#runtime";
import { fileStorage } from "./cache.js";

parentPort?.on(
  "message",
  serve((message) => parentPort?.postMessage(message), fileStorage),
);
