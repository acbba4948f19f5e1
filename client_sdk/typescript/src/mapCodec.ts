/** A map travels as a JPEG of log radiance, with a grid of gains and its brightest pixels beside it. */

import { jpegBands } from "./jpeg.js";
import { MAP_HEIGHT, clamp } from "./maths.js";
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

const POWERS = Float32Array.from({ length: 32 }, (_, exponent) => 2 ** (Math.max(exponent, 1) - 25));

/** Half floats that are finite and not negative. */
function halves(bytes: Uint8Array): Float32Array {
  const values = new Float32Array(bytes.length / 2);
  for (let i = 0; i < values.length; i++) {
    const bits = bytes[2 * i] | (bytes[2 * i + 1] << 8);
    values[i] = POWERS[bits >> 10] * ((bits & 1023) + (bits > 1023 ? 1024 : 0));
  }
  return values;
}

/** Radiance for the codes from -256 to 511, which are clamped to bytes. */
function tableOf({ low, high }: MapMessage): Float32Array {
  return new Float32Array(768).map((_, at) => 2 ** (low + (clamp(at - 256, 0, 255) / 255) * (high - low)));
}

/** A band's radiance, with its row of the grid, whose 16 cells are each 32 pixels wide. */
function expand(band: Uint8ClampedArray[], table: Float32Array, gains: Float32Array, radiance: Float32Array): void {
  const [luma, blue, red] = band;
  for (let start = 0, cell = 0; start < luma.length; start += 32, cell = (cell + 3) % 48) {
    const r = gains[cell], g = gains[cell + 1], b = gains[cell + 2]; // prettier-ignore
    for (let i = start; i < start + 32; i++) {
      // JFIF's matrix from YCbCr to RGB, in 16-bit fixed point.
      const y = ((luma[i] + 256) << 16) + (1 << 15), u = blue[i] - 128, v = red[i] - 128; // prettier-ignore
      radiance[3 * i] = table[(y + 91881 * v) >> 16] * r;
      radiance[3 * i + 1] = table[(y - 22554 * u - 46802 * v) >> 16] * g;
      radiance[3 * i + 2] = table[(y + 116130 * u) >> 16] * b;
    }
  }
}

export function* decodeMap(message: MapMessage): Steps<Float32Array> {
  const [table, gains, radiance] = [tableOf(message), halves(message.gains), new Float32Array(6 * MAP_HEIGHT ** 2)];
  let top = 0;
  for (const band of jpegBands(message.jpeg, 2 * MAP_HEIGHT, MAP_HEIGHT)) {
    yield expand(band, table, gains.subarray(48 * (top >> 5)), radiance.subarray(6 * MAP_HEIGHT * top));
    top += 8;
  }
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
