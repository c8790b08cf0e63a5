/**
 * Shown under a solution that is not proved shortest. It offers a longer search with its likely cost,
 * and shows that search's progress while it runs.
 */

import { elementText as text } from "../text/element.js";
import { useHost } from "../ui/host.js";
import { SearchFurtherButton } from "../ui/status.js";
import { duration } from "../ui/words.js";
import type { Cube } from "./model.js";
import { Proof } from "./proof/lazy-panel.js";

export function Further() {
  const { store, scene, say } = useHost<Cube>();
  const { searching, latest } = store.solver;
  const verdict = latest ?? scene.verdict;
  const forecast = verdict?.details.forecast;
  if (!searching && forecast?.proof_ms) return <Proof />;
  const { building = null, next_bound_ms = null } = forecast ?? {};
  return (
    <>
      {!searching && <SearchFurtherButton />}
      <p class="note">
        {searching && building !== null
          ? say(text.building, { percent: Math.floor(building * 100) })
          : next_bound_ms !== null &&
            say(text.nextLength, {
              n: verdict?.lower_bound ?? 0,
              duration: duration(next_bound_ms, say),
            })}
      </p>
    </>
  );
}
