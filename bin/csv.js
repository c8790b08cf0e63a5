/** Writes CSV that is safe to open in a spreadsheet, whoever wrote the text in it. */

import { escapeControls } from "./terminal.js";

/**
 * Where a spreadsheet could find the start of a formula: at the start of a cell, and after a comma or
 * a semicolon, at which one with other settings would start a new cell. East Asian versions also take
 * the full-width signs.
 */
const FORMULA_START = /(?<=^|[,;])(?=[\s\p{Cf}"]*[=+\-@＝＋－＠])/gu;

/** @param {string | number | undefined} value */
function cell(value = "") {
  if (typeof value === "number") return String(value);
  // An apostrophe makes a spreadsheet take what follows as text.
  const text = escapeControls(value).replace(FORMULA_START, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/**
 * Gives a header and one line for each row.
 * @template {string} Column
 * @param {readonly Column[]} columns
 * @param {Partial<Record<Column, string | number>>[]} rows
 */
export function csvOf(columns, rows) {
  const lines = [columns, ...rows.map((row) => columns.map((column) => cell(row[column])))];
  const text = lines.map((cells) => `${cells.join(",")}\n`).join("");
  // Excel reads a file as UTF-8 only if it begins with a byte-order mark.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
