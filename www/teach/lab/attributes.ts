/** Reads the lab's attributes: `puzzles`, `nodes` and `code`. */

import { badAttribute } from "../../state/attributes.js";
import { type Texts, withChanges } from "../../state/document.js";
import type { PuzzleModel, PuzzleTypes } from "../../state/model.js";
import type { PuzzleSearches } from "../puzzle-adapter.js";
import type { EvaluationRequest } from "./evaluate.js";

const MAX_PUZZLES = 20;

interface LabSetting extends Pick<PuzzleTypes, "board" | "solveOptions"> {
  model: PuzzleModel;
  setup: Texts;
}

/** Without `puzzles`, the lab runs on the board on screen, or on samples if that is already solved. */
export function readPuzzles(
  written: string,
  { model, setup, board, solveOptions }: LabSetting,
  { samplePuzzles }: PuzzleSearches,
) {
  const sources = written
    .split("|")
    .map((each) => each.trim())
    .filter(Boolean);
  if (sources.length > MAX_PUZZLES)
    throw badAttribute("puzzles", `≤ ${MAX_PUZZLES}`, String(sources.length));
  if (sources.length === 0 && !model.isGoal(board, solveOptions))
    return [{ source: "", board, solveOptions }] as EvaluationRequest["puzzles"];
  return (sources.length > 0 ? sources : samplePuzzles).map((source) => {
    const { board, solveOptions } = model.read(withChanges(setup, { [model.source]: source }));
    return { source, board, solveOptions };
  }) as EvaluationRequest["puzzles"];
}

/** Gives `null` if the exercise sets no limit. */
export function readNodes(written: string): number | null {
  if (!written.trim()) return null;
  const nodes = Number(written);
  if (!Number.isSafeInteger(nodes) || nodes < 1) throw badAttribute("nodes", "1, 2, …", written);
  return nodes;
}

/** Removes the indentation that the attribute's lines have from the HTML around them. */
export function readCode(written: string): string {
  const lines = written.trimEnd().split(/\r\n?|\n/);
  const startsOnFirstLine = lines[0]?.trim() !== "";
  const indents = lines.slice(1).flatMap((line) => (line.trim() ? [line.search(/\S/)] : []));
  const indent = indents.reduce((least, each) => Math.min(least, each), indents[0] ?? 0);
  const rest = lines.slice(1).map((line) => line.slice(indent));
  return [...(startsOnFirstLine ? lines.slice(0, 1) : []), ...rest].join("\n");
}
