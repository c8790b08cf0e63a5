/** `scan_cube` on photographs and on rendered cubes, and its speed on live frames. */

import { randomInt } from "node:crypto";
import init, { read_cube, scan_cube, shuffle_cube } from "fewest";
import { withBrowser } from "./browser.js";
import { chosenRows, median, printFigure, timed } from "./figures.js";
import { support } from "./support.js";

/** @typedef {import("fewest").ScanImage} Image */

const { renderCube } = await support("cube-pictures");
const { randomNumbers } = await support("random");
const { photoSets, photosOf, shuffledAndTurned, varied } = await support("photos");
const { needsReference } = await support("reference");

const SLOWDOWN = 4;

const freshSeed = () => randomInt(2 ** 20);
const freshColours = () => read_cube(shuffle_cube().position).colours;

class Tally {
  /** @type {{ name: string, status: string, isRight: boolean, ms: number }[]} */
  scans = [];

  /**
   * @param {string} name
   * @param {Image[]} images
   * @param {string} answer
   */
  scan(name, images, answer) {
    const { ms, value } = timed(() => scan_cube(images));
    this.scans.push({ name, status: value.status, isRight: value.colours === answer, ms });
  }

  toString() {
    const right = this.scans.filter(({ isRight }) => isRight);
    const others = this.scans.filter(({ isRight }) => !isRight);
    /** @type {(scans: typeof right, status: string) => number} */
    const count = (scans, status) => scans.filter((scan) => scan.status === status).length;
    const names = [...new Set(others.map(({ name }) => name))].slice(0, 12).join(", ");
    return [
      `${right.length} of ${this.scans.length} right, ${count(right, "read")} without a doubt`,
      `${count(others, "incomplete")} incomplete, ${count(others, "unsure")} wrong but unsure`,
      `${count(others, "read")} wrong with status "read"`,
      `median ${median(this.scans.map(({ ms }) => ms)).toFixed(0)} ms`,
      ...(names ? [`not right: ${names}`] : []),
    ].join("; ");
  }
}

/**
 * @param {string} heading
 * @param {(photos: Image[], random: unknown) => Image[]} change
 * @param {number} repeats
 */
function photographs(heading, change, repeats) {
  if (needsReference.skip) return printFigure(heading, `skipped: ${needsReference.skip}`);
  const [tuned, heldOut] = [new Tally(), new Tally()];
  for (const set of photoSets()) {
    const photos = photosOf(set);
    for (let repeat = 0; repeat < repeats; repeat++) {
      const images = change(photos, randomNumbers(freshSeed()));
      (set.isHeldOut ? heldOut : tuned).scan(`set ${set.set}`, images, set.colours);
    }
  }
  printFigure(heading, `used in tuning: ${tuned}`, `held out: ${heldOut}`);
}

/** @param {number} count */
function rendered(count) {
  const tally = new Tally();
  for (let made = 0; made < count; made++) {
    const [seed, colours] = [freshSeed(), freshColours()];
    tally.scan(`scene ${seed}`, renderCube(colours, seed, { width: 320, height: 240 }), colours);
  }
  printFigure('Rendered cubes, 320 × 240 (goal: under 1 in 1,000 wrong with "read")', `${tally}`);
}

/**
 * On a page's own thread, since Chromium does not slow workers down.
 * @param {number} count
 */
async function liveFrames(count) {
  await withBrowser("lib", async (browser, origin) => {
    const page = await browser.newPage();
    await page.goto(`${origin}/index.js`);
    const session = await page.context().newCDPSession(page);
    const times = [];
    for (let made = 0; made < count; made++) {
      const { data, width, height } = renderCube(freshColours(), freshSeed())[0];
      const frame = await page.evaluateHandle(
        ({ bytes, ...size }) => ({
          data: Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0)),
          ...size,
        }),
        { bytes: Buffer.from(data).toString("base64"), width, height },
      );
      await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      const ms = await frame.evaluate(async (image) => {
        const fewest = await import(location.href);
        await fewest.default();
        const start = performance.now();
        fewest.scan_cube([image]);
        return performance.now() - start;
      });
      await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      times.push(ms);
    }
    const [first, ...later] = times;
    printFigure(
      `Live frames, 640 × 480, in Chromium slowed ${SLOWDOWN} times (goal 10 a second)`,
      `${(1000 / median(later)).toFixed(1)} a second at the median of ${later.length} scenes`,
      `the first frame ${first.toFixed(0)} ms, the slowest other ${Math.max(...later).toFixed(0)} ms`,
    );
  });
}

/** @param {{ quick?: boolean, only?: string }} options */
export async function run({ quick, only }) {
  await init();
  const rows = {
    photos: () =>
      photographs("Real cubes, shuffled and turned (goal: all, 16 sure)", shuffledAndTurned, 1),
    varied: () =>
      photographs(
        "Under varied exposure, cast, blur, tilt and scale (goal 97%)",
        varied,
        quick ? 2 : 10,
      ),
    rendered: () => rendered(quick ? 100 : 3000),
    frames: () => liveFrames(quick ? 11 : 41),
  };
  for (const row of chosenRows(rows, only)) await row();
}
