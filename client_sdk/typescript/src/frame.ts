/** A camera frame. Axes are WebXR's and three.js's, and matrices are 16 numbers in column-major order. */

import { InputError, numbers, within } from "./errors.js";
import { dot, radians, vector, type Vector } from "./maths.js";

/** sRGB bytes, four to a pixel, as in an `ImageData`. */
export interface Pixels {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}

/** Linear RGBA, where 1.0 is white. Values may go far above it. */
export interface LinearPixels {
  data: Float32Array;
  width: number;
  height: number;
}

/** One more `ev` records the same room twice as bright. */
export interface Exposure {
  ev?: number;
  seconds?: number;
  iso?: number;
  fNumber?: number;
}

export interface Depth {
  /** Distance along the optical axis, from the top row. Zero is missing. */
  data: Float32Array | Uint16Array;
  width: number;
  height: number;
  /** By default, floats are metres and integers are millimetres. */
  metresPerUnit?: number;
  /** From [0, 1] positions in the colour image to those in this map. */
  uvTransform?: ArrayLike<number>;
}

export interface Frame {
  image: Pixels | LinearPixels;
  /** Degrees across the image. Give one of `hfov`, `intrinsics` and `projection`, or the server finds it. */
  hfov?: number;
  /** fx, fy, cx and cy, in the image's pixels. */
  intrinsics?: ArrayLike<number>;
  projection?: ArrayLike<number>;
  /** Camera to world. */
  pose?: ArrayLike<number>;
  /** Degrees above the horizon, in place of a pose. */
  pitch?: number;
  /** Degrees that the camera is tipped clockwise, in place of a pose. */
  roll?: number;
  /** The camera's flash or torch lit the picture. */
  flash?: boolean;
  /** Anchor to world. Results are relative to its position and heading. */
  anchor?: ArrayLike<number>;
  /** The first row is the bottom one, as WebGL reads it back. */
  bottomUp?: boolean;
  depth?: Depth;
  /** A number is in stops. */
  exposure?: number | Exposure;
  ambient?: { unit: "arkit" | "arcore" | "lux" | "radiance"; intensity?: number; kelvin?: number; colour?: Vector };
  /** Seconds. */
  timestamp?: number;
  tracking?: "normal" | "limited" | "lost";
}

/** From a device's world to the room, whose origin and heading are the anchor's and whose +Y stays up. */
export class RoomAxes {
  readonly #origin: Vector;
  readonly #yaw: number;

  constructor(anchor?: ArrayLike<number>) {
    const m = anchor && rigid("anchor", anchor);
    this.#origin = m ? [m[12], m[13], m[14]] : [0, 0, 0];
    this.#yaw = m ? Math.atan2(m[2] - m[8], m[0] + m[10]) : 0;
  }

  turn([x, y, z]: Vector, yaw = this.#yaw): Vector {
    return [Math.cos(yaw) * x + Math.sin(yaw) * z, y, Math.cos(yaw) * z - Math.sin(yaw) * x];
  }

  toRoom(point: Vector): Vector {
    return this.turn(vector((i) => point[i] - this.#origin[i]));
  }

  toWorld(point: Vector): Vector {
    const turned = this.turn(point, -this.#yaw);
    return vector((i) => turned[i] + this.#origin[i]);
  }
}

export interface Camera {
  /** fx, fy, cx and cy, as fractions of the image's size. */
  lens: number[];
  /** The camera's x, y and z axes, in the room. */
  axes: Vector[];
  position: Vector;
}

export function cameraOf(frame: Frame): Camera {
  const { data, width, height } = frame.image ?? {};
  if (!(
    width > 0 &&
    height > 0 &&
    data?.length === 4 * width * height &&
    (data.BYTES_PER_ELEMENT === 1 || data instanceof Float32Array)
  )) {
    throw new InputError("image must have a width, a height, and data with four bytes or floats for each pixel");
  }
  const lens = lensOf(frame);
  if (!frame.pose) {
    const pitch = radians(within("pitch", frame.pitch ?? 0, -90, 90));
    const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
    const roll = radians(within("roll", frame.roll ?? 0, -180, 180));
    const turned = (x: number, y: number): Vector => [x, y * cos, y * sin];
    const axes = [turned(Math.cos(roll), -Math.sin(roll)), turned(Math.sin(roll), Math.cos(roll))];
    return { lens, axes: [...axes, [0, -sin, cos]], position: [0, 0, 0] };
  }
  if ((frame.pitch ?? frame.roll) !== undefined) throw new InputError("give either pose or pitch and roll, not both");
  const [pose, room] = [rigid("pose", frame.pose), new RoomAxes(frame.anchor)];
  const column = (at: number) => vector((i) => pose[at + i]);
  return { lens, axes: [0, 4, 8].map((at) => room.turn(column(at))), position: room.toRoom(column(12)) };
}

export type Angles = Pick<Frame, "hfov" | "pitch" | "roll">;

/** With angles that the server found in place of defaults, so that its pixels lie where the map has them. */
export function aimed(frame: Frame, found: Angles): Frame {
  const lens = (frame.hfov ?? frame.intrinsics ?? frame.projection) === undefined && { hfov: found.hfov };
  const tilt = (frame.pose ?? frame.pitch) === undefined && { pitch: found.pitch, roll: frame.roll ?? found.roll };
  return { ...frame, ...lens, ...tilt };
}

function lensOf({ image: { width, height }, hfov, intrinsics, projection }: Frame): number[] {
  if ([hfov, intrinsics, projection].filter((each) => each !== undefined).length > 1) {
    throw new InputError("give only one of hfov, intrinsics and projection");
  }
  let lens: number[];
  if (intrinsics) {
    lens = numbers("intrinsics", intrinsics, 4).map((each, i) => each / (i % 2 ? height : width));
  } else if (projection) {
    const p = numbers("projection", projection, 16);
    if (Math.abs(p[11] + 1) > 1e-3) throw new InputError("projection is not a perspective matrix, or is transposed");
    lens = [p[0] / 2, p[5] / 2, (1 - p[8]) / 2, (1 + p[9]) / 2];
  } else {
    const usual = ((26 / Math.hypot(36, 24)) * Math.hypot(width, height)) / width;
    const fx = hfov === undefined ? usual : 0.5 / Math.tan(radians(within("hfov in degrees", hfov, 3.2, 170)) / 2);
    lens = [fx, (fx * width) / height, 0.5, 0.5];
  }
  for (const focal of lens.slice(0, 2)) within("the field of view", Math.atan2(0.5, focal) / radians(0.5), 1, 170.001);
  for (const centre of lens.slice(2)) within("the principal point, as a share of the image,", centre, 0.2, 0.8);
  return lens;
}

function rigid(field: string, matrix: ArrayLike<number>): number[] {
  const m = numbers(field, matrix, 16);
  if (Math.max(Math.abs(m[3]), Math.abs(m[7]), Math.abs(m[11]), Math.abs(m[15] - 1)) > 1e-3) {
    throw new InputError(`${field} is not rigid: it must be column-major, with a last row of 0, 0, 0, 1`);
  }
  const [x, y, z] = [0, 4, 8].map((at) => m.slice(at, at + 3));
  const cross = vector((i) => x[(i + 1) % 3] * y[(i + 2) % 3] - x[(i + 2) % 3] * y[(i + 1) % 3]);
  if ([dot(x, x) - 1, dot(y, y) - 1, dot(z, z) - 1, dot(x, y), dot(cross, z) - 1].some((e) => Math.abs(e) > 0.03)) {
    throw new InputError(`${field} is not rigid: it has scale, shear or a reflection`);
  }
  return m;
}

export function exposureOf({ exposure = 0 }: Frame): Exposure {
  const { ev = 0, seconds, iso, fNumber } = typeof exposure === "number" ? ({ ev: exposure } as Exposure) : exposure;
  for (const [name, value] of Object.entries({ seconds, iso, fNumber })) {
    if (value !== undefined) within(`exposure.${name}`, value, 1e-6, 1e7);
  }
  return { ev: within("exposure.ev", ev, -30, 30), seconds, iso, fNumber };
}

/** How much brighter a records than b, by the settings that both state. */
export function stopsOver(a: Exposure, b: Exposure): number {
  const stops = (name: keyof Exposure) => (a[name] && b[name] ? Math.log2(a[name] / b[name]) : 0);
  return (a.ev ?? 0) - (b.ev ?? 0) + stops("seconds") + stops("iso") - 2 * stops("fNumber");
}
