/** The field that shows the present deal's number, and deals any other that is typed into it. */

import { useState } from "preact/hooks";
import { gapText as text } from "../text/gap.js";
import { Button, Complaint, isEnter, Toggle, when } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { LAST_SEED, readSeed } from "../ui/seed.js";
import { ranksIn } from "./cells.js";
import { startDeal, startPysolDeal } from "./dealing.js";
import { cardsOf } from "./entry.js";
import { DEFAULT_DEAL, type Gap, numberedDeal } from "./model.js";

export function DealNumber() {
  const { store, scene, say, announce } = useHost<Gap>();
  const { doc, board, solveOptions } = scene;
  const { deal, pysol } = doc.own;
  const ownNumber = pysol ?? deal ?? (doc.setup.layout === undefined ? String(DEFAULT_DEAL) : "");
  // Another deal resets both the typed number and the choice of PySolFC's numbering.
  const current = {
    id: doc.id,
    typed: null as string | null,
    isPysol: pysol !== undefined,
    isBad: false,
  };
  const [edited, setEdited] = useState(current);
  const form = edited.id === doc.id ? edited : current;
  const { isPysol, isBad } = form;
  const number = form.typed ?? (board && isPysol === current.isPysol ? ownNumber : "");

  function dealTypedNumber(): void {
    // PySolFC, a collection of patience games, may write `#` or `ms` before a deal's number.
    const isPysolNumber = isPysol || /^\s*(#|ms)/i.test(number);
    try {
      if (isPysolNumber) {
        // PySolFC has no game with the contest's rules, so its deal is then played as Montana.
        store.act(
          startPysolDeal,
          number.trim(),
          solveOptions.rules === "gap" ? undefined : solveOptions.rules,
        );
      } else {
        const ranks = ranksIn(cardsOf(scene));
        store.act(
          startDeal,
          numberedDeal(readSeed(number) ?? Number.NaN, ranks, solveOptions.rules),
        );
      }
      announce(say(text.dealt, { n: number }));
    } catch {
      // Dealing throws for a number that names no deal.
      setEdited({ ...form, typed: number, isPysol: isPysolNumber, isBad: true });
    }
  }

  return (
    <>
      <div class="row">
        <label class="label" for="deal-number">
          {say(text.dealNumber)}
        </label>
        <input
          class="field deal-number"
          id="deal-number"
          inputMode={isPysol ? "text" : "numeric"}
          autocomplete="off"
          value={number}
          aria-describedby="number-fault"
          aria-invalid={when(isBad)}
          onInput={({ currentTarget }) =>
            setEdited({ ...form, typed: currentTarget.value, isBad: false })
          }
          onKeyDown={(event) => isEnter(event) && dealTypedNumber()}
        />
        <Button onPress={dealTypedNumber}>{say(text.deal)}</Button>
      </div>
      <Complaint
        id="number-fault"
        words={isBad && say(isPysol ? text.badPysol : text.badNumber, { most: LAST_SEED })}
      />
      <Toggle
        label={say(text.pysol)}
        on={isPysol}
        change={(on) => setEdited({ ...form, isPysol: on, isBad: false })}
      />
    </>
  );
}
