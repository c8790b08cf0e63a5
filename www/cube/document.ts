/** The schemas of what is stored about a cube, beyond the fields that both puzzles have. */

import * as v from "valibot";
import { Count, SharedFields, Texts } from "../state/document.js";

/** One stage of a solving method, such as the cross. docs/methods.md describes its fields. */
export const Stage = v.object({
  name: v.string(),
  moves: v.array(v.string()),
  stickers: v.array(Count),
  algorithms: v.array(v.object({ name: v.string(), start: Count, end: Count })),
});
export type Stage = v.InferOutput<typeof Stage>;

/** A scan of a real cube that is under way or being reviewed. */
export const Scan = v.object({
  /** The red, green and blue measured on each face that a camera has seen, and the colours decided. */
  faces: v.array(v.object({ samples: v.array(Count), colours: v.string() })),
  /** The stickers that the person should check. */
  doubts: v.array(Count),
  /** The 54 colours that the scanner read. Where the entry differs, the person has corrected it. */
  read: v.optional(v.string()),
  /** The colours of the stickers that were corrected before a face was retaken, by their index. */
  corrections: v.optional(v.record(v.string(), v.string())),
  /** The two cubes that mirrored pictures may show, until the person has said which is theirs. */
  mirrorReadings: v.optional(v.array(v.object({ colours: v.string(), doubts: v.array(Count) }))),
  /** The colour that the person saw on the right face, which chose between those two cubes. */
  rightCentre: v.optional(v.string()),
});
export type Scan = v.InferOutput<typeof Scan>;

/** A face that is being given to the slip finder. `cursor` is a place on it, from 0 to 8. */
const FaceDraft = v.object({
  face: v.picklist(["U", "R", "F", "D", "L", "B"]),
  cells: v.pipe(v.string(), v.length(9)),
  cursor: v.pipe(Count, v.maxValue(8)),
});
export type FaceDraft = v.InferOutput<typeof FaceDraft>;

const SlipSearch = v.object({
  isOpen: v.boolean(),
  /** The step at which the person's cube differed, and the cube that was on screen. */
  place: v.string(),
  /** The 54 colours of the person's cube, with `?` on the faces that they have not given. */
  seen: v.pipe(v.string(), v.length(54)),
  draft: v.optional(FaceDraft),
});
export type SlipSearch = v.InferOutput<typeof SlipSearch>;

/** The cube's own part of the document, apart from `practice` and `drill`, which hold a whole document themselves. */
const OwnFields = v.object({
  /**
   * How Shuffle made this cube. `turns` is empty for a fully random one, and `isExact` says that no
   * shorter solution exists.
   */
  shuffle: v.optional(v.object({ seed: v.string(), turns: v.string(), isExact: v.boolean() })),
  scan: v.optional(Scan),
  /** A goal that is being painted and that no cube can match. The goal stays what it was before. */
  painted: v.optional(v.string()),
  /** Whether the person chose the goal, as opposed to its having come with this cube. */
  isGoalChosen: v.optional(v.boolean()),
  /** The options that cannot go with the chosen method. They come back when the method goes. */
  setAside: v.optional(Texts),
  /** The stages of a solution from a link or an earlier release. Running the method again may give other moves. */
  linkedStages: v.optional(v.array(Stage)),
  /** Whether guided play is open. */
  isGuided: v.optional(v.boolean()),
  slipSearch: v.optional(SlipSearch),
  /** The last step and its cube, once the person has said that their own cube is the same. */
  confirmed: v.optional(v.string()),
});

/** The document that was left for a practice cube. Saved history may be cut short, so Undo is not enough. */
const OwnCube = v.object({ ...SharedFields.entries, own: OwnFields });

const Practice = v.object({
  /** The stage of the beginner's method at which this cube was dealt. */
  stage: v.picklist([
    "cross_edge",
    "first_corner",
    "middle_edge",
    "top_cross",
    "top_face",
    "top_corners",
    "top_edges",
  ]),
  ownCube: OwnCube,
});

/** What a drill deals: cubes that are `turns` moves from a named goal, or a case of the last layer. */
const DrillTask = v.object({
  /** If `colour` is empty, the goal may be on any colour. */
  goal: v.optional(v.object({ until: v.string(), turns: Count, colour: v.string() })),
  /** A case's name, or `PLL` or `OLL` for any case of that set. */
  cases: v.optional(v.string()),
});
export type DrillTask = v.InferOutput<typeof DrillTask>;

/** A speedcuber's practice cube. */
const Drill = v.object({
  task: DrillTask,
  /** The case that was dealt. */
  caseName: v.optional(v.string()),
  /** The moves that the person had made when they asked for the answer. */
  attempt: v.optional(v.array(v.string())),
  ownCube: OwnCube,
});
export type Drill = v.InferOutput<typeof Drill>;

export const CubePart = v.object({
  ...OwnFields.entries,
  practice: v.optional(Practice),
  drill: v.optional(Drill),
});
export type CubePart = v.InferOutput<typeof CubePart>;

const Estimate = v.nullable(v.number());

/** Earlier releases searched a depth in another order, and their checkpoints are this or more. */
const FIRST_OUTDATED_CHECKPOINT = 14_336;

/** What the rest of a proof would cost. `Forecast` in src/cube/solver/progress.rs explains each field. */
export const ProofForecast = v.object({
  building: Estimate,
  next_bound_ms: Estimate,
  proof_ms: Estimate,
  slowness: Estimate,
  /** How far the search at the lower bound had come, so that a proof can go on from there. */
  checkpoint: v.pipe(
    Count,
    v.transform((checkpoint) => (checkpoint < FIRST_OUTDATED_CHECKPOINT ? checkpoint : 0)),
  ),
});

/** The solutions that the option `solutions` asked for. */
const SolutionList = v.object({
  solutions: v.array(v.array(v.string())),
  all_found: v.boolean(),
  /** Whether the search had not finished, so that a longer one may list more, or easier ones. */
  isCutShort: v.boolean(),
  /** In a list by ease, the sum of the solutions' efforts. */
  effort: v.optional(v.number()),
});
export type SolutionList = v.InferOutput<typeof SolutionList>;

/** The cube's own part of a verdict. */
export const CubeDetails = v.object({
  stages: v.optional(v.array(Stage)),
  forecast: v.optional(ProofForecast),
  /** The lists that have been asked for, by their options `solutions`, `slack` and `order`. */
  lists: v.optional(v.record(v.string(), SolutionList)),
});
export type CubeDetails = v.InferOutput<typeof CubeDetails>;

/** A list is stored with its game, so it must stay short. */
export const MOST_SOLUTIONS = 100;
