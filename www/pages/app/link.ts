/**
 * A puzzle in an address: `#v=1&cube=R+U+F'&moves=F+U'+R'&step=1`. Most names are the element's
 * attributes. `step` is always last, so a link without it has been cut short.
 */

import { cubeModel } from "../../cube/model.js";
import { gapModel } from "../../gap/model.js";
import type { Texts } from "../../state/document.js";
import type { PuzzleModel, PuzzleName } from "../../state/model.js";
import { appText } from "../../text/app.js";
import type { Phrase } from "../../text/say.js";

export interface Link {
  puzzle: PuzzleName;
  attributes: Texts;
}

export const MODELS: Record<PuzzleName, PuzzleModel> = { cube: cubeModel, gap: gapModel };
export const MAX_LINK_LENGTH = 100_000;

const VERSION = "1";

/** Encodes a value for a link. Spaces become `+`, and the signs `' / , @ :` stay readable. */
const encode = (text: string) =>
  new URLSearchParams({ "": text })
    .toString()
    .slice(1)
    .replace(/%(27|2F|2C|40|3A)/g, decodeURIComponent);

export function writeLink({ step = "0", ...attributes }: Texts): string {
  const pairs = Object.entries({ v: VERSION, ...attributes, step });
  return `#${pairs.map(([name, value]) => `${name}=${encode(value)}`).join("&")}`;
}

/**
 * What a fragment holds, and what is wrong with it. Both are `null` if it is no link at all.
 * `impliedPuzzle` may tell the puzzle of a link that has neither `cube` nor `layout`.
 */
export function readLink(
  fragment: string,
  impliedPuzzle: (attributes: Texts) => PuzzleName | null = () => null,
): { link: Link | null; linkError: Phrase | null } {
  if (fragment.length > MAX_LINK_LENGTH) return { link: null, linkError: appText.tooLong };
  const { v: version, ...attributes } = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  if (version && version !== VERSION) return { link: null, linkError: appText.newerLink };
  if (!fragment.includes("=")) return { link: null, linkError: null };
  const puzzle =
    "cube" in attributes ? "cube" : "layout" in attributes ? "gap" : impliedPuzzle(attributes);
  if (!puzzle) return { link: null, linkError: version === undefined ? null : appText.noPuzzle };
  // A sentence or a bracket around a link often leaves its punctuation on the end.
  if (attributes.step) attributes.step = attributes.step.replace(/[\p{P}>\s]+$/u, "");
  // A link without a version was written by hand, and needs no step.
  const isCut = version !== undefined && !attributes.step;
  return { link: { puzzle, attributes }, linkError: isCut ? appText.cutShort : null };
}
