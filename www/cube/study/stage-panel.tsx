/**
 * The panel for a method's current stage: its name, what to look for, and buttons to the other
 * stages.
 */

import { useLayoutEffect, useRef } from "preact/hooks";
import { seek } from "../../state/actions.js";
import { boardAt, textsOf } from "../../state/model.js";
import type { Say } from "../../text/say.js";
import { stageAdvice, studyText as text } from "../../text/study.js";
import { Button, Select } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { useHost } from "../../ui/host.js";
import type { Cube } from "../model.js";
import { COLOURS, centreOf } from "../space.js";
import { colourName } from "../words.js";
import { algorithmName, stageTitle } from "./outline.js";
import { adoptStages, lacksStages, type PlacedStage, stagesOf, stretchAt } from "./stages.js";

/** Runs the method again for moves that came without their stages. */
function useAdoption(): void {
  const { store, scene } = useHost<Cube>();
  const { model, line, solveOptions, doc } = scene;
  const { result } = useJob(
    line && lacksStages(scene) && (() => model.search({ board: boardAt(line, 0), solveOptions })),
    [doc.setup],
  );
  useLayoutEffect(() => {
    if (result) store.update(adoptStages, result);
  }, [result]);
}

export function StagePanel() {
  const { store, scene, say, announce } = useHost<Cube>();
  const { line, step, settings } = scene;
  useAdoption();
  const stages = stagesOf(scene);
  const stage = stretchAt(stages, step);
  const shown = stage ?? stages.at(-1);
  const advice = stage && line ? adviceOn(stage, boardAt(line, stage.end).colours, say) : "";

  const announcedStage = useRef(stage?.start);
  useLayoutEffect(() => {
    const isNew = announcedStage.current !== undefined && announcedStage.current !== stage?.start;
    announcedStage.current = stage?.start;
    if (stage && isNew && !store.playing) announce(`${stageTitle(stage, say)}. ${advice}`);
  }, [stage?.start]);
  if (!shown || !line) return null;

  const algorithm = stage && !settings["hide-answer"] && stretchAt(stage.algorithms, step);
  const jumpButton = (name: "previous" | "next", to: number | undefined) => (
    <Button
      repeats
      icon={name}
      variant="quiet"
      label={say(text[`${name}Stage`])}
      isDisabled={to === undefined}
      onPress={() => store.act(seek, to ?? step)}
    />
  );
  return (
    <div class="stage-panel" part="stage" data-vital>
      <div class="stage-head">
        {jumpButton("previous", stages.findLast(({ start }) => start < step)?.start)}
        <Select
          label={say(text.stage)}
          value={String(shown.start)}
          choices={stages.map((each) => [String(each.start), stageTitle(each, say)])}
          choose={(start) => store.act(seek, Number(start))}
        />
        {jumpButton("next", stage?.end)}
      </div>
      <p class="stage-words">{advice || say(text.allStagesDone)}</p>
      <p class="stage-algorithm">
        {algorithm && (
          <>
            {algorithmName(algorithm.name, say)}
            {textsOf(line.moves.slice(algorithm.start, algorithm.end)).map((move, offset) => (
              <span key={offset} class={algorithm.start + offset === step ? "due" : ""}>
                {` ${move}`}
              </span>
            ))}
          </>
        )}
      </p>
    </div>
  );
}

/** Says what a stage does and what to look for. `colours` is the cube at the end of the stage. */
function adviceOn(stage: PlacedStage, colours: string, say: Say): string {
  const [top, bottom] = [colours.charAt(centreOf("U")), colours.charAt(centreOf("D"))];
  const pieceColours = COLOURS.filter((colour) => stage.colours.includes(colour));
  const bottomFirst = pieceColours.sort(
    (one, other) => Number(other === bottom) - Number(one === bottom),
  );
  return say(stageAdvice[stage.name], {
    piece: bottomFirst.map((colour) => colourName(colour, say)).join(say(text.between)),
    top: colourName(top, say),
    bottom: colourName(bottom, say),
  });
}
