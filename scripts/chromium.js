/** Starts Chromium for the tests and the benchmarks. */

import { chromium } from "playwright-core";
import { findChromium } from "./setup.js";

/** How Playwright says that a browser is not installed, as opposed to one that fails to start. */
const NOT_INSTALLED = /is not found|is not supported on|Executable doesn't exist/;

/**
 * A headless Chromium for the tests and the benchmarks: the one in `CHROMIUM` or on `PATH`, else
 * the installed Chrome or Edge, else Playwright's own. Throws `no_browser` if there is none.
 */
export async function launchChromium(/** @type {string[]} */ flags = []) {
  const args = ["--disable-gpu", "--disable-quic", ...flags];
  const executablePath = findChromium();
  if (executablePath) return chromium.launch({ executablePath, args });
  for (const channel of ["chrome", "msedge", undefined]) {
    try {
      return await chromium.launch({ channel, args });
    } catch (error) {
      if (!NOT_INSTALLED.test(String(error))) throw error;
    }
  }
  const message = "Install Chrome, Edge or Chromium, or set CHROMIUM to its path.";
  throw Object.assign(new Error(message), { code: "no_browser" });
}
