/** A map travels as a JPEG of log radiance, with a grid of gains and its brightest pixels beside it. */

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

/** RGBA bytes, from the browser's own decoder where there is one. */
async function decodeJpeg(jpeg: Uint8Array<ArrayBuffer>): Promise<Uint8ClampedArray> {
  if (typeof OffscreenCanvas !== "undefined") {
    const bitmap = await createImageBitmap(new Blob([jpeg]), { colorSpaceConversion: "none" });
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
    return context.getImageData(0, 0, width, height).data;
  }
  // jpeg-js rounds down when it converts to RGB, and half a step of log radiance is over 1% of the light.
  const { data } = (await import("jpeg-js")).default.decode(jpeg, { useTArray: true, colorTransform: false });
  const rgba = new Uint8ClampedArray(data.length);
  for (let i = 0; i < data.length; i += 4) {
    const [y, u, v] = [data[i], data[i + 1] - 128, data[i + 2] - 128];
    rgba[i] = y + 1.402 * v;
    rgba[i + 1] = y - 0.344136 * u - 0.714136 * v;
    rgba[i + 2] = y + 1.772 * u;
  }
  return rgba;
}

export async function decodeMap(message: MapMessage): Promise<Float32Array> {
  const codes = await decodeJpeg(message.jpeg);
  const table = Float32Array.from(
    { length: 256 },
    (_, b) => 2 ** (message.low + (b / 255) * (message.high - message.low)),
  );
  const radiance = new Float32Array((codes.length / 4) * 3);
  const gains = halves(message.gains);
  for (let pixel = 0; pixel < codes.length / 4; pixel++) {
    const cell = 16 * (pixel >> 14) + ((pixel & 511) >> 5); // of 32×32 pixels
    for (let c = 0; c < 3; c++) radiance[3 * pixel + c] = table[codes[4 * pixel + c]] * gains[3 * cell + c];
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
  return new Uint8Array(8 * bits.length).map((_, i) => (bits[i >> 3] >> (7 - (i & 7))) & 1);
}
