/**
 * A puzzle in an address: `#v=1&cube=R+U+F'&moves=F+U'+R'&step=1`. The names are the element's
 * attributes. `step` is always last, so a link without it has been cut short.
 */

import { cubeGame, reconstructionIn } from "../../cube/game.js";
import { gapGame } from "../../gap/game.js";
import { core } from "../../runtime/client.js";
import { type Doc, documentOf, pick, type Texts } from "../../state/document.js";
import { type Game, type PuzzleName, textsOf } from "../../state/game.js";
import { attempt } from "../../state/scene.js";
import { appText } from "../../text/app.js";
import type { Phrase } from "../../text/say.js";

export interface Link {
  puzzle: PuzzleName;
  attributes: Texts;
}

export const GAMES: Record<PuzzleName, Game> = { cube: cubeGame, gap: gapGame };
export const MAX_LINK_LENGTH = 100_000;

const VERSION = "1";

/** The attributes that say which puzzle it is, its source first. */
export function puzzleOf(puzzle: PuzzleName, attributes: Texts): Texts {
  const { source, terms } = GAMES[puzzle];
  return { ...pick(attributes, [source]), ...pick(attributes, Object.keys(terms)) };
}

/** Spaces become `+`, and the other signs of the notations stay as they are. */
const encode = (text: string) =>
  new URLSearchParams({ "": text })
    .toString()
    .slice(1)
    .replace(/%(27|2F|2C|40|3A)/g, decodeURIComponent);

export function writeLink({ step = "0", ...attributes }: Texts): string {
  const pairs = Object.entries({ v: VERSION, ...attributes, step });
  return `#${pairs.map(([name, value]) => `${name}=${encode(value)}`).join("&")}`;
}

/** What a fragment holds, and what is wrong with it. Both are `null` if it is no link at all. */
export function readLink(fragment: string): { link: Link | null; fault: Phrase | null } {
  if (fragment.length > MAX_LINK_LENGTH) return { link: null, fault: appText.tooLong };
  const { v: version, ...attributes } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (version && version !== VERSION) return { link: null, fault: appText.newerLink };
  if (!fragment.includes("=")) return { link: null, fault: null };
  const puzzle = "cube" in attributes ? "cube" : "layout" in attributes ? "gap" : null;
  if (!puzzle) return { link: null, fault: version === undefined ? null : appText.noPuzzle };
  // A sentence or a bracket around a link often leaves its punctuation on the end.
  if (attributes.step) attributes.step = attributes.step.replace(/[\p{P}>\s]+$/u, "");
  // One without a version was written by hand, and needs no step.
  const isCut = version !== undefined && !attributes.step;
  return { link: { puzzle, attributes }, fault: isCut ? appText.cutShort : null };
}

/** Links may hold text that the reader finds ambiguous when it is pasted. In a link it is moves. */
export function withPlainMoves(attributes: Texts): Texts {
  const read = (text: string, options = {}) => {
    try {
      return core().call("read_cube", text, options);
    } catch {
      return null;
    }
  };
  const plain = Object.entries(pick(attributes, ["cube", "goal"])).map(([name, text]) => [
    name,
    (!read(text) && read(text, { format: "moves" })?.moves?.join(" ")) || text,
  ]);
  return { ...attributes, ...Object.fromEntries(plain) };
}

/** What was played before each redeal, as `layout,moves` joined by `:`. */
export function roundsOf({ rounds }: Doc): Texts {
  const texts = rounds.map(({ setup, moves }) => `${setup.layout},${textsOf(moves).join(" ")}`);
  return texts.length > 0 ? { rounds: texts.join(":") } : {};
}

const readRounds = (text?: string): Doc["rounds"] =>
  (text ? text.split(":") : []).map((round) => {
    const [layout = "", played = ""] = round.split(",");
    const moves = (played.match(/\S+/g) ?? []).map((text) => ({ text, by: "author" as const }));
    return { setup: { layout }, moves };
  });

/** It takes these attributes and no others: a link is a stranger's text. */
export function documentOfLink({ puzzle, attributes }: Link): Doc {
  // A link that is written from here on names the moves, so the cube must be the setup alone.
  const played =
    puzzle === "cube" &&
    !attributes.moves &&
    attempt(() => reconstructionIn(attributes.cube)).value;
  const script: Texts = { ...pick(attributes, ["moves", "step"]), ...played };
  const setup = { ...puzzleOf(puzzle, withPlainMoves(attributes)), ...script };
  const doc = {
    ...documentOf(setup),
    rounds: puzzle === "gap" ? readRounds(attributes.rounds) : [],
  };
  // Only its moves are worth a way back. Its goal must not outlast its puzzle, as an author's does.
  return script.moves ? doc : { ...doc, original: {} };
}
