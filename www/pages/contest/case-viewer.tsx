/** Shows one case of a judged file in a puzzle element, with controls to choose the case. */

import "../../script.js";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { JudgeReport } from "../../runtime/types.js";
import { contestText as text } from "../../text/contest.js";
import { Button, CopyButton, Toggle } from "../../ui/controls.js";
import type { FewestGapElement } from "../../ui/element-types.js";
import { useAppearance } from "../site/site.js";
import type { Sheet } from "./sheet.js";

interface CaseViewerProps extends Pick<Sheet, "problem" | "shown"> {
  report: JudgeReport;
  onShow(number: number): void;
}

export function CaseViewer({ problem, report, shown: wanted, onShow }: CaseViewerProps) {
  const { say, themed } = useAppearance();
  const cases = useMemo(() => report.cases.split("\n").slice(0, -1), [report]);
  const [wantsStudentTurns, setWantsStudentTurns] = useState(true);
  // The element shows its own errors, so the rejection is ignored here.
  const solve = useCallback(
    (element: FewestGapElement | null) => void element?.solve().catch(() => {}),
    [],
  );
  if (cases.length === 0) return null;

  const smallest = report.smallest_wrong_case;
  const wrongCase = smallest?.case ?? 0;
  const shown = Math.max(1, Math.min(wanted || wrongCase, cases.length));
  // The judge lists each case as one line of four fields, separated by tabs.
  const [line = "", puzzle = "", answer = "", turns = ""] = cases[shown - 1]?.split("\t") ?? [];
  const studentTurns = shown === wrongCase ? report.mistaken_turns.join(" ") : "";
  const showsStudentTurns = wantsStudentTurns && studentTurns !== "";
  return (
    <div class="stack tight cases">
      <div class="row">
        <label class="row">
          {say(text.case)}
          <input
            class="field"
            type="number"
            min={1}
            max={cases.length}
            value={shown}
            onChange={({ currentTarget }) =>
              onShow(Math.trunc(currentTarget.valueAsNumber) || shown)
            }
          />
        </label>
        {say(text.ofCases, { n: cases.length })}
        <Button
          repeats
          icon="previous"
          label={say(text.previousCase)}
          isDisabled={shown === 1}
          onPress={() => onShow(shown - 1)}
        />
        <Button
          repeats
          icon="next"
          label={say(text.nextCase)}
          isDisabled={shown === cases.length}
          onPress={() => onShow(shown + 1)}
        />
        <p class="note" role="status">
          {say(text.caseFacts, { line, answer })}
        </p>
        {smallest && shown === wrongCase && (
          <CopyButton say={say} text={smallest.input}>
            {say(text.copyCase)}
          </CopyButton>
        )}
        {studentTurns && (
          <Toggle
            label={say(text.yourTurns)}
            on={wantsStudentTurns}
            change={setWantsStudentTurns}
          />
        )}
      </div>
      {showsStudentTurns && <p class="notice danger">{say(text.wrongTurns)}</p>}
      {/* The key makes a new element for each case, so that no moves carry over to the next. */}
      {problem === "gap" ? (
        <fewest-gap key={shown} numbers layout={puzzle} ref={solve} {...themed} />
      ) : (
        <fewest-cube
          key={shown}
          metric="quarter"
          cube={puzzle}
          moves={showsStudentTurns ? studentTurns : turns.trim()}
          {...themed}
        />
      )}
    </div>
  );
}
