/** The page for contest students: judge an input, check an output, generate test files. */

import { useLayoutEffect, useState } from "preact/hooks";
import { runJob } from "../../runtime/client.js";
import { asFewestError } from "../../runtime/errors.js";
import type { JudgeReport } from "../../runtime/types.js";
import { begin, commit, undo } from "../../state/history.js";
import { appText } from "../../text/app.js";
import { contestText as text } from "../../text/contest.js";
import { describeError } from "../../text/describe-error.js";
import { Button, Segments } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { selectAt } from "../../ui/paste-box.js";
import { LAST_SEED } from "../../ui/seed.js";
import { Page, startSite, useLook } from "../site/site.js";
import { TAB } from "../site/tab.js";
import { CaseViewer } from "./case-viewer.js";
import "./contest.css";
import { loadSheet, type Sheet, saveSheet } from "./sheet.js";
import { isEditable, TextBox } from "./text-box.js";

const MOST_CASES = 100_000;

function Contest({ first }: { first: Sheet }) {
  const { say, language } = useLook();
  const [history, setHistory] = useState(begin(first));
  const [isStored, setStored] = useState(true);
  /** Counts the presses of Judge, each of which starts afresh. */
  const [round, setRound] = useState(0);
  const [recipe, setRecipe] = useState<{ seed: number; cases: number } | null>(null);
  const sheet = history.present;
  const { problem, input, submitted, judged } = sheet;

  const amend = (changes: Partial<Sheet>) =>
    setHistory((now) => ({ ...now, present: { ...now.present, ...changes } }));
  function change(changes: Partial<Sheet>, run?: string): void {
    setRecipe(null);
    setHistory((now) => commit(now, { ...now.present, judged: false, shown: 0, ...changes }, run));
  }
  useLayoutEffect(() => void (sheet !== first && saveSheet(sheet).then(setStored)), [sheet]);

  const generating = useJob<JudgeReport>(
    recipe && ((progress) => runJob(`generate_${problem}`, null, recipe, progress)),
    [recipe],
  );
  useLayoutEffect(() => {
    // The output on the page was for other cases.
    if (generating.result) change({ input: generating.result.input, submitted: "", judged: true });
  }, [generating.result]);

  const isChecked = typeof submitted !== "string" || submitted.trim() !== "";
  const options = { list: true, ...(isChecked && { output: submitted }) };
  const subject = [problem, input, submitted, round];
  const judging = useJob<JudgeReport>(
    judged && !recipe && ((progress) => runJob(`judge_${problem}`, input, options, progress)),
    subject,
  );
  // It may be a file of the other problem.
  const other = problem === "gap" ? "cube" : "gap";
  const probing = useJob(
    !!judging.result?.error &&
      judging.result.answered === 0 &&
      (() => runJob(`judge_${other}`, input, {})),
    subject,
  );
  useLayoutEffect(
    () => void (probing.result?.answered && amend({ problem: other })),
    [probing.result],
  );

  const job = recipe ? generating : judging;
  const report = probing.running || probing.result?.answered ? null : judging.result;
  const fault = job.error ? asFewestError(job.error) : (report?.error ?? report?.mistake);
  const faultyBox = report?.error ? "input" : "submitted";
  const line =
    fault?.where && "line" in fault.where && isEditable(sheet[faultyBox]) && fault.where.line;

  function headline(): string {
    const { answered = 0, count = 0 } = job.report ?? {};
    if (job.running) return job.report ? say(text.working, { answered, count }) : "";
    if (!report) return "";
    if (fault) return say(report.error ? text.badInput : text.wrongAnswer);
    return say(isChecked ? text.accepted : text.answered, { n: answered });
  }

  function judge(): void {
    setRound(round + 1);
    amend({ judged: true, shown: 0 });
  }

  function generate(event: Event): void {
    event.preventDefault();
    setRecipe({ seed: Number(sheet.seed), cases: Number(sheet.cases) });
  }

  const numberField = (name: "seed" | "cases", min: number, max: number) => (
    <label class="row">
      {say(text[name])}
      <input
        class="field"
        type="number"
        required
        {...{ min, max }}
        value={sheet[name]}
        onInput={({ currentTarget }) => amend({ [name]: currentTarget.value })}
      />
    </label>
  );

  return (
    <Page name="contest" title={text.title}>
      <div class="stack tight opening">
        <h1>{say(text.title)}</h1>
        <p>{say(text.lead)}</p>
      </div>
      {!isStored && <p class="notice danger">{say(appText.notSaved)}</p>}
      <div class="bench">
        <div class="problem">
          <Segments
            label={say(text.problem)}
            value={problem}
            choices={[
              ["gap", say(text.gap)],
              ["cube", say(text.cube)],
            ]}
            choose={(chosen) => change({ problem: chosen })}
          />
          <p class="note">{say(text[`${problem}Format`])}</p>
        </div>
        <TextBox
          id="input"
          value={input}
          fileName={`${problem}.in`}
          change={(value, run) => change({ input: value }, run)}
        />
        <form class="row generator" autocomplete="off" onSubmit={generate}>
          <p class="note">{say(text.generator)}</p>
          {numberField("seed", 0, LAST_SEED)}
          {numberField("cases", 1, MOST_CASES)}
          <Button type="submit" press={() => {}}>
            {say(text.generate)}
          </Button>
        </form>
        <TextBox
          id="submitted"
          value={submitted}
          placeholder={say(text.submittedHint)}
          change={(value, run) => change({ submitted: value }, run)}
        />
        <div class="row actions">
          <Button look="primary" press={judge}>
            {say(text.judge)}
          </Button>
          {job.running && (
            <Button press={() => (recipe ? setRecipe(null) : amend({ judged: false }))}>
              {say(text.cancel)}
            </Button>
          )}
          <p
            class="verdict"
            role="status"
            data-tone={fault ? "wrong" : report && isChecked ? "right" : undefined}
          >
            <strong>{headline()}</strong> {fault && describeError(language, fault)}
          </p>
          {line && (
            <Button
              press={() =>
                selectAt(document.getElementById(faultyBox) as HTMLTextAreaElement, line)
              }
            >
              {say(text.showLine)}
            </Button>
          )}
          <Button
            repeats
            icon="undo"
            look="quiet"
            off={history.past.length === 0}
            press={() => setHistory(undo)}
          >
            {say(text.undo)}
          </Button>
        </div>
        <TextBox id="output" value={report?.output ?? ""} fileName={`${problem}.out`} />
      </div>
      {report && (
        <CaseViewer
          key={round}
          problem={problem}
          report={report}
          shown={sheet.shown}
          show={(shown) => amend({ shown })}
        />
      )}
    </Page>
  );
}

history.replaceState({ tab: TAB }, "");
loadSheet().then((first) => startSite(() => <Contest first={first} />));
