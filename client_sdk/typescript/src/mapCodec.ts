/** A map travels as a JPEG of log radiance, with a grid of gains and its brightest pixels beside it. */

import { openJpeg } from "#jpeg";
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

const [GRID_ROWS, GRID_COLUMNS] = [8, 16];

/** The unit of a half float's fraction, for each exponent. Phones from before 2025 have no Float16Array. */
const UNITS = Float32Array.from({ length: 32 }, (_, exponent) => 2 ** (Math.max(exponent, 1) - 25));

/** Half floats that are finite and not negative. */
function halves(bytes: Uint8Array): Float32Array {
  return new Float32Array(bytes.length / 2).map((_, i) => {
    const bits = bytes[2 * i] | (bytes[2 * i + 1] << 8);
    return UNITS[bits >> 10] * ((bits & 1023) + (bits > 1023 ? 1024 : 0));
  });
}

/** One row of the grid: each code's radiance from the table, times its cell's gain. */
function expand(codes: ImageData, band: number, table: Float32Array, gains: Float32Array, radiance: Float32Array) {
  const { data, width } = codes;
  const side = width / GRID_COLUMNS;
  for (let pixel = band * side * width; pixel < (band + 1) * side * width;) {
    const cell = 3 * (band * GRID_COLUMNS + (pixel % width) / side);
    const red = gains[cell], green = gains[cell + 1], blue = gains[cell + 2]; // prettier-ignore
    for (const end = pixel + side; pixel < end; pixel++) {
      radiance[3 * pixel] = table[data[4 * pixel]] * red;
      radiance[3 * pixel + 1] = table[data[4 * pixel + 1]] * green;
      radiance[3 * pixel + 2] = table[data[4 * pixel + 2]] * blue;
    }
  }
}

function* decodeMap(message: MapMessage, readCodes: () => ImageData): Steps<Float32Array> {
  const { low, high, peak_indices: indices } = message;
  const codes = readCodes();
  yield;
  const table = Float32Array.from({ length: 256 }, (_, code) => 2 ** (low + (code / 255) * (high - low)));
  const [gains, radiance] = [halves(message.gains), new Float32Array(3 * codes.width * codes.height)];
  for (let band = 0; band < GRID_ROWS; band++) yield expand(codes, band, table, gains, radiance);
  const pixels = new DataView(indices.buffer, indices.byteOffset, indices.byteLength);
  halves(message.peak_values).forEach((value, i) => {
    radiance[3 * pixels.getUint32(4 * Math.floor(i / 3), true) + (i % 3)] = value * message.peak_scale;
  });
  return radiance;
}

/** The steps that give a map's radiance. None runs until the map is read. */
export const openMap = async (message: MapMessage) => decodeMap(message, await openJpeg(message.jpeg));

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
