/** Draws the scene that an element with the same attributes would show, as SVG text. */

import { renderToString } from "preact-render-to-string";
import type { DetailsOf } from "../runtime/errors.js";
import { documentOf, pick, type Texts } from "../state/document.js";
import type { PuzzleModel, PuzzleTypes } from "../state/model.js";
import { type Scene, sceneReader } from "../state/scene.js";
import { settingNames, setupNames } from "../state/store.js";
import { chooseLanguage, sayIn } from "../text/say.js";
import { MAX_DRAWN_MOVES, type Painter, PictureSvg } from "../ui/picture.js";
import { drawStrip } from "../ui/strip.js";
import { badOption } from "./options.js";
import type { DrawCubeOptions } from "./types.js";

/** `drawSvg` handles `step`, `strip` and `width` itself, and reads the other options as attributes. */
type Request = Pick<DrawCubeOptions, "step" | "strip" | "width"> & Record<string, unknown>;

function sceneOf<P extends PuzzleTypes>(model: PuzzleModel<P>, options: object): Scene<P> {
  const attributes: Texts = Object.fromEntries(
    Object.entries(options)
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name.replace("_", "-"), String(value)]),
  );
  const doc = documentOf<P>(pick(attributes, setupNames(model)), model.blankOwn);
  const scene = sceneReader(model)(doc, new Map(), pick(attributes, settingNames(model)), true);
  const error = scene.attributeError;
  if (!error) return scene;
  if (error.code !== "bad_attribute") throw error;
  const { attribute, allowed, found } = error.details as DetailsOf<"bad_attribute">;
  throw badOption(attribute, `one of ${allowed}`, found);
}

export function drawSvg<P extends PuzzleTypes>(
  model: PuzzleModel<P>,
  painter: Painter<P>,
  { step, strip, width, ...attributes }: Request,
): string {
  const scene = sceneOf(model, attributes);
  const { last, settings } = scene;
  if (strip && (step !== undefined || settings["hide-answer"])) {
    const other = step === undefined ? "hide_answer" : "step";
    throw badOption("strip", `left out when ${other} is given`, strip, { conflicts_with: other });
  }
  if (strip && last > MAX_DRAWN_MOVES)
    throw badOption("moves", `at most ${MAX_DRAWN_MOVES} moves in a strip`, last);
  if (step && step > last && step !== Infinity)
    throw badOption("step", `at most ${last}, the number of moves`, step);

  const say = sayIn(chooseLanguage([settings.lang]));
  const picture = strip
    ? drawStrip(painter, scene, say)
    : painter.drawBoard(scene, Math.min(step ?? 0, last), say);
  return renderToString(<PictureSvg picture={picture} width={width} />);
}
