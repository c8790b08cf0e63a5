/** The script of the command's worker threads, which save their tables in files. */

import { parentPort } from "node:worker_threads";
import { serve } from "#worker-runtime";
import { fileStorage } from "./table-files.js";

parentPort?.on(
  "message",
  serve((message) => parentPort?.postMessage(message), fileStorage),
);
