/** Which panels an element shows in each mode, and where. */

import type { ComponentChildren } from "preact";
import { hasLeftOriginal, restoreOriginal, switchMode } from "../state/actions.js";
import { MODES } from "../state/document.js";
import { discardEntry } from "../state/editing.js";
import { showsPlan } from "../state/scene.js";
import { elementText as text } from "../text/element.js";
import { BoardActions, FullScreenButton } from "./actions.js";
import { Button, Segments } from "./controls.js";
import { Explain } from "./explain.js";
import { BOARD_PANE } from "./fit.js";
import { HandControls } from "./hand.js";
import { isCommand, useHost, useKeys } from "./host.js";
import { useKeepInView } from "./keep-in-view.js";
import { PasteBox } from "./paste-box.js";
import { Overview, Transport, usePlayerKeys } from "./player.js";
import { PrintedStrip } from "./printed-strip.js";
import { Captions, Stage } from "./stage.js";
import { Status } from "./status.js";

const Slot = ({ part, children }: { part: string; children: ComponentChildren }) =>
  children && (
    <div class={`slot-${part}`} part={part}>
      {children}
    </div>
  );

export function Panels() {
  const { store, scene, puzzle, say, fit } = useHost();
  const { mode, board, line, settings, first, last } = scene;
  const { controls, editable } = settings;
  const hasAllControls = controls === "all";
  const isByHand = mode === "hand" && board;
  const awaitsSolution = store.solver.searching && !scene.answer?.shown?.length;
  const isFollowing = mode === "solution" && board && last > first && !awaitsSolution;
  const editorHasStatus = mode === "edit" && puzzle.editorHasStatus?.(scene.doc);
  // An exercise gives its own feedback.
  const hasStatus = (hasAllControls || !(isFollowing || settings.exercise)) && !editorHasStatus;
  const isAfterPlan = mode === "solution" && showsPlan(scene) && scene.step === last;
  const isHeuristicExercise = settings.exercise === "heuristic";
  // If no puzzle was given, the board would show a default one that has no part in the exercise.
  const isLabAlone =
    isHeuristicExercise && controls === "none" && !(scene.model.source in scene.doc.setup);
  const hasFigures = (settings.explain !== null || isHeuristicExercise) && line;
  const hasActions = hasAllControls && board && mode !== "edit";
  const canEdit = editable && hasAllControls;
  const welcome = canEdit && board && mode !== "edit" && (
    <Slot part="welcome">
      <puzzle.Welcome />
    </Slot>
  );
  const keepInView = useKeepInView();
  usePlayerKeys();
  useKeys((event) => {
    const key = isCommand(event) && event.key.toLowerCase();
    const mayUndo = hasAllControls || (mode !== "solution" && controls !== "locked");
    if (!mayUndo) return false;
    if (key === "y" || (key === "z" && event.shiftKey)) store.redo();
    else if (key === "z" || (isByHand && event.key === "Backspace")) store.undo();
    else return false;
    return true;
  });

  return (
    <div class="layout" data-mode={mode} data-controls={controls} {...keepInView}>
      {hasAllControls && <Toolbar />}
      <div class="main" hidden={isLabAlone}>
        {mode !== "edit" && (board ? <Stage /> : <UnfinishedEntry />)}
        <Slot part="editor">
          {mode === "edit" && (
            <div class="stack">
              <puzzle.Editor />
              <PasteBox />
            </div>
          )}
        </Slot>
        {mode !== "edit" && <Captions />}
        <PrintedStrip />
      </div>
      {controls !== "none" && (
        <div class="side" inert={controls === "locked"}>
          {/* Buttons that are tapped again and again come first, where nothing can push them about. */}
          <Slot part="controls">{isFollowing && <Transport />}</Slot>
          {puzzle.Notes && <puzzle.Notes />}
          <Slot part="hand">
            {isByHand && !puzzle.hasOwnHandControls?.(scene.doc) && <HandControls />}
          </Slot>
          <Slot part="coach">{isByHand && <puzzle.HandPanel />}</Slot>
          {!isFollowing && !isByHand && welcome}
          <Slot part="status">{hasStatus && <Status />}</Slot>
          {isAfterPlan && puzzle.AfterPlan && <puzzle.AfterPlan />}
          <Slot part="overview">{isFollowing && <Overview />}</Slot>
          {hasLeftOriginal(scene) && (
            <Button variant="quiet" icon="restart" onPress={() => store.act(restoreOriginal)}>
              {say(text.backToOriginal)}
            </Button>
          )}
          <Slot part="tools">
            {canEdit && (
              <div class="stack tight">
                {(isFollowing || isByHand) && welcome}
                <puzzle.Tools />
              </div>
            )}
          </Slot>
          {hasActions && <BoardActions />}
        </div>
      )}
      <Slot part="explain">{hasFigures && <Explain />}</Slot>
      {fit.isFitted && !hasAllControls && !hasFigures && (
        <div class="actions corner" part="actions">
          <FullScreenButton pane={BOARD_PANE} />
        </div>
      )}
    </div>
  );
}

function Toolbar() {
  const { store, scene, say } = useHost();
  const modes = MODES.filter((mode) => mode !== "edit" || scene.settings.editable);
  const quiet = { variant: "quiet", repeats: true };
  return (
    <div class="toolbar">
      {scene.line && (
        <Segments
          part="modes"
          label={say(text.modes)}
          value={scene.mode}
          choices={modes.map((mode) => [mode, say(text[`${mode}Mode`])])}
          choose={(mode) => store.amend(switchMode, mode)}
        />
      )}
      <Button
        {...quiet}
        icon="undo"
        label={say(text.undo)}
        isDisabled={!store.canUndo}
        onPress={() => store.undo()}
      />
      <Button
        {...quiet}
        icon="redo"
        label={say(text.redo)}
        isDisabled={store.history.future.length === 0}
        onPress={() => store.redo()}
      />
    </div>
  );
}

/** Shown in place of the board while the editor holds a puzzle that is only partly entered. */
function UnfinishedEntry() {
  const { store, scene, say } = useHost();
  return (
    <div class="notice stack tight">
      <p>{say(text.entryWaits)}</p>
      <div class="row">
        {scene.settings.editable && (
          <Button variant="primary" onPress={() => store.amend(switchMode, "edit")}>
            {say(text.backToEntry)}
          </Button>
        )}
        <Button onPress={() => store.act(discardEntry)}>{say(text.discardEntry)}</Button>
      </div>
    </div>
  );
}
