/** A map travels as a JPEG of log radiance, with its brightest pixels beside it as half floats. */

export interface MapMessage {
  jpeg: Uint8Array<ArrayBuffer>;
  low: number;
  high: number;
  peak_indices: Uint8Array;
  peak_values: Uint8Array;
  peak_scale: number;
}

const viewOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** Only for finite, positive values. */
function half(bits: number): number {
  const [exponent, fraction] = [bits >> 10, (bits & 1023) / 1024];
  return exponent ? 2 ** (exponent - 15) * (1 + fraction) : 2 ** -14 * fraction;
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
  for (let from = 0, to = 0; from < codes.length; from += 4) {
    for (let c = 0; c < 3; c++) radiance[to++] = table[codes[from + c]];
  }
  const [indices, values] = [viewOf(message.peak_indices), viewOf(message.peak_values)];
  for (let peak = 0; peak < indices.byteLength / 4; peak++) {
    for (let c = 0; c < 3; c++) {
      const value = half(values.getUint16(6 * peak + 2 * c, true) & 0x7fff);
      radiance[3 * indices.getUint32(4 * peak, true) + c] = value * message.peak_scale;
    }
  }
  return radiance;
}

/** From one bit a pixel, most significant first, deflated. */
export async function decodeMask(data: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const inflated = new Blob([data]).stream().pipeThrough(new DecompressionStream("deflate"));
  const bits = new Uint8Array(await new Response(inflated).arrayBuffer());
  return new Uint8Array(8 * bits.length).map((_, i) => (bits[i >> 3] >> (7 - (i & 7))) & 1);
}
