/** What the camera's spots say of an estimate: how to recolour it, which lights it lacks, and its best candidate. */

import { LUMA, clamp, type Vector } from "../maths.js";
import { irradiances } from "../tint.js";
import { CELLS, median } from "./grid.js";
import type { Memory } from "./memory.js";
import { BRIGHT, SHOULDER, cellCounts, type Option, type Plate } from "./plate.js";
import { CELL, COUNT, shOf } from "./spots.js";

const [MOST_LOCAL, OUTLIER] = [4, 2];
const FEWEST_LAMP_SPOTS = 2;
const CLIPPED = 6;
const CHOICE_MARGIN = 0.02;

export class Evidence {
  /** `scale` is from the plate's units to the memory's. */
  constructor(
    private readonly memory: Memory,
    private readonly plate: Plate,
    private readonly scale: Vector,
  ) {}

  /** For what is below white, then for the highlights, which keep their strength or go out. */
  gains({ expected, cellExpected }: Option): Float32Array {
    const [{ known, clipped }, { seen, comparable, lamps, cellLamps }] = [this.memory, this.plate];
    const [ratios, bright] = [new Float32Array(3 * CELLS), [] as number[]];
    for (let spot = 0; spot < COUNT; spot++) {
      if (known[spot] ? clipped[spot] && seen[spot] : lamps[spot]) bright.push(spot);
      else if (known[spot]) {
        let shade = 0;
        for (let c = 0; c < 3; c++) {
          const value = this.#recorded(spot, c);
          ratios[3 * CELL[spot] + c] += comparable[spot] * (value - expected[3 * spot + c]);
          shade += LUMA[c] * value;
        }
        if (seen[spot] && shade > (lamps[spot] ? SHOULDER : BRIGHT)) bright.push(spot);
      }
    }
    ratios.forEach((excess, at) => (ratios[at] = 1 + excess / cellExpected[at]));
    const [now, gains] = [cellCounts(bright), new Float32Array(6 * CELLS)];
    median(ratios).forEach((usual, at) => {
      const cell = Math.floor(at / 3);
      const lit = (2 * now[cell] + Math.max(FEWEST_LAMP_SPOTS - cellLamps[cell], 0) + 1e-3) / (cellLamps[cell] + 1e-3);
      gains[at] = clamp(clamp(ratios[at], usual / OUTLIER, usual * OUTLIER), 1 / MOST_LOCAL, MOST_LOCAL);
      gains[3 * CELLS + at] = Math.min(1, lit);
    });
    return gains;
  }

  /** The luminance that the candidate lacks at each spot, where a lamp or a window has come into view. */
  glow({ luminance }: Option): Float32Array {
    const glow = new Float32Array(COUNT);
    for (let spot = 0; spot < COUNT; spot++) {
      if (this.#isNewLamp(spot)) glow[spot] = Math.max(CLIPPED - luminance[spot], 0);
    }
    return glow;
  }

  /** The candidate whose irradiance is nearest to the first one's, once that has the fresh spots put into it. */
  best(current: number): number {
    const changes = this.plate.options[0].luminance.map((first, spot) => {
      if (!this.#isFresh(spot)) return 0;
      return (this.#isNewLamp(spot) ? Math.max(first, CLIPPED) : this.#shade(spot)) - first;
    });
    const change = irradiances(shOf(changes));
    const target = this.plate.irradiances[0].map((first, i) => Math.max(first + change[i][0], 0.2 * first));
    const errors = this.plate.irradiances.map(
      (own) => own.reduce((sum, each, i) => sum + Math.abs(Math.log2(each / target[i])), 0) / own.length,
    );
    const least = Math.min(...errors);
    return least < errors[current] - CHOICE_MARGIN ? errors.indexOf(least) : current;
  }

  /** One channel of a spot in the memory, in the plate's exposure. */
  #recorded(spot: number, channel: number): number {
    return Math.min(this.memory.latest[3 * spot + channel] / this.scale[channel], 1);
  }

  #shade(spot: number): number {
    return LUMA.reduce((sum, weight, c) => sum + weight * this.#recorded(spot, c), 0);
  }

  /** Whether the camera has seen it and the server has not. */
  #isFresh(spot: number): boolean {
    return this.memory.known[spot] > this.plate.seen[spot];
  }

  #isNewLamp(spot: number): boolean {
    return this.memory.clipped[spot] > 0 && this.#isFresh(spot) && this.#shade(spot) > BRIGHT;
  }
}
