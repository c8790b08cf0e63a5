/** The trap cases against wrong programs, and what the checker makes of their answers. */

import assert from "node:assert/strict";
import { test } from "node:test";
import init, {
  check_cube,
  check_gap,
  generate_cube,
  generate_gap,
  judge_gap,
  solve_cube,
} from "fewest";
import { cubeProgram, gapProgram } from "../support/contest-programs.js";
import { referenceRows } from "../support/reference.js";

await init();

const SEEDS = [0, 1, 2 ** 32 - 1];
const PROBLEMS = {
  gap: { generate: generate_gap, check: check_gap, program: gapProgram },
  cube: { generate: generate_cube, check: check_cube, program: cubeProgram },
};

const casesOf = (input) =>
  input
    .replace(/^\d+\n+/, "")
    .trimEnd()
    .split("\n\n");
const fileOf = (cases) => `${cases.length}\n${cases.join("\n\n")}\n`;
const lengthsIn = (output) => output.match(/^-?\d+$/gm).map(Number);

const fold =
  (base, modulus = 2 ** 45) =>
  (digits) =>
    digits.reduce((key, digit) => (key * base + digit) % modulus, 0);
const withoutAces = (cells) => cells.filter((_, cell) => cell % 8 > 0);
const LESSON_HASH = { key: fold(2) };

/** Each has its bugs and the cause that the checker must name. Without one, the checker does not know the bug. */
const WRONG_PROGRAMS = {
  gap: [
    [{ testsOnlyAfterMove: true }, "solved_at_start"],
    [LESSON_HASH, "key_collision"],
    [{ key: (cells) => fold(2, 1_000_007)(withoutAces(cells)) }, "key_collision"],
    [{ key: (cells) => fold(2)(cells.toReversed()) }, "key_collision"],
    [{ key: fold(3) }, "key_collision"],
    [
      {
        key: (cells) =>
          fold(2, 2 ** 31)(cells.flatMap((card) => [card % 10, Math.trunc(card / 10)])),
      },
    ],
    [{ key: fold(4) }],
    [{ key: (cells) => cells.reduce((sum, card, cell) => sum + card * cell, 0) }],
    [{ key: fold(131, 10_007) }],
    [{ looksPastGaps: true }, "gap_after_gap"],
    [{ stopsAtDoubleGap: true }, "gap_after_gap"],
    [{ afterSeven: 5 }, "gap_after_seven"],
    [{ afterSeven: -5 }],
    [{ stopsAtSeven: true }, "gap_after_seven"],
    [{ stopsAtSeven: true, stopsAtDoubleGap: true }, "gap_after_gap"],
    [{ noGapInLastColumn: true }, "last_column"],
    [{ noCardInLastColumn: true }, "last_column"],
    [{ firstGapOnly: true }, "first_gap_only"],
    [{ depthFirst: true }, "not_shortest"],
    [{ keepsVisited: true }, "visited_not_cleared"],
    [{ extraMoves: 1 }, "off_by_one"],
    [{ extraMoves: 4 }, "counts_aces"],
    [{ lost: 0 }, "zero_for_unsolvable"],
    [{ acesAsDealt: true }],
    [{ queueSize: 1000 }],
    [{ isWon: (cells) => [7, 15, 23, 31].every((cell) => cells[cell] === 0) }],
    [{ ...LESSON_HASH, testsOnlyAfterMove: true }, "solved_at_start"],
  ],
  cube: [
    [{ testsOnlyAfterMove: true }, "solved_at_start"],
    [{ limit: 4 }, "depth_limit"],
    [{ limit: 6 }, "depth_limit"],
    [{ neverTwice: true }, "no_half_turns"],
    [{ neverOpposite: true }],
    [{ clockwiseOnly: true }, "clockwise_only"],
    [{ depthFirst: true }, "not_shortest"],
    [{ perTurn: 8 }],
    [{ colours: [..."rgbowy"] }, "fixed_colours"],
    [{ sign: -1 }, "reversed_direction"],
    [{ backwards: true }, "reversed_order"],
    [{ backwards: true, sign: -1 }, "prints_scramble"],
    [{ numbers: [4, 2, 1, 5, 0, 3] }, "face_numbers"],
    ...[0, 1, 2, 3, 4, 5].flatMap((face) => [
      [{ reversedFace: face }, "reversed_direction"],
      [{ faceStays: face }],
      [{ faceTurnsBack: face }],
      ...[0, 1, 2, 3].map((strip) => [{ mirroredStrip: face, strip }]),
    ]),
  ],
};

for (const [name, { generate, check, program }] of Object.entries(PROBLEMS)) {
  const files = SEEDS.map((seed) => generate({ seed, cases: 30, traps: true }).input);

  test(`${name}: a right program passes the trap cases and random ones`, () => {
    const { input } = generate({ seed: 3, cases: 60, traps: true });
    assert.equal(check(input, program(input)).mistake, null);
    assert.deepEqual(
      casesOf(input).slice(0, 7),
      casesOf(generate({ seed: 3, cases: 7, traps: true }).input),
    );
  });

  test(`${name}: the trap cases that every seed has catch each wrong program`, () => {
    // The first case is always solved, although the seed places its aces.
    const [first, ...others] = files.map(casesOf);
    const input = fileOf(
      first.filter((text, at) => at === 0 || others.every((cases) => cases[at] === text)),
    );
    assert.notEqual(files[0], files[1]);
    for (const [index, [bugs]] of WRONG_PROGRAMS[name].entries())
      assert.ok(
        check(input, program(input, bugs)).wrong_cases > 0,
        `${index}: ${JSON.stringify(bugs)}`,
      );
  });

  test(`${name}: the checker names the bugs that it knows`, () => {
    for (const [index, [bugs, cause]] of WRONG_PROGRAMS[name].entries()) {
      const input = files[index % files.length];
      if (cause)
        assert.equal(
          check(input, program(input, bugs)).likely_cause,
          cause,
          `${index}: ${JSON.stringify(bugs)}`,
        );
    }
  });

  test(`${name}: no cause is named for answers that no known bug gives`, () => {
    for (const output of ["-1\n".repeat(30), "9\n".repeat(30), "Case 1: 0", ""])
      assert.equal(check(files[0], output).likely_cause, null, output);
  });
}

test("the first ten deals catch the lesson's hash and a missed win", () => {
  const { input } = generate_gap({ seed: 1, traps: true });
  for (const bugs of [LESSON_HASH, { testsOnlyAfterMove: true }])
    assert.equal(check_gap(input, gapProgram(input, bugs)).correct, false);
});

test("every seed has each small answer, and cubes of exactly six turns", () => {
  for (let seed = 0; seed < 20; seed++) {
    const options = { seed, cases: 30, traps: true };
    assert.deepEqual(lengthsIn(generate_gap({ ...options, cases: 6 }).output), [0, 1, 2, 3, 4, 5]);
    const { input, output } = generate_cube(options);
    const lengths = lengthsIn(output);
    assert.deepEqual(new Set(lengths), new Set([-1, 0, 1, 2, 3, 4, 5]));
    assert.equal(new Set(output.match(/(?<=^1\n).*/gm)).size, 12);
    for (const net of casesOf(input).filter((_, at) => lengths[at] === -1))
      assert.equal(solve_cube(net, { metric: "quarter", time_ms: Infinity }).length, 6);
  }
});

test("the answers of the original contest program are put down to its hash", () => {
  const rows = referenceRows("gap/collisions.tsv");
  for (const { deal, with_base_2_key } of rows)
    assert.equal(
      check_gap(fileOf([deal.replaceAll(" / ", "\n")]), with_base_2_key).likely_cause,
      "key_collision",
    );
});

test("all wrong cases are counted, and the smallest is given as a file of its own", () => {
  const cases = casesOf(generate_gap({ traps: true, cases: 6 }).input).reverse();
  const result = check_gap(fileOf(cases), "9 4 9 9 1 0");
  const { mistake, ...smallest } = result.smallest_wrong_case;
  assert.deepEqual(
    [result.wrong_cases, result.mistake.details.case, mistake.details.column],
    [3, 1, 7],
  );
  assert.deepEqual(smallest, { case: 4, input: `1\n\n${cases[3]}\n`, output: "2\n" });
  assert.equal(judge_gap(smallest.input), smallest.output);
  for (const [output, wrong] of [
    ["5 4", 4],
    ["5 x 3 2 1 0", 1],
    ["5 4 3 2 1 0 0", 0],
  ])
    assert.equal(check_gap(fileOf(cases), output).wrong_cases, wrong, output);
});

test("one bad answer for a cube does not spoil the count of the others", () => {
  const { input, output } = generate_cube({ traps: true, cases: 30 });
  for (const [right, wrong] of [
    [/^5$/m, "4"],
    [/^5$/m, "-1"],
    [/^5$/m, "five"],
    [/^5\n\d/m, "5\nF"],
    [/^5\n.*\n/m, "4\n"],
  ]) {
    const { wrong_cases, smallest_wrong_case } = check_cube(input, output.replace(right, wrong));
    assert.equal(wrong_cases, 1, wrong);
    assert.equal(smallest_wrong_case.input, fileOf([casesOf(input)[lengthsIn(output).indexOf(5)]]));
  }
});
