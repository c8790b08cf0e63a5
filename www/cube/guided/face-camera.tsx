/** Reads one face from the camera. */

import type { FrameFace } from "../../runtime/types.js";
import { centreOfFace } from "../scan/actions.js";
import { CameraView } from "../scan/camera-view.js";

interface FaceCameraProps {
  /** The colour of the wanted face's centre. */
  centre: string;
  /** Gets the nine colours. One face says little about the light, so the person must check them. */
  take(cells: string): void;
}

export function FaceCamera({ centre, take }: FaceCameraProps) {
  async function takeFace({ colours }: FrameFace, isPressed: boolean): Promise<boolean> {
    const isWanted = isPressed || centreOfFace(colours) === centre;
    // The centre's colour is known, so it replaces whatever the camera read there.
    if (isWanted) take(colours.slice(0, 4) + centre + colours.slice(5));
    return isWanted;
  }
  return <CameraView startsOn takeFace={takeFace} />;
}
