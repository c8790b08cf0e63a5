/**
 * Contest programs as students write them. Each takes its bugs as options, and is right without any.
 * As a script, it is `node contest-programs.js gap|cube [BUGS_AS_JSON] < input`.
 */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const WON = [1, 2, 3, 4].flatMap((suit) =>
  [1, 2, 3, 4, 5, 6, 7, 0].map((rank) => rank && 10 * suit + rank),
);

function* gapMoves(cells, bugs) {
  for (let gap = 0; gap < 32; gap++) {
    if (cells[gap] || gap % 8 === 0 || (bugs.noGapInLastColumn && gap % 8 === 7)) continue;
    const left = bugs.looksPastGaps ? cells.slice(0, gap).findLast(Boolean) : cells[gap - 1];
    if ((bugs.stopsAtDoubleGap && !left) || (bugs.stopsAtSeven && left % 10 === 7)) return;
    const wanted = left % 10 === 7 && bugs.afterSeven ? left + bugs.afterSeven : left + 1;
    const from = cells.indexOf(wanted);
    if (from < 0 || (bugs.noCardInLastColumn && from % 8 === 7)) continue;
    yield cells.with(gap, wanted).with(from, 0);
    if (bugs.firstGapOnly) return;
  }
}

function solveDeal(start, visited, bugs) {
  const { key = (cells) => String.fromCharCode(...cells) } = bugs;
  const { isWon = (cells) => cells.every((card, cell) => card === WON[cell]) } = bugs;
  if (!bugs.testsOnlyAfterMove && isWon(start)) return 0;
  if (bugs.depthFirst) return firstWin(start, 0);
  const queue = [[start, 0]];
  visited.add(key(start));
  for (const [cells, length] of queue) {
    for (const next of gapMoves(cells, bugs)) {
      if (visited.has(key(next))) continue;
      visited.add(key(next));
      if (isWon(next)) return length + 1;
      if (queue.length < (bugs.queueSize ?? Infinity)) queue.push([next, length + 1]);
    }
  }
  return -1;

  function firstWin(cells, length) {
    if (isWon(cells)) return length;
    if (visited.has(key(cells))) return -1;
    visited.add(key(cells));
    for (const next of gapMoves(cells, bugs)) {
      const found = firstWin(next, length + 1);
      if (found >= 0) return found;
    }
    return -1;
  }
}

export function gapProgram(input, bugs = {}) {
  const [count, ...numbers] = input.trim().split(/\s+/).map(Number);
  const visited = new Set();
  let output = "";
  for (let index = 0; index < count; index++) {
    const deal = numbers.splice(0, 28);
    const aces = bugs.acesAsDealt ? deal.filter((card) => card % 10 === 1) : [11, 21, 31, 41];
    const start = aces.flatMap((ace, row) => [
      ace,
      ...deal.slice(7 * row, 7 * row + 7).map((card) => (card % 10 === 1 ? 0 : card)),
    ]);
    if (!bugs.keepsVisited) visited.clear();
    const length = solveDeal(start, visited, bugs);
    output += `${length < 0 ? (bugs.lost ?? -1) : length + (bugs.extraMoves ?? 0)}\n`;
  }
  return output;
}

// The stickers are numbered as they are read: 0 to 8 are U, three rows of L F R B follow, and then D.
const side = (face) =>
  [0, 1, 2].flatMap((row) => [0, 1, 2].map((at) => 9 + 12 * row + 3 * face + at));
const cap = (first) => Array.from({ length: 9 }, (_, at) => first + at);
const FACES = [side(0), side(1), side(2), side(3), cap(0), cap(45)];
/** For each face, the four strips of stickers around it, in clockwise order. */
const RINGS = [
  [
    [0, 3, 6],
    [12, 24, 36],
    [45, 48, 51],
    [44, 32, 20],
  ],
  [
    [6, 7, 8],
    [15, 27, 39],
    [47, 46, 45],
    [35, 23, 11],
  ],
  [
    [8, 5, 2],
    [18, 30, 42],
    [53, 50, 47],
    [38, 26, 14],
  ],
  [
    [2, 1, 0],
    [9, 21, 33],
    [51, 52, 53],
    [41, 29, 17],
  ],
  [
    [20, 19, 18],
    [17, 16, 15],
    [14, 13, 12],
    [11, 10, 9],
  ],
  [
    [36, 37, 38],
    [39, 40, 41],
    [42, 43, 44],
    [33, 34, 35],
  ],
];

/** For each sticker's place, the place from which a turn brings a sticker there. */
function sourcesOf(face, direction, bugs) {
  const has = (bug) => bugs[bug] === face;
  const ring = RINGS[face].map((strip, index) =>
    has("mirroredStrip") && index === bugs.strip ? strip.toReversed() : strip,
  );
  const own = [
    [0, 1],
    [2, 5],
    [8, 7],
    [6, 3],
  ].map((pair) => pair.map((at) => FACES[face][at]));
  if (has("faceTurnsBack")) own.reverse();
  const step = (direction === 1) === has("reversedFace") ? 1 : 3;
  const sources = Array.from({ length: 54 }, (_, at) => at);
  for (const strips of has("faceStays") ? [ring] : [ring, own])
    for (const [index, strip] of strips.entries())
      for (const [at, place] of strip.entries()) sources[place] = strips[(index + step) % 4][at];
  return sources;
}

const OPPOSITE = [2, 3, 0, 1, 5, 4];

function solveNet(start, turns, bugs) {
  const { limit = 5, perTurn = 12, colours = FACES.map((face) => start[face[4]]) } = bugs;
  const wanted = [];
  for (const [face, places] of FACES.entries())
    for (const place of places) wanted[place] = colours[face];

  function search(stickers, path, bound) {
    let misplaced = 0;
    for (let at = 0; at < 54; at++) if (stickers[at] !== wanted[at]) misplaced++;
    if (misplaced === 0 && (path.length > 0 || !bugs.testsOnlyAfterMove)) return path;
    if (path.length + Math.max(1, Math.ceil(misplaced / perTurn)) > bound) return null;
    const last = path.at(-1);
    for (const turn of turns) {
      if (turn.face === last?.face && (bugs.neverTwice || turn.direction !== last.direction))
        continue;
      if (bugs.neverOpposite && OPPOSITE[turn.face] === last?.face) continue;
      const found = search(
        turn.sources.map((source) => stickers[source]),
        [...path, turn],
        bound,
      );
      if (found) return found;
    }
    return null;
  }

  for (let bound = bugs.depthFirst ? limit : 0; bound <= limit; bound++) {
    const found = search(start, [], bound);
    if (found) return found;
  }
  return null;
}

export function cubeProgram(input, bugs = {}) {
  const { numbers = [0, 1, 2, 3, 4, 5], sign = 1 } = bugs;
  const turns = [0, 1, 2, 3, 4, 5].flatMap((face) =>
    (bugs.clockwiseOnly ? [1] : [1, -1]).map((direction) => ({
      face,
      direction,
      sources: sourcesOf(face, direction, bugs),
    })),
  );
  const [count, ...letters] = input.trim().split(/\s+/);
  let output = "";
  for (let index = 0; index < count; index++) {
    const path = solveNet(letters.splice(0, 54), turns, bugs);
    output += `${path?.length ?? -1}\n`;
    for (const { face, direction } of (bugs.backwards ? path?.toReversed() : path) ?? [])
      output += `${numbers[face]} ${sign * direction}\n`;
  }
  return output;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [problem, bugs = "{}"] = process.argv.slice(2);
  const program = problem === "gap" ? gapProgram : cubeProgram;
  process.stdout.write(program(readFileSync(0, "utf8"), JSON.parse(bugs)));
}
