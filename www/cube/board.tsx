/** The cube's board: the 3D drawing, the view from behind, and turning by drag, key or button. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { Face } from "../runtime/types.js";
import { play } from "../state/actions.js";
import { boardAt } from "../state/model.js";
import { cubeText as text } from "../text/cube.js";
import { Button, classes } from "../ui/controls.js";
import { type Drag, type Point, useGestures } from "../ui/gestures.js";
import { between, type Motion, useMotion, useProgress } from "../ui/hooks.js";
import { isCommand, isWithin, useHost, useKeys } from "../ui/host.js";
import { isByHand, nextMove } from "../ui/stage.js";
import { fromBehind, HOME, seenAs, writeAngle } from "./camera.js";
import { Drawing, type Turn } from "./drawing.js";
import { faceSeenAs, grabLayer, moveOfKey, moveOfTurn } from "./hand.js";
import { allBut, highlighted } from "./highlight.js";
import type { Cube } from "./model.js";
import { stickerUnder, useOrbit, widthAround } from "./orbit.js";
import { centreOf, dot, FRAMES, type Sticker } from "./space.js";
import { useStudy } from "./study/load.js";
import { TopView } from "./top-view.js";
import { describeCube, describeTurn, Hold } from "./words.js";

/** Moves by hand are animated quickly, so that the cube keeps up with the person. */
const HAND_MS = 160;
/** Each quarter turn after the first adds this fraction to the time that a move takes. */
const EXTRA_QUARTER_TIME = 0.3;

/**
 * Animates a move, and returns its turn so far, or `null` once it has finished. If a drag began the
 * move, the animation goes on from `dragStart`.
 */
export function useTurn(motion: Motion<Cube> | null, dragStart: Turn | null = null): Turn | null {
  const move = motion?.move;
  const extra = EXTRA_QUARTER_TIME * (Math.abs(move?.quarters ?? 1) - 1);
  const progress = useProgress(motion, (motion?.milliseconds ?? 0) * (1 + extra));
  const dragged = useMemo(() => dragStart, [motion]);
  if (!move || progress === 1) return null;
  // The move may be named from the opposite face to the drag, which reverses the angle's sign.
  const start = dragged
    ? dragged.quarters * dot(FRAMES[dragged.face].normal, FRAMES[move.face].normal)
    : 0;
  const [from, to] = motion.reverse ? [move.quarters, 0] : [start, move.quarters];
  return { ...move, quarters: between(from, to, progress) };
}

export function Board() {
  const host = useHost<Cube>();
  const { store, scene, say } = host;
  const { board, line, settings, solveOptions } = scene;
  const study = useStudy();
  const byHand = isByHand(host);
  const orbit = useOrbit(settings.angle, (camera) =>
    store.set({ angle: camera === HOME ? null : writeAngle(camera) }),
  );
  /** The layer being dragged, and one that was let go too early and is snapping back. */
  const [draggedTurn, setDraggedTurn] = useState<Turn | null>(null);
  const [abandonedTurn, setAbandonedTurn] = useState<Turn | null>(null);
  /** How far a drag had turned its layer. It is kept for one render, to start the move's animation. */
  const released = useRef<Turn | null>(null);

  const lastMotion = useMotion<Cube>();
  const motion = useMemo(
    () => lastMotion && (byHand ? { ...lastMotion, milliseconds: HAND_MS } : lastMotion),
    [lastMotion],
  );
  const moving = useTurn(motion, released.current);
  released.current = null;
  const snapProgress = useProgress(abandonedTurn, HAND_MS);
  const snappingBack = abandonedTurn &&
    snapProgress < 1 && { ...abandonedTurn, quarters: abandonedTurn.quarters * (1 - snapProgress) };

  function dragLayer(sticker: Sticker, firstOffset: Point, width: number): Drag {
    const turnAt = grabLayer(sticker, firstOffset, orbit.camera);
    let turn = turnAt([0, 0]);
    return {
      move([x, y]) {
        turn = turnAt([x / width, y / width]);
        setDraggedTurn(turn);
      },
      end(release) {
        const move = release && moveOfTurn(turn);
        setDraggedTurn(null);
        if (!move) return setAbandonedTurn(turn);
        released.current = turn;
        store.act(play, move);
      },
    };
  }

  const gestures = useGestures({
    drag(target, offset, down) {
      const sticker = byHand && stickerUnder(target, down);
      const width = widthAround(target);
      return sticker ? dragLayer(sticker, offset, width) : orbit.drag(width);
    },
  });
  useKeys((event) => {
    if (isCommand(event)) return false;
    const move = byHand && !event.repeat && moveOfKey(event, settings.angle);
    if (move) store.act(play, move);
    // Arrow keys without Shift step through a solution or scroll the page.
    const mayOrbit = isWithin(event, ".stage") && (event.shiftKey || event.key === "0" || byHand);
    return !!move || (mayOrbit && orbit.key(event));
  });
  if (!board || !line) return null;

  const { camera } = orbit;
  const turn = draggedTurn ?? moving ?? (snappingBack || null);
  const shown = (!draggedTurn && moving && motion?.before) || board;
  const marks = study?.marksOf(store);
  const highlights =
    highlighted(settings.highlight, boardAt(line, 0).position) ?? marks?.highlights ?? null;
  const label = describeCube(board.colours, say);
  if (settings.view === "top" && !byHand) {
    return (
      <div class="cube-scene">
        <div class="cube-area" part="cube">
          <TopView colours={board.colours} dimmed={allBut(board, highlights)} label={label} />
        </div>
      </div>
    );
  }
  const picture = {
    colours: shown.colours,
    dimmed: allBut(shown, highlights),
    ringed: marks?.ringed.map((home) => shown.homes.indexOf(home)) ?? [],
    turn,
    arrow: turn ? null : (marks?.arrow ?? nextMove(host)),
  };
  const seen = seenAs(settings.angle);
  const isTurned = seen.front !== "F" || seen.up !== "U";
  return (
    <div class="cube-view" data-turning={turn ? "" : undefined}>
      <div class="cube-scene">
        <div class={classes("cube-area", byHand && "by-hand")} part="cube" {...gestures}>
          <Drawing {...picture} camera={camera} label={label} />
        </div>
        <div class="cube-inset rear-view" part="rear-view">
          <Drawing {...picture} camera={fromBehind(camera)} />
          <span aria-hidden="true">{say(text.fromBehind)}</span>
        </div>
        {(solveOptions.goal || solveOptions.until) && study && (
          <study.GoalInset board={board} camera={camera} />
        )}
        {settings.angle !== HOME && (
          <Button
            icon="restart"
            variant="quiet cube-reset"
            label={say(text.resetView)}
            onPress={() => store.set({ angle: null })}
          />
        )}
      </div>
      <p class="note cube-hold" part="hold">
        {/* In play by hand, instructions, keys and buttons all follow the view. */}
        {!(byHand && isTurned) && <Hold phrase={text.hold} colours={board.colours} />}
        {isTurned && !byHand && <br />}
        {isTurned && <Hold phrase={text.seenAs} colours={board.colours} {...seen} />}
      </p>
      <p class="unseen">{say(text.orbitKeys)}</p>
    </div>
  );
}

/** The keypad of face turns. Each button is underlined in the colour of its face's centre. */
export function Pad() {
  const { store, scene, say } = useHost<Cube>();
  const { angle, palette } = scene.settings;
  return (
    <div class="cube-pad" part="pad" role="group" aria-label={say(text.pad)} data-palette={palette}>
      {([..."UDLRFB"] as Face[]).flatMap((name) =>
        ["", "'"].map((prime) => (
          <Button
            key={name + prime}
            repeats
            title={describeTurn({ face: name, layers: [0, 0], quarters: prime ? -1 : 1 }, say)}
            data-colour={scene.board?.colours[centreOf(faceSeenAs(name, angle))]}
            onPress={() => store.act(play, faceSeenAs(name, angle) + prime)}
          >
            {name + prime}
          </Button>
        )),
      )}
    </div>
  );
}
