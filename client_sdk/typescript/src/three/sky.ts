/** The light that a floor gets, in the parts that its shadows are made of. */

import { shWithoutLights, withoutLights, type Candidate, type Light, type Shading } from "../lighting.js";
import { MAP_HEIGHT, direction, irradianceOn, luminance, solidAngle, vector, type Vector } from "../maths.js";

/** Degrees. A light this small has its shadow map on the floor; a broader one is shadowed with the rest of the map. */
const SHARP = 8;
/** A usual reflectance, which every object is taken to have. */
const ALBEDO = 0.25;
const [ROWS, COLUMNS] = [MAP_HEIGHT / 2, 2 * MAP_HEIGHT];
const GOLDEN = (Math.sqrt(5) - 1) / 2;

/** What an object in this direction does to a point of the floor. */
export interface Ray {
  direction: Vector;
  /** The share of the soft light that it blocks. */
  blocked: number;
  /** The share of all the floor's light that it reflects back. */
  bounced: number;
}

const isSharp = (light: Light) => light.angularSize <= SHARP;
const onFloor = (light: Light) => luminance(light.colour) * light.intensity * Math.max(light.direction[1], 0);

/** Nine coefficients blur a low sun, so the lights are added exactly. */
function floorIrradiance(shading: Shading): number {
  const rest = Math.max(luminance(irradianceOn([0, 1, 0])(shWithoutLights(shading))), 1e-20);
  return shading.lights.reduce((sum, light) => sum + onFloor(light), rest);
}

/** The share of the floor's light that each light gives, or 0 if it is not sharp. */
export function sharpShares(shading: Shading): number[] {
  const total = floorIrradiance(shading);
  return shading.lights.map((light) => (isSharp(light) ? onFloor(light) / total : 0));
}

/** The first index at which the running sum of the weights passes a share of their total. */
function quantile(weights: Float64Array, share: number): number {
  let left = share * weights.reduce((sum, weight) => sum + weight);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  return Math.max(index, 0);
}

/** A Fibonacci lattice on the unit square. */
const lattice = (count: number) =>
  Array.from({ length: count }, (_, i) => [(i + 0.5) / count, ((i + 0.5) * GOLDEN) % 1]);

/** The map without its sharp lights, as equal shares: the lattice is warped to the density L cos θ dω. */
function blocking({ environment, lights }: Candidate, count: number): Ray[] {
  const soft = withoutLights(environment, lights.filter(isSharp));
  const [weights, totals] = [new Float64Array(COLUMNS * ROWS), new Float64Array(COLUMNS)];
  for (let row = 0; row < ROWS; row++) {
    const projected = direction(row, 0, MAP_HEIGHT)[1] * solidAngle(row, MAP_HEIGHT);
    for (let column = 0; column < COLUMNS; column++) {
      weights[column * ROWS + row] = projected * luminance(soft, 3 * (row * COLUMNS + column));
      totals[column] += weights[column * ROWS + row];
    }
  }
  return lattice(count).map(([u, v]) => {
    const column = quantile(totals, u);
    const row = quantile(weights.subarray(column * ROWS, (column + 1) * ROWS), v);
    return { direction: direction(row, column, MAP_HEIGHT), blocked: 1 / count, bounced: 0 };
  });
}

/** What is seen along d faces about -d, and so has the radiance ρ E(-d) / π. The density is cos θ dω / π. */
function bouncing(shading: Shading, count: number): Ray[] {
  const total = floorIrradiance(shading);
  return lattice(count).map(([u, v]) => {
    const [sin, phi] = [Math.sqrt(u), 2 * Math.PI * v];
    const d: Vector = [sin * Math.cos(phi), Math.sqrt(1 - u), sin * Math.sin(phi)];
    const lit = Math.max(luminance(irradianceOn(vector((i) => -d[i]))(shading.sh)), 0);
    return { direction: d, blocked: 0, bounced: (ALBEDO * lit) / total / count };
  });
}

export function raysOf(sky: Candidate, count: number): Ray[] {
  return [...blocking(sky, (2 * count) / 3), ...bouncing(sky, count / 3)];
}
