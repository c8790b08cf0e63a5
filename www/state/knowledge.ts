/**
 * The verdicts on all the questions that have been asked. A question is a position with the options
 * that decide what counts as a solution and how long it is. Knowledge is kept apart from the undo
 * history and only ever improves, so neither Undo nor another search can take a proof away.
 */

import type { Texts } from "./document.js";
import { type Game, type Kind, type Line, lengthOfMoves, subjectOf } from "./game.js";
import { attempt } from "./helpers.js";
import { mergeVerdicts, NOTHING_KNOWN, type Verdict } from "./verdict.js";

/** One question and its verdict. */
export interface Fact<K extends Kind = Kind> {
  position: string;
  terms: Texts;
  verdict: Verdict<K>;
  /** The ids of the documents that have used it. It is saved with each of them. */
  documents: string[];
}

export type Knowledge<K extends Kind = Kind> = ReadonlyMap<string, Fact<K>>;

/** What the functions below need of a scene. */
interface Context<K extends Kind> {
  game: Game<K>;
  knowledge: Knowledge<K>;
}

/** The boards that lead to a position, ending with the position itself. */
type Path<K extends Kind> = readonly K["board"][];

const optionsKey = (game: Game, terms: Texts) =>
  JSON.stringify(game.questionTerms.map((name) => terms[name] ?? ""));

const questionKey = (game: Game, position: string, terms: Texts) =>
  `${position} ${optionsKey(game, terms)}`;

export const verdictOn = <K extends Kind>(
  { game, knowledge }: Context<K>,
  position: string,
  terms: Texts,
) => knowledge.get(questionKey(game, position, terms))?.verdict ?? null;

export function withFacts<K extends Kind>(
  { game, knowledge }: Context<K>,
  facts: Iterable<Fact<K>>,
): Knowledge<K> {
  const merged = new Map(knowledge);
  for (const fact of facts) {
    const key = questionKey(game, fact.position, fact.terms);
    const older = merged.get(key);
    merged.set(key, {
      ...fact,
      verdict: mergeVerdicts(game, older?.verdict, fact.verdict),
      documents: [...new Set([...(older?.documents ?? []), ...fact.documents])],
    });
  }
  return merged;
}

/** Hints look through the known solutions at every redraw, so each is replayed only once. */
const replays = new WeakMap<readonly string[], Line | null>();

/** The moves that are left once these have led from `start` to `board`, or `null` if they never do. */
function remainder<K extends Kind>(
  game: Game<K>,
  start: K["board"],
  moves: string[],
  board: K["board"],
  terms: K["terms"],
) {
  const line = replays.get(moves) ?? attempt(() => game.replay(start, moves.join(" "))).value;
  replays.set(moves, line);
  const subject = subjectOf(game, board, terms);
  const step = line?.boards.findLastIndex((each) => subjectOf(game, each, terms) === subject) ?? -1;
  if (!line || step < 0) return null;
  return { moves: moves.slice(step), length: lengthOfMoves(game, line.moves.slice(step), terms) };
}

/** The facts about the boards of a path, each with the board that it is about. */
function factsAlong<K extends Kind>(
  { game, knowledge }: Context<K>,
  path: Path<K>,
  terms: K["terms"],
) {
  const boards = new Map(path.map((board) => [subjectOf(game, board, terms), board]));
  return [...knowledge.values()].flatMap((fact) => {
    const start = boards.get(fact.position);
    return start ? [{ fact, start }] : [];
  });
}

/**
 * What a verdict says of a board that its own moves pass through. Each move lowers the bound by no
 * more than its length, so the rest of a shortest solution is itself shortest.
 */
function verdictFurtherOn<K extends Kind>(
  game: Game<K>,
  start: K["board"],
  { status, moves, length, optimal, lower_bound, stopped_by, plan }: Verdict<K>,
  board: K["board"],
  terms: K["terms"],
): Verdict<K> | null {
  const rest = remainder(game, start, plan?.moves ?? moves, board, terms);
  if (!rest) return null;
  const inherited = { ...NOTHING_KNOWN, stopped_by };
  if (length !== null) {
    const bound = Math.max(0, (lower_bound ?? 0) - (length - rest.length));
    return { ...inherited, ...rest, status, optimal, lower_bound: bound };
  }
  const lost = status === "unsolvable" && { status, lower_bound: null };
  return plan && { ...inherited, ...lost, plan: { ...plan, moves: rest.moves } };
}

/** All that is known of the last board of a path, including what follows from the boards before it. */
export function recall<K extends Kind>(context: Context<K>, path: Path<K>, terms: K["terms"]) {
  const { game } = context;
  const board = path.at(-1) as K["board"];
  const subject = subjectOf(game, board, terms);
  let known = verdictOn(context, subject, terms);
  for (const { fact, start } of factsAlong(context, path, terms)) {
    const isOtherQuestion = optionsKey(game, fact.terms) !== optionsKey(game, terms);
    if (isOtherQuestion || fact.position === subject) continue;
    const inherited = verdictFurtherOn(game, start, fact.verdict, board, terms);
    if (inherited) known = mergeVerdicts(game, inherited, known ?? inherited);
  }
  return known;
}

/** How many moves may have strayed from a known solution for a search to start by taking them back. */
const LONGEST_DETOUR = 3;

/**
 * The shortest sequence at hand that reaches the goal from a step of a line, for a search to start
 * with. It may be the rest of the line, or come from another question such as another metric. The
 * solver checks that it keeps to the turns allowed.
 */
export function knownSolution<K extends Kind>(
  context: Context<K>,
  line: Line<K>,
  step: number,
  terms: K["terms"],
): string[] | null {
  const { game } = context;
  const path = line.boards.slice(0, step + 1);
  const facts = factsAlong(context, path, terms).filter(({ fact }) => fact.verdict.length !== null);
  const candidates = [line.moves.slice(step).map(({ text }) => text)];
  const takenBack: string[] = [];
  for (let at = step; at >= Math.max(0, step - LONGEST_DETOUR); at--) {
    for (const { fact, start } of facts) {
      const rest = remainder(game, start, fact.verdict.moves, path[at] as K["board"], terms);
      if (rest) candidates.push([...takenBack, ...rest.moves]);
    }
    const move = line.moves[at - 1];
    if (!move || !game.inverseOf) break;
    takenBack.push(game.inverseOf(move));
  }
  const solutions = candidates.flatMap((moves) => {
    const played = attempt(() => game.replay(path[step] as K["board"], moves.join(" "))).value;
    const isSolution = played && game.isGoal(played.boards.at(-1) as K["board"], terms);
    return isSolution ? [{ moves, length: lengthOfMoves(game, played.moves, terms) }] : [];
  });
  return solutions.sort((one, other) => one.length - other.length)[0]?.moves ?? null;
}
