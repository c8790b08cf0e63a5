/** Turns what is on screen into a link, and a link into the same screen for the person who gets it. */

import { treatAsAnswer } from "../../state/actions.js";
import { documentOf, isUnfinished, pick, type Texts } from "../../state/document.js";
import { begin } from "../../state/history.js";
import { boardAt, lastBoard, textsOf, verdictOf } from "../../state/model.js";
import { lengthBetween, type Scene, shownLength, showsPlan } from "../../state/scene.js";
import { CHECK_MS } from "../../state/solver.js";
import type { Store } from "../../state/store.js";
import { NOTHING_KNOWN } from "../../state/verdict.js";
import { type Link, MAX_LINK_LENGTH, writeLink } from "./link.js";
import { LINK_PARTS } from "./link-parts.js";

/** The attributes that say which puzzle it is and how to solve it, with the puzzle's text first. */
const puzzleAndOptionsOf = ({ model }: Scene, attributes: Texts): Texts => ({
  ...pick(attributes, [model.source]),
  ...pick(attributes, Object.keys(model.solveOptions)),
});

/**
 * The link's values that say who made its moves. `solution` is the number of moves before the solver's
 * answer begins. It is left out for a whole solution that the receiver's page can quickly prove shortest.
 */
function whoMovedIn(scene: Scene): Texts {
  const { doc, made, answer, verdict, mode, solveOptions } = scene;
  const isProvedAtOnce =
    made.length === 0 &&
    !solveOptions.method &&
    verdict?.optimal &&
    verdict.length === shownLength(scene) &&
    verdict.stats.time_ms < CHECK_MS / 2;
  const isOwnPlay = made.length > 0 && doc.moves !== null && (mode === "hand" || !answer?.shown);
  return {
    ...(answer?.shown && !isProvedAtOnce && { solution: String(made.length) }),
    ...(isOwnPlay && { mode: "hand" }),
  };
}

/** Gives `null` while the person has not yet said which puzzle they mean. */
export function linkOf(scene: Scene): Link | null {
  const { model, doc, line, step } = scene;
  if (isUnfinished(doc)) return null;
  // Moves that could not be read stay in the link, so that nothing of it is lost.
  const moves = line ? textsOf(line.moves).join(" ") : doc.setup.moves;
  const attributes = {
    ...puzzleAndOptionsOf(scene, doc.setup),
    ...(moves && { moves }),
    ...LINK_PARTS[model.name].write(scene),
    ...whoMovedIn(scene),
    step: String(step),
  };
  return { puzzle: model.name, attributes };
}

/** The address for a scene. It only names the puzzle if there is no link, or if that is too long. */
export function fragmentOf(scene: Scene): string {
  const link = linkOf(scene);
  const fragment = link && writeLink(link.attributes);
  return fragment && fragment.length <= MAX_LINK_LENGTH ? fragment : `#${scene.model.name}`;
}

/** Shows a link. It takes only the values named here, since a link is a stranger's text. */
export function showLink(store: Store, { attributes }: Link): void {
  const { model } = store;
  const parts = LINK_PARTS[model.name];
  const script = pick(attributes, ["moves", "step"]);
  const setup = parts.setupOf({ ...puzzleAndOptionsOf(store.scene, attributes), ...script });
  const mode = attributes.mode === "hand" ? "hand" : "solution";
  let doc = { ...documentOf(setup, model.blankOwn, mode), origin: "link" as const };
  doc = { ...doc, own: parts.read(attributes, store.sceneOf(doc)) };

  const scene = store.sceneOf(doc);
  const from = /^\d+$/.test(attributes.solution ?? "") ? Number(attributes.solution) : Infinity;
  const hasAnswer = scene.line && from <= scene.made.length;
  // `original` lets the person return to an author's moves, and gives its goal to later cubes.
  // So it is set only for a link that has such moves.
  const original = setup.moves && !hasAnswer ? setup : {};
  const shown = hasAnswer ? treatAsAnswer(scene, from) : doc;
  store.openSaved({ history: begin({ ...shown, original }), facts: [] });
}

/** A link proves nothing, so what it claims is searched for again, briefly. */
export async function checkLink(store: Store): Promise<void> {
  const { scene } = store;
  const { model, line, answer, made, solveOptions } = scene;
  if (!line) return;
  if (!answer) return checkSequence(store, scene);
  if (showsPlan(scene) && model.scoreOf) {
    const plan = { moves: answer.shown ?? [], score: model.scoreOf(lastBoard(line)) };
    store.learn(boardAt(line, made.length), solveOptions, { ...NOTHING_KNOWN, plan });
  }
  await store.solver.solve({ check: true }).catch(() => {});
}

/** If a link's moves prove to be a shortest solution, shows them as the answer, unless they are annotated. */
async function checkSequence(store: Store, scene: Scene): Promise<void> {
  const { model, doc, line, made, solveOptions } = scene;
  const known = textsOf(made);
  const isPlain = doc.mode === "solution" && doc.setup.moves === known.join(" ");
  if (!line || !isPlain || solveOptions.method || !model.isGoal(lastBoard(line), solveOptions))
    return;
  const board = boardAt(line, 0);
  const request = {
    board,
    solveOptions,
    doc,
    known: model.takesKnown(solveOptions) ? known : null,
  };
  const report = await model
    .search({ ...request, options: { time_ms: CHECK_MS } })
    .result.catch(() => null);
  if (!report) return;
  store.learn(board, solveOptions, verdictOf(model, board, report), doc.id);
  const isUnchanged = store.scene.doc.setup === doc.setup && store.scene.doc.moves === null;
  if (isUnchanged && report.optimal && report.length === lengthBetween(scene, 0, made.length))
    store.update((now) => ({ ...treatAsAnswer(now, 0), original: {} }));
}
