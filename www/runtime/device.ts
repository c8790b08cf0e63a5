/** What the browser reveals about the device, which decides how many workers and how much memory to use. */

/** The shorter side of any phone's screen is below this, in CSS pixels. */
const PHONE_SCREEN_PX = 500;

export const MAX_WORKERS = 8;

/** In GiB, rounded to a power of two. Safari and Firefox do not give it. */
export const deviceMemoryGb = () => (navigator as { deviceMemory?: number }).deviceMemory;

/** Whether this is a phone, a tablet or the like, which kills a tab that takes too much memory. */
export function isSmallDevice(): boolean {
  if ((deviceMemoryGb() ?? Infinity) <= 2) return true;
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const isIPad = userAgent.includes("Macintosh") && maxTouchPoints > 1;
  if (isIPad || /Android|Mobile/.test(userAgent)) return true;
  // A phone that asks for the desktop site hides its name. Some laptops have a coarse pointer too.
  const shorterSide = Math.min(screen.width, screen.height);
  return matchMedia("(pointer: coarse)").matches && shorterSide < PHONE_SCREEN_PX;
}

/** One worker per core, up to 8, or 2 on a small device. Of three or more cores, one is left for the page. */
export function maxWorkers(): number {
  const cores = navigator.hardwareConcurrency || 1;
  return Math.min(cores > 2 ? cores - 1 : cores, isSmallDevice() ? 2 : MAX_WORKERS);
}
