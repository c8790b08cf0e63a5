/** The cube unfolded into a net: U, then L F R B, then D. The styles are in drawing.css. */

import type { ComponentChildren, HTMLAttributes } from "preact";
import type { Face } from "../runtime/types.js";
import { faceNames, cubeEditorText as text } from "../text/cube.js";
import { useHost } from "../ui/host.js";

import type { Cube } from "./model.js";
import { type Paint, usePaint } from "./paint.js";
import { NET_FACES, stickersOf } from "./space.js";

interface NetProps {
  paint: Paint;
  faces?: Face[];
  /** If given, the stickers are buttons with these names, and `listeners` handle their events. */
  nameOf?(sticker: number): string;
  listeners?: HTMLAttributes<HTMLDivElement>;
  children?: ComponentChildren;
}

export function Net({ paint, faces = NET_FACES, nameOf, listeners, children }: NetProps) {
  const { scene, say } = useHost<Cube>();
  const styleOf = usePaint(paint);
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
            const { props, symbols } = styleOf(index);
            return nameOf ? (
              <button
                key={index}
                type="button"
                tabIndex={index === paint.cursor ? 0 : -1}
                aria-label={nameOf(index)}
                data-symbols={symbols}
                {...props}
              />
            ) : (
              <span key={index} data-symbols={symbols} {...props} />
            );
          })}
        </div>
      ))}
    </div>
  );
}
