/** Reading a frame at a few hundred of 4,096 even directions that are fixed in the room. */

import type { Camera, Frame } from "../frame.js";
import { luminance, toLinear, vector, type Vector } from "../maths.js";
import { cellOf, weights } from "./grid.js";

export const COUNT = 4096;
/** The spots that a measurement needs. */
export const FEWEST = 12;
const CLIPPED = 250;
const BLACK = 1e-3;
const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => toLinear(Math.max(byte, 0.5) / 255));

export const DIRECTIONS = Array.from({ length: COUNT }, (_, i): Vector => {
  const [y, turn] = [1 - (2 * (i + 0.5)) / COUNT, Math.PI * (1 + Math.sqrt(5)) * (i + 0.5)];
  return [Math.sqrt(1 - y * y) * Math.cos(turn), y, Math.sqrt(1 - y * y) * Math.sin(turn)];
});
export const CELL = Uint8Array.from(DIRECTIONS, cellOf);
export const WEIGHTS = DIRECTIONS.map(weights);
const FLAT = Float32Array.from(DIRECTIONS.flat());

/** The spots that one frame shows. */
export interface Glance {
  index: number[];
  /** Linear RGB triples, never zero. */
  colours: number[];
  clipped: boolean[];
  /** There is enough to learn from. */
  legible: boolean;
}

/** `offset` is where the camera is, if the spots lie on a sphere of radius one and it is not at the centre. */
export function glance(frame: Frame, { lens, axes }: Camera, offset: Vector = [0, 0, 0]): Glance {
  const [{ data, width, height }, { bottomUp }, [ox, oy, oz]] = [frame.image, frame, offset];
  const [[fx, fy, cx, cy], [right, up, back]] = [lens, axes];
  const [ux, uy, uz] = vector((i) => fx * right[i] - cx * back[i]);
  const [vx, vy, vz] = vector((i) => -fy * up[i] - cy * back[i]);
  const [wx, wy, wz] = vector((i) => -back[i]);
  const seen: Glance = { index: [], colours: [], clipped: [], legible: false };
  let total = 0;
  for (let spot = 0; spot < COUNT; spot++) {
    const x = FLAT[3 * spot] - ox, y = FLAT[3 * spot + 1] - oy, z = FLAT[3 * spot + 2] - oz; // prettier-ignore
    const u = ux * x + uy * y + uz * z, v = vx * x + vy * y + vz * z, w = wx * x + wy * y + wz * z; // prettier-ignore
    if (u <= 0 || v <= 0 || u >= w || v >= w) continue;
    const row = Math.floor((v / w) * height);
    const at = 4 * ((bottomUp ? height - 1 - row : row) * width + Math.floor((u / w) * width));
    seen.index.push(spot);
    seen.colours.push(LINEAR[data[at]], LINEAR[data[at + 1]], LINEAR[data[at + 2]]);
    seen.clipped.push(Math.max(data[at], data[at + 1], data[at + 2]) >= CLIPPED);
    total += luminance(seen.colours, seen.colours.length - 3);
  }
  seen.legible = seen.index.length >= FEWEST && total > BLACK * seen.index.length;
  return seen;
}

/** The spots for which something holds. */
export function where(test: (spot: number) => unknown): number[] {
  const found = [];
  for (let spot = 0; spot < COUNT; spot++) if (test(spot)) found.push(spot);
  return found;
}
