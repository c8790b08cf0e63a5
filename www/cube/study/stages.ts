/** Works out which of the player's steps each stage of a method covers. */

import type { StageName } from "../../runtime/types.js";
import { treatAsAnswer } from "../../state/actions.js";
import type { Doc } from "../../state/document.js";
import { boardAt, type Report, textsOf } from "../../state/model.js";
import type { Scene } from "../../state/scene.js";
import { algorithmNames, stageNames } from "../../text/study.js";
import type { Stage } from "../document.js";
import type { Cube } from "../model.js";
import { centreOf, FACES } from "../space.js";
import { stagesShown } from "../verdict.js";

/** A range of the player's moves, from `start` up to but not including `end`. */
export interface Stretch {
  start: number;
  end: number;
}

export interface PlacedStage extends Stretch {
  name: StageName;
  /** For a stage that the method repeats: which repetition this is, and of how many. */
  count: { n: number; of: number };
  /** The colours of the stickers that this stage puts in place. */
  colours: string;
  /** The stickers that are in place by the end of this stage, by where they were at step 0. */
  highlights: number[];
  algorithms: (Stretch & { name: string })[];
}

/** Stages may come from a link, which can name anything. */
const hasKnownNames = ({ name, algorithms }: Stage) =>
  Object.hasOwn(stageNames, name) &&
  algorithms.every((run) => Object.hasOwn(algorithmNames, run.name));

/** The stages that have moves, while the player shows the solution that they belong to. */
export function stagesOf(scene: Scene<Cube>): PlacedStage[] {
  const { verdict, line, made } = scene;
  const all = verdict && stagesShown(scene);
  if (!all?.every(hasKnownNames) || !line) return [];
  const { homes, colours } = boardAt(line, made.length);
  const inPlace = FACES.map(centreOf);
  let end = made.length;
  const placed = all.map((stage, index) => {
    const start = end;
    end += stage.moves.length;
    inPlace.push(...stage.stickers);
    const countSameName = (some: typeof all) =>
      some.filter(({ name }) => name === stage.name).length;
    return {
      name: stage.name as StageName,
      start,
      end,
      count: { n: countSameName(all.slice(0, index + 1)), of: countSameName(all) },
      colours: stage.stickers.map((sticker) => colours[sticker]).join(""),
      highlights: inPlace.map((sticker) => homes[sticker] ?? sticker),
      algorithms: stage.algorithms.map((run) => ({
        name: run.name,
        start: start + run.start,
        end: start + run.end,
      })),
    };
  });
  return placed.filter((stage) => stage.end > stage.start);
}

/** Finds the range that contains the next move. */
export const stretchAt = <Some extends Stretch>(stretches: readonly Some[], step: number) =>
  stretches.find(({ start, end }) => start <= step && step < end);

/** An author's attributes, or an older link, may hold a method's moves without their stages. */
export const lacksStages = ({ solveOptions, doc, made, answer }: Scene<Cube>) =>
  !!solveOptions.method && !answer && doc.moves === null && made.length > 0 && !doc.setup.captions;

/** If the method has found the very moves in the player, they become its answer and get its stages. */
export function adoptStages(scene: Scene<Cube>, report: Report<Cube>): Doc<Cube> {
  const { doc, made } = scene;
  if (!lacksStages(scene) || String(report.moves) !== String(textsOf(made))) return doc;
  const { stages = [] } = report.details;
  return { ...treatAsAnswer(scene, 0), own: { ...doc.own, linkedStages: stages } };
}
