/** `fewest/draw` and `fewest draw`. tests/browser/pictures.test.js compares them with the elements. */

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { test } from "node:test";
import init, { solve_cube, solve_gap } from "fewest";
import { draw_cube, draw_gap } from "fewest/draw";
import { root } from "../../scripts/shell.js";

await init();

const DEAL = "31 23 12 / 32 33 41 / 21 43 13 / 42 22 11";

const captionsOf = (svg) => svg.match(/aria-label="([^"]*)"/)[1].split(", ");

function fewest(args, input) {
  const options = { cwd: root, encoding: "utf8", input };
  return spawnSync(process.execPath, ["bin/fewest.js", ...args], options);
}

test("a picture needs no init(), and refers to nothing outside itself", () => {
  const script = `import { draw_cube } from "fewest/draw"; process.stdout.write(draw_cube("R U"));`;
  const options = { cwd: root, encoding: "utf8" };
  const fresh = execFileSync(process.execPath, ["--input-type=module", "-e", script], options);
  assert.equal(fresh, draw_cube("R U"));
  const strip = { strip: true, moves: solve_gap(DEAL).moves };
  for (const svg of [
    fresh,
    draw_cube("R", { view: "top", letters: true }),
    draw_gap(DEAL, strip),
  ]) {
    assert.match(svg, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg" .*<\/svg>$/);
    assert.doesNotMatch(svg, /var\(|currentColor|<style|<script|foreignObject|href|NaN|undefined/);
  }
});

test("a step is the puzzle after that many moves, in whatever form they come", () => {
  const { moves } = solve_cube("R U F");
  assert.equal(draw_cube("R U F", { moves, step: 1 }), draw_cube("R U", { moves: "U'" }));
  assert.equal(draw_cube("R U F", { moves, step: Infinity }), draw_cube(""));
  assert.equal(draw_cube("R U F", { moves, hide_answer: true }), draw_cube("R U F"));
  assert.equal(draw_cube(Buffer.from("\ufeffR U\r\n\r\n", "utf16le")), draw_cube("R U"));
  assert.equal(draw_cube("R", { angle: [-45, -30] }), draw_cube("R", { angle: "-45 -30" }));

  const rows = DEAL.split(" / ").map((row) => row.split(" ").map(Number));
  const won = "11 12 13 0 / 21 22 23 0 / 31 32 33 0 / 41 42 43 0";
  assert.equal(draw_gap(rows, { moves: solve_gap(DEAL).moves, step: Infinity }), draw_gap(won));
  assert.doesNotMatch(draw_gap(DEAL, { rules: "montana" }), /data-card="A/);
});

test("a strip has every step with its move, in either language", () => {
  const strip = { moves: "F' U' R'", strip: true };
  const svg = draw_cube("R U F", strip);
  assert.deepEqual(captionsOf(svg), ["1. F'", "2. U'", "3. R'", "Solved!"]);
  assert.deepEqual(svg.match(/(?<=data-move=")[^"]+/g), ["F'", "U'", "R'"]);
  assert.equal(captionsOf(draw_cube("R U", { ...strip, lang: "zh-CN" })).at(-1), "结束");
});

test("a bad option is named", () => {
  for (const [options, code, option] of [
    [{ veiw: "top" }, "unknown_option", "veiw"],
    [{ numbers: true }, "unknown_option", "numbers"],
    [{ view: "flat" }, "bad_option", "view"],
    [{ theme: '"><script>' }, "bad_option", "theme"],
    [{ letters: "no" }, "bad_option", "letters"],
    [{ angle: "10 200" }, "bad_option", "angle"],
    [{ highlight: "UF nothing" }, "bad_option", "highlight"],
    [{ moves: "R", step: 2 }, "bad_option", "step"],
    [{ moves: "R", step: 0.5 }, "bad_option", "step"],
    [{ width: 0 }, "bad_option", "width"],
    [{ strip: true, step: 0 }, "bad_option", "strip"],
    [{ strip: true, moves: "(R U)251" }, "bad_option", "moves"],
  ])
    assert.throws(() => draw_cube("R", options), { code, where: { option } });
  assert.throws(() => draw_cube("R", "top"), { code: "bad_argument" });
  assert.throws(() => draw_cube(7), { code: "bad_argument" });
  assert.throws(() => draw_cube("R Q"), { where: { line: 1, column: 3 } });
  assert.throws(() => draw_gap(DEAL, { moves: "13" }), { code: "illegal_move" });
  assert.throws(() => draw_gap(DEAL, { rules: "klondike" }), { where: { option: "rules" } });
});

test("the command prints the same pictures", () => {
  const flags = [
    "--moves",
    "U' R'",
    "--step",
    "1",
    "--angle=-45 -30",
    "--letters",
    "--width",
    "99",
  ];
  const options = { moves: "U' R'", step: 1, angle: "-45 -30", letters: true, width: 99 };
  assert.equal(fewest(["draw", "cube", "R U", ...flags]).stdout, `${draw_cube("R U", options)}\n`);
  const piped = fewest(["draw", "gap", "--numbers"], `\ufeff${DEAL}\r\n`);
  assert.equal(piped.stdout, `${draw_gap(DEAL, { numbers: true })}\n`);
  const refused = fewest(["draw", "cube", "R", "--step", "two"]);
  assert.deepEqual([refused.status, refused.stdout], [2, ""]);
  assert.match(refused.stderr, /step .*"two"/);
});
