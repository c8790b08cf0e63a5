/** The panel for a practice cube: the stage's words, the hints, and the way back. */

import { play, rewind } from "../../state/actions.js";
import { boardAt } from "../../state/model.js";
import { stageGoals } from "../../text/cases.js";
import { stageNames, studyText as text } from "../../text/study.js";
import { Button } from "../../ui/controls.js";
import { useHost, useKeys } from "../../ui/host.js";
import type { Cube } from "../model.js";
import { schemeOf } from "../space.js";
import { BoardPicture } from "./case-picture.js";
import { AlgorithmMeanings, CaseMoves, CaseResult, CaseWords, sayAbout } from "./case-words.js";
import { GuideLink } from "./guide-link.js";
import {
  askForHint,
  type HintLevel,
  hintLevel,
  leavePractice,
  practiceProgress,
  startPractice,
} from "./practice.js";
import type { Progress } from "./progress.js";

export function PracticePanel() {
  const { store, scene, say } = useHost<Cube>();
  const { practice } = scene.doc.own;
  const { line } = scene;
  if (!practice || !line) return null;
  const progress = practiceProgress(scene);
  const scheme = schemeOf(boardAt(line, 0).colours);
  return (
    <div class="stack tight" part="practice">
      {progress && <Coach progress={progress} />}
      <div class="row fill">
        <Button onPress={() => startPractice(store, practice.stage, scheme)}>
          {say(text.anotherCube)}
        </Button>
        <Button onPress={() => leavePractice(store)}>{say(text.backToMine)}</Button>
        {progress && <GuideLink />}
      </div>
    </div>
  );
}

function Coach({ progress }: { progress: Progress }) {
  const host = useHost<Cube>();
  const { store, scene } = host;
  const { line, doc } = scene;
  useKeys(({ key }) => {
    if (key === "?") askForHint(store);
    return key === "?";
  });
  if (!line || !doc.own.practice) return null;

  const say = sayAbout(boardAt(line, 0).colours, host.say);
  const practised = doc.own.practice.stage;
  const { stage } = progress.milestone;
  const praise = stage ? stage !== practised && text.wellDone : text.allDone;
  const level = hintLevel(store);
  // After a wrong turn, the only hint is the offer to take it back.
  const hasHint = stage !== null && (level === "none" || progress.strayMoves === 0);
  // The keypad has no rotations, and every case asks for the cube to be held in some way.
  const rotation = (move: string, icon: "previous" | "next", label: string) => (
    <Button
      repeats
      icon={icon}
      title={label}
      aria-label={`${move} ${label}`}
      onPress={() => store.act(play, move)}
    >
      {move}
    </Button>
  );
  return (
    <>
      <div class="row practice-buttons" data-keep-in-view>
        {rotation("y", "previous", say(text.rotateLeft))}
        {rotation("y'", "next", say(text.rotateRight))}
        <Button repeats icon="hint" isDisabled={!hasHint} onPress={() => askForHint(store)}>
          {say(level === "none" ? text.whichCase : text.whichMove)}
        </Button>
      </div>
      <div class="stage-panel" part="stage" role="status">
        {/* A hint comes first, where a phone shows it without scrolling. */}
        {level !== "none" && <Hint progress={progress} level={level} />}
        {praise && (
          <p class="stage-words praise">{say(praise, { stage: say(stageNames[practised]) })}</p>
        )}
        {stage && (
          <p class="stage-words">
            <b>{say(text.yourTurn, { stage: say(stageNames[stage]) })}</b>
            <br />
            {say(stageGoals[stage])}
          </p>
        )}
      </div>
    </>
  );
}

function Hint({ progress, level }: { progress: Progress; level: HintLevel }) {
  const { store, scene, puzzle, say } = useHost<Cube>();
  const { model, board, step } = scene;
  const { fitting, index, move, strayMoves } = progress;
  if (strayMoves > 0) {
    return (
      <div class="stage-words stack tight">
        <p>{say(text.strayed)}</p>
        <Button icon="undo" onPress={() => store.act(rewind, step - strayMoves)}>
          {say(text.takeBack, { n: strayMoves })}
        </Button>
      </div>
    );
  }
  if (!fitting || !board) return null;

  const about = { description: fitting.description, say: sayAbout(fitting.ready.colours, say) };
  const turn = level === "move" && move && model.replay(board, move).moves[0];
  return (
    <div class="case" part="case">
      {turn && (
        <p class="case-next">
          {say(text.nextMoveIs, {
            move: turn.name,
            words: puzzle.describe(turn, board, scene, say),
          })}
        </p>
      )}
      <BoardPicture fitting={fitting} />
      <CaseWords {...about} />
      {level !== "case" && (
        <>
          <CaseMoves {...about} due={index} />
          <CaseResult {...about} />
          <AlgorithmMeanings {...about} />
        </>
      )}
    </div>
  );
}
