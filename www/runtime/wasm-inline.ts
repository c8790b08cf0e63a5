import base64 from "#wasm-base64";

type NodeBuffer = { from(text: string, encoding: "base64"): Uint8Array<ArrayBuffer> };

export async function loadWasm(): Promise<Uint8Array<ArrayBuffer>> {
  // Node's own decoder is many times faster than its `atob`.
  const { Buffer } = globalThis as { Buffer?: NodeBuffer };
  if (Buffer?.from) return Buffer.from(base64, "base64");
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export const withSecondPart = async (whole: Uint8Array<ArrayBuffer>) => whole;
