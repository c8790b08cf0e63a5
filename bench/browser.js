/** Opens a built folder in Chromium. */

import { join } from "node:path";
import { launchChromium } from "../scripts/chromium.js";
import { installBrowsers } from "../scripts/setup.js";
import { root } from "../scripts/shell.js";
import { listen, serveFolder } from "../scripts/static-server.js";

/**
 * Serves the folder and runs `work`, then closes the browser and the server.
 * @param {"dist" | "lib"} folder
 * @param {(browser: import("playwright-core").Browser, origin: string) => Promise<void>} work
 */
export async function withBrowser(folder, work) {
  installBrowsers();
  const browser = await launchChromium();
  const server = await listen(serveFolder(join(root, folder)));
  try {
    await work(browser, server.origin);
  } finally {
    await browser.close();
    server.close();
  }
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });
