/**
 * PageDown and PageUp, which are also the keys that a presenter's remote sends. They step the element,
 * and at either end they are left to the page, where a slide deck turns to the next slide.
 */

import { seek } from "../state/actions.js";
import type { Store } from "../state/store.js";
import { isCommand, isWithin } from "./host.js";

const DIRECTIONS: Record<string, number> = { PageUp: -1, PageDown: 1 };

/** A deck hides the slide that it has left, but the focus may stay there. */
export const isOnHiddenSlide = (host: Element) =>
  host.closest("[hidden], [aria-hidden=true]") !== null;

const hostOf = ({ target }: Event) => ((target as Element).getRootNode() as ShadowRoot).host;

function isInSight(host: Element): boolean {
  const { top, right, bottom, left } = host.getBoundingClientRect();
  const { innerWidth, innerHeight } = host.ownerDocument.defaultView ?? window;
  const isInWindow = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
  return isInWindow && !isOnHiddenSlide(host);
}

/** The step that a key asks for: 1, −1, or 0 if it is not a paging key that is meant for the element. */
function pagingStep(event: KeyboardEvent): number {
  const direction = DIRECTIONS[event.key];
  const isModified = event.altKey || event.shiftKey || isCommand(event);
  if (!direction || isModified || isWithin(event, "textarea, dialog")) return 0;
  return isInSight(hostOf(event)) ? direction : 0;
}

/**
 * The key presses that a part with steps has already seen. The innermost such part decides what a
 * key does, even when it has no step left.
 */
const decided = new WeakSet<Event>();

/** Makes the step that a key asks for, if there is one, and then prevents the key's default. */
export function pageThrough(
  event: KeyboardEvent,
  { step, first, last }: Store["steps"],
  goTo: (step: number) => void,
): void {
  const next = step + pagingStep(event);
  if (next === step || decided.has(event)) return;
  decided.add(event);
  if (next < first || next > last) return;
  event.preventDefault();
  goTo(next);
}

/** Pages through the element's own steps: those of its player, or else of its leading figure. */
export function pageThroughElement(event: KeyboardEvent, store: Store): void {
  const { mode, board, settings } = store.scene;
  if (mode !== "solution" || !board || settings.controls === "locked") return;
  pageThrough(event, store.steps, (step) =>
    store.figure.takesSteps ? store.seek(step) : store.act(seek, step),
  );
}

/** Keeps a focused slider or menu from acting on a paging key, which is meant for the page. */
export function passOnPaging(event: KeyboardEvent): void {
  if (event.key in DIRECTIONS && isWithin(event, "select, [type=range]")) event.preventDefault();
}

/**
 * Whether the focused field or button acts on this key by itself. A deck usually ignores keys that are
 * typed into a field, but it cannot see one inside a shadow root.
 */
export function isForControl(event: KeyboardEvent): boolean {
  const { key, defaultPrevented } = event;
  const isForPage = defaultPrevented || isCommand(event) || key === "Escape" || key === "Tab";
  if (isForPage || isOnHiddenSlide(hostOf(event))) return false;
  if (isWithin(event, "button, summary, [type=checkbox]")) return key === " " || key === "Enter";
  if (isWithin(event, "[type=range]")) return /^(Arrow|Home|End)/.test(key);
  return isWithin(event, "input, select, textarea");
}
