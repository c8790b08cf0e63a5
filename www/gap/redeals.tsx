/** The buttons that take a game on to its next deal, and back to its first. */

import { useRef } from "preact/hooks";
import { gapText as text } from "../text/gap.js";
import { Button } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { backToFirstDeal, enterRedeal, redeal, redealsLeft } from "./actions.js";
import { boardOf } from "./cards.js";
import type { Gap } from "./game.js";

/** Not every phone counts the taps of a double tap, and this one would spend a redeal. */
const DOUBLE_TAP_MS = 500;

export function Redeals() {
  const { store, scene, say, announce } = useHost<Gap>();
  const { board, doc, mode, settings } = scene;
  const redealtAt = useRef(-Infinity);
  if (!board) return null;
  const { legal, won, redeals } = boardOf(board.position, board.rules);
  if (redeals === 0) return null;
  const left = redealsLeft(scene);
  const isOpen = left > 0 && !won;
  const isDue =
    legal.length === 0 ||
    mode === "solution" ||
    store.hints.current?.verdict?.plan?.moves.length === 0;

  function dealAgain({ timeStamp, detail }: MouseEvent): void {
    if (detail > 0 && timeStamp - redealtAt.current < DOUBLE_TAP_MS) return;
    redealtAt.current = timeStamp;
    store.act(redeal);
    announce(say(text.redealt));
  }

  return (
    <div class="row">
      <Button look={isOpen && isDue && "primary"} off={!isOpen} press={dealAgain}>
        {say(text.redeal, { n: left })}
      </Button>
      {isOpen && settings.editable && (
        <Button press={() => store.act(enterRedeal)}>{say(text.enterRedeal)}</Button>
      )}
      {doc.own.rounds.length > 0 && (
        <Button look="quiet" press={() => store.act(backToFirstDeal)}>
          {say(text.firstDeal)}
        </Button>
      )}
    </div>
  );
}
