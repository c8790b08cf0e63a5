/** The figure `lab`: write a heuristic, run it beside the built-in ones, and have it checked. */

import { useErrorBoundary, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { boardAt } from "../../state/game.js";
import { attempt as tryTo } from "../../state/scene.js";
import { explainText } from "../../text/explain.js";
import { labText as text } from "../../text/lab.js";
import { Button, Select } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { adoptStyles } from "../../ui/styles.js";
import { Task, tellMark } from "../exercises/by-hand.js";
import { useFigure } from "../figures/figure.js";
import { INFORMED, isInformed, type Textbook } from "../puzzle-adapter.js";
import type { Fault } from "../sandbox/messages.js";
import { readCode, readNodes, subjectsOf } from "./attributes.js";
import { Checked } from "./check-results.js";
import { CodeMenu } from "./code-menu.js";
import { Editor } from "./editor.js";
import { type Attempt, attempt, type Request } from "./evaluate.js";
import { codeOf, EXAMPLES } from "./examples.js";
import styles from "./lab.css?inline";
import { markOf } from "./marking.js";
import { Reference } from "./reference.js";
import { Trials } from "./run-results.js";
import { useDraft } from "./saved-code.js";

const WEIGHTS = [1, 1.5, 2, 5];
/** With a heuristic in JavaScript, a second or two. */
const MOST_NODES = { cube: 1_000_000, gap: 200_000 };

interface BenchProps {
  textbook: Textbook;
  subjects: Request["subjects"];
  /** The exercise's limit on nodes. */
  under: number | null;
}

export function Lab({ textbook }: { textbook: Textbook }) {
  const { root, scene, start, subject, describeError } = useFigure();
  const { line, settings } = scene;
  adoptStyles(root, styles);
  const board = start ?? (line && boardAt(line, 0));
  const { value, error } = useMemo(
    () =>
      tryTo(
        () =>
          board && {
            subjects: subjectsOf(scene, board, textbook),
            under: readNodes(settings.nodes),
          },
      ),
    [subject, settings.puzzles, settings.nodes],
  );
  if (!error) return value && <Bench textbook={textbook} {...value} />;
  return (
    <p class="notice danger" role="alert">
      {describeError(error)}
    </p>
  );
}

function Bench({ textbook, subjects, under }: BenchProps) {
  const host = useFigure();
  const { scene, say } = host;
  const { game, terms, settings } = scene;
  const isExercise = settings.exercise === "heuristic";
  const examples = EXAMPLES[game.name];
  const starter = readCode(settings.code) || codeOf(examples[0], say);
  const { code, isKept, write } = useDraft(starter);
  const [chosen, choose] = useState<Partial<Request["strategy"]>>({});
  const strategy = {
    algorithm: isInformed(terms.algorithm) ? terms.algorithm : "astar",
    weight: Number(terms.weight || 1),
    ...(!isExercise && chosen),
  } as const;

  // A request is dropped for good when the lab is set another task, so only a press runs code.
  const task = JSON.stringify([subjects, under, isExercise, settings.code]);
  const [asked, ask] = useState<(Request & { task: string }) | null>(null);
  const request = asked?.task === task ? asked : null;
  useLayoutEffect(() => ask(null), [task]);
  const job = useJob<Attempt>(
    request && ((progress) => attempt(request, { game, textbook }, progress)),
    [request],
  );
  const { report, result, running } = job;
  const marking = isExercise && request && result ? markOf(request, result, under) : null;
  useLayoutEffect(() => {
    if (!marking || !request) return;
    const { passed, nodes } = marking;
    const audit = result?.findings?.audit ?? null;
    tellMark(host, { exercise: "heuristic", passed, code: request.code, nodes, audit });
  }, [result]);

  function start(runs: boolean): void {
    const max_nodes = Math.max(MOST_NODES[game.name], under ?? 0);
    ask({ task, code, subjects, strategy, max_nodes, runs, checks: !runs || isExercise });
  }

  const isStale = request?.code !== code;
  const fault = result?.fault;
  const algorithmName = say(explainText[`${strategy.algorithm}Name`]);
  const values = { algorithm: algorithmName, under: under ?? 0, n: subjects.length };
  const { task: doing = "starting", count = 0 } = report?.doing ?? {};
  return (
    <div class="lab stack">
      {isExercise ? (
        <div class="exercise" part="exercise">
          <Task words={say(under === null ? text.task : text.taskWithNodes, values)} />
        </div>
      ) : (
        <p>{say(text.lead)}</p>
      )}
      <div class="stack tight">
        <Reference />
        <CodeMenu {...{ code, starter, write }} examples={isExercise ? [] : examples} />
        <Editor
          {...{ code, write }}
          label={say(text.code)}
          faultyLine={(!isStale && fault?.kind === "threw" && fault.line) || null}
          run={() => start(true)}
        />
        {!isKept && <p class="note danger">{say(text.notKept)}</p>}
        <div class="row">
          <Button look="primary" icon="play" press={() => start(true)}>
            {say(text.run)}
          </Button>
          <Button press={() => start(false)}>{say(text.check)}</Button>
          <Button icon="stop" off={!running} press={job.stop}>
            {say(text.stop)}
          </Button>
          <span class="spacer" />
          {!isExercise && (
            <StrategyChoice {...strategy} choose={(more) => choose({ ...chosen, ...more })} />
          )}
        </div>
      </div>
      <div class="stack tight" role="status" aria-busy={running}>
        {running && <p class="note">{say(text[doing], { n: count })}</p>}
        {result && isStale && <p class="note">{say(text.stale)}</p>}
        {marking && (
          <p class="mark" data-mark={marking.passed ? "right" : "wrong"}>
            {say(marking.phrase, { ...values, nodes: marking.nodes ?? 0 })}
          </p>
        )}
        {fault && <Failure fault={fault} />}
      </div>
      {report && report.logs.length > 0 && (
        <pre class="printed code" role="log" tabIndex={0} aria-label={say(text.printed)}>
          {report.logs.join("\n")}
        </pre>
      )}
      {request && result && <Outcome {...{ textbook, request }} attempt={result} />}
    </div>
  );
}

function StrategyChoice({
  algorithm,
  weight,
  choose,
}: Request["strategy"] & { choose(changes: Partial<Request["strategy"]>): void }) {
  const { say, scene } = useFigure();
  const weights = new Set([...WEIGHTS, Number(scene.terms.weight || 1)]);
  return (
    <div class="row">
      <Select
        label={say(explainText.algorithm)}
        value={algorithm}
        choices={INFORMED.map((each) => [each, say(explainText[`${each}Name`])])}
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

/** The sandbox shares its worker with the reader's code, which can spoil what it reports. */
function Outcome(props: { textbook: Textbook; request: Request; attempt: Attempt }) {
  const { say } = useFigure();
  const { textbook, request } = props;
  const { trials, findings } = props.attempt;
  const [error] = useErrorBoundary();
  if (error) return <p class="notice danger">{say(text.garbled)}</p>;
  return (
    <>
      {findings && <Checked {...{ textbook, findings }} terms={request.subjects[0].terms} />}
      {trials && <Trials {...{ textbook, trials, request }} />}
    </>
  );
}

function Failure({ fault }: { fault: Fault }) {
  const { say, describeError } = useFigure();
  if (fault.kind === "stopped") return <p class="note">{say(text.stopped)}</p>;
  return (
    <div class="notice danger stack tight">
      {fault.kind === "threw" ? (
        <>
          <p>
            {fault.line
              ? say(text.atLine, { line: String(fault.line), message: fault.message })
              : fault.message}
          </p>
          {fault.position && (
            <p class="code given">{say(text.given, { position: fault.position })}</p>
          )}
        </>
      ) : fault.kind === "refused" ? (
        <p>{describeError(fault.error)}</p>
      ) : (
        <p>{say(text[fault.kind], { n: "seconds" in fault ? fault.seconds : 0 })}</p>
      )}
    </div>
  );
}
