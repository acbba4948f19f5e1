/** An estimate, reduced once to the small tables that each frame needs. */

import type { Candidate, Estimate } from "../lighting.js";
import { MAP_HEIGHT, basis, clamp, direction, luminance, pixelIndex, solidAngle } from "../maths.js";
import { CELLS, weights, type Weights } from "./grid.js";
import { CELL, COUNT, DIRECTIONS, WEIGHTS, where } from "./spots.js";

export const BRIGHT = 0.8;
const HEIGHT = 64;
const STEP = MAP_HEIGHT / HEIGHT;
const SPOT_PIXELS = DIRECTIONS.map((each) => pixelIndex(each, MAP_HEIGHT));

let blocks: { basis: number[]; weights: Weights }[] | undefined;

/** Each cell's 27 shares of the SH: first of what is below white, then of the highlights. */
function cellSh(environment: Float32Array): Float32Array {
  blocks ??= Array.from({ length: 2 * HEIGHT ** 2 }, (_, block) => {
    const row = Math.floor(block / (2 * HEIGHT));
    const ray = direction(row, block % (2 * HEIGHT), HEIGHT);
    return { basis: basis(ray).map((y) => (y * solidAngle(row, HEIGHT)) / STEP ** 2), weights: weights(ray) };
  });
  const table = new Float64Array(2 * CELLS * 27);
  blocks.forEach(({ basis, weights }, block) => {
    const corner = STEP * (Math.floor(block / (2 * HEIGHT)) * 2 * MAP_HEIGHT + (block % (2 * HEIGHT)));
    for (let c = 0; c < 3; c++) {
      let below = 0, above = 0; // prettier-ignore
      for (let y = 0; y < STEP; y++) {
        for (let x = 0; x < STEP; x++) {
          const value = environment[3 * (corner + y * 2 * MAP_HEIGHT + x) + c];
          below += Math.min(value, 1);
          above += Math.max(value - 1, 0);
        }
      }
      for (const share of weights) {
        for (let k = 0, at = 27 * share[0] + c; k < 9; k++, at += 3) {
          table[at] += share[1] * basis[k] * below;
          table[at + 27 * CELLS] += share[1] * basis[k] * above;
        }
      }
    }
  });
  return Float32Array.from(table);
}

/** One candidate. SH is linear in the grid's gains, so recolouring it never touches the map. */
export class Option {
  /** What a camera would record at each spot. */
  readonly ldr: Float32Array;
  readonly cellLdr = new Float32Array(3 * CELLS);
  readonly cellSh: Float32Array;
  readonly lightWeights: Weights[];

  constructor(readonly candidate: Candidate) {
    const { environment, lights } = candidate;
    this.ldr = new Float32Array(3 * COUNT).map((_, at) =>
      clamp(environment[3 * SPOT_PIXELS[Math.floor(at / 3)] + (at % 3)], 1e-6, 1),
    );
    this.ldr.forEach((value, at) => (this.cellLdr[3 * CELL[Math.floor(at / 3)] + (at % 3)] += value));
    this.cellSh = cellSh(environment);
    this.lightWeights = lights.map((light) => weights(light.direction));
  }
}

/** How many of some spots lie round each cell. */
export function cellCounts(spots: number[]): Float32Array {
  const counts = new Float32Array(CELLS);
  for (const spot of spots) for (const share of WEIGHTS[spot]) counts[share[0]] += share[1];
  return counts;
}

export class Plate {
  readonly seen: Uint8Array;
  /** 1 at the spots on lamps and windows that a camera saw. */
  readonly lamps: Uint8Array;
  readonly cellLamps: Float32Array;

  constructor(
    readonly estimate: Estimate,
    readonly options: Option[],
  ) {
    this.seen = Uint8Array.from(SPOT_PIXELS, (pixel) => estimate.seen?.[pixel] ?? 0);
    this.lamps = this.seen.map((seen, spot) => Number(seen && luminance(options[0].ldr, 3 * spot) > BRIGHT));
    this.cellLamps = cellCounts(where((spot) => this.lamps[spot]));
  }

  /** It yields between candidates, so that the page keeps drawing. */
  static async of(estimate: Estimate): Promise<Plate> {
    const options = [];
    for (const candidate of estimate.candidates) {
      await new Promise((resume) => setTimeout(resume));
      options.push(new Option(candidate));
    }
    return new Plate(estimate, options);
  }
}

const [WALLS, LAMP, LAMP_ROWS] = [0.2, 4, 28];
let made: Plate | undefined;

/** What is refined until a server answers: even walls, and a broad lamp overhead. */
export function standIn(): Plate {
  if (made) return made;
  const environment = new Float32Array(6 * MAP_HEIGHT ** 2)
    .fill(WALLS)
    .fill(WALLS + LAMP, 0, 6 * MAP_HEIGHT * LAMP_ROWS);
  const sh = new Float32Array(27);
  cellSh(environment).forEach((share, at) => (sh[at % 27] += share));
  const intensity = LAMP * 2 * Math.PI * (1 - Math.cos((Math.PI * LAMP_ROWS) / MAP_HEIGHT));
  const angularSize = (360 * LAMP_ROWS) / MAP_HEIGHT;
  const only: Candidate = {
    sh,
    environment,
    lights: [{ direction: [0, 1, 0], colour: [1, 1, 1], intensity, angularSize, confidence: 0.1 }],
  };
  return (made = new Plate({ ...only, position: [0, 0, 0], positional: false, leftOut: [], candidates: [only] }, [
    new Option(only),
  ]));
}
