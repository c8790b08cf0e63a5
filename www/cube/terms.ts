/** What a cube's verdict holds under. Rust says which terms are valid, and which go together. */

import { core } from "../runtime/client.js";
import { asFewestError, inGoal } from "../runtime/errors.js";
import type {
  CubeAlgorithm,
  CubeMetric,
  CubeOptions,
  Method,
  Text,
  Until,
} from "../runtime/types.js";
import { anyText, badAttribute, choice, flag, readAttributes, word } from "../state/attributes.js";
import { type Changes, MOST_SOLUTIONS, pick, type Texts, withChanges } from "../state/document.js";
import { attempt } from "../state/scene.js";
import { readCube } from "./reading.js";
import { FACES, schemeOf } from "./space.js";

/** A term that asks for nothing is empty. */
export type Terms = {
  metric: CubeMetric;
  algorithm: CubeAlgorithm;
  /** A canonical position, with `?` for any colour. */
  goal: string;
  until: Until | "";
  method: Method | "";
} & Record<"anywhere" | "allow" | "solutions" | "slack" | "heuristic" | "weight", string>;

export const TERMS = {
  metric: choice("half", "quarter", "slice"),
  algorithm: choice("auto", "bfs", "bidirectional", "greedy", "astar", "ida"),
  heuristic: word,
  weight: word,
  goal: anyText,
  until: word,
  anywhere: flag,
  allow: (text = "") => text.trim(),
  solutions(text = "") {
    if (Number(text) > MOST_SOLUTIONS)
      throw badAttribute("solutions", `1, 2, …, ${MOST_SOLUTIONS}`, text);
    return text.trim();
  },
  slack: word,
  method: word,
};

/** Text that is no number is passed on as it is, for the solver to refuse. */
export function optionsOf(terms: Texts): CubeOptions {
  const optionOf = (name: string, text: string) =>
    name === "anywhere" ||
    (["solutions", "slack", "weight"].includes(name) && !Number.isNaN(Number(text))
      ? Number(text)
      : text);
  const asked = Object.entries(terms).filter(([, text]) => text);
  return Object.fromEntries(asked.map(([name, text]) => [name, optionOf(name, text)]));
}

/** Throws if the goal is bad. The solved cube is empty. */
export function readGoal(goal: Text): string {
  if (typeof goal === "string" && !goal.trim()) return "";
  const solved = readCube().position;
  const { error } = attempt(() => readCube(goal));
  if (error && typeof goal === "string" && !goal.includes("?")) throw inGoal(error);
  const { met, mask } = core().call("inspect_goal", solved, { goal });
  if (mask) return mask.replace(/\w/g, (colour) => FACES[schemeOf(mask).indexOf(colour)] ?? "");
  return met ? "" : readCube(goal).position;
}

/** Throws if a term is bad, or two cannot go together. */
export function readTerms(setup: Texts): Terms {
  const { values } = readAttributes(TERMS, setup);
  const terms = { ...values, goal: readGoal(values.goal), anywhere: values.anywhere ? "true" : "" };
  core().call("check_cube_terms", optionsOf(terms));
  return terms as Terms;
}

/** The terms that options of `solve()` override. Throws if one is bad. */
export function termsGiven(options: CubeOptions): Texts {
  const { goal, anywhere, ...others } = pick({ ...options }, Object.keys(TERMS)) as CubeOptions;
  core().call("check_cube_terms", pick({ ...options }, ["metric", "until", "method"]));
  // Which algorithm proved a verdict does not change what it says.
  const plain = Object.entries(others).filter(
    ([name]) => !["algorithm", "heuristic", "weight"].includes(name),
  );
  return {
    ...Object.fromEntries(plain.map(([name, value]) => [name, String(value)])),
    ...(goal !== undefined && { goal: readGoal(goal) }),
    ...(anywhere !== undefined && { anywhere: anywhere ? "true" : "" }),
  };
}

/** Drops the terms that cannot go with those just chosen. */
export function reconcile(setup: Texts, chosen: Changes): Texts {
  try {
    readTerms(setup);
  } catch (caught) {
    const { option, conflicts_with, needs } = asFewestError(caught).details;
    const rivals = conflicts_with || needs ? [option, conflicts_with].map(String) : [];
    const older = rivals.find((name) => name in setup && !(name in chosen));
    if (older) return reconcile(withChanges(setup, { [older]: null }), chosen);
  }
  return setup;
}

export function inspectGoal(position: string, { goal, until, anywhere }: Terms) {
  return core().call("inspect_goal", position, optionsOf(until ? { until, anywhere } : { goal }));
}
