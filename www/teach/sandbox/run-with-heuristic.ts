import { runSync, withHeuristic } from "../../api/run-sync.js";
import type { JobKind } from "../../runtime/types.js";

/** Runs a trace or an audit to its end, with the student's function as its heuristic. */
export function runWithHeuristic(
  heuristic: (position: string) => unknown,
  { kind, input, options }: { kind: JobKind; input: unknown; options: unknown },
): unknown {
  return withHeuristic({ heuristic }, (guarded) =>
    kind === "audit_heuristic"
      ? runSync(kind, { ...(input as object), ...guarded } as never, options as never)
      : runSync(kind, input as never, { ...(options as object), ...guarded } as never),
  );
}
