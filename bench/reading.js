/** How the readers' time and memory grow with the input, and how long the cube editor takes to check a tap. */

import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import init, { deal_gap, read_cube, read_gap, shuffle_cube } from "fewest";

const GENERATED = new URL("../www/runtime/generated/", import.meta.url);
const SCALES = [1, 10, 100, 1000];
const SCRAMBLE = "D B' R2 L2 B2 F R F U' L D2 B R' U2 F' L2 D R U' B2 ";
const STICKERS = 54;

/** A fresh instance of the module, whose memory has served nothing else. */
async function freshInstance() {
  // The bindings hold one instance. A new address makes Node load another copy of them.
  const calls = await import(`${GENERATED}solvers.js?copy=${randomUUID()}`);
  const module = readFileSync(new URL("solvers_bg.wasm", GENERATED));
  return { calls, memory: calls.initSync({ module }).memory };
}

/**
 * The least time of one call, in microseconds, over several batches. A call that refuses its input is timed too.
 * @param {() => unknown} work
 * @param {number} batchMs
 */
function microseconds(work, batchMs) {
  const batch = () => {
    const start = performance.now();
    let count = 0;
    do {
      attempt(work);
      count += 1;
    } while (performance.now() - start < batchMs);
    return (1000 * (performance.now() - start)) / count;
  };
  return Math.min(...Array.from({ length: 5 }, batch));
}

/** @param {() => unknown} work */
function attempt(work) {
  try {
    work();
  } catch (error) {
    if (!(error instanceof Error && "where" in error)) throw error;
  }
}

/** @returns {[string, "read_cube" | "read_gap", (scale: number) => string][]} */
function inputs() {
  const deal = deal_gap({ number: 1, ranks: 7 }).position.replaceAll(" / ", "\n");
  const facelets = read_cube(SCRAMBLE).position;
  const link = SCRAMBLE.replaceAll(" ", "_").replaceAll("'", "-");
  return [
    ["scramble", "read_cube", (scale) => SCRAMBLE.repeat(scale)],
    ["commented groups", "read_cube", (scale) => "[F: [R, U]] (R U)2 // pair\n".repeat(2 * scale)],
    ["link", "read_cube", (scale) => `https://alg.cubing.net/?alg=${link.repeat(scale)}`],
    ["facelets, then too many", "read_cube", (scale) => facelets.repeat(scale)],
    ["Gap, then blank rows", "read_gap", (scale) => deal + "\n,,,,,,,".repeat(12 * (scale - 1))],
    ["Gap, then too many rows", "read_gap", (scale) => `${deal}\n`.repeat(scale)],
  ];
}

/** @param {number} batchMs */
async function growth(batchMs) {
  console.log(`Reading at ${SCALES.join(", ")} times the usual size (linear: at most 10× a step)`);
  for (const [name, reader, write] of inputs()) {
    const read = { read_cube, read_gap }[reader];
    const [times, memories] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
    for (const text of SCALES.map(write)) {
      times.push(microseconds(() => read(text), batchMs).toFixed(1));
      const { calls, memory } = await freshInstance();
      const before = memory.buffer.byteLength;
      attempt(() => calls[reader](text));
      memories.push(String((memory.buffer.byteLength - before) / 1024));
    }
    console.log(`  ${name}: ${times.join(", ")} µs; ${memories.join(", ")} KiB`);
  }
}

/** @param {number} cubes */
async function taps(cubes) {
  const { calls } = await freshInstance();
  /** @type {Record<string, (colours: string, count: number) => string>} */
  const entries = {
    "face by face": (colours, count) => colours.slice(0, count).padEnd(STICKERS, "?"),
    "centres first": (colours, count) =>
      colours.replace(/./g, (colour, at) => (at < count || at % 9 === 4 ? colour : "?")),
    scattered: (colours, count) =>
      colours.replace(/./g, (colour, at) => ((at * 25) % STICKERS < count ? colour : "?")),
    "top face upside down": (colours, count) =>
      ([...colours.slice(0, 9)].reverse().join("") + colours.slice(9))
        .slice(0, count)
        .padEnd(STICKERS, "?"),
  };
  console.log("The editor's check of one tap (goal: a few ms)");
  for (const [name, enter] of Object.entries(entries)) {
    const times = [];
    for (let seed = 0; seed < cubes; seed += 1) {
      const { colours } = read_cube(shuffle_cube({ seed }).position);
      for (let count = 1; count <= STICKERS; count += 1) {
        const entry = enter(colours, count);
        times.push(microseconds(() => calls.inspect_stickers(entry), 0) / 1000);
      }
    }
    const mean = times.reduce((sum, time) => sum + time) / times.length;
    console.log(`  ${name}: mean ${mean.toFixed(2)} ms, worst ${Math.max(...times).toFixed(2)} ms`);
  }
}

/** @param {{ quick?: boolean }} options */
export async function run({ quick }) {
  await init();
  await growth(quick ? 20 : 100);
  await taps(quick ? 3 : 20);
}
