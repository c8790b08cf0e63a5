/** The listed solutions, each a button that puts it in the player. */

import { showMoves } from "../../state/actions.js";
import { studyText as text } from "../../text/study.js";
import { Button } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import type { Cube } from "../model.js";
import { listOf } from "../verdict.js";

export function Alternatives() {
  const { store, scene, say } = useHost<Cube>();
  const { verdict, answer, settings } = scene;
  const list = listOf(verdict, scene.solveOptions);
  const listed = list?.solutions ?? [];
  if (!verdict?.length || listed.length === 0 || settings["hide-answer"]) return null;
  // While the length itself is open, the status offers the same search.
  const isCutShort = verdict.optimal && list?.isCutShort;
  return (
    <div class="stack tight alternatives" part="alternatives">
      <p class="label">
        {say(list?.all_found ? text.allSolutions : text.someSolutions, { n: listed.length })}
      </p>
      <ol aria-label={say(text.alternatives)}>
        {listed.map((moves) => (
          <li key={String(moves)}>
            <Button
              aria-pressed={String(moves) === String(answer?.shown)}
              onPress={() => store.act(showMoves, moves)}
            >
              {moves.join(" ")}
            </Button>
          </li>
        ))}
      </ol>
      {isCutShort && !store.solver.searching && settings.controls === "all" && (
        <Button onPress={() => store.solver.start({ further: true })}>{say(text.findMore)}</Button>
      )}
    </div>
  );
}
