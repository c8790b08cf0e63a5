/** The attribute `exercise`, for tasks that are done by hand. Each move is marked by solving on. */

import { useLayoutEffect } from "preact/hooks";
import { badAttribute } from "../../state/attributes.js";
import { boardAt, type Kind, type Report, textsOf, withAlgorithm } from "../../state/game.js";
import { exerciseText as text } from "../../text/exercise.js";
import type { Phrase, Values } from "../../text/say.js";
import type { Mark } from "../../ui/element-types.js";
import { useJob } from "../../ui/hooks.js";
import type { Host } from "../../ui/host.js";
import { useFigure } from "../figures/figure.js";

/** `passed` is there once the attempt has an outcome. */
interface Feedback {
  phrase: Phrase;
  values?: Values;
  isWrong?: boolean;
  passed?: boolean | undefined;
}

/** `best` and `left` are the fewest moves from the start and from here; `Infinity` without a win. */
interface Attempt {
  position: string;
  terms: Kind["terms"];
  made: number;
  best: number;
  left: number;
  /** Likewise if the last move is made again, where that costs nothing. */
  leftIfRepeated: number;
}

export interface HandExercise {
  task: Phrase;
  judge(attempt: Attempt): Feedback;
  /** The moves as they count, where two presses make one move. */
  join?(moves: string[]): string[];
  /** Why this board cannot be compared with the start. */
  objection?(start: Kind["board"], board: Kind["board"], terms: Kind["terms"]): Phrase | null;
}

export const shortest = (task: Phrase): HandExercise => ({
  task,
  judge({ made, best, left, leftIfRepeated }) {
    const values = { best, left, made };
    if (best === Infinity) return { phrase: text.hopeless, isWrong: true };
    if (left === Infinity) return { phrase: text.lost, isWrong: true, passed: false };
    const isWrong = made + left > best;
    if (left === 0)
      return {
        phrase: isWrong ? text.solvedSlowly : text.solvedBest,
        values,
        isWrong,
        passed: !isWrong,
      };
    if (!isWrong) return { phrase: text.onTrack, values };
    if (made + leftIfRepeated <= best) return { phrase: text.halfway };
    const total = made + Math.min(left, leftIfRepeated);
    return { phrase: text.detour, values: { total, best }, isWrong };
  },
});

export function tellMark({ root }: Pick<Host, "root">, detail: Mark): void {
  root.host.dispatchEvent(
    new CustomEvent("fewest-mark", { detail, bubbles: true, composed: true }),
  );
}

export const Task = ({ words }: { words: string }) => (
  <p class="task">
    <strong class="badge">{useFigure().say(text.exercise)}</strong> {words}
  </p>
);

/** `null` unless it is proved. */
const distanceOf = ({ status, optimal, length }: Report) =>
  status === "unsolvable" ? Infinity : optimal ? length : null;

export function Exercise({ exercises }: { exercises: Record<string, HandExercise> }) {
  const { scene, describeError } = useFigure();
  const name = scene.settings.exercise;
  const known = Object.keys(exercises);
  // That one is set in the lab.
  if (name === "heuristic") return null;
  if (known.includes(name)) return <ByHand key={name} {...(exercises[name] as HandExercise)} />;
  return (
    <p class="notice danger" role="alert">
      {describeError(badAttribute("exercise", [...known, "heuristic"].join(", "), name))}
    </p>
  );
}

function useShortest(board: Kind["board"] | false | null, terms: Kind["terms"]) {
  const { game } = useFigure().scene;
  return useJob(board && (() => game.search({ board, terms })), [JSON.stringify([board, terms])]);
}

function ByHand({ task, judge, join = (moves) => moves, objection }: HandExercise) {
  const host = useFigure();
  const { scene, say } = host;
  const { game, line, board, step, doc } = scene;
  const terms = withAlgorithm(scene.terms, "auto");
  const start = line && boardAt(line, 0);
  const own = textsOf(scene.made.slice(0, step).filter(({ by }) => by === "hand"));
  const isAided = own.length < step || doc.rounds.length > 0;
  const isBegun = step > 0 && !isAided;

  function playOut(pressed: string[]) {
    if (!isBegun || !start) return null;
    const { boards, moves } = game.replay(start, join(pressed).join(" "));
    const length = moves.reduce((sum, move) => sum + game.lengthOf(move, terms), 0);
    return { board: boards.at(-1) ?? start, length };
  }
  const made = playOut(own)?.length ?? 0;
  const again = [...own, ...own.slice(-1)];
  const repeated = join(again).length === join(own).length ? playOut(again) : null;
  const whole = useShortest(isBegun && start, terms);
  const rest = useShortest(isBegun && board, terms);
  const other = useShortest(repeated?.length === made && repeated.board, terms);
  const best = whole.result && distanceOf(whole.result);

  function feedback(): Feedback {
    if (isAided) return { phrase: text.aided, isWrong: true };
    if (whole.error || rest.error) return { phrase: text.unchecked };
    if (!isBegun || !start || !board) return { phrase: text.yourMove };
    const refusal = objection?.(start, board, terms);
    if (refusal) return { phrase: refusal, isWrong: true };
    if (!whole.result || !rest.result || other.running) return { phrase: text.checking };
    const left = distanceOf(rest.result);
    if (best === null) return { phrase: text.tooHard, isWrong: true };
    if (left === null) return { phrase: text.tooFar, isWrong: true };
    const leftIfRepeated = (other.result && distanceOf(other.result)) ?? Infinity;
    return judge({ position: board.position, terms, made, best, left, leftIfRepeated });
  }

  const { phrase, values, isWrong, passed } = feedback();
  const moves = join(own).join(" ");
  useLayoutEffect(() => {
    if (passed === undefined || !start || best === null) return;
    const exercise = scene.settings.exercise as "shortest" | "bound";
    tellMark(host, {
      exercise,
      passed,
      position: start.position,
      moves,
      length: made,
      shortest: best,
    });
  }, [passed, moves]);

  return (
    <div class="exercise stack tight" part="exercise">
      <Task words={say(task)} />
      <p
        class="feedback"
        role="status"
        data-mark={passed ? "right" : isWrong ? "wrong" : undefined}
      >
        {say(phrase, values)}
      </p>
    </div>
  );
}
