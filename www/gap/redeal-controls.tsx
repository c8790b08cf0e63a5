/**
 * The controls for redeals: dealing again, going back to the first deal, and saying how many are
 * left.
 */

import { useRef } from "preact/hooks";
import { gapText as text } from "../text/gap.js";
import { Button, Select } from "../ui/controls.js";
import { useHost } from "../ui/host.js";

import { boardOf } from "./cards.js";
import type { Gap } from "./model.js";
import {
  backToFirstDeal,
  canRedeal,
  enterRedeal,
  firstLayout,
  redeal,
  redealsAllowed,
  redealsLeft,
  setRedealsLeft,
} from "./redeals.js";

/**
 * Some phones report a double tap as two single clicks, and the second would spend another redeal.
 */
const DOUBLE_TAP_MS = 500;

/** Lets a person say how many redeals are left in a game that they began elsewhere. */
export function RedealsLeftMenu() {
  const { store, scene, say } = useHost<Gap>();
  const allowed = redealsAllowed(scene);
  const counts = Array.from({ length: allowed + 1 }, (_, spent) => allowed - spent);
  return allowed === 0 ? null : (
    <Select
      label={say(text.redealsLeft)}
      value={String(redealsLeft(scene))}
      choices={counts.map((n) => [String(n), say(text.redealCount, { n })])}
      choose={(left) => store.act(setRedealsLeft, Number(left))}
    />
  );
}

export function RedealButtons() {
  const { store, scene, say, announce } = useHost<Gap>();
  const { board, doc, mode, settings } = scene;
  const redealtAt = useRef(-Infinity);
  if (!board) return null;
  const { legal, redeals } = boardOf(board.position, board.rules);
  if (redeals === 0) return null;
  const left = redealsLeft(scene);
  const isAllowed = canRedeal(scene);
  // The button stands out once no move is left that would help.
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
      <Button variant={isAllowed && isDue && "primary"} isDisabled={!isAllowed} onPress={dealAgain}>
        {say(text.redeal, { n: left })}
      </Button>
      {isAllowed && settings.editable && (
        <Button onPress={() => store.act(enterRedeal)}>{say(text.enterRedeal)}</Button>
      )}
      {firstLayout(doc) && (
        <Button variant="quiet" onPress={() => store.act(backToFirstDeal)}>
          {say(text.firstDeal)}
        </Button>
      )}
    </div>
  );
}
