/** How the page was reached: "navigate", "reload" or "back_forward". */
export function navigationType(): string | undefined {
  const [entry] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return entry?.type;
}
