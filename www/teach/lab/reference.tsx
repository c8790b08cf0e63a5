/** A folded list of the values and functions that the student's code can use. */

import { labText as text } from "../../text/lab.js";
import { useHost } from "../../ui/host.js";

export function Reference() {
  const { say, scene } = useHost();
  const entries = {
    cube: [
      ["position", text.cubePosition],
      ["cube_pieces(position)", text.cubePieces],
      ["cube_after(position, turn)", text.cubeAfter],
    ],
    gap: [
      ["position", text.gapPosition],
      ["gap_cards(position)", text.gapCards],
    ],
  } as const;
  return (
    <details>
      <summary tabIndex={0}>{say(text.reference)}</summary>
      <dl>
        {[...entries[scene.model.name], ["console.log(…)", text.log] as const].map(
          ([name, meaning]) => (
            <div key={name}>
              <dt class="code">{name}</dt>
              <dd>{say(meaning)}</dd>
            </div>
          ),
        )}
      </dl>
      <p class="note">{say(text.sandbox)}</p>
    </details>
  );
}
