/** Gap's tools: Shuffle, the examples and more options. */

import { useMemo, useState } from "preact/hooks";
import { runJob } from "../runtime/client.js";
import type { GapDeal } from "../runtime/types.js";
import { newPuzzle } from "../state/actions.js";
import type { Scene } from "../state/scene.js";

import { gapText as text } from "../text/gap.js";
import { Button, Disclosure, Select, Toggle } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { CONTEST_RANKS, MOST_RANKS } from "./cards.js";
import { ranksIn } from "./cells.js";
import { RanksMenu } from "./choices.js";
import { DealNumber } from "./deal-number.js";
import { startDeal } from "./dealing.js";
import { cardsOf } from "./entry.js";
import { CONTEST_SAMPLE, type Gap, gapModel, numberedDeal } from "./model.js";
import { memoryLimit } from "./search.js";

/** Shuffle picks numbers that are short enough to tell a friend. */
const SHUFFLED_DEALS = 1_000_000;

/** The deals in the Examples menu. */
const dealExamples = () => [
  {
    name: text.contestExample,
    ...gapModel.read({ layout: CONTEST_SAMPLE }).board,
    number: null,
  },
  { name: text.fullExample, ...numberedDeal(4, MOST_RANKS, "gap") },
  { name: text.montanaExample, ...numberedDeal(1, MOST_RANKS, "montana") },
  { name: text.lostExample, ...numberedDeal(2, CONTEST_RANKS, "gap") },
];

export function Tools() {
  const { store, scene, say, announce } = useHost<Gap>();
  const { line, board, mode, settings, solveOptions } = scene;
  const ranks = ranksIn(cardsOf(scene));
  const examples = useMemo(dealExamples, []);
  const [isWinnableOnly, setWinnableOnly] = useState(true);

  function startAndAnnounce(now: Scene<Gap>, deal: GapDeal) {
    announce(say(text.dealt, { n: deal.number }));
    return startDeal(now, deal);
  }

  function shuffle(count: number): void {
    const { rules } = solveOptions;
    const first = Math.floor(Math.random() * SHUFFLED_DEALS);
    const options = { number: first, ranks: count, rules, winnable: true, time_ms: Infinity };
    if (isWinnableOnly)
      store.shuffle(runJob("deal_gap", null, { ...options, ...memoryLimit() }), startAndAnnounce);
    else store.act(startAndAnnounce, numberedDeal(first, count, rules));
  }

  function showExample(layout: string): void {
    const example = examples.find(({ position }) => position === layout);
    if (!example) return;
    const own = { rounds: [], ...(example.number !== null && { deal: String(example.number) }) };
    store.act(newPuzzle, { layout, rules: example.rules }, { own });
  }

  return (
    <div class="stack tight">
      <div class="row">
        <Button icon="shuffle" onPress={() => shuffle(ranks)}>
          {say(text.shuffle)}
        </Button>
        <Toggle label={say(text.winnableOnly)} on={isWinnableOnly} change={setWinnableOnly} />
        {store.shuffling && (
          <Button icon="stop" onPress={() => store.stopShuffling()}>
            {say(text.stopShuffle)}
          </Button>
        )}
      </div>
      <div class="row choices">
        {/* The editor has its own menu of ranks, which keeps the cards. */}
        {mode !== "edit" && <RanksMenu value={ranks} choose={shuffle} />}
        <Select
          label={say(text.examples)}
          value={
            examples.find(({ position }) => board && position === line?.boards[0]?.position)
              ?.position ?? ""
          }
          choices={[
            ["", say(text.examples)],
            ...examples.map(({ name, position }) => [position, say(name)] as const),
          ]}
          choose={showExample}
        />
      </div>
      <Disclosure label={say(text.more)}>
        <div class="stack tight">
          <DealNumber />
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
