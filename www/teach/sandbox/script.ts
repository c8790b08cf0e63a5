/** Builds the HTML of the sandbox's frame and the script of its worker. */

import workerSource from "#sandbox";
import { wrapCode } from "./student-code.js";

/** Forbids every network request. A worker that is made from a `data:` URL inherits this policy. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:";

/**
 * The frame only starts the worker and forwards its uncaught errors. The student's code never runs in
 * the frame, where it could not be ended, and could reach the network by navigating.
 *
 * The worker comes from a `data:` URL, because WebKit refuses a `blob:` URL here if the page is
 * cross-origin isolated. Firefox gives no details of a worker's syntax error, so the frame gets them by
 * compiling the script with `Function`, which adds two lines at the top.
 */
export const FRAME_HTML = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports: [requests, errors] }) => {
  if (source !== parent) return;
  function forward({ message, lineno: line }) {
    try { if (!line) Function(data); } catch (error) {
      if (error instanceof SyntaxError) [message, line] = [String(error), error.lineNumber - 2];
    }
    errors.postMessage({ message, line });
  }
  try {
    self.worker = new Worker("data:text/javascript," + encodeURIComponent(data.toWellFormed()));
    worker.onerror = (error) => { error.preventDefault(); forward(error); };
    worker.postMessage(null, [requests]);
  } catch { forward({}); }
};
onpagehide = () => self.worker?.terminate();
</${"script"}>`;

/** The student's code is part of the script, since Chromium's `eval` gives no line for a syntax error. */
export const scriptFor = (code: string) => `${workerSource}\n${wrapCode(code)}`;

/** How many lines of that script come before the wrapped code. */
export const WORKER_LINES = workerSource.split("\n").length;
