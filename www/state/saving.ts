/** An element's `state` in format 3: its undo history and its knowledge, as JSON text. */

import * as v from "valibot";
import { parseStored } from "../runtime/storage/parse-stored.js";
import { Count, commonLength, type Doc, SharedFields, Texts } from "./document.js";
import type { History } from "./history.js";
import type { Fact } from "./knowledge.js";
import type { PuzzleModel, PuzzleTypes } from "./model.js";
import { VerdictFields } from "./verdict.js";

export interface SavedState<P extends PuzzleTypes = PuzzleTypes> {
  history: History<Doc<P>>;
  facts: Fact<P>[];
}

/**
 * Every step of the present puzzle is saved. The steps of the puzzles before it may take this many
 * characters, and so may those after it. On the site, those puzzles have records of their own.
 */
const ROOM_FOR_OTHER_PUZZLES = 20_000;

/**
 * An earlier or later document is stored as the fields in which it differs from its neighbour.
 * With `sharedMoves`, its moves are that many of the neighbour's, followed by those in `moves`.
 */
const Difference = v.looseObject({ sharedMoves: v.optional(Count) });
type Difference = v.InferOutput<typeof Difference>;

/** Format 2 has this shape too, so its migration reads the history with the same code. */
export const StoredHistory = v.object({
  present: v.looseObject({}),
  past: v.array(Difference),
  future: v.array(Difference),
});

const documentSchema = (model: PuzzleModel) =>
  v.object({ ...SharedFields.entries, own: model.schemas.own });

function differenceOf(doc: Doc, neighbour: Doc): Difference {
  const changed = Object.entries(doc).filter(
    ([name, part]) => part !== neighbour[name as keyof Doc],
  );
  if (!doc.moves || !neighbour.moves || doc.moves === neighbour.moves)
    return Object.fromEntries(changed);
  const sharedMoves = commonLength(doc.moves, neighbour.moves);
  return { ...Object.fromEntries(changed), sharedMoves, moves: doc.moves.slice(sharedMoves) };
}

function differences(present: Doc, others: readonly Doc[]): Difference[] {
  const found = [];
  let room = ROOM_FOR_OTHER_PUZZLES;
  for (const [index, doc] of others.entries()) {
    const difference = differenceOf(doc, others[index - 1] ?? present);
    if (doc.id !== present.id) room -= JSON.stringify(difference).length;
    if (room < 0) break;
    found.push(difference);
  }
  return found;
}

export function save({ history, facts }: SavedState): string {
  const { present } = history;
  const past = differences(present, history.past);
  const future = differences(present, history.future);
  const ids = new Set([present, ...past, ...future].map(({ id }) => id));
  const knowledge = facts
    .map((fact) => ({ ...fact, documents: fact.documents.filter((id) => ids.has(id)) }))
    .filter(({ documents }) => documents.length > 0);
  return JSON.stringify({ version: 3, present, past, future, knowledge });
}

/** Rebuilds each document from its neighbour. Fields that did not change stay the very same objects. */
export function unfold<Fields extends Record<string, unknown>>(
  stored: v.InferOutput<typeof StoredHistory>,
  schema: v.ObjectSchema<v.ObjectEntries, undefined>,
): History<Fields> {
  const present = v.parse(schema, stored.present) as Fields;
  const changes = v.partial(schema);
  function rebuild(steps: Difference[]): Fields[] {
    let doc = present;
    return steps.map(({ sharedMoves, ...difference }) => {
      const next = { ...doc, ...v.parse(changes, difference) };
      const isShared = sharedMoves && Array.isArray(doc.moves) && Array.isArray(next.moves);
      const moves = isShared && [...(doc.moves as []).slice(0, sharedMoves), ...(next.moves as [])];
      doc = moves ? { ...next, moves } : next;
      return doc;
    });
  }
  return { present, past: rebuild(stored.past), future: rebuild(stored.future) };
}

/** Gives `null` if the text is damaged or in another format. */
export function restore<P extends PuzzleTypes>(
  model: PuzzleModel<P>,
  text: string | null,
): SavedState<P> | null {
  const Fact = v.object({
    position: v.string(),
    solveOptions: Texts,
    verdict: v.object({ ...VerdictFields.entries, details: model.schemas.details }),
    documents: v.array(v.string()),
  });
  const Saved = v.object({
    ...StoredHistory.entries,
    version: v.literal(3),
    knowledge: v.array(Fact),
  });
  const saved = parseStored(Saved, text);
  try {
    return saved && { history: unfold(saved, documentSchema(model)), facts: saved.knowledge };
  } catch {
    return null;
  }
}

/** Whether two documents would be stored alike, whatever the order of their fields. */
export function sameDocument(model: PuzzleModel, one: Doc, other: Doc): boolean {
  const stored = (doc: Doc) => JSON.stringify(v.parse(documentSchema(model), doc));
  return stored(one) === stored(other);
}
