/** Beside play by hand: redeals and the coach. */

import { gapText as text } from "../text/gap.js";
import { Toggle } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { useOnDemand } from "../ui/on-demand.js";
import { boardOf } from "./cards.js";
import type { Gap } from "./game.js";
import { Redeals } from "./redeals.js";

const loadCoach = () => import("./coach.js");

export function HandPanel() {
  const { store, scene, say } = useHost<Gap>();
  const { board, line, settings } = scene;
  const Coach = useOnDemand(settings.coach && loadCoach)?.Coach;
  if (!board || !line) return null;
  const { won } = boardOf(board.position);
  // Like hints, the coach gives the answer away.
  const hasCoach = settings.controls === "all";

  return (
    <div class="stack tight">
      <Redeals />
      {hasCoach && (
        <Toggle
          label={say(text.coach)}
          on={settings.coach}
          change={(on) => store.set({ coach: on ? "" : null })}
        />
      )}
      {hasCoach && settings.coach && !won && Coach && <Coach line={line} />}
    </div>
  );
}
