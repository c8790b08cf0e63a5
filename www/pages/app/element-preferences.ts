/** The attributes that are a visitor's taste and no part of a puzzle. They are remembered for every game. */

import { readAttributes, SETTINGS } from "../../state/attributes.js";
import type { Texts } from "../../state/document.js";
import type { PuzzleModel } from "../../state/model.js";
import { changePreferences, loadPreferences } from "../site/preferences.js";

const NAMES = ["speed", "hide-answer", "letters", "palette", "pace", "mute", "numbers", "coach"];

export function preferencesOf(element: Element): Texts {
  const present = NAMES.filter((name) => element.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, element.getAttribute(name) ?? ""]));
}

/** Gives an element the stored preferences, and stores each one that changes afterwards. */
export function rememberPreferences(element: Element, model: PuzzleModel): void {
  const key = `fewest.1.${model.name}.preferences`;
  const readers = { ...SETTINGS, ...model.displaySettings };
  for (const [name, text] of Object.entries(loadPreferences(key))) {
    // A damaged preference must not keep the puzzle from showing.
    if (NAMES.includes(name) && !readAttributes(readers, { [name]: text }).error)
      element.setAttribute(name, text);
  }
  new MutationObserver((mutations) => {
    const names = mutations.flatMap(({ attributeName }) => attributeName ?? []);
    changePreferences(
      key,
      Object.fromEntries(names.map((name) => [name, element.getAttribute(name)])),
    );
  }).observe(element, { attributeFilter: NAMES });
}
