/** The page for contest students: judge an input, check an output, generate test files. */

import { useLayoutEffect, useState } from "preact/hooks";
import { runJob } from "../../runtime/client.js";
import { asFewestError } from "../../runtime/errors.js";
import type { GenerateOptions, JudgeReport } from "../../runtime/types.js";
import { StorageNotice } from "../../teach/version-list.js";
import { bugText } from "../../text/bugs.js";
import { contestText as text } from "../../text/contest.js";
import { describeError } from "../../text/describe-error.js";
import { Button, Segments, Toggle } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { selectAt } from "../../ui/paste-box.js";
import { LAST_SEED } from "../../ui/seed.js";
import { Page, startSite, useAppearance } from "../site/site.js";
import { CaseViewer } from "./case-viewer.js";
import "./contest.css";
import { EarlierSheets } from "./earlier-sheets.js";
import type { Sheet } from "./sheet.js";
import { isEditable, TextBox } from "./text-box.js";
import { hasOutput, useJudging } from "./use-judging.js";
import { savedSheets, useSheet } from "./use-sheet.js";

const MAX_CASES = 100_000;

function ContestPage() {
  const { say, language } = useAppearance();
  const { sheet, edit, adjust, undo, canUndo } = useSheet();
  const { problem, input, submitted } = sheet;
  const [judgePresses, setJudgePresses] = useState(0);
  /** The options of the test file that is being generated, if one is. */
  const [generatorOptions, setGeneratorOptions] = useState<Required<GenerateOptions> | null>(null);

  /** An edit cancels the generator, whose result would overwrite it. */
  function change(changes: Partial<Sheet>, undoGroup?: string): void {
    setGeneratorOptions(null);
    edit(changes, undoGroup);
  }

  const generator = useJob<JudgeReport>(
    generatorOptions &&
      ((progress) => runJob(`generate_${problem}`, null, generatorOptions, progress)),
    [generatorOptions],
  );
  useLayoutEffect(() => {
    if (!generator.result || !generatorOptions) return;
    const { input } = generator.result;
    const generated = { seed: generatorOptions.seed, cases: generatorOptions.cases };
    // The student's output was for the previous input, so it is cleared.
    change({ input, generated, submitted: "", isSubmittedFile: false, judged: true });
  }, [generator.result]);

  const judging = useJudging({
    sheet,
    isPaused: generatorOptions !== null,
    presses: judgePresses,
    onOtherProblem: (other) => adjust({ problem: other }),
  });
  const { report } = judging;
  const job = generatorOptions ? generator : judging.job;
  const isChecked = hasOutput(sheet);
  const mistake = report?.smallest_wrong_case?.mistake ?? report?.mistake;
  const error = job.error ? asFewestError(job.error) : (report?.error ?? mistake);
  const wrongCases = error && error === mistake ? (report?.wrong_cases ?? 0) : 0;
  const errorBox = report?.error ? "input" : "submitted";
  const errorLine =
    error?.where && "line" in error.where && isEditable(sheet[errorBox]) && error.where.line;

  function headline(): string {
    const { answered = 0, count = 0 } = job.report ?? {};
    if (job.running) return job.report ? say(text.working, { answered, count }) : "";
    if (!report) return "";
    if (error) return say(report.error ? text.badInput : text.wrongAnswer);
    return say(isChecked ? text.accepted : text.notChecked, { n: answered });
  }

  function judge(): void {
    setJudgePresses(judgePresses + 1);
    adjust({ judged: true, shown: 0 });
  }

  function generate(event: Event): void {
    event.preventDefault();
    setGeneratorOptions({
      seed: Number(sheet.seed),
      cases: Number(sheet.cases),
      traps: sheet.traps,
    });
  }

  // Waiting briefly avoids showing a blank sheet and then exchanging it for the saved one.
  if (savedSheets.status === "loading") return null;

  const numberField = (name: "seed" | "cases", min: number, max: number) => (
    <label class="row">
      {say(text[name])}
      <input
        class="field"
        type="number"
        required
        {...{ min, max }}
        value={sheet[name]}
        onInput={({ currentTarget }) => adjust({ [name]: currentTarget.value })}
      />
    </label>
  );

  return (
    <Page name="contest" title={text.title}>
      <div class="stack tight opening">
        <h1>{say(text.title)}</h1>
        <p>{say(text.lead)}</p>
      </div>
      <StorageNotice work={savedSheets} language={language} />
      <div class="sheet">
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
          onChange={(value, source) =>
            change({ input: value }, source === "typing" ? "input" : undefined)
          }
        />
        <form class="row generator" autocomplete="off" onSubmit={generate}>
          <p class="note">{say(text.generator)}</p>
          {numberField("seed", 0, LAST_SEED)}
          {numberField("cases", 1, MAX_CASES)}
          <Toggle label={say(text.traps)} on={sheet.traps} change={(traps) => adjust({ traps })} />
          <Button type="submit" onPress={() => {}}>
            {say(text.generate)}
          </Button>
        </form>
        <TextBox
          id="submitted"
          value={submitted}
          placeholder={say(text.submittedHint)}
          note={sheet.isSubmittedFile && submitted.length === 0 ? say(text.emptyFile) : ""}
          onChange={(value, source) =>
            change(
              { submitted: value, isSubmittedFile: source === "file" },
              source === "typing" ? "submitted" : undefined,
            )
          }
        />
        <div class="row actions">
          <Button variant="primary" onPress={judge}>
            {say(text.judge)}
          </Button>
          {job.running && (
            <Button
              onPress={() =>
                generatorOptions ? setGeneratorOptions(null) : adjust({ judged: false })
              }
            >
              {say(text.cancel)}
            </Button>
          )}
          <p
            class="verdict"
            role="status"
            data-tone={error ? "wrong" : report && isChecked ? "right" : undefined}
          >
            <strong>{headline()}</strong>{" "}
            {wrongCases > 0 &&
              `${say(text.wrongCases, { wrong: wrongCases, n: report?.count ?? 0 })} `}
            {wrongCases > 1 && `${say(text.smallest)} `}
            {error && describeError(language, error)}
            {wrongCases > 0 && report?.likely_cause && (
              <span class="likely-cause">
                <b>{say(text.likelyCause)}</b> {say(bugText[report.likely_cause])}
              </span>
            )}
          </p>
          {errorLine && (
            <Button
              onPress={() =>
                selectAt(document.getElementById(errorBox) as HTMLTextAreaElement, errorLine)
              }
            >
              {say(text.showLine)}
            </Button>
          )}
          <Button repeats icon="undo" variant="quiet" isDisabled={!canUndo} onPress={undo}>
            {say(text.undo)}
          </Button>
        </div>
        <TextBox id="output" value={report?.output ?? ""} fileName={`${problem}.out`} />
      </div>
      {report && (
        <CaseViewer
          key={judgePresses}
          problem={problem}
          report={report}
          shown={sheet.shown}
          onShow={(shown) => adjust({ shown })}
        />
      )}
      <EarlierSheets />
    </Page>
  );
}

startSite(ContestPage);
