import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, { deal_gap, plan_gap, read_gap, scan_gap } from "fewest";
import { draw_gap } from "fewest/draw";
import { useCommand } from "../support/command.js";
import { randomNumbers } from "../support/random.js";
import { needsReference } from "../support/reference.js";
import { rasterise } from "../support/rendering.js";
import { imageOf, screenshots } from "../support/screenshots.js";
import {
  compressed,
  jpegOf,
  pngOf,
  randomLayout,
  randomStyle,
  scaled,
  tableImage,
  tablePicture,
} from "../support/table-pictures.js";

await init();

const NO_TABLE = { status: "no_table", position: null, layout: null, doubts: [], cards: [] };
const STYLE = { ...randomStyle(1), table: "#0b6623", hasSlots: false };
const LAYOUT = randomLayout(1);

const nameOf = ({ suit, rank }) =>
  "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")[rank - 1] + "SHDC"[suit - 1];
const rowsOf = (layout) => layout.split(" / ").map((row) => row.split(" "));
const textOf = (rows) => rows.map((row) => row.join(" ")).join(" / ");
const scanOf = (layout, changes) => scan_gap(tableImage(layout, { ...STYLE, ...changes }));

function assertRead({ status, layout, position, doubts }, expected, message) {
  assert.deepEqual(
    { status, layout, position, doubts },
    { status: "read", layout: expected, position: read_gap(expected).position, doubts: [] },
    message,
  );
}

test("tables in varied decks are read, with each card's cell and rectangle", () => {
  for (let seed = 1; seed <= 9; seed++) {
    const kind = ["none", "aces", "deal"][seed % 3];
    const layout = randomLayout(seed, kind);
    const image = tableImage(layout, randomStyle(seed));
    const scan = scan_gap(image);
    assertRead(scan, layout, `deck ${seed}`);
    assert.equal(scan.cards.length, kind === "none" ? 48 : 52);
    for (const { cell, card, rectangle, alternatives } of scan.cards) {
      const [row, column] = cell;
      assert.equal(rowsOf(layout)[row][kind === "aces" ? column : column - 1], nameOf(card));
      const [x, y] = image.centres[nameOf(card)];
      const offset = Math.hypot(
        rectangle.x + rectangle.width / 2 - x,
        rectangle.y + rectangle.height / 2 - y,
      );
      assert.ok(offset < 3, `${nameOf(card)} of deck ${seed} is off by ${offset} pixels`);
      assert.deepEqual(alternatives, []);
    }
  }
});

test("cards may be highlighted, touch, overlap, or lie on a white table", () => {
  for (const changes of [
    { highlighted: ["4D", "KS", "10H"] },
    { pitch: 100, rowPitch: STYLE.cardHeight },
    { pitch: 80, corners: "left" },
    { table: "#fff", paper: "#fff" },
    { width: 3840 },
  ])
    assertRead(scanOf(LAYOUT, changes), LAYOUT, JSON.stringify(changes));
});

test("a small, compressed picture is read", () => {
  assertRead(scan_gap(compressed(scaled(tableImage(LAYOUT, STYLE), 800), 60)), LAYOUT);
});

test("a whole column of gaps is placed by its slots, or by the game, or else is a doubt", () => {
  const cards = rowsOf(LAYOUT)
    .flat()
    .filter((card) => card !== ".");
  const rows = [0, 1, 2, 3].map((row) => cards.slice(12 * row, 12 * row + 12));
  const [left, right] = [rows.map((row) => [".", ...row]), rows.map((row) => [...row, "."])].map(
    textOf,
  );
  for (const layout of [left, right]) {
    assertRead(scanOf(layout, { hasSlots: true }), layout);
    const { status, layout: guess } = scanOf(layout);
    assert.deepEqual([status, guess], ["unsure", layout]);
  }
  const withAces = textOf(rows.map((row, at) => [`A${"DSCH"[at]}`, ...row, "."]));
  const won = textOf(
    [1, 2, 3, 4].map((suit) => [...rows[0].map((_, at) => nameOf({ suit, rank: at + 2 })), "."]),
  );
  for (const layout of [withAces, won]) assertRead(scanOf(layout), layout);
});

test("cards that cannot be seen are doubts, and each is offered the other", () => {
  const covered = ["7H", "QC"];
  const { status, doubts, cards } = scanOf(LAYOUT, { covered });
  const doubted = cards.filter(({ alternatives }) => alternatives.length > 0);
  assert.equal(status, "unsure");
  assert.deepEqual(doubts.toSorted(), doubted.map(({ cell }) => cell).sort());
  const pictured = doubts.map(([row, column]) => rowsOf(LAYOUT)[row][column - 1]);
  assert.deepEqual(pictured.sort(), covered);
  for (const { card, alternatives } of doubted)
    assert.deepEqual([card, alternatives[0]].map(nameOf).sort(), covered);
});

test("a table that is not a whole deck is never read without a doubt", () => {
  for (const layout of [
    LAYOUT.replace("7H", "9H"),
    LAYOUT.replace("7H", "7D"),
    LAYOUT.replace("7H", "."),
    LAYOUT.replace(".", "AS"),
    textOf(rowsOf(LAYOUT).map((row) => row.slice(1))),
    textOf(rowsOf(LAYOUT).map((row) => [...row, row[1]])),
  ])
    assert.notEqual(scanOf(layout).status, "read", layout);
});

test("other patiences and pictures without cards have no table", () => {
  const deck = rowsOf(randomLayout(2, "deal")).flat();
  const grid = (rows, columns) =>
    textOf(
      Array.from({ length: rows }, (_, row) => deck.slice(row * columns, (row + 1) * columns)),
    );
  const random = randomNumbers(1);
  const noise = Uint8Array.from({ length: 4 * 800 * 600 }, () => random(0, 256));
  for (const [name, image] of Object.entries({
    "FreeCell's fanned columns": tableImage(grid(6, 8), { ...STYLE, rowPitch: 36 }),
    "four rows of eight": tableImage(grid(4, 8), STYLE),
    "three rows": tableImage(grid(3, 13), STYLE),
    "two decks": tableImage(`${LAYOUT} / ${randomLayout(2)}`, STYLE),
    "cards face down": tableImage(LAYOUT, { ...STYLE, covered: deck }),
    noise: { data: noise, width: 800, height: 600 },
    "one pixel": { data: new Uint8Array(4), width: 1, height: 1 },
  }))
    assert.deepEqual(scan_gap(image), NO_TABLE, name);
});

test("Fewest's own pictures are read, at every size of deck and with an arrow or dimmed cards", () => {
  for (const [rules, ranks, options] of [
    ["montana", 13, { theme: "dark" }],
    ["blue-moon", 13, { highlight: "5H 2" }],
    ["gap", 13, { hasArrow: true }],
    ["gap", 7, {}],
    ["montana", 4, {}],
    ["gap", 2, {}],
  ]) {
    const { position } = deal_gap({ number: 5, ranks, rules });
    const { hasArrow, ...looks } = options;
    const moves = hasArrow ? plan_gap(position, { rules, max_nodes: 1000 }).moves : undefined;
    const scan = scan_gap(
      rasterise(draw_gap(position, { rules, moves, ...looks }), 60 * (ranks + 1)),
    );
    assert.deepEqual([scan.status, scan.position], ["read", position], `${rules}, ${ranks} ranks`);
  }
});

test("something that is not an image is refused", () => {
  assert.throws(() => scan_gap("shot.png"), { code: "not_an_image" });
  assert.throws(() => scan_gap({ data: new Uint8Array(8), width: 2, height: 2 }), {
    code: "image_length",
  });
});

test("real screenshots in the decks used for tuning are all read", needsReference, () => {
  const tuned = screenshots().filter(({ isHeldOut }) => !isHeldOut);
  assert.ok(tuned.length > 20);
  for (const shot of tuned) assertRead(scan_gap(imageOf(shot)), shot.position, shot.file);
});

test("the command plays a PNG or JPEG screenshot, and refuses one that it is unsure of", () => {
  const { folder, fewest } = useCommand();
  const layout = randomLayout(3, "deal");
  const image = tableImage(layout, STYLE);
  for (const [name, bytes] of Object.entries({
    "shot.png": pngOf(image),
    "covered.png": tablePicture(LAYOUT, { covered: ["7H", "QC"] }),
    "empty.png": tablePicture("2S"),
    "cut.png": pngOf(image).subarray(0, 500),
  }))
    writeFileSync(join(folder, name), bytes);
  const flags = ["--rules", "spaces", "--plan", "--max-nodes", "2000", "--json"];
  const answer = (input, stdin) => JSON.parse(fewest(["gap", input, ...flags], stdin).stdout);

  const { moves } = answer(layout);
  const { position } = read_gap(layout, { rules: "spaces" });
  for (const result of [answer("shot.png"), answer("-", jpegOf(image, 80))])
    assert.deepEqual([result.position, result.moves], [position, moves]);

  const { error } = answer("covered.png");
  assert.equal(error.code, "unsure_picture");
  assert.match(error.message, /7H \(row \d, place \d+\)/);
  assert.equal(read_gap(error.details.layout).rules, "montana");
  assert.equal(answer("empty.png").error.code, "no_table");
  assert.equal(answer("cut.png").error.code, "unreadable_picture");

  writeFileSync(join(folder, "midgame.png"), tablePicture(LAYOUT));
  const play = (...args) => fewest(["gap", "midgame.png", "--max-nodes", "2000", ...args]);
  assert.equal(play().stdout.split("\n").slice(0, 4).join(" / "), LAYOUT);
  assert.match(
    play("--rules", "blue-moon").stderr,
    /do not fit --rules blue-moon\. These rules fit: montana, montana-locked, spaces, addiction\./,
  );
});
