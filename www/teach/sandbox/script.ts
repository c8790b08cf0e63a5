/** The two texts that make the sandbox: its frame, and its worker's script. */

import runtime from "#sandbox";

/** No address may be reached. A worker that is made from a `data:` URL inherits this. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; worker-src data:";

/**
 * The frame only starts the worker, and passes on its uncaught errors. The reader's code never runs
 * here, where it could not be ended, and could reach the network by navigating.
 *
 * WebKit starts no blob's worker in such a frame if the page is cross-origin isolated. Firefox does
 * not describe a worker's syntax error, so the frame compiles the script, under two lines of heading.
 */
export const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports: [orders, errors] }) => {
  if (source !== parent) return;
  function tell({ message, lineno: line }) {
    try { if (!line) Function(data); } catch (error) {
      if (error instanceof SyntaxError) [message, line] = [String(error), error.lineNumber - 2];
    }
    errors.postMessage({ message, line });
  }
  try {
    self.worker = new Worker("data:text/javascript," + encodeURIComponent(data.toWellFormed()));
    worker.onerror = (error) => { error.preventDefault(); tell(error); };
    worker.postMessage(null, [orders]);
  } catch { tell({}); }
};
onpagehide = () => self.worker?.terminate();
</${"script"}>`;

/** The code is part of the script, since Chromium's `eval` gives no line for a syntax error. */
const OPENING = `${runtime}\nfunction readersCode() { arguments[0](() => typeof h === "undefined" ? null : h);\n`;
const LINES_BEFORE = OPENING.split("\n").length - 1;

export const scriptFor = (code: string) => `${OPENING}${code}\n}`;

/** The first of these lines of the script that is the reader's, as the editor numbers it. */
export function readersLine(lines: number[], code: string): number | null {
  const line = lines.find((each) => each > LINES_BEFORE);
  // A bracket that is left open is noticed only after the last line.
  return line ? Math.min(line - LINES_BEFORE, code.trimEnd().split("\n").length) : null;
}
