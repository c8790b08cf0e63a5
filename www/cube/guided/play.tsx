/** Guided play: each move is shown large and spoken, and the next follows without a tap. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { seek } from "../../state/actions.js";
import type { Scene } from "../../state/scene.js";
import { cubeText, faceNames } from "../../text/cube.js";
import { elementText } from "../../text/element.js";
import { guidedText as text } from "../../text/guided.js";
import { Button, Toggle } from "../../ui/controls.js";
import { useMotion, useRedraw } from "../../ui/hooks.js";
import { isWithin, useHost, useKeys } from "../../ui/host.js";
import { useTurn } from "../board.js";
import { type Cube, PACE } from "../model.js";
import { Net } from "../net.js";
import { schemeOf, stickersOf } from "../space.js";
import { colourName } from "../words.js";
import { confirmGoal, finalQuestion, openSlipFinder, runRequests, withOwn } from "./actions.js";
import { CubePicture, HoldNote, Screen } from "./screen.js";
import { localVoice, onVoicesChanged, speak, stopSpeaking } from "./speech.js";
import { plainHold, plainMove } from "./words.js";

const MOVES_BETWEEN_CHECKS = 5;
/** The time added for comparing a face, or for finding the way to hold the cube. */
const LOOKING_MS = 4000;
/** Some browsers never report the end of speech, so it can hold up the next move only this long. */
const LONGEST_SPEECH_MS = 8000;

/** Once the person has turned their cube, any faces that they gave for the slip finder are out of date. */
const goToStep = (scene: Scene<Cube>, step: number) =>
  withOwn(seek(scene, step), { slipSearch: undefined });

/**
 * Whether to stop and have the person compare their front face with the screen. There is no such
 * check just before the end, where the whole cube is checked.
 */
const hasCheck = ({ step, first, last }: Scene<Cube>) =>
  step > first && (step - first) % MOVES_BETWEEN_CHECKS === 0 && last - step > 1;

const delay = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function Play() {
  const { store, scene, say, language, root } = useHost<Cube>();
  const { line, board, step, first, last, settings } = scene;
  const { pace, mute } = settings;
  const [isRunning, setRunning] = useState(() => runRequests.delete(store));
  const [openedAt] = useState(step);
  const [checkedStep, setCheckedStep] = useState(step);
  const motion = useMotion<Cube>();
  const turn = useTurn(motion);

  const colours = board?.colours ?? "";
  const isWaiting = scene.answer?.shown === null || store.solver.isSettling;
  const move = step < last ? line?.moves[step] : undefined;
  const isChecking = hasCheck(scene) && checkedStep !== step;
  const title = !move
    ? say(finalQuestion(scene))
    : isChecking
      ? say(text.checkFront)
      : plainMove(move, say);
  const hasNewHold = schemeOf(line?.boards[step - 1]?.colours ?? "") !== schemeOf(colours);
  const saysHold = move && !isChecking && (step === openedAt || hasNewHold);
  const spoken = saysHold ? say(text.holdThen, { hold: plainHold(colours, say), title }) : title;

  function goOn(): void {
    if (isChecking) setCheckedStep(step);
    else if (move && !isWaiting) store.act(goToStep, step + 1);
  }
  function goBack(): void {
    setCheckedStep(step - 1);
    if (step > first && !isWaiting) store.act(goToStep, step - 1);
  }
  const toggle = () => setRunning(!isRunning);
  const setPace = (seconds: number) =>
    store.set({ pace: String(Math.max(PACE.least, Math.min(seconds, PACE.most))) });

  // While paused, a step that the person takes is still spoken. A move that is said again is marked
  // as the same move, since a listener would otherwise make it twice.
  const prompt = `${step} ${title}`;
  const lastPrompt = useRef(isRunning ? "" : prompt);
  const speech = useRef<Promise<unknown> | null>(null);
  useLayoutEffect(() => {
    const isNew = lastPrompt.current !== prompt;
    if (isWaiting || (!isRunning && !isNew)) return;
    lastPrompt.current = prompt;
    if (mute) return;
    const isRepeat = !isNew && move && !isChecking;
    const words = isRepeat ? say(text.sameMove, { n: step - first + 1, words: spoken }) : spoken;
    speech.current = speak(words, language);
    return stopSpeaking;
  }, [prompt, spoken, isWaiting, isRunning, mute]);

  useLayoutEffect(() => {
    if (isWaiting || !isRunning) return;
    let isWanted = true;
    const time = delay(pace * 1000 + (isChecking || saysHold ? LOOKING_MS : 0));
    const speechEnd = mute ? null : Promise.race([speech.current, delay(LONGEST_SPEECH_MS)]);
    Promise.all([time, speechEnd]).then(() => isWanted && goOn());
    return () => {
      isWanted = false;
    };
  }, [prompt, spoken, isWaiting, isRunning, mute, pace]);

  // The moves must not run on while nobody is looking, or straight after an Undo.
  const undone = store.history.future.length;
  useLayoutEffect(() => {
    if (undone > 0) setRunning(false);
  }, [undone]);
  useLayoutEffect(() => {
    const pause = () => setRunning(false);
    root.ownerDocument.addEventListener("visibilitychange", pause);
    return () => root.ownerDocument.removeEventListener("visibilitychange", pause);
  }, []);

  useKeys((event) => {
    // Space belongs to a focused control, and the arrows to the slider.
    if (isWithin(event, event.key === " " ? "button, input" : "[type=range]")) return false;
    const faster = () => setPace(pace - 1);
    const action = {
      " ": toggle,
      ArrowLeft: goBack,
      ArrowRight: goOn,
      PageUp: goBack,
      PageDown: goOn,
      "+": faster,
      "=": faster,
      "-": () => setPace(pace + 1),
    }[event.key];
    action?.();
    return action !== undefined;
  });

  if (isWaiting) return <Screen title={say(text.findingWayOn)} />;
  const picture = isChecking ? (
    <FrontFace colours={colours} />
  ) : (
    <CubePicture
      colours={(turn && motion?.before.colours) || colours}
      turn={turn}
      arrow={turn ? null : (move ?? null)}
    />
  );
  const count = {
    n: step - first + (isChecking ? 0 : 1),
    total: last - first,
    name: move?.name ?? "",
  };
  const differs = () => store.act(openSlipFinder);
  return (
    <Screen
      title={title}
      isLarge
      progress={move ? say(isChecking ? text.afterMove : text.moveOf, count) : ""}
      picture={picture}
      onTap={move && toggle}
    >
      <HoldNote colours={colours} />
      <div class="row fill guided-answers">
        {(isChecking || !move) && (
          <Button variant="primary" onPress={move ? goOn : () => store.act(confirmGoal)}>
            {say(cubeText.yes)}
          </Button>
        )}
        <Button key="differs" variant={move && !isChecking ? "quiet" : ""} onPress={differs}>
          {say(move && !isChecking ? cubeText.mismatch : text.no)}
        </Button>
      </div>
      <div class="transport">
        <Button
          repeats
          icon="previous"
          label={say(elementText.previous)}
          isDisabled={step === first}
          onPress={goBack}
        />
        <Button
          repeats
          icon={isRunning ? "pause" : "play"}
          variant={!isRunning && move ? "primary next" : "next"}
          isDisabled={!move}
          onPress={toggle}
        >
          {say(isRunning ? text.pause : text.goOn)}
        </Button>
        <Button
          repeats
          icon="next"
          label={say(elementText.next)}
          isDisabled={!move}
          onPress={goOn}
        />
      </div>
      <PaceAndSpeech setPace={setPace} />
    </Screen>
  );
}

function FrontFace({ colours }: { colours: string }) {
  const { say } = useHost();
  const names = stickersOf("F").map(({ index }) => colourName(colours.charAt(index), say));
  return (
    <div class="guided-face">
      <Net paint={{ colours }} faces={["F"]} />
      <p class="unseen" role="status">
        {say(cubeText.faceShows, { face: say(faceNames.F), colours: names.join(", ") })}
      </p>
    </div>
  );
}

function PaceAndSpeech({ setPace }: { setPace(seconds: number): void }) {
  const { store, scene, say, language } = useHost<Cube>();
  const { pace, mute } = scene.settings;
  const redraw = useRedraw();
  useLayoutEffect(() => onVoicesChanged(() => redraw()), []);
  const seconds = say(text.seconds, { n: pace });
  return (
    <div class="scrub guided-pace">
      <input
        type="range"
        min={PACE.least}
        max={PACE.most}
        value={pace}
        aria-label={say(text.pace)}
        aria-valuetext={seconds}
        onInput={({ currentTarget }) => setPace(currentTarget.valueAsNumber)}
      />
      <span class="count" aria-hidden="true">
        {seconds}
      </span>
      {localVoice(language) && (
        <Toggle
          label={say(text.speak)}
          on={!mute}
          change={(on) => store.set({ mute: on ? null : "" })}
        />
      )}
    </div>
  );
}
