/** What the tests of the front end's state use of it. state.js bundles this file. */

export * as cubeEntry from "../../www/cube/entry.js";
export { cubeGame } from "../../www/cube/game.js";
export * as highlights from "../../www/cube/highlight.js";
export { showSolution } from "../../www/cube/study/alternatives.js";
export { chooseMethod } from "../../www/cube/study/choose-method.js";
export { headingsOf } from "../../www/cube/study/outline.js";
export * as painting from "../../www/cube/study/painting.js";
export * as stages from "../../www/cube/study/stages.js";
export * as gapActions from "../../www/gap/actions.js";
export { boardOf } from "../../www/gap/cards.js";
export { gapGame, numberedDeal } from "../../www/gap/game.js";
export * as games from "../../www/pages/app/games.js";
export * as links from "../../www/pages/app/link.js";
export * as actions from "../../www/state/actions.js";
export * as saving from "../../www/state/saving.js";
export * as scenes from "../../www/state/scene.js";
export { Store } from "../../www/state/store.js";
export { sayIn } from "../../www/text/say.js";
export { summary } from "../../www/ui/words.js";
