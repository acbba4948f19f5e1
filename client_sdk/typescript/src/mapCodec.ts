/** A map travels as a JPEG of log radiance, with a grid of gains and its brightest pixels beside it. */

import { decodeJpeg } from "./jpeg.js";
import { MAP_HEIGHT } from "./maths.js";
import type { Steps } from "./steps.js";

export interface MapMessage {
  jpeg: Uint8Array<ArrayBuffer>;
  low: number;
  high: number;
  gains: Uint8Array;
  peak_indices: Uint8Array;
  peak_values: Uint8Array;
  peak_scale: number;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Half floats that are finite and not negative. */
function halves(bytes: Uint8Array): Float32Array {
  const view = viewOf(bytes);
  return new Float32Array(bytes.length / 2).map((_, i) => {
    const bits = view.getUint16(2 * i, true);
    const [exponent, fraction] = [(bits >> 10) & 31, (bits & 1023) / 1024];
    return exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction;
  });
}

/** Some rows' radiance, from their codes and their row of the grid, whose 16 cells are each 32 pixels wide. */
function expand(codes: Uint8ClampedArray, table: Float32Array, gains: Float32Array, radiance: Float32Array): void {
  for (let start = 0, cell = 0; start < codes.length; start += 96, cell = (cell + 3) % 48) {
    const red = gains[cell], green = gains[cell + 1], blue = gains[cell + 2]; // prettier-ignore
    for (let at = start; at < start + 96; at += 3) {
      radiance[at] = table[codes[at]] * red;
      radiance[at + 1] = table[codes[at + 1]] * green;
      radiance[at + 2] = table[codes[at + 2]] * blue;
    }
  }
}

export function* decodeMap(message: MapMessage): Steps<Float32Array> {
  const table = new Float32Array(256).map((_, b) => 2 ** (message.low + (b / 255) * (message.high - message.low)));
  const [radiance, gains] = [new Float32Array(6 * MAP_HEIGHT ** 2), halves(message.gains)];
  yield* decodeJpeg(message.jpeg, 2 * MAP_HEIGHT, MAP_HEIGHT, (codes, top) =>
    expand(codes, table, gains.subarray(48 * (top >> 5)), radiance.subarray(6 * MAP_HEIGHT * top)),
  );
  const indices = viewOf(message.peak_indices);
  halves(message.peak_values).forEach((value, i) => {
    radiance[3 * indices.getUint32(4 * Math.floor(i / 3), true) + (i % 3)] = value * message.peak_scale;
  });
  return radiance;
}

export async function inflate(data: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const inflated = new Blob([data]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

/** From one bit a pixel, most significant first, deflated. */
export async function decodeMask(data: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const bits = await inflate(data);
  const mask = new Uint8Array(8 * bits.length);
  for (let i = 0; i < mask.length; i++) mask[i] = (bits[i >> 3] >> (7 - (i & 7))) & 1;
  return mask;
}
