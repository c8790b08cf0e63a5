/**
 * The document: all that a person has done with one puzzle, as a plain value. Undo goes back to an
 * earlier document, and saving writes the documents out. The schemas check those that are read back.
 */

import * as v from "valibot";
import { newId } from "../runtime/new-id.js";
import type { PuzzleTypes } from "./model.js";

/** Texts by name, such as an element's attributes. */
export const Texts = v.record(v.string(), v.string());
export type Texts = v.InferOutput<typeof Texts>;

/** New texts by name, in which `null` removes one. */
export type Changes = Record<string, string | null>;

export const Count = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A move and who made it: the page's author, the person by hand, or the person following the solver. */
export const PlayedMove = v.object({
  text: v.string(),
  by: v.picklist(["author", "hand", "solver"]),
});
export type PlayedMove = v.InferOutput<typeof PlayedMove>;

/** What the solver was asked. */
const Question = v.object({
  position: v.string(),
  /** The document's solve options at the time. */
  solveOptions: Texts,
  /** The options that a script's call of `solve()` put in their place. */
  given: Texts,
});
export type Question = v.InferOutput<typeof Question>;

const Answer = v.object({
  question: Question,
  /** The moves in the player, or `null` until the search has had time to find good ones. */
  shown: v.nullable(v.array(v.string())),
});
export type Answer = v.InferOutput<typeof Answer>;

/** A puzzle that is being entered and is not yet complete and legal. */
const Entry = v.object({
  /** What has been entered, in a spelling that each puzzle chooses. */
  cells: v.string(),
  /** Whether it was begun from nothing, as opposed to being a correction of the puzzle before it. */
  fresh: v.boolean(),
});
export type Entry = v.InferOutput<typeof Entry>;

export const MODES = ["solution", "hand", "edit"] as const;
export type Mode = (typeof MODES)[number];

export const Origin = v.picklist(["example", "shuffled", "entered", "link"]);
export type Origin = v.InferOutput<typeof Origin>;

/** The fields that both puzzles have. */
export const SharedFields = v.object({
  /** It changes when the person starts another puzzle. */
  id: v.string(),
  origin: Origin,
  /** The puzzle, its solve options, and an author's moves and captions, by their attributes' names. */
  setup: Texts,
  /** The setup as the page's author gave it. */
  original: Texts,
  /** The moves made so far, or `null` while they are the author's moves in `setup`. */
  moves: v.nullable(v.array(PlayedMove)),
  /** It is shown only while `moves` lead to the position that it is about. */
  answer: v.nullable(Answer),
  step: Count,
  mode: v.picklist(MODES),
  /** Without an entry, the editor shows the board. */
  entry: v.nullable(Entry),
  editor: v.object({ view: v.string(), cursor: Count }),
  /** The input that is in the middle of making this puzzle. Any other edit starts another puzzle. */
  editing: v.nullable(v.picklist(["cells", "text"])),
  /** The contents of the paste box. */
  text: v.string(),
  /** Whether the paste box is the latest input and could not be read. */
  textUnread: v.boolean(),
});

export type Doc<P extends PuzzleTypes = PuzzleTypes> = v.InferOutput<typeof SharedFields> & {
  /** The part that only this puzzle understands, such as a card game's earlier deals. */
  own: P["own"];
};

export const documentOf = <P extends PuzzleTypes>(
  setup: Texts,
  own: P["own"],
  mode: Mode = "solution",
): Doc<P> => ({
  id: newId(),
  origin: "example",
  setup,
  original: setup,
  moves: null,
  answer: null,
  step: Math.max(0, Math.trunc(Number(setup.step)) || 0),
  mode,
  entry: null,
  editor: { view: "", cursor: 0 },
  editing: null,
  text: "",
  textUnread: false,
  own,
});

/** Whether the person is in the middle of saying which puzzle they mean. */
export const isUnfinished = ({ entry, textUnread }: Doc) => entry !== null || textUnread;

export const withChanges = (texts: Texts, changes: Changes): Texts =>
  Object.fromEntries(
    Object.entries({ ...texts, ...changes }).filter(
      (pair): pair is [string, string] => pair[1] !== null,
    ),
  );

export const pick = <Value>(record: Record<string, Value>, names: readonly string[]) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => names.includes(name)));

export const sameTexts = (one: Texts, other: Texts) =>
  Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);

/** How many moves two sequences have in common at their start. */
export function commonLength(one: readonly PlayedMove[], other: readonly PlayedMove[]): number {
  const differs = one.findIndex(
    ({ text, by }, at) => text !== other[at]?.text || by !== other[at].by,
  );
  return differs < 0 ? one.length : differs;
}
