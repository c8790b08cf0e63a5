/** Checks the student's files on the contest page (the *sheet*), once Judge has been pressed. */

import { useLayoutEffect } from "preact/hooks";
import { runJob } from "../../runtime/client.js";
import type { JudgeReport } from "../../runtime/types.js";
import { useJob } from "../../ui/hooks.js";
import type { Sheet } from "./sheet.js";

/** Whether the student has given an output to check. */
export const hasOutput = ({ submitted, isSubmittedFile }: Sheet) =>
  isSubmittedFile || typeof submitted !== "string" || submitted.trim() !== "";

interface JudgingOptions {
  sheet: Sheet;
  isPaused: boolean;
  /** The number of presses of Judge. Each press judges afresh. */
  presses: number;
  /** Called if the input turns out to be a file of the other problem. */
  onOtherProblem(problem: Sheet["problem"]): void;
}

export function useJudging({ sheet, isPaused, presses, onOtherProblem }: JudgingOptions) {
  const { problem, input, submitted, isSubmittedFile } = sheet;
  const options = { list: true, ...(hasOutput(sheet) && { output: submitted }) };
  const dependencies = [problem, input, submitted, isSubmittedFile, presses];
  const job = useJob<JudgeReport>(
    sheet.judged &&
      !isPaused &&
      ((progress) => runJob(`judge_${problem}`, input, options, progress)),
    dependencies,
  );

  // If not even the first case can be read, the student may have chosen the wrong problem.
  const otherProblem = problem === "gap" ? "cube" : "gap";
  const isUnreadable = !!job.result?.error && job.result.answered === 0;
  const otherJob = useJob(
    isUnreadable && (() => runJob(`judge_${otherProblem}`, input, {})),
    dependencies,
  );
  const isOtherProblem = !!otherJob.result?.answered;
  useLayoutEffect(() => {
    if (isOtherProblem) onOtherProblem(otherProblem);
  }, [otherJob.result]);

  return { job, report: otherJob.running || isOtherProblem ? null : job.result };
}
