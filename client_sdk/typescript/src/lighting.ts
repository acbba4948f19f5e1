/** The results. Directions and positions are in the room's axes, and colours are linear Rec.709. */

import { MAP_HEIGHT, basis, direction, dot, luminance, radians, solidAngle, vector, type Vector } from "./maths.js";
import { atOnce, gently, once, type Steps } from "./steps.js";
import { recolour, tintKept } from "./tint.js";

/** A dominant light. It is also part of the map and the SH, so adding it to either counts it twice. */
export interface Light {
  /** Unit, towards the source. */
  direction: Vector;
  /** With its largest channel at 1. */
  colour: Vector;
  /** Colour times intensity is the irradiance on a surface that faces the light. */
  intensity: number;
  /** Diameter in degrees. */
  angularSize: number;
  /** 1 if a camera saw it. */
  confidence: number;
}

export interface Shading {
  /** Nine RGB triples of radiance coefficients. */
  readonly sh: Float32Array;
  readonly lights: readonly Light[];
}

export interface Candidate extends Shading {
  /** 256 rows of 512 RGB pixels, from the top; the centre looks along -Z. It is made when first read. */
  readonly environment: Float32Array;
}

export type CameraSource = "given" | "metadata" | "pixels" | "default";

/** The newest frame's camera, as the estimate used it, in degrees. */
export interface Camera {
  hfov: number;
  pitch: number;
  roll: number;
  sources: Record<"hfov" | "pitch" | "roll", CameraSource>;
}

/** The frame that would most reduce the estimate's error. */
export interface NextView {
  /** Unit, where to point the camera. */
  direction: Vector;
  /** Its exposure compensation: 0, or below 0 to measure a clipped light. */
  ev: number;
}

export interface Guidance {
  /** None when more frames would add little. */
  readonly nextView?: NextView;
  /** How much of the light is measured and not guessed, from 0 to 1. */
  readonly measuredShare?: number;
}

/** A small mask over the newest image, from the top row: 1 is floor, 2 is a table top, and 0 is anything else. */
export interface Surfaces {
  data: Uint8Array;
  width: number;
  height: number;
}

/** The light at one probe. `sh` and `lights` are those of the first and best candidate. */
export interface Estimate extends Shading, Guidance {
  position: Vector;
  /** False if the light is the camera's, for want of depth. */
  positional: boolean;
  candidates: Candidate[];
  /** For each pixel of the maps, 1 if it came from a camera. */
  seen?: Uint8Array;
  camera?: Camera;
  /** What the scene was taken for, or the request's setting. */
  outdoors?: boolean;
  surfaces?: Surfaces;
  /** The frames or files that were not used, each with its cause. */
  leftOut: string[];
}

/** The light now. 1.0 is the white of the session's first frame. */
export interface Lighting extends Candidate, Guidance {
  /** Multiply by this to match the frame that was given. */
  readonly exposure: number;
  /** "frames" until the first estimate arrives. */
  readonly source: "frames" | "server";
  readonly candidate: number;
  /** Changes when the map does by more than a colour factor; upload and prefilter it only then. */
  readonly revision: number;
}

export const irradianceOf = (light: Light) => vector((i) => light.colour[i] * light.intensity);

export function withIrradiance(light: Omit<Light, "colour" | "intensity">, rgb: Vector): Light {
  const intensity = Math.max(...rgb);
  return { ...light, colour: vector((i) => rgb[i] / intensity), intensity };
}

const maps = new WeakMap<Candidate, () => Steps<Float32Array>>();

/** A candidate whose map is made when it is first read. */
export function lazyCandidate(shading: Shading, making: Steps<Float32Array>): Candidate {
  const map = once(making);
  const candidate = {
    ...shading,
    get environment() {
      return atOnce(map());
    },
  };
  maps.set(candidate, map);
  return candidate;
}

export function* mapOf(candidate: Candidate): Steps<Float32Array> {
  return maps.has(candidate) ? yield* maps.get(candidate)!() : candidate.environment;
}

/** A candidate's map, decoded between the page's frames. Reading `environment` decodes it at once instead. */
export const loadEnvironment = (candidate: Candidate) => gently(mapOf(candidate));

function recoloured(estimate: Estimate, gain: Vector, maxTint?: number): Estimate {
  const shading = ({ sh, lights }: Shading, kept: number) => ({
    sh: recolour(sh.slice(), gain, kept),
    lights: lights.map((light) => withIrradiance(light, recolour(irradianceOf(light), gain, kept))),
  });
  function* map(candidate: Candidate, kept: number) {
    return recolour((yield* mapOf(candidate)).slice(), gain, kept);
  }
  const candidates = estimate.candidates.map((each) => {
    const kept = tintKept(each.sh, gain, maxTint);
    return lazyCandidate(shading(each, kept), map(each, kept));
  });
  return { ...estimate, ...shading(estimate, tintKept(estimate.sh, gain, maxTint)), candidates };
}

/** In another exposure and white balance. */
export const scaled = (estimate: Estimate, factors: Vector) => recoloured(estimate, factors);

/** With the colour cast of every candidate capped, and its luminance kept. */
export const withMaxTint = (estimate: Estimate, maxTint?: number) =>
  maxTint === undefined ? estimate : recoloured(estimate, [1, 1, 1], maxTint);

/** The SH to use beside the lights, so that nothing counts twice. */
export function shWithoutLights({ sh, lights }: Shading): Float32Array {
  const rest = sh.slice();
  for (const light of lights) {
    const [weights, rgb] = [basis(light.direction), irradianceOf(light)];
    for (let i = 0; i < 27; i++) rest[i] -= weights[Math.floor(i / 3)] * rgb[i % 3];
  }
  return rest;
}

const WIDTH = 2 * MAP_HEIGHT;
const REACH = Math.cos(radians(25));

/** The map to use beside the lights: each one's energy is taken out of the bright pixels round it. */
export function withoutLights(environment: Float32Array, lights: readonly Light[]): Float32Array {
  const rest = environment.slice();
  const areas = Array.from({ length: MAP_HEIGHT }, (_, row) => solidAngle(row, MAP_HEIGHT));
  const area = (pixel: number) => areas[Math.floor(pixel / WIDTH)];
  let level = 0;
  for (let pixel = 0; pixel < MAP_HEIGHT * WIDTH; pixel++) level += luminance(rest, 3 * pixel) * area(pixel);
  level *= 1.5 / (4 * Math.PI);
  for (const light of lights) {
    const [near, owed] = [pixelsNear(light.direction), irradianceOf(light)];
    // A neighbour may have taken some of what stood above the ambient level; the rest comes from below it.
    for (const floor of [level, 0]) {
      const spare = near.map((pixel) => Math.max(0, 1 - floor / (luminance(rest, 3 * pixel) + 1e-20)));
      for (let c = 0; c < 3; c++) {
        const there = near.reduce((sum, pixel, i) => sum + rest[3 * pixel + c] * spare[i] * area(pixel), 0);
        const share = Math.min(1, Math.max(0, owed[c] / (there + 1e-20)));
        near.forEach((pixel, i) => (rest[3 * pixel + c] *= 1 - spare[i] * share));
        owed[c] -= share * there;
      }
    }
  }
  return rest;
}

function pixelsNear(centre: Vector): number[] {
  const level: Vector = [centre[0], 0, centre[2]];
  const along = Array.from({ length: WIDTH }, (_, x) => dot(level, direction(MAP_HEIGHT / 2 - 0.5, x, MAP_HEIGHT)));
  const near = [];
  for (let row = 0; row < MAP_HEIGHT; row++) {
    const [, cos, sin] = direction(row, -0.5, MAP_HEIGHT);
    for (let x = 0; x < WIDTH; x++) if (cos * centre[1] + sin * along[x] > REACH) near.push(row * WIDTH + x);
  }
  return near;
}
