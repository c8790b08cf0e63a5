/** min2phase.js, the two-phase solver that the cube's short solutions are compared with. */

import { createRequire } from "node:module";

/**
 * @typedef {object} Search
 * @property {(facelets: string, length: number, maxProbes?: number, minProbes?: number) => string} solution
 * @property {() => number} initPhase2Pre called for each probe, that is, each try at phase two
 * @property {number} probeMin it looks for shorter solutions until it has made this many probes
 */

/**
 * The package's own type declarations do not compile.
 * @type {{
 *   Search: { new (): Search, prototype: Search }, solve(facelets: string): string, initFull(): void
 * }}
 */
export const min2phase = createRequire(import.meta.url)("min2phase.js");

const ENDLESS_PROBES = 1e9;

/**
 * The shortest solution that one unbroken search of min2phase.js has found when the time is up. It
 * has no time limit of its own, so this patches its probes to check the clock.
 * @param {string} facelets
 * @param {number} ms
 */
export function lengthAfter(facelets, ms) {
  min2phase.initFull();
  const { prototype } = min2phase.Search;
  const probe = prototype.initPhase2Pre;
  const deadline = performance.now() + ms;
  prototype.initPhase2Pre = function () {
    if (performance.now() >= deadline) this.probeMin = 0;
    return probe.call(this);
  };
  const best = new min2phase.Search().solution(facelets, 21, ENDLESS_PROBES, ENDLESS_PROBES);
  prototype.initPhase2Pre = probe;
  return best.trim().split(/\s+/).length;
}
