/** What a lesson or a practice cube adds to the board: dimming, rings and the arrow of a hint. */

import { boardAt } from "../../state/model.js";
import type { Scene } from "../../state/scene.js";
import type { Store } from "../../state/store.js";
import { SOLVING_STAGES } from "../../text/cases.js";
import type { Board, Cube } from "../model.js";
import { centreOf, FACES, STICKERS } from "../space.js";
import { casesBetween, tellingStickers } from "./cases.js";
import { hintLevel, practiceProgress } from "./practice.js";
import { type PlacedStage, stagesOf, stretchAt } from "./stages.js";

/** Stickers are named by where they were at step 0. */
interface Marks {
  /** The stickers that stay bright while the rest are dimmed. With `null`, nothing is dimmed. */
  highlights: number[] | null;
  /** The stickers that show which case it is. */
  ringed: number[];
  arrow: Cube["move"] | null;
}

const NO_MARKS: Marks = { highlights: null, ringed: [], arrow: null };

/** The case that the next move of a lesson belongs to. */
export function caseAt({ line, step, solveOptions }: Scene<Cube>, stage: PlacedStage) {
  if (!line || solveOptions.method !== "layers") return undefined;
  return stretchAt(casesBetween(line, stage.name, stage.start, stage.end), step);
}

/** The first stage that is about each sticker's piece, as an index into `SOLVING_STAGES`. */
function stagesOfStickers({ colours }: Board): number[] {
  const [top, bottom] = [colours.charAt(centreOf("U")), colours.charAt(centreOf("D"))];
  return STICKERS.map(({ piece }) => {
    const stickers = STICKERS.filter((other) => String(other.piece) === String(piece));
    const has = (colour: string) => stickers.some(({ index }) => colours[index] === colour);
    if (stickers.length === 1) return 0;
    const isEdge = stickers.length === 2;
    if (has(bottom)) return SOLVING_STAGES.indexOf(isEdge ? "cross_edge" : "first_corner");
    if (has(top)) return SOLVING_STAGES.indexOf(isEdge ? "top_cross" : "top_face");
    return SOLVING_STAGES.indexOf("middle_edge");
  });
}

function practiceMarks(store: Store<Cube>): Marks {
  const { model, line, board } = store.scene;
  const { milestone, fitting, move } = practiceProgress(store.scene) ?? {};
  if (!line || !board || !milestone?.stage) return NO_MARKS;
  const current = SOLVING_STAGES.indexOf(milestone.stage);
  const stages = stagesOfStickers(boardAt(line, 0));
  const level = hintLevel(store);
  return {
    highlights: stages.flatMap((stage, sticker) => (stage <= current ? [sticker] : [])),
    ringed: fitting && level !== "none" ? tellingStickers(fitting) : [],
    arrow: (level === "move" && move && model.replay(board, move).moves[0]) || null,
  };
}

export function marksOf(store: Store<Cube>): Marks {
  const { scene } = store;
  if (scene.mode === "hand") return practiceMarks(store);
  const stage = scene.mode === "solution" && stretchAt(stagesOf(scene), scene.step);
  // A stage that highlights only the six centres is about no piece, so it dims nothing.
  if (!stage || stage.highlights.length <= FACES.length) return NO_MARKS;
  const fitting = caseAt(scene, stage);
  const ringed = fitting ? tellingStickers(fitting) : [];
  return { highlights: [...stage.highlights, ...ringed], ringed, arrow: null };
}
