/** The picture of a case: in the guide's example colours, or in those of the cube on screen. */

import type { CaseView } from "../../runtime/types.js";
import type { Say } from "../../text/say.js";
import { studyText as text } from "../../text/study.js";
import { useHost } from "../../ui/host.js";
import { CubeShapes, CubeSvg, StickerTile } from "../drawing.js";
import type { Cube } from "../model.js";
import { type StyleOf, stickerStyles } from "../paint.js";
import { centreOf, STICKERS, stickerAt } from "../space.js";
import { TopViewShapes } from "../top-view.js";
import type { FittingCase } from "./cases.js";

/** In SVG units: how far from the middle a flat picture shows the side centres, and their size. */
const SIDE_CENTRE = { distance: 250, length: 108, depth: 36 };

interface CasePictureProps {
  view: CaseView;
  /** The picture's facelets, in which `?` is a blank sticker and `x` one that is marked as wrong. */
  facelets: string;
  colours: string;
  settings: Pick<Cube["displaySettings"], "letters" | "palette">;
  say: Say;
}

/** The words beside it say the same, so screen readers skip it. */
export function CasePicture({ view, facelets, colours, settings, say }: CasePictureProps) {
  const paint = {
    colours: facelets.replace(/[^?]/g, (_, at) => colours.charAt(at)),
    marked: [...facelets].flatMap((facelet, at) => (facelet === "x" ? [at] : [])),
  };
  const styleOf = stickerStyles(paint, settings, say);
  return (
    <div class="case-picture" data-view={view} aria-hidden="true">
      <CubeSvg palette={settings.palette} label={undefined}>
        {view === "solid" ? (
          <CubeShapes styleOf={styleOf} letters={settings.letters} />
        ) : (
          <FlatShapes styleOf={view === "top" ? styleOf : (at) => styleOf(upsideDown(at))} />
        )}
      </CubeSvg>
      {view !== "solid" && say(view === "top" ? text.fromAbove : text.fromBelow)}
    </div>
  );
}

/** The sticker that comes to this position when the cube is turned over with its front kept. */
function upsideDown(position: number): number {
  const [x, y, z] = stickerAt(position).middle;
  return STICKERS.findIndex(
    ({ middle }) => middle[0] === -x && middle[1] === -y && middle[2] === z,
  );
}

/** The top layer, and round it those of the side centres that have a colour. */
function FlatShapes({ styleOf }: { styleOf: StyleOf }) {
  const { distance, length, depth } = SIDE_CENTRE;
  const d = `M${-length / 2} ${distance - depth / 2}h${length}v${depth}h${-length}Z`;
  return (
    <>
      {(["F", "L", "B", "R"] as const).map((face, quarters) => {
        const style = styleOf(centreOf(face));
        return (
          style.props["data-colour"] !== "?" && (
            <g key={face} class="side-centre" transform={`rotate(${90 * quarters})`}>
              <StickerTile
                style={style}
                shape={{ d }}
                fontSize={depth}
                textTransform={() => `translate(0 ${distance}) rotate(${-90 * quarters})`}
              />
            </g>
          )
        );
      })}
      <TopViewShapes styleOf={styleOf} />
    </>
  );
}

/** Shows how the cube on screen will look once it is held for the case. */
export function BoardPicture({ fitting }: { fitting: FittingCase }) {
  const { scene, say } = useHost<Cube>();
  return (
    <CasePicture
      view={fitting.description.view}
      facelets={fitting.picture.facelets}
      colours={fitting.ready.colours}
      settings={scene.settings}
      say={say}
    />
  );
}
