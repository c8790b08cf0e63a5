/** The cube on the stage: its picture, the view from behind, and the ways to turn it. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { Face } from "../runtime/types.js";
import { play } from "../state/actions.js";
import { boardAt } from "../state/game.js";
import { cubeText as text } from "../text/cube.js";
import { Button, classes } from "../ui/controls.js";
import { type Drag, type Point, useGestures } from "../ui/gestures.js";
import { between, type Motion, useMotion, useProgress } from "../ui/hooks.js";
import { isCommand, isWithin, useHost, useKeys } from "../ui/host.js";
import { isByHand, nextMove } from "../ui/stage.js";
import { fromBehind, HOME, seenAs, writeAngle } from "./camera.js";
import { Drawing, type Turn } from "./drawing.js";
import type { Cube } from "./game.js";
import { faceSeenAs, grabLayer, moveOfKey, moveOfTurn } from "./hand.js";
import { allBut, highlighted } from "./highlight.js";
import { stickerUnder, useOrbit, widthAround } from "./orbit.js";
import { centreOf, dot, FRAMES, type Sticker } from "./space.js";
import { useStudy } from "./study/load.js";
import { describeCube, describeTurn, Hold } from "./words.js";

/** A hand that is turning wants the cube to keep up. */
const HAND_MS = 160;
/** Each further quarter turn adds this part of a move's time. */
const LONGER_TURN = 0.3;

/** The layer that a motion has on its way, if it has not arrived. It may be `begun` by a drag. */
export function useTurn(motion: Motion<Cube> | null, begun: Turn | null = null): Turn | null {
  const move = motion?.move;
  const extra = LONGER_TURN * (Math.abs(move?.quarters ?? 1) - 1);
  const progress = useProgress(motion, (motion?.milliseconds ?? 0) * (1 + extra));
  const dragged = useMemo(() => begun, [motion]);
  if (!move || progress === 1) return null;
  const start = dragged
    ? dragged.quarters * dot(FRAMES[dragged.face].normal, FRAMES[move.face].normal)
    : 0;
  const [from, to] = motion.reverse ? [move.quarters, 0] : [start, move.quarters];
  return { ...move, quarters: between(from, to, progress) };
}

export function Board() {
  const host = useHost<Cube>();
  const { store, scene, say } = host;
  const { board, line, settings, terms } = scene;
  const study = useStudy();
  const byHand = isByHand(host);
  const orbit = useOrbit(settings.angle, (camera) =>
    store.set({ angle: camera === HOME ? null : writeAngle(camera) }),
  );
  /** The layer in someone's fingers, and one that they let go too early. */
  const [held, hold] = useState<Turn | null>(null);
  const [dropped, drop] = useState<Turn | null>(null);
  const released = useRef<Turn | null>(null);

  const stepped = useMotion<Cube>();
  const motion = useMemo(
    () => stepped && (byHand ? { ...stepped, milliseconds: HAND_MS } : stepped),
    [stepped],
  );
  const moving = useTurn(motion, released.current);
  released.current = null;
  const fallen = useProgress(dropped, HAND_MS);
  const falling = dropped &&
    fallen < 1 && { ...dropped, quarters: dropped.quarters * (1 - fallen) };

  function dragLayer(sticker: Sticker, firstOffset: Point, width: number): Drag {
    const turnAt = grabLayer(sticker, firstOffset, orbit.camera);
    let turn = turnAt([0, 0]);
    return {
      move([x, y]) {
        turn = turnAt([x / width, y / width]);
        hold(turn);
      },
      end(release) {
        const move = release && moveOfTurn(turn);
        hold(null);
        if (!move) return drop(turn);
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
    // Bare arrows step through a solution, or scroll the page.
    const mayOrbit = isWithin(event, ".stage") && (event.shiftKey || event.key === "0" || byHand);
    return !!move || (mayOrbit && orbit.key(event));
  });
  if (!board || !line) return null;

  const { camera } = orbit;
  const turn = held ?? moving ?? (falling || null);
  const shown = (!held && moving && motion?.before) || board;
  const lit =
    highlighted(settings.highlight, boardAt(line, 0).position) ?? study?.litByStage(scene) ?? null;
  const label = describeCube(board.colours, say);
  if (settings.view === "top" && !byHand) {
    return (
      <div class="cube-scene">
        <div class="cube-area" part="cube">
          {study && (
            <study.TopView colours={board.colours} dimmed={allBut(board, lit)} label={label} />
          )}
        </div>
      </div>
    );
  }
  const picture = {
    colours: shown.colours,
    dimmed: allBut(shown, lit),
    turn,
    arrow: turn ? null : nextMove(host),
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
        {(terms.goal || terms.until) && study && <study.GoalInset board={board} camera={camera} />}
        {settings.angle !== HOME && (
          <Button
            icon="restart"
            look="quiet cube-reset"
            label={say(text.resetView)}
            press={() => store.set({ angle: null })}
          />
        )}
      </div>
      <p class="note cube-hold" part="hold">
        {/* By hand, the words, the keys and the pad all follow the view. */}
        {!(byHand && isTurned) && <Hold phrase={text.hold} colours={board.colours} />}
        {isTurned && !byHand && <br />}
        {isTurned && <Hold phrase={text.seenAs} colours={board.colours} {...seen} />}
      </p>
      <p class="unseen">{say(text.orbitKeys)}</p>
    </div>
  );
}

/** Buttons for the face turns, each underlined in its centre's colour. */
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
            press={() => store.act(play, faceSeenAs(name, angle) + prime)}
          >
            {name + prime}
          </Button>
        )),
      )}
    </div>
  );
}
