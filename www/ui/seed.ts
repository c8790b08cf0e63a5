/** Seeds and deal numbers, which are whole numbers of 32 bits. */

export const LAST_SEED = 2 ** 32 - 1;

/**
 * Parses a typed seed or deal number, also in full-width digits. Returns `null` if it is not one.
 */
export function readSeed(typed: string): number | null {
  const digits = typed.normalize("NFKC").trim();
  return /^\d+$/.test(digits) && Number(digits) <= LAST_SEED ? Number(digits) : null;
}
