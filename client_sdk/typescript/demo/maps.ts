/** Environment maps as pictures and as files, and the flat ambient light that roomlight is compared with. */

import type { Candidate, Light, Pixels } from "../src/index.js";
import { MAP_HEIGHT, basis, coordinates, toLinear, vector } from "../src/maths.js";

const WIDTH = 2 * MAP_HEIGHT;
const SRGB = Uint8ClampedArray.from({ length: 4097 }, (_, i) => {
  return 255 * (i <= 12 ? (12.92 * i) / 4096 : 1.055 * (i / 4096) ** (1 / 2.4) - 0.055);
});

export function drawMap(
  canvas: HTMLCanvasElement,
  environment: Float32Array,
  stops: number,
  lights: readonly Light[] = [],
): void {
  const [image, scale] = [new ImageData(WIDTH, MAP_HEIGHT), 4096 * 2 ** stops];
  image.data.fill(255);
  for (let pixel = 0; pixel < WIDTH * MAP_HEIGHT; pixel++) {
    for (let c = 0; c < 3; c++)
      image.data[4 * pixel + c] = SRGB[Math.min(4096, Math.round(environment[3 * pixel + c] * scale))];
  }
  [canvas.width, canvas.height] = [WIDTH, MAP_HEIGHT];
  const context = canvas.getContext("2d")!;
  context.putImageData(image, 0, 0);
  Object.assign(context, { strokeStyle: "#ffb84d", lineWidth: 2.5, shadowColor: "#000", shadowBlur: 3 });
  for (const light of lights) {
    const [u, v] = coordinates(light.direction);
    context.setLineDash(light.confidence > 0.75 ? [] : [5, 4]);
    context.beginPath();
    context.arc(u * WIDTH, v * MAP_HEIGHT, 13, 0, 2 * Math.PI);
    context.stroke();
  }
}

/** A Radiance file: each pixel is three mantissas and the exponent that they share. */
export function hdrFile(environment: Float32Array): Blob {
  const rgbe = new Uint8Array(4 * WIDTH * MAP_HEIGHT);
  for (let pixel = 0; pixel < WIDTH * MAP_HEIGHT; pixel++) {
    const rgb = vector((c) => Math.max(environment[3 * pixel + c], 0));
    const exponent = Math.floor(Math.log2(Math.max(...rgb))) + 1;
    if (exponent < -127) continue;
    rgbe.set(
      [...rgb.map((value) => Math.min(Math.round(value * 2 ** (8 - exponent)), 255)), exponent + 128],
      4 * pixel,
    );
  }
  return new Blob([`#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${MAP_HEIGHT} +X ${WIDTH}\n`, rgbe]);
}

/** The picture's mean colour from every direction, which is what a phone's own ambient estimate amounts to. */
export function flatAmbient({ data }: Pixels): Candidate {
  const mean = vector((c) => {
    let [sum, count] = [0, 0];
    for (let i = c; i < data.length; i += 4 * 7, count++) sum += toLinear(data[i] / 255);
    return sum / count;
  });
  const sh = new Float32Array(27);
  sh.set(mean.map((value) => value / basis([0, 1, 0])[0]));
  return { sh, lights: [], environment: new Float32Array(3 * WIDTH * MAP_HEIGHT).map((_, i) => mean[i % 3]) };
}
