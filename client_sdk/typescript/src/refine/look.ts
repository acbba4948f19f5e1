/** Recoloured candidates, and crossfades between them. */

import { irradianceOf } from "../lighting.js";
import { MAP_HEIGHT, dot, radians, unit, type Vector } from "../maths.js";
import { irradiances } from "../tint.js";
import { CELLS, SIDE, spread } from "./grid.js";
import type { Option } from "./plate.js";
import { BIN_HEIGHT, binned, shOf } from "./spots.js";

const SHORTEST_FADE = 0.4;
const CALM_FADE = 0.39;
const SAME_LIGHT = Math.cos(radians(25));
const MOST_PARTS = 3;
const MOST_LIGHTS = 8;
const NO_GLOW = new Float32Array(6 * MAP_HEIGHT);

export interface Look {
  sh: Float32Array;
  /** Each is a direction, an RGB irradiance, an angular size and a confidence. */
  lights: number[][];
  parts: Part[];
}

/** One map of a crossfade. */
interface Part {
  weight: number;
  environment: Float32Array;
  scale: Vector;
  /** The grid's, for what is below white and then for the highlights. */
  gains: Float32Array;
  /** The luminance to add at each spot. */
  glow: Float32Array;
}

export function lookOf(option: Option, scale: Vector, gains: Float32Array, glow: Float32Array): Look {
  const [{ candidate, cellSh, lightWeights }, added] = [option, shOf(glow)];
  const sh = candidate.sh.map((own, k) => {
    for (let cell = 0; cell < 2 * CELLS; cell++) own += cellSh[27 * cell + k] * (gains[3 * cell + (k % 3)] - 1);
    return (own + added[k]) * scale[k % 3];
  });
  const lights = candidate.lights.map((light, i) => {
    const gain = (c: number) =>
      lightWeights[i].reduce((sum, [cell, weight]) => sum + weight * gains[3 * (CELLS + cell) + c], 0);
    const irradiance = irradianceOf(light).map((own, c) => own * gain(c) * scale[c]);
    return [...light.direction, ...irradiance, light.angularSize, light.confidence];
  });
  return { sh, lights, parts: [{ weight: 1, environment: candidate.environment, scale, gains, glow }] };
}

export function environmentOf({ parts }: Look): Float32Array {
  const total = new Float32Array(6 * MAP_HEIGHT ** 2);
  for (const { weight, environment, scale, gains, glow } of parts) {
    const weighted = (values: Float32Array) => values.map((value, at) => value * weight * scale[at % 3]);
    const layers = [
      spread(weighted(gains.subarray(0, 3 * CELLS)), SIDE, MAP_HEIGHT),
      spread(weighted(gains.subarray(3 * CELLS)), SIDE, MAP_HEIGHT),
      glow.some(Boolean) ? spread(weighted(binned(glow)), BIN_HEIGHT, MAP_HEIGHT) : () => NO_GLOW,
    ];
    for (let row = 0, at = 0; row < MAP_HEIGHT; row++) {
      const [below, above, added] = layers.map((along) => along(row));
      for (let i = 0; i < below.length; i++, at++) {
        const ldr = Math.min(environment[at], 1);
        total[at] += ldr * below[i] + (environment[at] - ldr) * above[i] + added[i];
      }
    }
  }
  return total;
}

const dark = (light: number[]) => light.slice().fill(0, 3, 6);
const power = (light: number[]) => Math.max(light[3], light[4], light[5]);

/** From a frozen look to a living one, and slowly in a calm scene. Lights that both have glide across. */
export class Fade {
  progress = 0;
  readonly #starts: number[][];
  readonly #ends: number[][];

  constructor(
    private readonly old: Look,
    lights: number[][],
  ) {
    const left = old.lights.slice();
    const starts = lights.map((light) => {
      const cosines = left.map((each) => dot(each, light));
      const nearest = Math.max(...cosines);
      return nearest > SAME_LIGHT ? left.splice(cosines.indexOf(nearest), 1)[0] : dark(light);
    });
    const leaving = left.sort((a, b) => power(b) - power(a)).slice(0, MOST_LIGHTS - lights.length);
    [this.#starts, this.#ends] = [[...starts, ...leaving], leaving.map(dark)];
  }

  step(next: Look, seconds: number, calm: boolean): Look {
    const { old } = this;
    const [start, end] = [old.sh, next.sh].map((sh) => irradiances(sh).flat());
    const now = start.map((value, i) => value + this.progress * (end[i] - value));
    const least = (0.2 * now.reduce((a, b) => a + b)) / now.length;
    const distance = calm
      ? Math.max(...now.map((value, i) => Math.abs(end[i] - start[i]) / Math.max(value, least)))
      : 0;
    const share = (this.progress = Math.min(
      1,
      this.progress + seconds / Math.max(SHORTEST_FADE, distance / CALM_FADE),
    ));
    if (share === 1) return next;
    const lights = [...next.lights, ...this.#ends].map((light, i) => {
      const mixed = this.#starts[i].map((value, k) => value + share * (light[k] - value));
      return [...unit(mixed), ...mixed.slice(3)];
    });
    const kept = old.parts
      .slice()
      .sort((a, b) => b.weight - a.weight)
      .slice(0, MOST_PARTS);
    const rest = (1 - share) / kept.reduce((sum, part) => sum + part.weight, 0);
    const parts = [
      ...kept.map((part) => ({ ...part, weight: rest * part.weight })),
      { ...next.parts[0], weight: share },
    ];
    return { sh: old.sh.map((value, k) => value + share * (next.sh[k] - value)), lights, parts };
  }
}
