/** What the attributes set a lab: its puzzles, its limit on nodes, and the code to start from. */

import { badAttribute } from "../../state/attributes.js";
import { withChanges } from "../../state/document.js";
import type { Kind } from "../../state/game.js";
import type { Scene } from "../../state/scene.js";
import type { Textbook } from "../puzzle-adapter.js";
import type { Request } from "./evaluate.js";

const MOST_PUZZLES = 20;

/** The attribute `puzzles`; else the board on screen; and if that needs no search, some samples. */
export function subjectsOf(scene: Scene, board: Kind["board"], { samples }: Textbook) {
  const { game, doc, settings, terms } = scene;
  const written = settings.puzzles.split("|").map((each) => each.trim());
  const sources = written.filter(Boolean);
  if (sources.length > MOST_PUZZLES)
    throw badAttribute("puzzles", `≤ ${MOST_PUZZLES}`, String(sources.length));
  if (sources.length === 0 && !game.isGoal(board, terms))
    return [{ source: "", board, terms }] as Request["subjects"];
  return (sources.length > 0 ? sources : samples).map((source) => {
    const { board, terms } = game.read(withChanges(doc.setup, { [game.source]: source }));
    return { source, board, terms };
  }) as Request["subjects"];
}

export function readNodes(written: string): number | null {
  if (!written.trim()) return null;
  const nodes = Number(written);
  if (!Number.isSafeInteger(nodes) || nodes < 1) throw badAttribute("nodes", "1, 2, …", written);
  return nodes;
}

/** Takes away the indentation that code has from the markup around it. */
export function readCode(written: string): string {
  const lines = written.trimEnd().split(/\r\n?|\n/);
  const isOnTagsLine = lines[0]?.trim() !== "";
  const indents = lines.slice(1).flatMap((line) => (line.trim() ? [line.search(/\S/)] : []));
  const indent = indents.reduce((least, each) => Math.min(least, each), indents[0] ?? 0);
  const rest = lines.slice(1).map((line) => line.slice(indent));
  return [...(isOnTagsLine ? lines.slice(0, 1) : []), ...rest].join("\n");
}
