/** What the camera's spots say of an estimate: how to recolour it, which lights it lacks, and its best candidate. */

import { LUMA, clamp, luminance, type Vector } from "../maths.js";
import { irradiances } from "../tint.js";
import { CELLS, median } from "./grid.js";
import type { Memory } from "./memory.js";
import { BRIGHT, SHOULDER, cellCounts, type Option, type Plate } from "./plate.js";
import { CELL, COUNT, shOf, where } from "./spots.js";

const [MOST_LOCAL, OUTLIER] = [4, 2];
const FEWEST_LAMP_SPOTS = 2;
const CLIPPED = 6;
const [USUAL_SURPRISE, CARRIES_OVER, TELLING] = [-0.5, 0.75, 0.1 * COUNT];
const [FIRST_LEAD, SHOWN_LEAD] = [0.15, 0.01];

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

  /** The candidate whose irradiance is nearest to the first one's, once that is corrected by the fresh spots. */
  best(current: number): number {
    const changes = this.plate.options[0].luminance.map((first, spot) => {
      if (!this.#isFresh(spot)) return 0;
      return (this.#isNewLamp(spot) ? Math.max(first, CLIPPED) : this.#shade(spot)) - first;
    });
    const change = irradiances(shOf(changes));
    const target = this.plate.irradiances[0].map((first, i) => Math.max(first + change[i][0], 0.2 * first));
    const unseen = this.#unseenStops();
    const errors = this.plate.irradiances.map(
      (own) => own.reduce((sum, each, i) => sum + (Math.log2(each / target[i]) - unseen) ** 2, 0) / own.length,
    );
    errors[0] -= FIRST_LEAD;
    errors[current] -= SHOWN_LEAD;
    return errors.indexOf(Math.min(...errors));
  }

  /** Walls that turn out brighter than was guessed are lit by more than was guessed, from what is still unseen. */
  #unseenStops(): number {
    const [fresh, { expected }] = [where((spot) => this.#isFresh(spot)), this.plate.options[0]];
    if (!fresh.length) return 0;
    const total = (of: (spot: number) => number) => fresh.reduce((sum, spot) => sum + of(spot), 0);
    const surprise = Math.log2(total((spot) => this.#shade(spot)) / total((spot) => luminance(expected, 3 * spot)));
    const unseen = where((spot) => !this.memory.known[spot] && !this.plate.seen[spot]).length / COUNT;
    return (CARRIES_OVER * (surprise - USUAL_SURPRISE) * unseen * fresh.length) / (fresh.length + TELLING);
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
