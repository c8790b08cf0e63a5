/** The parts of a link that belong to one puzzle: a method's stages, or a game's redeals and number. */

import * as v from "valibot";
import { Stage } from "../../cube/document.js";
import { type Cube, reconstructionIn } from "../../cube/model.js";
import { plainSpelling, respell, respellCube } from "../../cube/old-formats.js";
import { mayHoldRemarks, readCube } from "../../cube/reading.js";
import { stagesShown } from "../../cube/verdict.js";
import { boardOf } from "../../gap/cards.js";
import type { Rounds } from "../../gap/document.js";
import { dealNow, type Gap, gapModel } from "../../gap/model.js";
import { type Doc, pick, type Texts } from "../../state/document.js";
import { attempt } from "../../state/helpers.js";
import { type PuzzleName, type PuzzleTypes, textsOf } from "../../state/model.js";
import type { Scene } from "../../state/scene.js";

interface LinkParts<P extends PuzzleTypes> {
  /** The values that this puzzle adds to a link. They override the common ones, such as `moves`. */
  write(scene: Scene<P>): Texts;
  /** Rewrites a link's setup into the one that the element is given. */
  setupOf(setup: Texts): Texts;
  /** The puzzle's own part of the document, from the link's values and the scene that its setup gives. */
  read(values: Texts, scene: Scene<P>): Doc<P>["own"];
}

/** A stage is `name,number of moves,stickers,algorithms`. The last two are lists joined by dots. */
function writeStage({ name, moves, stickers, algorithms }: Stage): string {
  const spans = algorithms.map((span) => [span.name, span.start, span.end].join("-"));
  return [name, moves.length, stickers.join("."), spans.join(".")].join(",");
}

/** Gives nothing unless the stages are well formed and cover exactly these moves. */
function readStages(text: string, moves: string[]): Stage[] | undefined {
  const left = [...moves];
  const listOf = (list: string) => (list ? list.split(".") : []);
  const stages = text.split(":").map((stage) => {
    const [name, count, stickers = "", spans = ""] = stage.split(",");
    const algorithms = listOf(spans).map((span) => {
      const [algorithm, start, end] = span.split("-");
      return { name: algorithm, start: Number(start), end: Number(end) };
    });
    const own = left.splice(0, Number(count));
    return { name, moves: own, stickers: listOf(stickers).map(Number), algorithms };
  });
  const parsed = v.safeParse(v.array(Stage), stages);
  return parsed.success && left.length === 0 ? parsed.output : undefined;
}

const cubeParts: LinkParts<Cube> = {
  write(scene) {
    const { moves, setup } = scene.doc;
    const stages = stagesShown(scene);
    const wouldBeMisread = scene.line && setup.cube && respellCube(setup.cube) !== setup.cube;
    return {
      // A link's text is read as earlier releases read it. If that gives another cube, it is spelt out.
      ...(wouldBeMisread && { cube: plainSpelling(readCube(setup.cube)) }),
      // An author's brackets and comments would be lost if the moves were written out afresh.
      ...(moves === null && setup.moves && mayHoldRemarks(setup.moves) && { moves: setup.moves }),
      ...(stages && { stages: stages.map(writeStage).join(":") }),
    };
  },

  setupOf(setup) {
    // A link to another site may hold a scramble and its solution, which become `cube` and `moves`.
    const split = !setup.moves && attempt(() => reconstructionIn(setup.cube)).value;
    return { ...respell(setup), ...split };
  },

  read({ stages, solution }, { made }) {
    const linkedStages = stages && readStages(stages, textsOf(made.slice(Number(solution))));
    return linkedStages ? { linkedStages } : {};
  },
};

/** Each round is `layout,moves`, and they are joined by colons. */
const readRounds = (text = ""): Rounds =>
  (text ? text.split(":") : []).map((round) => {
    const [layout = "", played = ""] = round.split(",");
    const moves = (played.match(/\S+/g) ?? []).map((move) => ({
      text: move,
      by: "author" as const,
    }));
    return { setup: { layout }, moves };
  });

const gapParts: LinkParts<Gap> = {
  write({ doc: { own } }) {
    const rounds = own.rounds.map(
      ({ setup, moves }) => `${setup.layout ?? ""},${textsOf(moves).join(" ")}`,
    );
    return {
      ...(own.deal && { deal: own.deal }),
      ...(own.pysol && { pysol: own.pysol }),
      ...(rounds.length > 0 && { rounds: rounds.join(":") }),
    };
  },

  setupOf: (setup) => setup,

  read(values, { doc, solveOptions: { rules } }) {
    const rounds = readRounds(values.rounds);
    const { deal, pysol } = values;
    // A link is a stranger's text, so its number counts only if it deals these very cards.
    const isTrueNumber = attempt(() => {
      const first = gapModel.read({ ...doc.setup, ...rounds[0]?.setup }).board.position;
      const number = pysol ? { pysol } : { number: Number(deal), ranks: boardOf(first).ranks };
      return dealNow({ ...number, rules }).position === first;
    }).value;
    return { ...(isTrueNumber && pick(values, [pysol ? "pysol" : "deal"])), rounds };
  },
};

export const LINK_PARTS: Record<PuzzleName, LinkParts<PuzzleTypes>> = {
  cube: cubeParts,
  gap: gapParts,
};
