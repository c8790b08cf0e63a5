/** The lesson's chapters. Every figure is an ordinary element, which any teacher's page could embed. */

import { type ComponentChildren, createContext, h } from "preact";
import { useContext, useState } from "preact/hooks";
import { cubeModel } from "../../cube/model.js";
import { CONTEST_SAMPLE, gapModel } from "../../gap/model.js";
import { tabStorage } from "../../runtime/storage/web-storage.js";
import type { Texts } from "../../state/document.js";
import type { PuzzleModel } from "../../state/model.js";
import { lessonText as text } from "../../text/lesson.js";
import type { Phrase, Say } from "../../text/say.js";
import { Segments } from "../../ui/controls.js";

const DEALS = {
  // Depth-first search has to backtrack on this deal, and then wins in two moves too many.
  whole: "33 13 11 / 43 42 23 / 22 12 41 / 31 32 21",
  toPlay: "23 33 41 / 42 31 12 / 32 22 21 / 11 43 13",
  small: "31 23 12 / 32 33 41 / 21 43 13 / 42 22 11",
  smallLost: "32 12 43 / 21 31 42 / 33 23 22 / 41 11 13",
  // These two can be won, but a search with the folded key of the chapter on hashing misses the win.
  collisionFourRanks: "33 34 24 31 / 43 11 41 23 / 12 14 42 21 / 32 13 22 44",
  collisionFiveRanks: "15 23 33 35 43 / 12 25 34 22 21 / 24 41 14 31 13 / 45 11 44 32 42",
  // On this deal, A* with a weight of 2 takes three moves too many.
  misleading: "24 44 13 41 / 23 32 43 34 / 21 31 42 14 / 22 11 12 33",
};

const BY_HAND = { mode: "hand", controls: "player", class: "by-hand" } as const;
const CHAPTERS = ["states", "bfs", "dfs", "hashing", "ida", "tables", "astar"] as const;
/** It opens part of the way through, where the two searches already look different. */
const OPENING_GRAPH = { layout: DEALS.whole, step: "15" };
const ASTAR_ON_GAP = { algorithm: "astar", layout: DEALS.misleading };
const DFS = { algorithm: "dfs", layout: DEALS.whole };
const DEEPENING_GRAPH = { algorithm: "bfs", versus: "iddfs", layout: DEALS.whole };
const UCS_ON_CUBE = { algorithm: "ucs", metric: "quarter", cube: "U2" };
const ASTAR_ON_CUBE = { algorithm: "astar", cube: "F R U R' U' F'" };
const HOMEWORK = { puzzles: "R L' F2 R' F | R U2 F' L' U B2 | F R U R' U' F'", nodes: "1000" };

interface LessonProps {
  say: Say;
  /** The attributes that pass the page's language and theme on to an element. */
  themed: { lang: string; theme: "auto" | "light" | "dark" };
}

const LessonContext = createContext({} as LessonProps);

/** The label of a button, and the puzzle and attributes of the element that it shows. */
type Variant = [name: Phrase, model: PuzzleModel, attributes: Texts];

/** A figure under a row of buttons that switch between its variants. */
function Variants({ explain, variants }: { explain: string; variants: Variant[] }) {
  const { say, themed } = useContext(LessonContext);
  // The choice is part of the reader's place, so it is kept through a reload.
  const storageKey = `fewest.3.lesson.${explain}.${variants[0]?.[0][0]}`;
  const [chosen, setChosen] = useState(() => {
    const stored = Number(tabStorage.get(storageKey));
    return String(variants[stored] ? stored : 0);
  });
  function choose(index: string): void {
    tabStorage.set(storageKey, index);
    setChosen(index);
  }
  const choices = variants.map(([name], index) => [String(index), say(name)] as const);
  const [, model, variantAttributes] = variants[Number(chosen)] as Variant;
  // The figure draws its own boards, so lesson.css hides the element's.
  const attributes = {
    class: "figure-only",
    controls: "none",
    explain,
    ...variantAttributes,
    ...themed,
  };
  return (
    <div class="stack tight">
      {variants.length > 1 && (
        <Segments label={say(text.variant)} value={chosen} choices={choices} choose={choose} />
      )}
      {h(`fewest-${model.name}`, attributes)}
    </div>
  );
}

interface FigureProps {
  model: PuzzleModel;
  explain: string;
  algorithm?: string;
  puzzles: [name: Phrase, source: string][];
}

/** A figure whose variants differ only in the deal or the scramble. */
const Figure = ({ model, explain, puzzles, ...options }: FigureProps) => (
  <Variants
    explain={explain}
    variants={puzzles.map(([name, source]) => [
      name,
      model,
      { ...options, [model.source]: source },
    ])}
  />
);

export function Lesson({ say, themed }: LessonProps) {
  const prose = (...paragraphs: Phrase[]) =>
    paragraphs.map((each) => (
      <p key={each[0]} class="prose">
        {say(each)}
      </p>
    ));
  const claim = (phrase: Phrase) => <p class="prose claim">{say(phrase)}</p>;
  const chapters: Record<(typeof CHAPTERS)[number], ComponentChildren> = {
    states: (
      <>
        {prose(text.wholeGraph)}
        <Variants explain="graph" variants={[[text.winnableDeal, gapModel, OPENING_GRAPH]]} />
        {prose(text.states, text.frontier, text.gapRules)}
        <fewest-gap class="by-hand" {...themed} exercise="shortest" layout={DEALS.toPlay} />
      </>
    ),
    bfs: (
      <>
        {prose(text.bfs)}
        {claim(text.bfsWhy)}
        <Figure
          model={gapModel}
          explain="steps"
          algorithm="bfs"
          puzzles={[
            [text.winnableDeal, DEALS.small],
            [text.lostDeal, DEALS.smallLost],
          ]}
        />
        {prose(text.bfsGrowth)}
        <Figure model={gapModel} explain="chart" puzzles={[[text.sevenRanks, CONTEST_SAMPLE]]} />
      </>
    ),
    dfs: (
      <>
        {prose(text.dfs, text.depthLimit)}
        <Variants
          explain="steps"
          variants={[
            [text.noLimit, gapModel, { ...DFS, "max-length": "" }],
            [text.limitNine, gapModel, { ...DFS, "max-length": "9" }],
            [text.limitTen, gapModel, { ...DFS, "max-length": "10" }],
          ]}
        />
        {prose(text.deepening)}
        <Variants explain="graph" variants={[[text.winnableDeal, gapModel, DEEPENING_GRAPH]]} />
        {claim(text.deepeningWhy)}
        {prose(text.uniformCost)}
        <Variants explain="steps" variants={[[text.cubeLab, cubeModel, UCS_ON_CUBE]]} />
      </>
    ),
    hashing: (
      <>
        {prose(text.hashing, text.folding)}
        <Figure
          model={gapModel}
          explain="keys"
          puzzles={[
            [text.fourRanks, DEALS.collisionFourRanks],
            [text.fiveRanks, DEALS.collisionFiveRanks],
            [text.sevenRanks, CONTEST_SAMPLE],
          ]}
        />
        {claim(text.hashingMoral)}
      </>
    ),
    ida: (
      <>
        {prose(text.notation)}
        <fewest-cube {...themed} class="notation" controls="player" moves="R U' D2" />
        {prose(text.cubeSize)}
        <fewest-cube class="by-hand" {...themed} exercise="shortest" cube="F R' U" />
        {prose(text.ida)}
        <Figure
          model={cubeModel}
          explain="steps"
          algorithm="ida"
          puzzles={[
            [text.threeMoves, "R U R'"],
            [text.fiveMoves, "B D2 L' F U"],
          ]}
        />
        {prose(text.admissible)}
        {claim(text.admissibleWhy)}
        <fewest-cube class="by-hand" {...themed} exercise="bound" explain="bound" />
      </>
    ),
    tables: (
      <>
        {prose(text.weakBound, text.tables)}
        <fewest-cube {...BY_HAND} {...themed} cube="R U F' L D2 B R'" explain="table" />
        {prose(text.largeTables)}
        <Figure
          model={cubeModel}
          explain="compare"
          puzzles={[
            [text.fiveMoves, "R U F' L D2"],
            [text.tenMoves, "R U F' L D2 B R' U2 F L'"],
          ]}
        />
      </>
    ),
    astar: (
      <>
        {prose(text.astar)}
        <Figure
          model={gapModel}
          explain="steps"
          algorithm="astar"
          puzzles={[
            [text.sameDeal, DEALS.small],
            [text.sevenRanks, CONTEST_SAMPLE],
          ]}
        />
        {claim(text.astarWhy)}
        {prose(text.overestimating)}
        <Variants
          explain="steps"
          variants={[
            [text.plainH, gapModel, { ...ASTAR_ON_GAP, weight: "1" }],
            [text.doubledH, gapModel, { ...ASTAR_ON_GAP, weight: "2" }],
          ]}
        />
        {prose(text.astarMemory, text.patterns)}
        <Variants
          explain="steps"
          variants={[
            [text.stickersH, cubeModel, { ...ASTAR_ON_CUBE, heuristic: "misplaced" }],
            [text.patternsH, cubeModel, { ...ASTAR_ON_CUBE, heuristic: "pattern" }],
          ]}
        />
        {prose(text.consistent, text.lab)}
        <Variants
          explain="lab"
          variants={[
            [text.cubeLab, cubeModel, {}],
            [text.gapLab, gapModel, { puzzles: `${DEALS.misleading} | ${CONTEST_SAMPLE}` }],
          ]}
        />
        {prose(text.homework)}
        <fewest-cube {...HOMEWORK} {...themed} id="homework" exercise="heuristic" />
      </>
    ),
  };

  return (
    <LessonContext.Provider value={{ say, themed }}>
      <div class="opening stack">
        <h1>{say(text.title)}</h1>
        {prose(text.lead)}
        <nav aria-label={say(text.contents)}>
          <ol>
            {CHAPTERS.map((id) => (
              <li key={id}>
                <a href={`#${id}`}>{say(text[`${id}Title`])}</a>
              </li>
            ))}
          </ol>
        </nav>
      </div>
      {CHAPTERS.map((id) => (
        <section key={id} id={id} class="stack">
          <h2>{say(text[`${id}Title`])}</h2>
          {chapters[id]}
        </section>
      ))}
    </LessonContext.Provider>
  );
}
