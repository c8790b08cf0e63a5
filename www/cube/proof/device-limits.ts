/** How much of the page's device a proof may use. */

import { deviceMemoryGb, isSmallDevice, maxWorkers } from "../../runtime/device.js";
import { memoryCeilingMb } from "./out-of-memory.js";
import type { ResourceLimits } from "./resource-plan.js";

/**
 * A proof takes `fraction` of the device's memory, up to `max_mb`, since a phone limits a tab's memory
 * however much the phone has. `assumed_gb` is for browsers that do not report the memory.
 */
const SMALL_DEVICE = { assumed_gb: 4, fraction: 1 / 16, max_mb: 512 };
const LARGE_DEVICE = { assumed_gb: 8, fraction: 1 / 5, max_mb: Infinity };

/** The limits of a search that a script has started, whose options say how much memory to use. */
export const limitsWithin = (memory_mb: number | undefined): ResourceLimits => ({
  workers: maxWorkers(),
  memory_mb,
  canShareMemory: globalThis.crossOriginIsolated === true,
});

/** The limits of a proof that a person has asked for, which takes what the device can spare. */
export async function deviceLimits(): Promise<ResourceLimits> {
  const { assumed_gb, fraction, max_mb } = isSmallDevice() ? SMALL_DEVICE : LARGE_DEVICE;
  const spare_mb = (deviceMemoryGb() ?? assumed_gb) * 1024 * fraction;
  const space = await navigator.storage?.estimate?.().catch(() => undefined);
  const { quota = Infinity, usage = 0 } = space ?? {};
  return {
    ...limitsWithin(Math.min(spare_mb, max_mb, await memoryCeilingMb())),
    storage_mb: (quota - usage) / 2 ** 20,
  };
}
