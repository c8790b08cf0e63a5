/** Opens any case of a judged file in the player. */

import "../../script.js";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { JudgeReport } from "../../runtime/types.js";
import { contestText as text } from "../../text/contest.js";
import { Button, Toggle } from "../../ui/controls.js";
import type { FewestGapElement } from "../../ui/element-types.js";
import { useLook } from "../site/site.js";
import type { Sheet } from "./sheet.js";

interface CaseViewerProps extends Pick<Sheet, "problem" | "shown"> {
  report: JudgeReport;
  show(number: number): void;
}

export function CaseViewer({ problem, report, shown: wanted, show }: CaseViewerProps) {
  const { say, themed } = useLook();
  const cases = useMemo(() => report.cases.split("\n").slice(0, -1), [report]);
  const [showsOwn, setShowsOwn] = useState(true);
  // A failure is shown in the element.
  const solve = useCallback(
    (element: FewestGapElement | null) => void element?.solve().catch(() => {}),
    [],
  );
  if (cases.length === 0) return null;

  const wrongCase = Number(report.mistake?.details.case ?? 0);
  const shown = Math.max(1, Math.min(wanted || wrongCase, cases.length));
  const [line = "", puzzle = "", answer = "", turns = ""] = cases[shown - 1]?.split("\t") ?? [];
  const ownTurns = shown === wrongCase ? report.mistaken_turns.join(" ") : "";
  const isOwn = showsOwn && ownTurns !== "";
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
            onChange={({ currentTarget }) => show(Math.trunc(currentTarget.valueAsNumber) || shown)}
          />
        </label>
        {say(text.ofCases, { n: cases.length })}
        <Button
          repeats
          icon="previous"
          label={say(text.previousCase)}
          off={shown === 1}
          press={() => show(shown - 1)}
        />
        <Button
          repeats
          icon="next"
          label={say(text.nextCase)}
          off={shown === cases.length}
          press={() => show(shown + 1)}
        />
        <p class="note" role="status">
          {say(text.caseFacts, { line, answer })}
        </p>
        {ownTurns && <Toggle label={say(text.yourTurns)} on={showsOwn} change={setShowsOwn} />}
      </div>
      {isOwn && <p class="notice danger">{say(text.wrongTurns)}</p>}
      {/* A new element for each case, so that nothing played in one carries over. */}
      {problem === "gap" ? (
        <fewest-gap key={shown} numbers layout={puzzle} ref={solve} {...themed} />
      ) : (
        <fewest-cube
          key={shown}
          metric="quarter"
          cube={puzzle}
          moves={isOwn ? ownTurns : turns.trim()}
          {...themed}
        />
      )}
    </div>
  );
}
