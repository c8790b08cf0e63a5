/** "Recent puzzles": closed at first, and its list is loaded only when it is opened. */

import { useState } from "preact/hooks";
import { loadOnDemand } from "../../../runtime/on-demand.js";
import { appText as text } from "../../../text/app.js";
import { useJob } from "../../../ui/hooks.js";
import { ReloadButton } from "../../../ui/on-demand.js";
import { useAppearance } from "../../site/site.js";
import type { RecentProps } from "./list.js";

export function Recent(props: RecentProps) {
  const { say } = useAppearance();
  const [isOpen, setOpen] = useState(false);
  const { result: loaded, error } = useJob(
    isOpen && (() => ({ result: loadOnDemand(() => import("./list.js")), stop() {} })),
    [],
  );
  return (
    <details class="recent" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary tabIndex={0}>{say(text.recent)}</summary>
      {isOpen && loaded && <loaded.RecentList {...props} />}
      {error !== null && (
        <p class="notice danger row" role="alert">
          {say(text.notLoaded)} <ReloadButton say={say} />
        </p>
      )}
    </details>
  );
}
