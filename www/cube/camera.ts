/** The virtual camera that orbits the 3D cube, and its perspective projection. */

import { badAttribute, type Reader } from "../state/attributes.js";
import type { Point } from "../ui/gestures.js";
import { along, cross, dot, FACES, FRAMES, faceTowards, scale, type Vector } from "./space.js";

/** The camera's position in degrees: `yaw` goes round to the right, and `pitch` goes up. */
export interface Camera {
  yaw: number;
  pitch: number;
}

/** The default view makes the front face the largest, so that it is not mistaken for the right. */
export const HOME: Camera = { yaw: 34, pitch: 29 };

/** Parses the `angle` attribute, which is a yaw and a pitch. */
export const readAngle: Reader<Camera> = (text, name) => {
  if (!text?.trim()) return HOME;
  const [yaw = Number.NaN, pitch = Number.NaN, ...more] = text
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (Number.isFinite(yaw) && Math.abs(pitch) <= 90 && more.length === 0) return { yaw, pitch };
  throw badAttribute(name, "34 29, 0 90, -45 -30, …", text);
};

export const writeAngle = ({ yaw, pitch }: Camera) => `${Math.round(yaw)} ${Math.round(pitch)}`;

/** The distance from the camera to the cube's middle, in pieces. */
const CAMERA_DISTANCE = 18;
/** The width of one piece in SVG units. */
export const UNIT = 100;
/** Half the side of the SVG's view box. The cube fits inside it from every angle. */
export const EXTENT = 262;

export const fromBehind = ({ yaw, pitch }: Camera): Camera => ({ yaw: yaw + 180, pitch: -pitch });

/** How a camera sees the cube. `eye` is its position, and `towards` points from the cube's middle to it. */
export function projectionOf({ yaw, pitch }: Camera) {
  const [yawRadians, pitchRadians] = [(yaw * Math.PI) / 180, (pitch * Math.PI) / 180];
  const horizontal = scale([Math.sin(yawRadians), 0, Math.cos(yawRadians)], Math.cos(pitchRadians));
  const towards = along(horizontal, FRAMES.U.normal, Math.sin(pitchRadians));
  const right: Vector = [Math.cos(yawRadians), 0, -Math.sin(yawRadians)];
  const up = cross(towards, right);
  const eye = scale(towards, CAMERA_DISTANCE);
  return {
    eye,
    towards,
    up,
    project(point: Vector): Point {
      const size = (UNIT * CAMERA_DISTANCE) / (CAMERA_DISTANCE - dot(point, towards));
      return [dot(point, right) * size, -dot(point, up) * size];
    },
    /** How directly the camera sees a surface: about 1 head-on, and below 0 from behind. */
    facing: (point: Vector, normal: Vector) => dot(along(eye, point, -1), normal) / CAMERA_DISTANCE,
  };
}

export type Projection = ReturnType<typeof projectionOf>;

/**
 * People still call a side face the front when they look down on it steeply, so the pitch is scaled
 * down by this factor when deciding which face is in front.
 */
const PITCH_WEIGHT = 0.7;

/** Returns the faces that someone at the camera would call front and up. */
export function seenAs({ yaw, pitch }: Camera) {
  const projection = projectionOf({ yaw, pitch: pitch * PITCH_WEIGHT });
  const front = faceTowards(projection.towards);
  const adjacent = FACES.filter((face) => dot(FRAMES[face].normal, FRAMES[front].normal) === 0);
  return { front, up: faceTowards(projection.up, adjacent) };
}

export const pathPoint = ([x, y]: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** SVG path data for a polyline. */
export const pathThrough = (points: Point[]) => `M${points.map(pathPoint).join("L")}`;
