/** The site's module comes in two parts: see scripts/second-part.js. */

import firstPart from "./generated/first-part.wasm?url";
import secondPart from "./generated/second-part.wasm?url";

async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

export const loadWasm = () => download(firstPart);

export async function withSecondPart(first: Uint8Array<ArrayBuffer>) {
  const part = await download(secondPart);
  const whole = first.slice();
  whole.set(part.subarray(4), new DataView(part.buffer).getUint32(0));
  return whole;
}
