/** Choosing a deal and its look. */

import { useMemo, useState } from "preact/hooks";
import { runJob } from "../runtime/client.js";
import type { GapDeal } from "../runtime/types.js";
import { newPuzzle } from "../state/actions.js";
import type { Scene } from "../state/scene.js";

import { gapText as text } from "../text/gap.js";
import { Button, Complaint, Disclosure, isEnter, Select, Toggle, when } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { LAST_SEED, readSeed } from "../ui/seed.js";
import { cardsOf, layDeal, layPysol } from "./actions.js";
import { CONTEST_RANKS, MOST_RANKS } from "./cards.js";
import { ranksIn } from "./cells.js";
import { RanksMenu } from "./choices.js";
import { CONTEST_SAMPLE, DEFAULT_DEAL, type Gap, gapGame, numberedDeal } from "./game.js";
import { memoryLimit } from "./search.js";

/** Shuffle picks numbers that are short enough to tell a friend. */
const SHUFFLED_DEALS = 1_000_000;

const examples = () => [
  {
    name: text.contestExample,
    ...gapGame.read({ layout: CONTEST_SAMPLE }).board,
    number: null,
  },
  { name: text.fullExample, ...numberedDeal(4, MOST_RANKS, "gap") },
  { name: text.montanaExample, ...numberedDeal(1, MOST_RANKS, "montana") },
  { name: text.lostExample, ...numberedDeal(2, CONTEST_RANKS, "gap") },
];

export function Tools() {
  const { store, scene, say, announce } = useHost<Gap>();
  const { doc, line, board, mode, settings, terms } = scene;
  const ranks = ranksIn(cardsOf(scene));
  const samples = useMemo(examples, []);
  const [isWinnableOnly, setWinnableOnly] = useState(true);
  const [typed, setTyped] = useState({ id: "", text: "", isBad: false });
  const [isPysol, setPysol] = useState(doc.own.pysol !== undefined);
  const known =
    doc.own.pysol ?? doc.own.deal ?? (doc.setup.layout === undefined ? String(DEFAULT_DEAL) : "");
  const number =
    typed.id === doc.id ? typed : { id: doc.id, text: board ? known : "", isBad: false };

  function lay(now: Scene<Gap>, deal: GapDeal) {
    announce(say(text.dealt, { n: deal.number }));
    return layDeal(now, deal);
  }

  function shuffle(count: number): void {
    const { rules } = terms;
    const first = Math.floor(Math.random() * SHUFFLED_DEALS);
    const options = { number: first, ranks: count, rules, winnable: true, time_ms: Infinity };
    if (isWinnableOnly)
      store.shuffle(runJob("deal_gap", null, { ...options, ...memoryLimit() }), lay);
    else store.act(lay, numberedDeal(first, count, rules));
  }

  function dealPysol(): void {
    setPysol(true);
    try {
      // PySolFC has no game with the contest's rules.
      store.act(layPysol, number.text.trim(), terms.rules === "gap" ? undefined : terms.rules);
      announce(say(text.dealt, { n: number.text }));
    } catch {
      setTyped({ ...number, isBad: true });
    }
  }

  function dealByNumber(): void {
    const chosen = readSeed(number.text);
    if (isPysol || /^\s*(#|ms)/i.test(number.text)) dealPysol();
    else if (chosen === null) setTyped({ ...number, isBad: true });
    else store.act(lay, numberedDeal(chosen, ranks, terms.rules));
  }

  function showSample(layout: string): void {
    const { rules = "", number = null } = samples.find(({ position }) => position === layout) ?? {};
    if (layout)
      store.act(
        newPuzzle,
        { layout, rules },
        number === null ? {} : { own: { deal: String(number) } },
      );
  }

  return (
    <div class="stack tight">
      <div class="row">
        <Button icon="shuffle" press={() => shuffle(ranks)}>
          {say(text.shuffle)}
        </Button>
        <Toggle label={say(text.winnableOnly)} on={isWinnableOnly} change={setWinnableOnly} />
        {store.shuffling && (
          <Button icon="stop" press={() => store.stopShuffling()}>
            {say(text.stopShuffle)}
          </Button>
        )}
      </div>
      <div class="row choices">
        {/* The editor has its own, which keeps the cards. */}
        {mode !== "edit" && <RanksMenu value={ranks} choose={shuffle} />}
        <Select
          label={say(text.examples)}
          value={
            samples.find(({ position }) => board && position === line?.boards[0]?.position)
              ?.position ?? ""
          }
          choices={[
            ["", say(text.examples)],
            ...samples.map(({ name, position }) => [position, say(name)] as const),
          ]}
          choose={showSample}
        />
      </div>
      <Disclosure label={say(text.more)}>
        <div class="stack tight">
          <div class="row">
            <label class="label" for="deal-number">
              {say(text.dealNumber)}
            </label>
            <input
              class="field deal-number"
              id="deal-number"
              inputMode={isPysol ? "text" : "numeric"}
              autocomplete="off"
              value={number.text}
              aria-describedby="number-fault"
              aria-invalid={when(number.isBad)}
              onInput={({ currentTarget }) =>
                setTyped({ id: doc.id, text: currentTarget.value, isBad: false })
              }
              onKeyDown={(event) => isEnter(event) && dealByNumber()}
            />
            <Button press={dealByNumber}>{say(text.deal)}</Button>
          </div>
          <Complaint
            id="number-fault"
            words={
              number.isBad && say(isPysol ? text.badPysol : text.badNumber, { most: LAST_SEED })
            }
          />
          <Toggle label={say(text.pysol)} on={isPysol} change={setPysol} />
          <Toggle
            label={say(text.numbers)}
            on={settings.numbers}
            change={(on) => store.set({ numbers: on ? "" : null })}
          />
        </div>
      </Disclosure>
    </div>
  );
}
