/**
 * The one kind of JPEG that maps travel in: baseline YCbCr, with no subsampling and no restart markers (ITU T.81).
 *
 * A browser's own decoder cannot be called synchronously, as a lazy `environment` needs, and may add noise against
 * fingerprinting.
 */

import { RoomlightError } from "./errors.js";
import type { Steps } from "./steps.js";

const [FRAME, HUFFMAN, SCAN, QUANTISERS] = [0xc0, 0xc4, 0xda, 0xdb];

/** Where each coefficient of the stream lies in its block: along the diagonals, back and forth. */
const ZIGZAG = Uint8Array.from({ length: 64 }, (_, at) => at).sort((a, b) => {
  const [diagonal, other] = [a, b].map((at) => (at >> 3) + (at & 7));
  return diagonal - other || (diagonal % 2 ? a - b : b - a);
});
/** The factors that `inverseDct` leaves to the quantisers. */
const SCALES = Array.from({ length: 8 }, (_, k) => (k ? Math.cos((k * Math.PI) / 16) / 2 : Math.SQRT1_2 / 2));

interface Component {
  quantisers: Float64Array;
  dc: Uint16Array;
  ac: Uint16Array;
  lastDc: number;
  /** Eight rows of samples. */
  band: Uint8ClampedArray;
}

/** From the next 16 bits to a code's length times 256, plus its symbol. */
function huffmanTable(segment: Uint8Array): Uint16Array {
  const table = new Uint16Array(1 << 16);
  for (let length = 1, code = 0, symbol = 17; length <= 16; length++) {
    for (let count = segment[length]; count > 0; count--) {
      table.fill((length << 8) | segment[symbol++], code, (code += 1 << (16 - length)));
    }
  }
  return table;
}

function header(jpeg: Uint8Array, width: number, height: number): [Component[], scan: Uint8Array] {
  const quantisers: Float64Array[] = [];
  const tables: Uint16Array[] = [];
  let frame: Uint8Array | undefined;
  for (let at = 2; jpeg[at] === 0xff;) {
    const marker = jpeg[at + 1];
    const segment = jpeg.subarray(at + 4, (at += 2 + 256 * jpeg[at + 2] + jpeg[at + 3]));
    if (marker === QUANTISERS) {
      quantisers[segment[0]] = Float64Array.from(ZIGZAG, (to, k) => segment[1 + k] * SCALES[to >> 3] * SCALES[to & 7]);
    } else if (marker === HUFFMAN) {
      tables[segment[0]] = huffmanTable(segment);
    } else if (marker === FRAME) {
      frame = segment;
    } else if (marker === SCAN && frame) {
      const shape = [256 * frame[1] + frame[2], 256 * frame[3] + frame[4], frame[5], frame[7]];
      if (String(shape) !== String([height, width, 3, 0x11])) break;
      const components = [0, 1, 2].map((c) => ({
        quantisers: quantisers[frame![8 + 3 * c]],
        dc: tables[segment[2 + 2 * c] >> 4],
        ac: tables[0x10 | (segment[2 + 2 * c] & 15)],
        lastDc: 0,
        band: new Uint8ClampedArray(8 * width),
      }));
      return [components, jpeg.subarray(at)];
    }
  }
  throw new RoomlightError("the reply's map is not from a roomlight server of this version");
}

class Bits {
  readonly #view: DataView;
  #at = 0;

  constructor(scan: Uint8Array) {
    const bytes = new Uint8Array(scan.length + 4);
    // A zero follows each 0xff, so that it is not taken for a marker.
    for (let from = 0, to = 0; from < scan.length; from += scan[from] === 0xff ? 2 : 1) bytes[to++] = scan[from];
    this.#view = new DataView(bytes.buffer);
  }

  symbol(table: Uint16Array): number {
    const entry = table[this.#next() >>> 16];
    this.#at += entry >> 8;
    return entry & 255;
  }

  /** A leading zero makes it negative. */
  signed(size: number): number {
    if (!size) return 0;
    const bits = this.#next();
    this.#at += size;
    return (bits >>> (32 - size)) - (bits < 0 ? 0 : (1 << size) - 1);
  }

  #next(): number {
    return this.#view.getInt32(this.#at >> 3) << (this.#at & 7);
  }
}

/** Arai, Agui and Nakajima's inverse DCT of eight values, in place. */
function inverseDct(v: Float64Array, at: number, step: number): void {
  const x0 = v[at], x1 = v[at + step], x2 = v[at + 2 * step], x3 = v[at + 3 * step]; // prettier-ignore
  const x4 = v[at + 4 * step], x5 = v[at + 5 * step], x6 = v[at + 6 * step], x7 = v[at + 7 * step]; // prettier-ignore
  const turned = (x2 - x6) * Math.SQRT2 - (x2 + x6);
  const e0 = x0 + x4 + (x2 + x6), e1 = x0 - x4 + turned, e2 = x0 - x4 - turned, e3 = x0 + x4 - (x2 + x6); // prettier-ignore
  const common = (x5 - x3 + x1 - x7) * 1.847759065;
  const o0 = x1 + x7 + x5 + x3;
  const o1 = common - (x5 - x3) * 2.61312593 - o0;
  const o2 = (x1 + x7 - x5 - x3) * Math.SQRT2 - o1;
  const o3 = common - (x1 - x7) * 1.0823922 - o2;
  v[at] = e0 + o0;
  v[at + step] = e1 + o1;
  v[at + 2 * step] = e2 + o2;
  v[at + 3 * step] = e3 + o3;
  v[at + 4 * step] = e3 - o3;
  v[at + 5 * step] = e2 - o2;
  v[at + 6 * step] = e1 - o1;
  v[at + 7 * step] = e0 - o0;
}

function readBlock(bits: Bits, component: Component, block: Float64Array, left: number): void {
  const { quantisers, dc, ac, band } = component;
  block.fill(0);
  component.lastDc += bits.signed(bits.symbol(dc));
  block[0] = component.lastDc * quantisers[0] + 128.001; // The fraction rounds halves up, as the encoder expects.
  let columns = 1; // a bit for each that is not all zeros
  for (let k = 1; k < 64; k++) {
    const symbol = bits.symbol(ac); // a run of zeros, and the size of the value after it
    if (!symbol) break;
    k += symbol >> 4;
    block[ZIGZAG[k]] = bits.signed(symbol & 15) * quantisers[k];
    columns |= 1 << (ZIGZAG[k] & 7);
  }
  for (let x = 0; x < 8; x++) if (columns & (1 << x)) inverseDct(block, x, 8);
  for (let at = 0, to = left; at < 64; at += 8, to += band.length >> 3) {
    inverseDct(block, at, 1);
    for (let x = 0; x < 8; x++) band[to + x] = block[at + x];
  }
}

function toRgb(luma: Uint8ClampedArray, blue: Uint8ClampedArray, red: Uint8ClampedArray, rgb: Uint8ClampedArray): void {
  // JFIF's matrix, in 16-bit fixed point.
  for (let i = 0; i < luma.length; i++) {
    const y = (luma[i] << 16) + (1 << 15), u = blue[i] - 128, v = red[i] - 128; // prettier-ignore
    rgb[3 * i] = (y + 91881 * v) >> 16;
    rgb[3 * i + 1] = (y - 22554 * u - 46802 * v) >> 16;
    rgb[3 * i + 2] = (y + 116130 * u) >> 16;
  }
}

/** It hands over RGB bytes eight rows at a time, in a buffer that it reuses. Both sides are multiples of eight. */
export function* decodeJpeg(
  jpeg: Uint8Array,
  width: number,
  height: number,
  take: (rgb: Uint8ClampedArray, top: number) => void,
): Steps<void> {
  const [components, scan] = header(jpeg, width, height);
  const [bits, block, rgb] = [new Bits(scan), new Float64Array(64), new Uint8ClampedArray(3 * 8 * width)];
  for (let top = 0; top < height; top += 8) {
    for (let left = 0; left < width; left += 8) for (const each of components) readBlock(bits, each, block, left);
    toRgb(components[0].band, components[1].band, components[2].band, rgb);
    take(rgb, top);
    yield;
  }
}
