/** Attributes' text, read and checked. */

import { asFewestError, type FewestError, fewestError } from "../runtime/errors.js";
import { MODES, type Texts } from "./document.js";

/** Throws if the text is bad. Without text it gives the default. */
export type Reader<Value = unknown> = (text: string | undefined, name: string) => Value;

export type Readers = Record<string, Reader>;

export type Values<Some extends Readers> = { [Name in keyof Some]: ReturnType<Some[Name]> };

/** `allowed` lists the values without prose, so that it reads in any language. */
export function badAttribute(attribute: string, allowed: string, written: string): FewestError {
  const found = written.slice(0, 40);
  const message = `The attribute ${attribute} cannot be "${found}". It takes: ${allowed}.`;
  const details = { attribute, allowed, found };
  return fewestError("bad_attribute", message, details, { option: attribute });
}

export const anyText: Reader<string> = (text = "") => text;

/** Frameworks write a false property as the text "false". */
export const flag: Reader<boolean> = (text) => text !== undefined && text !== "false";

/** The first word is the default. */
export const choice =
  <Word extends string>(...words: [Word, ...Word[]]): Reader<Word> =>
  (text, name) => {
    const written = text?.trim().toLowerCase() || words[0];
    const word = words.find((each) => each === written);
    if (!word) throw badAttribute(name, words.join(", "), written);
    return word;
  };

/** Reads a number. `usual` is the default, and `allowed` is for the error's message. */
export const amount =
  (usual: number, allowed: string, isValid: (value: number) => boolean): Reader<number> =>
  (text, name) => {
    if (!text?.trim()) return usual;
    if (!isValid(Number(text))) throw badAttribute(name, allowed, text.trim());
    return Number(text);
  };

/** The attributes with which a page's author scripts a demonstration. A new puzzle drops them. */
export const SCRIPT = {
  moves: anyText,
  captions: anyText,
  step: amount(0, "0, 1, 2, …", (step) => Number.isInteger(step) && step >= 0),
};

/** Reads a word in lower case. The solver checks it later. */
export const word = (text = "") => text.trim().toLowerCase();

/** The attribute `max-length`, as canonical text. No limit is the empty text. */
export const lengthLimit: Reader<string> = (text, name) => {
  const isCount = (limit: number) => limit >= 0 && Math.trunc(limit) === limit;
  const limit = amount(Infinity, "0, 1, 2, …", isCount)(text, name);
  return limit === Infinity ? "" : String(limit);
};

/** The attribute that sets one of the solver's options. */
export const attributeFor = (option: string) => option.replaceAll("_", "-");

/** The heuristic and weight, where they guide a figure's search and not the solver's. See `assignGuidance`. */
export const GUIDANCE = {
  heuristic: choice("misplaced", "none", "pattern"),
  weight: amount(1, "0, 0.5, 1, 2, …", (weight) => weight >= 0 && weight < Infinity),
};

/** The figures that `explain` names. Frameworks write no value as "true" or as the attribute's name. */
export const listedFigures = (explain: string): string[] =>
  (explain.toLowerCase().match(/[^\s,]+/g) ?? []).filter(
    (name) => name !== "true" && name !== "explain",
  );

/** How either element looks and what it allows. Undo leaves these alone. */
export const SETTINGS = {
  editable: flag,
  autoplay: flag,
  "hide-answer": flag,
  speed: amount(1, "0.5, 1, 2, …", (speed) => speed > 0 && speed < Infinity),
  mode: choice(...MODES),
  controls: choice("all", "player", "locked", "none"),
  theme: choice("auto", "light", "dark"),
  highlight: anyText,
  explain: (text: string | undefined) => (flag(text, "explain") ? (text ?? "") : null),
  versus: anyText,
  lang: anyText,
  exercise: word,
  nodes: anyText,
  puzzles: anyText,
  code: anyText,
};

/** An exercise offers no way to the answer, unless its author says otherwise. */
export const withExercise = (texts: Texts): Texts => ({
  ...(texts.exercise &&
    (word(texts.exercise) === "heuristic"
      ? { controls: "none" }
      : { controls: "player", mode: "hand" })),
  ...texts,
});

/** A bad value gives its default and an error, so that the error can still be shown properly. */
export function readAttributes<Some extends Readers>(readers: Some, texts: Texts) {
  let error = null as FewestError | null;
  const pairs = Object.entries(readers).map(([name, read]) => {
    try {
      return [name, read(texts[name], name)];
    } catch (caught) {
      error ??= asFewestError(caught);
      return [name, read(undefined, name)];
    }
  });
  return { values: Object.fromEntries(pairs) as Values<Some>, error };
}
