/**
 * A beginner who has nothing but the printed guide. It reads the sentences, the pictures and the
 * moves off the page, and turns a cube of its own. Where the guide leaves a choice, it picks at random.
 */

import assert from "node:assert/strict";
import { paintedColours } from "./cube.js";
import { goalOf, isHeldAs, isResultOf, ROTATIONS, subjectsOf } from "./cube-sentences.js";
import { at, nameOfSticker, pieceOf, turned } from "./sticker-cube.js";

const textOf = async (scope, selector) =>
  (await scope.locator(selector).allTextContents())
    .join(" ")
    .trim()
    .replaceAll("white", "{bottom}")
    .replaceAll("yellow", "{top}");

const mapAll = async (locator, read) => Promise.all((await locator.all()).map(read));

async function readPicture(picture) {
  const stickers = picture.locator("[data-sticker]");
  const crossed = await stickers
    .filter({ hasText: "×" })
    .evaluateAll((nodes) => nodes.map((node) => Number(node.dataset.sticker)));
  return { colours: await paintedColours(stickers), crossed };
}

/** The guide's words on how to use it. The functions below do just as they say. */
export const INSTRUCTIONS = [
  "If another colour's layer is partly done, you may start with that one: read its colour for {bottom}, and the opposite one for {top}.",
  "Do the stages in order. In a stage, take the first case that fits, hold the cube as it says, and make its moves. If it fits several pieces, take any. Then look again from the stage's first case, until its goal is met.",
  "They show the cube just before the moves: its top, front and right, or flat with the front at the lower edge and any side centres outside. Grey is any colour, and × marks a piece that is still wrong. Colours other than {bottom} and {top} are examples: see only which of them match.",
  "Halfway through a case, the earlier stages may look broken. If they still do at its end, a move went wrong: go back to the first stage whose goal is not met.",
];

export const readBasics = (page) => textOf(page, ".guide-basics p");

/** The guide's stages, each with its goal and its cases. */
export const readGuide = (page) =>
  mapAll(page.locator(".guide-stage"), async (stage) => ({
    goal: await textOf(stage, "header p"),
    cases: await mapAll(stage.locator(".guide-case"), async (each) => ({
      name: await textOf(each, ".case-words b"),
      see: await textOf(each, ".case-see"),
      hold: await textOf(each, ".case-hold"),
      moves: await each.locator(".case-moves b").allTextContents(),
      result: await textOf(each, ".case-result"),
      pictures: await mapAll(each.locator(".case-picture"), readPicture),
    })),
  }));

/** As the guide explains: white and yellow are exact, grey is anything, and other colours need only match. */
function looksLike(cube, { colours, crossed }) {
  const meanings = { W: at(cube, "D"), Y: at(cube, "U") };
  for (const [sticker, colour] of [...colours].entries()) {
    if ("?-".includes(colour)) continue;
    meanings[colour] ??= cube[sticker];
    if (meanings[colour] !== cube[sticker]) return false;
  }
  const pieceWith = (sticker) => pieceOf(nameOfSticker(sticker));
  const isWrong = (sticker) => cube[sticker] !== at(cube, nameOfSticker(sticker)[0]);
  return crossed.every((one) =>
    crossed.some((other) => pieceWith(one) === pieceWith(other) && isWrong(other)),
  );
}

/** Every cube that can be had by what a sentence on holding allows. */
function waysToHold(cube, hold) {
  const face = { top: "U", bottom: "D" }[/^Turn the (top|bottom) until/.exec(hold)?.[1]];
  const turns = face ? [[], [face], [`${face}2`], [`${face}'`]] : [[]];
  return turns.flatMap((turn) => ROTATIONS.map((rotation) => turned(cube, [...turn, ...rotation])));
}

/** Uses the first case that fits. On the way, each picture must fit just where its sentences do. */
function useFirstCase(cube, cases, isGoal, pick) {
  for (const { name, see, hold, moves, result, pictures } of cases) {
    const subjects = subjectsOf(see)(cube);
    const ways = waysToHold(cube, hold).flatMap((held) => {
      const pieces = subjects.filter((piece) => isHeldAs(hold)(held, piece));
      const isPictured = pictures.some((picture) => looksLike(held, picture));
      if (isPictured !== pieces.length > 0)
        assert.fail(`The picture and the words differ. ${name} ${held}`);
      return pieces.map((piece) => ({ held, piece }));
    });
    if (subjects.length === 0) continue;
    for (const piece of subjects)
      assert.ok(
        ways.some((way) => way.piece === piece),
        `Cannot be held. ${name} ${cube}`,
      );
    const { held, piece } = pick(ways);
    const after = turned(held, moves);
    assert.ok(isResultOf(result)(after, { piece, moves, isGoal }), `${name} ${result} ${held}`);
    return { name, after };
  }
  return assert.fail(`No case fits ${cube}`);
}

/** No stage should take more cases than this: each of four pieces is taken out once and put in once. */
const MOST_CASES = 8;

/** Returns the cube as the last stage leaves it, and the names of the cases that were used. */
export function followGuide(guide, scrambled, pick) {
  let cube = scrambled;
  const used = [];
  for (const [index, { goal, cases }] of guide.entries()) {
    const isGoal = goalOf(goal);
    for (let count = 0; !isGoal(cube); count++) {
      assert.ok(count < MOST_CASES, `The guide goes round in circles on ${scrambled}`);
      const { name, after } = useFirstCase(cube, cases, isGoal, pick);
      for (const earlier of guide.slice(0, index))
        assert.ok(goalOf(earlier.goal)(after), `${name} breaks an earlier stage of ${cube}`);
      used.push(name);
      cube = after;
    }
  }
  return { cube, used };
}
