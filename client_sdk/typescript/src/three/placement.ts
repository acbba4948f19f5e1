/** From a photo's estimate to the camera that took it, and a place in it for an object. */

import * as THREE from "three";
import { InputError, within } from "../errors.js";
import type { Camera, Surfaces } from "../lighting.js";
import { radians } from "../maths.js";

type Point = [x: number, y: number];
type Surface = "floor" | "table";

export interface PlacementOptions {
  /** The photo's width over its height; by default the mask's, which is rounded. */
  aspect?: number;
  /** Metres from the floor to the camera, which a photo cannot tell; 1.4 by default. */
  height?: number;
  /** A place of the user's choice, from [0, 0] at the picture's top left to [1, 1]. */
  at?: Point;
}

export interface Placement {
  /** At the origin, in the estimate's axes. */
  camera: THREE.PerspectiveCamera;
  /** Where to stand the objects. */
  position: THREE.Vector3;
  /** The same place in the picture, from 0 to 1. */
  at: Point;
  /** What the mask shows there; none if it is anything else. */
  surface?: Surface;
  /** The metres of that surface that are free round the place. */
  radius: number;
}

const SURFACES = [undefined, "floor", "table"] as const;
/** A table's height as a share of the camera's: 0.75 m of 1.4. */
const TABLE = 0.54;
/** Metres. Nearer the horizon, and above it, things stand at this distance, and so stay in sight. */
const FARTHEST = 7;
/** A circle on a floor seen from 30° above it is half as tall as it is wide. */
const FORESHORTENING = 0.5;
/** A floor with less room than this, as a share of the picture's longer side, gives way to a roomier table. */
const CRAMPED = 0.03;
const LOW_CENTRE: Point = [0.5, 0.85];

/** It takes an estimate that was asked for with `surfaces: true`, and chooses the middle of the most open floor. */
export function placeInPhoto(
  { camera: angles, surfaces }: { camera?: Omit<Camera, "sources">; surfaces?: Surfaces },
  { aspect = surfaces && surfaces.width / surfaces.height, height = 1.4, at }: PlacementOptions = {},
): Placement {
  if (!angles) throw new InputError("the estimate has no camera: its server is older than 0.3.0");
  if (aspect === undefined) throw new InputError("the estimate has no surfaces: ask for it with surfaces: true");
  within("height in metres", height, 0.01, 100);
  const halfWidth = Math.tan(radians(angles.hfov) / 2);
  const fov = 2 * THREE.MathUtils.radToDeg(Math.atan(halfWidth / within("aspect", aspect, 0.01, 100)));
  const camera = new THREE.PerspectiveCamera(fov, aspect, 0.05, 100);
  camera.rotation.set(radians(angles.pitch), 0, -radians(angles.roll), "YXZ");
  camera.updateMatrixWorld();

  const mask = surfaces ?? { data: new Uint8Array(1), width: 1, height: 1 };
  at ??= openest(mask, (point) => rayThrough(camera, point).y < 0);
  const [column, row] = [mask.width, mask.height].map((size, i) =>
    THREE.MathUtils.clamp(Math.floor(at[i] * size), 0, size - 1),
  );
  const kind = mask.data[row * mask.width + column];
  const surface = SURFACES[kind];
  const position = standingAt(camera, at, surface === "table" ? height * (1 - TABLE) : height);
  const depth = -camera.worldToLocal(position.clone()).z;
  const pixels = surface ? clearance(mask, kind)[row * mask.width + column] : 0;
  return { camera, position, at, surface, radius: (2 * halfWidth * depth * pixels) / mask.width };
}

/** Where the ray through a point of the picture meets a level surface `drop` metres below a camera at the origin. */
export function standingAt(camera: THREE.PerspectiveCamera, at: Point, drop: number): THREE.Vector3 {
  const ray = rayThrough(camera, at);
  return ray.multiplyScalar(drop / Math.max(-ray.y, Math.min(drop / FARTHEST, 0.2)));
}

function rayThrough(camera: THREE.PerspectiveCamera, [x, y]: Point): THREE.Vector3 {
  return new THREE.Vector3(2 * x - 1, 1 - 2 * y, 0).unproject(camera).normalize();
}

/** The usable point that is farthest from the edge of its surface. */
function openest(mask: Surfaces, usable: (point: Point) => boolean): Point {
  const { width, height } = mask;
  let [best, most] = [LOW_CENTRE, 0];
  for (const kind of [SURFACES.indexOf("floor"), SURFACES.indexOf("table")]) {
    if (most >= CRAMPED * Math.max(width, height)) break;
    clearance(mask, kind).forEach((pixels, i) => {
      const point: Point = [((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height];
      if (pixels > most && usable(point)) [best, most] = [point, pixels];
    });
  }
  return best;
}

/** For each pixel, the half width of the largest ellipse round it that holds only this kind: a chamfer distance. */
function clearance({ data, width, height }: Surfaces, kind: number): Float32Array {
  const distances = Float32Array.from(data, (each) => (each === kind ? Infinity : 0));
  const read = (x: number, y: number) => (x < 0 || x >= width || y < 0 || y >= height ? 0 : distances[y * width + x]);
  const [upright, slanted] = [1 / FORESHORTENING, Math.hypot(1, 1 / FORESHORTENING)];
  for (const step of [1, -1]) {
    for (let i = step > 0 ? 0 : data.length - 1; i >= 0 && i < data.length; i += step) {
      const [x, y] = [i % width, Math.floor(i / width)];
      distances[i] = Math.min(
        distances[i],
        read(x - step, y) + 1,
        read(x, y - step) + upright,
        read(x - 1, y - step) + slanted,
        read(x + 1, y - step) + slanted,
      );
    }
  }
  return distances;
}
