/** Recolouring, and the cap on the light's colour cast. */

import { LUMA, irradianceOn, luminance, unit, vector, type Vector } from "./maths.js";

const NORMALS = Array.from({ length: 27 }, (_, i) => vector((axis) => (Math.floor(i / 3 ** axis) % 3) - 1))
  .filter(([x, y, z]) => (x + y + z) % 2)
  .map((normal) => irradianceOn(unit(normal)));

/** The irradiance on the faces and corners of a cube. */
export const irradiances = (sh: ArrayLike<number>) => NORMALS.map((on) => on(sh));

/** Multiply RGB triples in place by a gain, then keep only a share of their tint. */
export function recolour<T extends Float32Array | Vector>(values: T, [red, green, blue]: Vector, kept: number): T {
  for (let at = 0; at < values.length; at += 3) {
    const r = values[at] * red, g = values[at + 1] * green, b = values[at + 2] * blue; // prettier-ignore
    const grey = (1 - kept) * (LUMA[0] * r + LUMA[1] * g + LUMA[2] * b);
    values[at] = kept * r + grey;
    values[at + 1] = kept * g + grey;
    values[at + 2] = kept * b + grey;
  }
  return values;
}

/** The share of its tint that light can keep after a gain, if no channel may be over `maxTint` off the luminance. */
export function tintKept(sh: Float32Array, gain: Vector, maxTint?: number): number {
  if (maxTint === undefined) return 1;
  const colours = irradiances(sh).map((rgb) => recolour(rgb, gain, 1));
  const least = (0.05 * colours.reduce((sum, rgb) => sum + luminance(rgb), 0)) / colours.length + 1e-30;
  const tints = colours.flatMap((rgb) =>
    rgb.map((each) => Math.abs(each - luminance(rgb)) / Math.max(luminance(rgb), least)),
  );
  return Math.min(1, maxTint / Math.max(...tints, 1e-9));
}
