/** What tells this tab's stored work from another's. */

import { newId } from "../../runtime/new-id.js";

const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];

/**
 * A tab writes only under its own name. It keeps the name through a reload, but a duplicated tab
 * inherits the same history, so any other arrival takes a new one. Later names sort later.
 */
export const TAB: string =
  (navigation?.type === "reload" && typeof history.state?.tab === "string" && history.state.tab) ||
  Date.now().toString(36) + newId();
