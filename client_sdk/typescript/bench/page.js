// Runs in the page: `update`, against the browser's JPEG decoder and against the paper's refinement of whole maps.
import { Client } from "../src/index.js";
import { cameraOf } from "../src/frame.js";
import { basis, direction, dot, solidAngle, toLinear, unit } from "../src/maths.js";
import { median, spread } from "../src/refine/grid.js";

const [HEIGHT, WIDTH] = [256, 512];
const LINEAR = Float32Array.from({ length: 256 }, (_, byte) => toLinear(byte / 255));
const rays = Array.from({ length: HEIGHT * WIDTH }, (_, i) => direction(i >> 9, i & 511, HEIGHT));
const projection = Float32Array.from(rays.flatMap((ray, i) => basis(ray).map((y) => y * solidAngle(i >> 9, HEIGHT))));
const sparse = rays.map((_, i) => i).filter((i) => (i >> 9) % 8 === 0 && i % 8 === 0);

function observe(frame) {
  const [{ lens, axes }, { data, width, height }] = [cameraOf(frame), frame.image];
  const [observed, seen] = [new Float32Array(3 * rays.length), []];
  rays.forEach((ray, pixel) => {
    const depth = -dot(axes[2], ray);
    const [u, v] = [0.5 + (lens[0] * dot(axes[0], ray)) / depth, 0.5 - (lens[1] * dot(axes[1], ray)) / depth];
    if (depth <= 0 || u < 0 || u >= 1 || v < 0 || v >= 1) return;
    const at = 4 * (Math.floor(v * height) * width + Math.floor(u * width));
    for (let c = 0; c < 3; c++) observed[3 * pixel + c] = LINEAR[data[at + c]];
    seen.push(pixel);
  });
  return [observed, seen];
}

function adapt(environment, observed, seen) {
  const [wanted, own] = [new Float32Array(192), new Float32Array(192)];
  for (const pixel of seen) {
    for (let c = 0, at = 3 * (8 * (pixel >> 14) + ((pixel & 511) >> 6)); c < 3; c++) {
      wanted[at + c] += observed[3 * pixel + c];
      own[at + c] += Math.min(environment[3 * pixel + c], 1);
    }
  }
  const total = (values, c) => values.reduce((sum, value, at) => sum + (at % 3 === c ? value : 0), 0);
  const overall = [0, 1, 2].map((c) => total(wanted, c) / total(own, c));
  const gains = spread(median(own.map((value, at) => (value ? wanted[at] / value : overall[at % 3]))), HEIGHT);
  const adapted = new Float32Array(environment.length);
  for (let row = 0, at = 0; row < HEIGHT; row++) {
    for (let i = 0, line = gains(row); i < line.length; i++, at++) adapted[at] = environment[at] * line[i];
  }
  return adapted;
}

function palette(map, pixels) {
  const colours = pixels.map((pixel) => [0, 1, 2].map((c) => Math.min(map[3 * pixel + c], 1)));
  let centres = [0, 1, 2, 3, 4].map((k) => colours[Math.floor(((k + 0.5) * colours.length) / 5)]);
  for (let round = 0; round < 10; round++) {
    const [sums, halves] = [centres.map(() => [0, 0, 0, 1e-9]), centres.map((each) => dot(each, each) / 2)];
    for (const colour of colours) {
      let best = 0;
      for (let k = 1; k < 5; k++)
        if (dot(centres[k], colour) - halves[k] > dot(centres[best], colour) - halves[best]) best = k;
      for (let c = 0; c < 4; c++) sums[best][c] += c < 3 ? colour[c] : 1;
    }
    centres = sums.map(([r, g, b, count]) => [r / count, g / count, b / count]);
  }
  return centres.map(unit);
}

const match = ([first, ...rest], others) =>
  first ? Math.max(...others.map((each, i) => dot(first, each) + match(rest, others.toSpliced(i, 1)))) : 0;

/** It stops at the SH, and so is spared finding the lights. */
function paper({ candidates }, frame) {
  const [observed, seen] = observe(frame);
  const wanted = palette(
    observed,
    sparse.filter((pixel) => observed[3 * pixel + 1]),
  );
  const maps = candidates.map(({ environment }) => adapt(environment, observed, seen));
  const scores = maps.map((map) => match(wanted, palette(map, sparse)));
  const [chosen, sh] = [maps[scores.indexOf(Math.max(...scores))], new Float64Array(27)];
  for (let pixel = 0; pixel < rays.length; pixel++) {
    for (let k = 0; k < 9; k++)
      for (let c = 0; c < 3; c++) sh[3 * k + c] += projection[9 * pixel + k] * chosen[3 * pixel + c];
  }
  return sh;
}

/** A page has no CPU clock, so this takes each contender's quickest turn, which other work disturbs least. */
export async function measure(bytes) {
  const jpeg = new Blob([new Uint8Array(bytes)]);
  const context = new OffscreenCanvas(640, 480).getContext("2d");
  context.drawImage(await createImageBitmap(jpeg), 0, 0);
  const image = context.getImageData(0, 0, 640, 480);
  let tick = 0;
  function frame() {
    const yaw = 0.3 * Math.sin(++tick / 20);
    const [s, c] = [Math.sin(yaw), Math.cos(yaw)];
    return {
      image,
      hfov: 75,
      pose: [c, 0, s, 0, 0, 1, 0, 0, -s, 0, c, 0, tick > 1 ? 0.15 + yaw / 6 : 0, 0, 0, 1],
      timestamp: tick / 30,
    };
  }
  const session = new Client("/").session();
  const estimate = await session.estimate(frame());
  await session.delete();
  const contenders = {
    update: [60, () => session.update(frame())],
    "update and the full map": [5, () => session.update(frame()).environment],
    "decoding the JPEG": [10, async () => (await createImageBitmap(jpeg)).close()],
    "the paper's refinement": [1, () => paper(estimate, frame())],
  };
  const times = {};
  for (let turn = 0; turn < 25; turn++) {
    for (const [name, [count, call]] of Object.entries(contenders)) {
      const start = performance.now();
      for (let i = 0; i < count; i++) await call();
      times[name] = Math.min(times[name] ?? Infinity, (performance.now() - start) / count);
    }
  }
  return times;
}
