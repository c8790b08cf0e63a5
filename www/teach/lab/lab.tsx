/** The figure `lab`: write a heuristic, run it beside the built-in ones, and have it checked. */

import { useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { attempt } from "../../state/helpers.js";
import { boardAt, type PuzzleModel } from "../../state/model.js";
import { explainText } from "../../text/explain.js";
import { labText as text } from "../../text/lab.js";
import { Button, Select } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { adoptStyles } from "../../ui/styles.js";
import { dispatchMark, Task } from "../exercises/exercise.js";
import { ErrorNotice, runTrace, useFigure } from "../figures/figure.js";
import { guidanceOf } from "../figures/strategy.js";
import { HandInForm } from "../homework/hand-in-form.js";
import { labTask } from "../homework/task.js";
import { INFORMED_ALGORITHMS, isInformed, type PuzzleAdapter } from "../puzzle-adapter.js";
import type { Failure } from "../sandbox/messages.js";
import { Sandbox } from "../sandbox/sandbox.js";
import versionListStyles from "../version-list.css?inline";
import { StorageNotice } from "../version-list.js";
import { readCode, readNodes, readPuzzles } from "./attributes.js";
import { CheckResults } from "./check-results.js";
import { CodeMenu, EarlierCode } from "./code-menu.js";
import { Editor } from "./editor.js";
import {
  type Environment,
  type Evaluation,
  type EvaluationRequest,
  evaluate,
  maxNodes,
} from "./evaluate.js";
import { codeOf, EXAMPLES } from "./examples.js";
import styles from "./lab.css?inline";
import { gradeOf } from "./marking.js";
import { Reference } from "./reference.js";
import { RunResults } from "./run-results.js";
import { useSavedCode } from "./saved-code.js";

const WEIGHTS = [1, 1.5, 2, 5];

interface WorkspaceProps {
  adapter: PuzzleAdapter;
  puzzles: EvaluationRequest["puzzles"];
  /** To pass the exercise, all searches together must take fewer nodes than this. */
  nodeLimit: number | null;
}

const pageEnvironment = (model: PuzzleModel, searches: PuzzleAdapter): Environment => ({
  model,
  searches,
  createSandbox: (code, log) => new Sandbox(code, log),
  solve: (puzzle) => model.search(puzzle),
  runBuiltIn: runTrace,
});

/** Reads the attributes, and shows the workspace or what is wrong with them. */
export function Lab({ adapter }: { adapter: PuzzleAdapter }) {
  const { root, scene, start, searchKey } = useFigure();
  const { model, doc, line, settings, solveOptions } = scene;
  for (const css of [styles, versionListStyles]) adoptStyles(root, css);
  const board = start ?? (line && boardAt(line, 0));
  const { value, error } = useMemo(
    () =>
      attempt(
        () =>
          board && {
            puzzles: readPuzzles(
              settings.puzzles,
              { model, setup: doc.setup, board, solveOptions },
              adapter,
            ),
            nodeLimit: readNodes(settings.nodes),
          },
      ),
    [searchKey, settings.puzzles, settings.nodes],
  );
  if (error) return <ErrorNotice error={error} />;
  return value && <Workspace adapter={adapter} {...value} />;
}

function Workspace({ adapter, puzzles, nodeLimit }: WorkspaceProps) {
  const { scene, say, root, language } = useFigure();
  const { model, solveOptions, settings } = scene;
  const isExercise = settings.exercise === "heuristic";
  const examples = EXAMPLES[model.name];
  const startingCode = readCode(settings.code) || codeOf(examples[0], say);
  const saved = useSavedCode(startingCode);
  const { code } = saved;
  const [chosen, choose] = useState<Partial<EvaluationRequest["strategy"]>>({});
  const strategy = {
    algorithm: isInformed(solveOptions.algorithm) ? solveOptions.algorithm : "astar",
    weight: guidanceOf(scene).weight,
    ...(!isExercise && chosen),
  } as const;

  // Code must run only on a press of Run or Check, so a change of task discards the last request.
  const task = JSON.stringify([puzzles, nodeLimit, isExercise, settings.code]);
  const [lastRequest, setLastRequest] = useState<(EvaluationRequest & { task: string }) | null>(
    null,
  );
  const request = lastRequest?.task === task ? lastRequest : null;
  useLayoutEffect(() => setLastRequest(null), [task]);
  const job = useJob<Evaluation>(
    request && ((progress) => evaluate(request, pageEnvironment(model, adapter), progress)),
    [request],
  );
  const { report, result, running } = job;
  const grade = isExercise && request && result ? gradeOf(request, result, nodeLimit) : null;
  useLayoutEffect(() => {
    if (!grade || !request) return;
    const { passed, nodes } = grade;
    const audit = result?.check?.audit ?? null;
    dispatchMark(root, { exercise: "heuristic", passed, code: request.code, nodes, audit });
  }, [result]);

  function startEvaluation(button: "run" | "check"): void {
    const shouldSearch = button === "run";
    setLastRequest({
      task,
      code,
      puzzles,
      strategy,
      max_nodes: maxNodes(model, nodeLimit),
      shouldSearch,
      // An exercise is marked on both the searches and the check.
      shouldCheck: !shouldSearch || isExercise,
    });
  }

  // Waiting briefly avoids showing the starting code and then exchanging it for the saved code.
  if (saved.work.status === "loading") return null;

  const isStale = request?.code !== code;
  const failure = result?.failure;
  const algorithmName = say(explainText[`${strategy.algorithm}Name`]);
  const values = { algorithm: algorithmName, nodeLimit: nodeLimit ?? 0, n: puzzles.length };
  const { phase = "starting", count = 0 } = report?.progress ?? {};
  return (
    <div class="lab stack">
      {isExercise ? (
        <div class="exercise" part="exercise">
          <Task>{say(nodeLimit === null ? text.task : text.taskWithNodes, values)}</Task>
        </div>
      ) : (
        <p>{say(text.lead)}</p>
      )}
      <div class="stack tight">
        <Reference />
        <CodeMenu {...{ saved, startingCode }} examples={isExercise ? [] : examples} />
        <Editor
          code={code}
          onEdit={saved.edit}
          label={say(text.code)}
          errorLine={(!isStale && failure?.kind === "threw" && failure.line) || null}
          onRun={() => startEvaluation("run")}
        />
        <StorageNotice work={saved.work} language={language} />
        <div class="row">
          <Button variant="primary" icon="play" onPress={() => startEvaluation("run")}>
            {say(text.run)}
          </Button>
          <Button onPress={() => startEvaluation("check")}>{say(text.check)}</Button>
          <Button icon="stop" isDisabled={!running} onPress={job.stop}>
            {say(text.stop)}
          </Button>
          <span class="spacer" />
          {!isExercise && (
            <StrategyChoice {...strategy} choose={(changes) => choose({ ...chosen, ...changes })} />
          )}
        </div>
      </div>
      <div class="stack tight" role="status" aria-busy={running}>
        {running && <p class="note">{say(text[phase], { n: count })}</p>}
        {result && isStale && <p class="note">{say(text.stale)}</p>}
        {grade && (
          <p class="mark" data-mark={grade.passed ? "right" : "wrong"}>
            {say(grade.phrase, { ...values, nodes: grade.nodes ?? 0 })}
          </p>
        )}
        {failure && <FailureNotice failure={failure} />}
      </div>
      {report && report.logs.length > 0 && (
        <pre class="printed code" role="log" tabIndex={0} aria-label={say(text.printed)}>
          {report.logs.join("\n")}
        </pre>
      )}
      {request && result && <Results {...{ adapter, request }} evaluation={result} />}
      <HandInForm task={labTask(scene, puzzles, strategy)} work={{ code }} />
      <EarlierCode saved={saved} />
    </div>
  );
}

function StrategyChoice({
  algorithm,
  weight,
  choose,
}: EvaluationRequest["strategy"] & {
  choose(changes: Partial<EvaluationRequest["strategy"]>): void;
}) {
  const { say, scene } = useFigure();
  const weights = new Set([...WEIGHTS, Number(scene.solveOptions.weight || 1)]);
  return (
    <div class="row">
      <Select
        label={say(explainText.algorithm)}
        value={algorithm}
        choices={INFORMED_ALGORITHMS.map((each) => [each, say(explainText[`${each}Name`])])}
        choose={(algorithm) => choose({ algorithm })}
      />
      <Select
        label={say(text.weight)}
        value={String(weight)}
        choices={[...weights].map((each) => [String(each), say(text.weightOf, { n: each })])}
        choose={(weight) => choose({ weight: Number(weight) })}
      />
    </div>
  );
}

/** The student's code runs in the same worker as the search, so the results may be malformed. */
function Results(props: {
  adapter: PuzzleAdapter;
  request: EvaluationRequest;
  evaluation: Evaluation;
}) {
  const { say } = useFigure();
  const { adapter, request } = props;
  const { results, check } = props.evaluation;
  const [error] = useErrorBoundary();
  if (error) return <p class="notice danger">{say(text.unreadableResults)}</p>;
  return (
    <>
      {check && (
        <CheckResults {...{ adapter, check }} solveOptions={request.puzzles[0].solveOptions} />
      )}
      {results && <RunResults {...{ adapter, results, request }} />}
    </>
  );
}

function FailureNotice({ failure }: { failure: Failure }) {
  const { say, describeError } = useFigure();
  if (failure.kind === "stopped") return <p class="note">{say(text.stopped)}</p>;
  return (
    <div class="notice danger stack tight">
      {failure.kind === "threw" ? (
        <>
          <p>
            {failure.line
              ? say(text.atLine, { line: String(failure.line), message: failure.message })
              : failure.message}
          </p>
          {failure.position && (
            <p class="code failed-position">{say(text.failedOn, { position: failure.position })}</p>
          )}
        </>
      ) : failure.kind === "refused" ? (
        <p>{describeError(failure.error)}</p>
      ) : (
        <p>{say(text[failure.kind], { n: "seconds" in failure ? failure.seconds : 0 })}</p>
      )}
    </div>
  );
}
