/** A method's stages, placed among the player's steps. */

import type { StageName } from "../../runtime/types.js";
import { treatAsAnswer } from "../../state/actions.js";
import type { Doc } from "../../state/document.js";
import { boardAt, type Report, textsOf } from "../../state/game.js";
import type { Scene } from "../../state/scene.js";
import { algorithmNames, stageNames } from "../../text/study.js";
import type { Stage } from "../document.js";
import type { Cube } from "../game.js";
import { centreOf, FACES } from "../space.js";
import { stagesShown } from "../verdict.js";

/** The moves of the player from `start` up to `end`. */
export interface Stretch {
  start: number;
  end: number;
}

export interface PlacedStage extends Stretch {
  name: StageName;
  /** Where a method repeats a stage: which time this is, and of how many. */
  count: { n: number; of: number };
  /** The colours of the stickers that it is about. */
  colours: string;
  /** Where the stickers that matter by its end lay on the first board. */
  lit: number[];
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
  const kept = FACES.map(centreOf);
  let end = made.length;
  const placed = all.map((stage, index) => {
    const start = end;
    end += stage.moves.length;
    kept.push(...stage.stickers);
    const alike = (some: typeof all) => some.filter(({ name }) => name === stage.name).length;
    return {
      name: stage.name as StageName,
      start,
      end,
      count: { n: alike(all.slice(0, index + 1)), of: alike(all) },
      colours: stage.stickers.map((sticker) => colours[sticker]).join(""),
      lit: kept.map((sticker) => homes[sticker] ?? sticker),
      algorithms: stage.algorithms.map((run) => ({
        name: run.name,
        start: start + run.start,
        end: start + run.end,
      })),
    };
  });
  return placed.filter((stage) => stage.end > stage.start);
}

/** The one that holds the next move. */
export const stretchAt = <Some extends Stretch>(stretches: readonly Some[], step: number) =>
  stretches.find(({ start, end }) => start <= step && step < end);

/** `null` if nothing is to be dimmed, as while the cube is only being turned over. */
export function litByStage(scene: Scene<Cube>): number[] | null {
  const stage = scene.mode === "solution" && stretchAt(stagesOf(scene), scene.step);
  return stage && stage.lit.length > FACES.length ? stage.lit : null;
}

/** An author's attributes, or an older link, may hold a method's moves without their stages. */
export const lacksStages = ({ terms, doc, made, answer }: Scene<Cube>) =>
  !!terms.method && !answer && doc.moves === null && made.length > 0 && !doc.setup.captions;

/** An action. If the method has found the very moves in the player, they become its answer. */
export function adoptStages(scene: Scene<Cube>, report: Report<Cube>): Doc<Cube> {
  const { doc, made } = scene;
  if (!lacksStages(scene) || String(report.moves) !== String(textsOf(made))) return doc;
  const { stages = [] } = report.details;
  return { ...treatAsAnswer(scene, 0), own: { ...doc.own, linkedStages: stages } };
}
