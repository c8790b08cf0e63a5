import assert from "node:assert/strict";
import { test } from "node:test";
import init, { read_cube, read_gap } from "fewest";
import { errorOf } from "../support/private-calls.js";
import { reference } from "../support/reference.js";

await init();

const readers = { cube: read_cube, gap: read_gap };
const forms = () => JSON.parse(reference("forms.json"));

/** The text from an error's place to the end of that line. */
const textAt = (input, { line, column }) =>
  [...input.split("\n")[line - 1]].slice(column - 1).join("");

const cardsOf = (input) => input.split("\n").map((row) => row.split(" "));

function miscounted({ code, message }, { input, error }) {
  assert.equal(code, "sticker_count");
  assert.ok(message.includes(error) && error.startsWith(String(input.length)), message);
}

const unsolvable = (expected) => (thrown, form) => {
  assert.equal(thrown.code, expected);
  assert.ok(thrown.message.includes(form.error), thrown.message);
};

/** What each kind of error must name. The values come from the form's own input. */
const checks = {
  "one sticker short": miscounted,
  "one sticker too many": miscounted,
  "flipped edge": unsolvable("flipped_edge"),
  "twisted corner": unsolvable("twisted_corner"),
  "two edges swapped": unsolvable("swapped_pieces"),
  "mirrored corner": ({ code, details, where }, { input }) => {
    assert.deepEqual([code, details.piece], ["no_such_piece", "corner"]);
    const shown = where.stickers.map((sticker) => input[sticker]);
    assert.deepEqual(details.colours, shown);
    const mirrored = [...input];
    [mirrored[where.stickers[0]], mirrored[where.stickers[1]]] = [shown[1], shown[0]];
    assert.doesNotMatch(outcome(mirrored.join("")), /piece$/);
  },
  "stray digit": ({ code, details, where }, { input }) => {
    assert.equal(code, "stray_number");
    assert.equal(where.column, input.search(/ \d/) + 2);
    assert.ok(textAt(input, where).startsWith(details.text));
  },
  "typo on the first line": ({ code, details, where }, { input }) => {
    assert.deepEqual([code, where.line], ["unknown_move", 1]);
    assert.equal(details.text, input.match(/[^URFDLB2'\s]/)[0]);
    assert.ok(textAt(input, where).startsWith(details.text));
  },
  "several scrambles": ({ code, details, where }, { input }) => {
    assert.deepEqual([code, where.line], ["several_scrambles", 2]);
    assert.equal(details.count, input.split("\n").length);
  },
  "repeats past the limit": ({ code, details, message }) => {
    assert.equal(code, "too_many_moves");
    assert.ok(message.includes(String(details.limit)));
  },
  "a card twice": ({ code, details }, { input }) => {
    const rows = cardsOf(input);
    assert.equal(code, "duplicate_card");
    assert.equal(rows[details.row - 1][details.place - 1], details.card);
    assert.equal(rows[details.other_row - 1][details.other_place - 1], details.card);
    assert.notDeepEqual(details.cells[0], details.cells[1]);
    assert.equal(details.missing.length, 1);
    assert.equal(read_gap(input.replace(details.card, details.missing[0])).format, "deal");
  },
  "a short row": ({ code, message }, { error }) => {
    assert.equal(code, "row_length");
    assert.ok(message.toLowerCase().includes(error), message);
  },
  "no such card": ({ code, details, where }, { input, error }) => {
    assert.equal(code, "unknown_card");
    assert.ok(error.startsWith(`${details.text} `));
    assert.ok(textAt(input, where).startsWith(details.text));
  },
};

function outcome(cube) {
  try {
    return read_cube(cube).position;
  } catch (error) {
    return error.code;
  }
}

test("every form gives its position, as text and as a file's bytes", () => {
  for (const { puzzle, kind, input, position } of forms().filter((form) => !form.error)) {
    const littleEndian = Buffer.from(input.replace(/^\ufeff?/, "\ufeff"), "utf16le");
    const files = [Buffer.from(input), littleEndian, Buffer.from(littleEndian).swap16()];
    for (const given of [input, ...files]) {
      assert.equal(readers[puzzle](given).position, position, kind);
    }
  }
});

test("every bad form is refused, naming what it must", () => {
  for (const form of forms().filter((form) => form.error)) {
    const thrown = errorOf(() => readers[form.puzzle](form.input));
    assert.ok(thrown instanceof Error && thrown.code !== "internal", form.kind);
    checks[form.kind]?.(thrown, form);
  }
});

test("other programs' forms give their position, or an error that names the cause", () => {
  const all = ["more-forms.json", "sheet-forms.json"].flatMap((name) =>
    JSON.parse(reference(name)),
  );
  for (const { puzzle, kind, input, position, error } of all) {
    const read = readers[puzzle];
    let found;
    try {
      found = read(input).position;
    } catch (thrown) {
      assert.ok(error && new RegExp(error, "i").test(thrown.message), `${kind}: ${thrown.message}`);
      continue;
    }
    // After a wide move, the file names the faces as they were before it.
    assert.equal(found, position && read(position).position, kind);
  }
});
