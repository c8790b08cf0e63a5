import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init, {
  check_cube,
  check_gap,
  generate_cube,
  generate_gap,
  judge_cube,
  judge_gap,
} from "fewest";
import { needsReference, reference, referencePath, referenceRows } from "../support/reference.js";

await init();

const WON =
  "12 13 14 15 16 17 21\n22 23 24 25 26 27 31\n32 33 34 35 36 37 41\n42 43 44 45 46 47 11\n";

test("the reference file is reproduced byte for byte", () => {
  assert.equal(
    judge_cube(readFileSync(referencePath("cube/judge.in"))),
    reference("cube/judge.out"),
  );
});

test("the problems' samples are reproduced byte for byte", needsReference, () => {
  assert.equal(judge_gap(reference("gap/judge.in")), reference("gap/judge.out"));
  assert.equal(judge_cube(reference("cube/judge-sample.in")), reference("cube/judge-sample.out"));
});

test("2,000 deals and those that fool a folded key get their answers", () => {
  const rows = [...referenceRows("gap/ranks-7.tsv"), ...referenceRows("gap/collisions.tsv")];
  const input = [rows.length, ...rows.map((row) => row.deal.replaceAll(" / ", "\n"))].join("\n\n");
  assert.equal(judge_gap(input), rows.map((row) => `${row.shortest}\n`).join(""));
});

test("a file saved as UTF-16 is read", () => {
  const { input, output } = generate_cube({ seed: 4 });
  assert.equal(
    judge_cube(Buffer.from(`\ufeff${input.replaceAll("\n", "\r\n")}`, "utf16le")),
    output,
  );
});

test("an error has its case, its line and the answers before it", () => {
  assert.throws(
    () => judge_gap(`2\n${WON}\n${WON.replace("35", "3x")}`),
    (error) => {
      assert.deepEqual([error.code, error.details.case, error.output], ["unknown_card", 2, "0\n"]);
      assert.deepEqual(error.where, { line: 9, column: 10 });
      assert.match(error.message, /^Case 2, line 9, column 10: "3x"/);
      return true;
    },
  );
  assert.throws(() => judge_gap(`3\n${WON}`), { code: "case_count", output: "0\n" });
  assert.throws(() => judge_cube(7), { code: "bad_argument", output: "" });
  assert.throws(() => judge_cube(" ".repeat(2 ** 25 + 1)), { code: "input_too_long", output: "" });
  assert.equal(judge_gap(`1\n${WON}`), "0\n");
});

test("an output is checked", () => {
  const input = `2\n${WON}${WON}`;
  assert.deepEqual(check_gap(input, "0 0"), {
    correct: true,
    cases: 2,
    mistake: null,
    wrong_cases: 0,
    smallest_wrong_case: null,
    likely_cause: null,
  });
  const { correct, mistake } = check_gap(input, "0\n3\n");
  assert.deepEqual([correct, mistake.code], [false, "answer_too_long"]);
  assert.deepEqual(mistake.details, { found: 3, expected: 0, line: 2, column: 1, case: 2 });
  assert.throws(() => check_gap(input), { code: "bad_argument" });
  assert.throws(() => check_cube("2", ""), { code: "case_count" });
});

test("a seed always gives the same files", () => {
  const digest = ({ input }) => createHash("sha256").update(input).digest("hex").slice(0, 12);
  const [gap, cube] = [generate_gap, generate_cube].map((generate) =>
    generate({ seed: 1, cases: 50 }),
  );
  assert.deepEqual([digest(gap), digest(cube)], ["4c6a769c042c", "747d13a80e37"]);
  assert.equal(judge_gap(gap.input), gap.output);
  assert.equal(check_cube(cube.input, cube.output).correct, true);
  assert.notEqual(generate_gap({ seed: 2 }).input, generate_gap().input);
  for (const option of ["seed", "cases", "traps", "size"]) {
    assert.throws(() => generate_gap({ [option]: -1 }), { where: { option } });
  }
});
