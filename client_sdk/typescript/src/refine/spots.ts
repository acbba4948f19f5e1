/** Reading a frame at a few hundred of 4,096 even directions that are fixed in the room. */

import type { Camera, Frame } from "../frame.js";
import { basis, clamp, luminance, pixelIndex, solidAngle, toLinear, vector, type Vector } from "../maths.js";
import { cellOf, weights } from "./grid.js";

export const COUNT = 4096;
/** The spots that a measurement needs. */
export const FEWEST = 12;
const CLIPPED = 250;
const BLACK = 1e-3;
const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => toLinear(Math.max(byte, 0.5) / 255));
const fromByte = (byte: number) => LINEAR[byte];

export const DIRECTIONS = Array.from({ length: COUNT }, (_, i): Vector => {
  const [y, turn] = [1 - (2 * (i + 0.5)) / COUNT, Math.PI * (1 + Math.sqrt(5)) * (i + 0.5)];
  return [Math.sqrt(1 - y * y) * Math.cos(turn), y, Math.sqrt(1 - y * y) * Math.sin(turn)];
});
export const CELL = Uint8Array.from(DIRECTIONS, cellOf);
export const WEIGHTS = DIRECTIONS.map(weights);
const FLAT = Float32Array.from(DIRECTIONS.flat());
const AREA = (4 * Math.PI) / COUNT;
const BASIS = Float32Array.from(DIRECTIONS.flatMap(basis));
export const BIN_HEIGHT = 32;
const BINS = DIRECTIONS.map((each) => pixelIndex(each, BIN_HEIGHT));

/** The SH of grey radiance at the spots. */
export function shOf(radiance: Float32Array): Float32Array {
  const sh = new Float64Array(9);
  for (let spot = 0; spot < COUNT; spot++) {
    if (radiance[spot]) for (let k = 0; k < 9; k++) sh[k] += BASIS[9 * spot + k] * radiance[spot] * AREA;
  }
  return new Float32Array(27).map((_, at) => sh[Math.floor(at / 3)]);
}

/** Grey radiance at the spots as an RGB panorama of BIN_HEIGHT rows, with the same energy. */
export function binned(radiance: Float32Array): Float32Array {
  const small = new Float32Array(6 * BIN_HEIGHT ** 2);
  BINS.forEach((bin, spot) => {
    const added =
      radiance[spot] && (radiance[spot] * AREA) / solidAngle(Math.floor(bin / (2 * BIN_HEIGHT)), BIN_HEIGHT);
    for (let c = 0; c < 3; c++) small[3 * bin + c] += added;
  });
  return small;
}

/** The spots that one frame shows. */
export interface Sight {
  index: number[];
  /** Linear RGB triples, never zero. */
  colours: number[];
  clipped: boolean[];
  /** There is enough to learn from. */
  legible: boolean;
}

/** `offset` is where the camera is, if the spots lie on a sphere of radius one and it is not at the centre. */
export function read(frame: Frame, { lens, axes }: Camera, offset: Vector = [0, 0, 0]): Sight {
  const [{ data, width, height }, { bottomUp }, [ox, oy, oz]] = [frame.image, frame, offset];
  const [[fx, fy, cx, cy], [right, up, back]] = [lens, axes];
  const [ux, uy, uz] = vector((i) => fx * right[i] - cx * back[i]);
  const [vx, vy, vz] = vector((i) => -fy * up[i] - cy * back[i]);
  const [wx, wy, wz] = vector((i) => -back[i]);
  const seen: Sight = { index: [], colours: [], clipped: [], legible: false };
  const linear = data instanceof Float32Array ? (value: number) => clamp(value || 0, LINEAR[0], 1) : fromByte;
  let total = 0;
  for (let spot = 0; spot < COUNT; spot++) {
    const x = FLAT[3 * spot] - ox, y = FLAT[3 * spot + 1] - oy, z = FLAT[3 * spot + 2] - oz; // prettier-ignore
    const u = ux * x + uy * y + uz * z, v = vx * x + vy * y + vz * z, w = wx * x + wy * y + wz * z; // prettier-ignore
    if (u <= 0 || v <= 0 || u >= w || v >= w) continue;
    const row = Math.floor((v / w) * height);
    const at = 4 * ((bottomUp ? height - 1 - row : row) * width + Math.floor((u / w) * width));
    seen.index.push(spot);
    seen.colours.push(linear(data[at]), linear(data[at + 1]), linear(data[at + 2]));
    seen.clipped.push(linear(Math.max(data[at], data[at + 1], data[at + 2])) >= LINEAR[CLIPPED]);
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
