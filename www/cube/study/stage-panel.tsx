/**
 * The panel for a method's current stage: its name, its goal, the case that applies, and buttons to
 * the other stages.
 */

import { useLayoutEffect, useRef } from "preact/hooks";
import { seek } from "../../state/actions.js";
import { boardAt, type Line, textsOf } from "../../state/model.js";
import { caseWords, SOLVING_STAGES } from "../../text/cases.js";
import type { Say } from "../../text/say.js";
import { stageAdvice, studyText as text } from "../../text/study.js";
import { Button, classes, Select } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { useHost } from "../../ui/host.js";
import type { Cube } from "../model.js";
import { COLOURS, centreOf, schemeOf } from "../space.js";
import { colourName } from "../words.js";
import { BoardPicture } from "./case-picture.js";
import { AlgorithmMeanings, CaseMoves, CaseResult, CaseWords, sayAbout } from "./case-words.js";
import { holdsFurthestLayer } from "./cases.js";
import { GuideLink } from "./guide-link.js";
import { caseAt } from "./marks.js";
import { stageTitle } from "./outline.js";
import { startPractice } from "./practice.js";
import { adoptStages, lacksStages, type PlacedStage, stagesOf, stretchAt } from "./stages.js";

/** Runs the method again for moves that came without their stages. */
function useMissingStages(): void {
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
  useMissingStages();
  const stages = stagesOf(scene);
  const stage = stretchAt(stages, step);
  const shown = stage ?? stages.at(-1);
  const advice = stage && line ? adviceOn(stage, line, say) : "";
  const fitting = stage && caseAt(scene, stage);
  const about = fitting && {
    description: fitting.description,
    say: sayAbout(fitting.ready.colours, say),
  };

  const start = fitting?.start ?? stage?.start;
  const announcedStart = useRef(start);
  useLayoutEffect(() => {
    const isNew = announcedStart.current !== undefined && announcedStart.current !== start;
    announcedStart.current = start;
    if (!stage || !isNew || store.playing) return;
    const words = about && caseWords[about.description.name];
    const caseSentences = words ? [words.see, words.hold].map((phrase) => about.say(phrase)) : [];
    announce([`${stageTitle(stage, say)}.`, advice, ...caseSentences].join(" "));
  }, [start]);
  if (!shown || !line) return null;

  const hasCases = scene.solveOptions.method === "layers";
  const showsMoves = !settings["hide-answer"];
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
    <>
      <div class={classes("stage-panel", hasCases && "has-cases")} part="stage" data-keep-in-view>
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
        {fitting && about && (
          <div class="case" part="case">
            <BoardPicture fitting={fitting} />
            <CaseWords {...about} />
            {showsMoves && (
              <CaseMoves {...about} due={step - fitting.start - fitting.setup.length} />
            )}
            <CaseResult {...about} />
          </div>
        )}
      </div>
      <WaysToLearn stage={shown} />
      {about && showsMoves && <AlgorithmMeanings {...about} />}
    </>
  );
}

/** Only the beginner's method has practice cubes and a guide. */
function WaysToLearn({ stage }: { stage: PlacedStage }) {
  const { store, scene, say } = useHost<Cube>();
  const { line, settings, solveOptions } = scene;
  const mayChangeCube = settings.editable && settings.controls === "all";
  if (!line || !mayChangeCube || solveOptions.method !== "layers") return null;
  // There is nothing to practise in holding the cube, so that stage leads to the cross.
  const practised = SOLVING_STAGES.find((name) => name === stage.name) ?? "cross_edge";
  const scheme = schemeOf(boardAt(line, stage.end).colours);
  return (
    <div class="row fill">
      <Button onPress={() => startPractice(store, practised, scheme)}>{say(text.letMeTry)}</Button>
      <GuideLink />
    </div>
  );
}

/** Says what a stage does. */
export function adviceOn(stage: PlacedStage, line: Line<Cube>, say: Say): string {
  const { colours } = boardAt(line, stage.end);
  const bottom = colours.charAt(centreOf("D"));
  const pieceColours = COLOURS.filter((colour) => stage.colours.includes(colour));
  const bottomFirst = pieceColours.sort(
    (one, other) => Number(other === bottom) - Number(one === bottom),
  );
  const advice = sayAbout(colours, say)(stageAdvice[stage.name], {
    piece: bottomFirst.map((colour) => colourName(colour, say)).join(say(text.between)),
  });
  const moves = textsOf(line.moves.slice(stage.start, stage.end));
  const isFurthest = stage.name === "hold" && holdsFurthestLayer(boardAt(line, stage.start), moves);
  return isFurthest ? `${advice} ${say(text.furthestAlong)}` : advice;
}
