/** The cube unfolded: U, then L F R B, then D. The styles are in drawing.css. */

import type { ComponentChildren, HTMLAttributes } from "preact";
import type { Face } from "../runtime/types.js";
import { faceNames, cubeEditorText as text } from "../text/cube.js";
import { useHost } from "../ui/host.js";
import { NET_FACES } from "./entry.js";
import type { Cube } from "./game.js";
import { type Paint, usePaint } from "./paint.js";
import { stickersOf } from "./space.js";

interface NetProps {
  paint: Paint;
  faces?: Face[];
  /** With names for its stickers it is a net of buttons, which its owner listens to. */
  nameOf?(sticker: number): string;
  listeners?: HTMLAttributes<HTMLDivElement>;
  children?: ComponentChildren;
}

export function Net({ paint, faces = NET_FACES, nameOf, listeners, children }: NetProps) {
  const { scene, say } = useHost<Cube>();
  const lookOf = usePaint(paint);
  return (
    <div
      class="cube-net"
      part="net"
      data-palette={scene.settings.palette}
      aria-hidden={nameOf ? undefined : true}
      {...listeners}
    >
      {children}
      {faces.map((face) => (
        <div key={face} class="cube-face" style={{ gridArea: face }}>
          {nameOf && (
            <span class="cube-caption" aria-hidden="true">
              {say(text.faceCaption, { face: say(faceNames[face]) })}
            </span>
          )}
          {stickersOf(face).map(({ index }) => {
            const { props, signs } = lookOf(index);
            return nameOf ? (
              <button
                key={index}
                type="button"
                tabIndex={index === paint.cursor ? 0 : -1}
                aria-label={nameOf(index)}
                data-signs={signs}
                {...props}
              />
            ) : (
              <span key={index} data-signs={signs} {...props} />
            );
          })}
        </div>
      ))}
    </div>
  );
}
