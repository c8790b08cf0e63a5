/** How the lab's sandbox gets the solvers' module: it can fetch nothing, so the page sends it. */

import type { Bytes } from "./load.js";

let received: Bytes = new Uint8Array();

export function receiveWasm(bytes: Bytes): void {
  received = bytes;
}

export const loadWasm = async () => received;

export const bundledWasm = () => received;
