/**
 * The one kind of JPEG that maps travel in: baseline YCbCr, with no subsampling and no restart markers (ITU T.81).
 *
 * A browser's own decoder cannot be called synchronously, as a lazy `environment` needs, and may add noise against
 * fingerprinting.
 */

import { RoomlightError } from "./errors.js";

const [FRAME, HUFFMAN, SCAN, QUANTISERS] = [0xc0, 0xc4, 0xda, 0xdb];
/** The bits of a short code. Their table is small enough to stay in the processor's cache. */
const SHORT = 10;
const LONG = 1 << SHORT;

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

/** From a code to its length times 256, plus its symbol: by its first SHORT bits, or after those by all 16. */
function huffmanTable(segment: Uint8Array): Uint16Array {
  const table = new Uint16Array(LONG + (1 << 16));
  for (let length = 1, code = 0, symbol = 17; length <= 16; length++) {
    const [start, shift] = length > SHORT ? [LONG, 0] : [0, 16 - SHORT];
    for (let count = segment[length]; count > 0; count--) {
      const entry = (length << 8) | segment[symbol++];
      table.fill(entry, start + (code >> shift), start + ((code += 1 << (16 - length)) >> shift));
    }
  }
  return table;
}

function header(jpeg: Uint8Array, width: number, height: number): [Component[], scan: DataView] {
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
      return [components, unstuffed(jpeg.subarray(at))];
    }
  }
  throw new RoomlightError("the reply's map is not from a roomlight server of this version");
}

/** A zero follows each 0xff of the scan, so that it is not taken for a marker. */
function unstuffed(scan: Uint8Array): DataView {
  const bytes = new Uint8Array(scan.length + 4);
  for (let from = 0, to = 0; from < scan.length; from += scan[from] === 0xff ? 2 : 1) bytes[to++] = scan[from];
  return new DataView(bytes.buffer);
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

/** Decode the block that starts at a bit of the scan into the component's band. Gives the next block's bit. */
function readBlock(scan: DataView, bit: number, component: Component, block: Float64Array, left: number): number {
  const { quantisers, ac, band } = component;
  let columns = 0; // a flag for each that has more than the DC value
  for (let k = 0, table = component.dc; k < 64; k++, table = ac) {
    let bits = scan.getInt32(bit >> 3) << (bit & 7);
    const entry = table[bits >>> (32 - SHORT)] || table[LONG + (bits >>> 16)];
    const length = entry >> 8, zeros = (entry >> 4) & 15, size = entry & 15; // prettier-ignore
    bit += length;
    bits = length > SHORT ? scan.getInt32(bit >> 3) << (bit & 7) : bits << length;
    bit += size;
    // A leading zero makes the value negative.
    const value = size && (bits >>> (32 - size)) - (~(bits >> 31) & ((1 << size) - 1));
    if (!k) component.lastDc += value;
    else if (!zeros && !size) break;
    else {
      k += zeros;
      block[ZIGZAG[k]] = value * quantisers[k];
      columns |= 1 << (ZIGZAG[k] & 7);
    }
  }
  block[0] = component.lastDc * quantisers[0] + 128.5001; // Samples are centred on zero, and are rounded down below.
  for (let x = 0; x < 8; x++) if ((columns | 1) & (1 << x)) inverseDct(block, x, 8);
  for (let at = 0, to = left; at < 64; at += 8, to += band.length >> 3) {
    inverseDct(block, at, 1);
    for (let x = 0; x < 8; x++) {
      band[to + x] = block[at + x] | 0;
      block[at + x] = 0;
    }
  }
  return bit;
}

/** The Y, Cb and Cr bytes of eight rows at a time, in buffers that it reuses. Both sides are multiples of eight. */
export function* jpegBands(jpeg: Uint8Array, width: number, height: number): Generator<Uint8ClampedArray[]> {
  const [components, scan] = header(jpeg, width, height);
  const block = new Float64Array(64);
  for (let top = 0, bit = 0; top < height; top += 8) {
    for (let left = 0; left < width; left += 8) {
      for (let c = 0; c < 3; c++) bit = readBlock(scan, bit, components[c], block, left);
    }
    yield components.map((each) => each.band);
  }
}
