/** Directions, panoramas, colour and SH. The world is right-handed, with +Y up and -Z at a panorama's centre. */

export type Vector = [number, number, number];
type Numbers = ArrayLike<number>;

export const MAP_HEIGHT = 256;
export const LUMA: Vector = [0.212671, 0.71516, 0.072169];
const NORMS = [4, 12, 12, 12, 60, 60, 5, 60, 15].map((k) => Math.sqrt(k / (16 * Math.PI)));
const COSINE_LOBE = [1, 2 / 3, 2 / 3, 2 / 3, 1 / 4, 1 / 4, 1 / 4, 1 / 4, 1 / 4].map((a) => Math.PI * a);

export const vector = (each: (index: number) => number): Vector => [each(0), each(1), each(2)];
export const clamp = (value: number, low: number, high: number) => Math.min(Math.max(value, low), high);
export const radians = (degrees: number) => (degrees * Math.PI) / 180;
export const dot = (a: Numbers, b: Numbers, at = 0) => a[0] * b[at] + a[1] * b[at + 1] + a[2] * b[at + 2];
export const luminance = (rgb: Numbers, at = 0) => dot(LUMA, rgb, at);
export const distance = (a: Vector, b: Vector) => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

export function unit(v: Numbers): Vector {
  const length = Math.max(Math.hypot(v[0], v[1], v[2]), 1e-20);
  return vector((i) => v[i] / length);
}

export const toLinear = (srgb: number) => (srgb <= 0.04045 ? srgb / 12.92 : ((srgb + 0.055) / 1.055) ** 2.4);

/** The direction of a pixel's centre. */
export function direction(row: number, column: number, height: number): Vector {
  const theta = ((row + 0.5) * Math.PI) / height;
  const phi = ((column + 0.5) * Math.PI) / height - Math.PI;
  return [Math.sin(theta) * Math.sin(phi), Math.cos(theta), -Math.sin(theta) * Math.cos(phi)];
}

export function solidAngle(row: number, height: number): number {
  const step = Math.PI / height;
  return (Math.cos(row * step) - Math.cos((row + 1) * step)) * step;
}

/** Where a direction falls in a panorama: [u, v], each from 0 to 1, with v = 0 on top. */
export function coordinates([x, y, z]: Vector): [number, number] {
  return [0.5 + Math.atan2(x, -z) / (2 * Math.PI), Math.atan2(Math.hypot(x, z), y) / Math.PI];
}

export function pixelIndex(ray: Vector, height: number): number {
  const [u, v] = coordinates(ray);
  return Math.min(Math.floor(v * height), height - 1) * 2 * height + (Math.floor(u * 2 * height) % (2 * height));
}

/** The nine SH functions at a unit direction. */
export function basis([x, y, z]: Vector): number[] {
  return [1, y, z, x, x * y, y * z, 3 * z * z - 1, x * z, x * x - y * y].map((p, i) => p * NORMS[i]);
}

/** A function from radiance SH to the RGB irradiance on a surface with this unit normal. */
export function irradianceOn(normal: Vector): (sh: Numbers) => Vector {
  const weights = basis(normal).map((y, i) => y * COSINE_LOBE[i]);
  return (sh) => vector((channel) => weights.reduce((sum, weight, i) => sum + weight * sh[3 * i + channel], 0));
}

/** The RGB mean over all directions. */
export const meanRadiance = (sh: Numbers) => vector((channel) => sh[channel] * NORMS[0]);
