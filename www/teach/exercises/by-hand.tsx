/** The panel of an exercise that is done by hand. It marks each move by solving the board after it. */

import { useLayoutEffect } from "preact/hooks";
import { badAttribute } from "../../state/attributes.js";
import { boardAt, type PuzzleTypes, textsOf, withAlgorithm } from "../../state/model.js";
import { exerciseText as text } from "../../text/exercise.js";
import { useJob } from "../../ui/hooks.js";
import { ErrorNotice, useFigure } from "../figures/figure.js";
import { HandInForm } from "../homework/hand-in-form.js";
import { handTask } from "../homework/task.js";
import { provedDistance, replayAttempt } from "./attempt.js";
import { dispatchMark, type Feedback, type HandExerciseRules, Task } from "./exercise.js";

/** Shows the one of `exercises` that the attribute `exercise` names. */
export function HandExercise({ exercises }: { exercises: Record<string, HandExerciseRules> }) {
  const { scene } = useFigure();
  const name = scene.settings.exercise;
  const known = Object.keys(exercises);
  // The lab draws this exercise itself.
  if (name === "heuristic") return null;
  if (known.includes(name)) return <Panel key={name} {...(exercises[name] as HandExerciseRules)} />;
  return <ErrorNotice error={badAttribute("exercise", [...known, "heuristic"].join(", "), name)} />;
}

/** Searches for a shortest solution of `board`, if there is a board. */
function useShortest(
  board: PuzzleTypes["board"] | false | null,
  solveOptions: PuzzleTypes["solveOptions"],
) {
  const { model } = useFigure().scene;
  return useJob(board && (() => model.search({ board, solveOptions })), [
    JSON.stringify([board, solveOptions]),
  ]);
}

function Panel(rules: HandExerciseRules) {
  const { task, taskValues, judge, joinMoves = (moves) => moves, whyUnmarkable } = rules;
  const { scene, say, root } = useFigure();
  const { model, line, board, step, doc } = scene;
  const solveOptions = withAlgorithm(scene.solveOptions, "auto");
  const start = line && boardAt(line, 0);
  const ownMoves = textsOf(scene.made.slice(0, step).filter(({ by }) => by === "hand"));
  // Neither the solver's moves nor a redeal may be part of an attempt.
  const hadHelp = ownMoves.length < step || !!model.earlierPlay?.(doc).length;
  const hasBegun = step > 0 && !hadHelp;

  const replay = (pressed: string[]) =>
    hasBegun && start ? replayAttempt(model, rules, { board: start, solveOptions }, pressed) : null;
  const made = replay(ownMoves)?.length ?? 0;
  // A half turn is made with two presses, so a quarter turn that looks wrong may be its first half.
  const withLastRepeated = [...ownMoves, ...ownMoves.slice(-1)];
  const repeated =
    joinMoves(withLastRepeated).length === joinMoves(ownMoves).length
      ? replay(withLastRepeated)
      : null;
  const fromStart = useShortest(hasBegun && start, solveOptions);
  const fromHere = useShortest(hasBegun && board, solveOptions);
  const fromRepeated = useShortest(repeated?.length === made && repeated.board, solveOptions);
  const best = fromStart.result && provedDistance(fromStart.result);

  function feedback(): Feedback {
    if (hadHelp) return { phrase: text.onlyOwnMoves, isWrong: true };
    if (fromStart.error || fromHere.error) return { phrase: text.unchecked };
    if (!hasBegun || !start || !board) return { phrase: text.yourMove };
    const reason = whyUnmarkable?.(start, board, solveOptions);
    if (reason) return { phrase: reason, isWrong: true };
    if (!fromStart.result || !fromHere.result || fromRepeated.running)
      return { phrase: text.checking };
    const left = provedDistance(fromHere.result);
    if (best === null) return { phrase: text.tooHard, isWrong: true };
    if (left === null) return { phrase: text.tooFar, isWrong: true };
    const leftIfRepeated = (fromRepeated.result && provedDistance(fromRepeated.result)) ?? Infinity;
    return judge({ position: board.position, solveOptions, made, best, left, leftIfRepeated });
  }

  const { phrase, values, isWrong, passed } = feedback();
  const moves = joinMoves(ownMoves).join(" ");
  useLayoutEffect(() => {
    if (passed === undefined || !start || best === null) return;
    const exercise = scene.settings.exercise as "shortest" | "bound";
    dispatchMark(root, {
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
      <Task>{say(task, taskValues)}</Task>
      <p
        class="feedback"
        role="status"
        data-mark={passed ? "right" : isWrong ? "wrong" : undefined}
      >
        {say(phrase, values)}
      </p>
      <HandInForm task={handTask(scene)} work={{ moves: hasBegun ? ownMoves.join(" ") : "" }} />
    </div>
  );
}
