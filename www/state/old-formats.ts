/**
 * Reads what earlier releases gave a page to store. Format 1 is a draft, which holds only an
 * unfinished entry. Format 2 is a `state` whose documents each hold their own verdict.
 */

import * as v from "valibot";
import { parseStored } from "../runtime/storage/parse-stored.js";
import { Count, type Doc, SharedFields, Texts } from "./document.js";
import { type } from "./editing.js";
import { attempt } from "./helpers.js";
import { mapHistory } from "./history.js";
import type { Fact } from "./knowledge.js";
import type { PuzzleModel, PuzzleTypes } from "./model.js";
import { type SavedState, StoredHistory, unfold } from "./saving.js";
import type { Scene } from "./scene.js";
import { VerdictFields } from "./verdict.js";

const Draft = v.object({
  version: v.literal(1),
  entry: v.fallback(v.nullable(v.string()), null),
  text: v.fallback(v.string(), ""),
});

export const isDraft = (text: string) => parseStored(Draft, text) !== null;

/** An action that opens a format 1 draft. Damaged text gives what can be saved of it. */
export function loadDraft<P extends PuzzleTypes>(scene: Scene<P>, stored: string): Doc<P> {
  const { entry = null, text = "" } = parseStored(Draft, stored) ?? {};
  const read = entry === null ? null : scene.model.oldFormats.readDraftEntry(entry);
  const emptied = { ...scene.doc, entry: null, text, textUnread: false };
  if (!read) return type({ ...scene, doc: emptied }, text);
  const { cells, editor } = read;
  return { ...emptied, origin: "entered", editing: "cells", entry: { cells, fresh: true }, editor };
}

/** The loose objects may hold more, which is for each puzzle to read. */
const Format2Document = v.object({
  ...v.omit(SharedFields, ["origin", "editing"]).entries,
  notes: Texts,
  rounds: v.array(v.unknown()),
  entry: v.nullable(v.looseObject({ cells: v.string(), fresh: v.boolean() })),
  editor: v.looseObject({ view: v.string(), cursor: Count }),
  answer: v.nullable(
    v.object({
      question: v.object({ position: v.string(), terms: Texts, given: Texts }),
      verdict: v.nullable(v.looseObject(v.omit(VerdictFields, ["plan"]).entries)),
      shown: v.array(v.string()),
      plan: v.optional(v.object({ placed: Count })),
    }),
  ),
});
type Format2Document = v.InferOutput<typeof Format2Document>;

function upgradeDocument<P extends PuzzleTypes>(
  model: PuzzleModel<P>,
  old: Format2Document,
): Doc<P> {
  const { notes, entry, answer } = old;
  const editing = entry ? "cells" : old.textUnread ? "text" : null;
  const isNumbered = notes.seed || notes.deal || notes.pysol;
  const shared = v.parse(SharedFields, {
    ...old,
    origin: editing || "entered" in notes ? "entered" : isNumbered ? "shuffled" : "example",
    answer: answer && {
      question: { ...answer.question, solveOptions: answer.question.terms },
      shown: answer.verdict && answer.shown,
    },
    editing,
  });
  return { ...shared, own: model.oldFormats.ownPartOf(old) };
}

function factsIn<P extends PuzzleTypes>(
  model: PuzzleModel<P>,
  { id, answer }: Format2Document,
): Fact<P>[] {
  if (!answer?.verdict) return [];
  const { question, shown, plan } = answer;
  const solveOptions = { ...question.terms, ...question.given };
  if (model.oldFormats.isOutdated?.(solveOptions)) return [];
  const hasPlan = plan && answer.verdict.length === null;
  const verdict = {
    ...v.parse(VerdictFields, { ...answer.verdict, plan: null }),
    plan: hasPlan ? { moves: shown, score: plan.placed } : null,
    details: model.oldFormats.detailsOf(answer.verdict, solveOptions),
  };
  return [{ position: question.position, solveOptions, verdict, documents: [id] }];
}

/** Gives `null` if the text is damaged or in another format. */
export function restoreFormat2<P extends PuzzleTypes>(
  model: PuzzleModel<P>,
  text: string,
): SavedState<P> | null {
  const saved = parseStored(v.object({ ...StoredHistory.entries, version: v.literal(2) }), text);
  if (!saved) return null;
  return attempt(() => {
    const old = unfold<Format2Document>(saved, Format2Document);
    const documents = [old.present, ...old.past, ...old.future];
    return {
      history: mapHistory(old, (doc) => upgradeDocument(model, doc)),
      facts: documents.flatMap((doc) => factsIn(model, doc)),
    };
  }).value;
}
