/** The lab's sandbox can fetch nothing, so the page sends it the whole module. */

type Bytes = Uint8Array<ArrayBuffer>;

let sent: Bytes = new Uint8Array();

export function receiveWasm(bytes: Bytes): void {
  sent = bytes;
}

export const loadWasm = async () => sent;

export const withSecondPart = async (whole: Bytes) => whole;
