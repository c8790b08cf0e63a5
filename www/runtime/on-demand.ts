/** Loading a part of the page, such as the scanner or the lab, when it is first needed. */

import { fewestError } from "./errors.js";

/**
 * Runs a dynamic `import()`, and turns a failed download into the error `load_failed`. Chromium
 * remembers a failed import until the page is reloaded, so the message asks for a reload.
 */
export async function loadOnDemand<Module>(importModule: () => Promise<Module>): Promise<Module> {
  try {
    return await importModule();
  } catch (caught) {
    const message = "Part of the page could not be loaded. Check the connection, then reload.";
    throw fewestError("load_failed", message, { cause: String(caught) });
  }
}
