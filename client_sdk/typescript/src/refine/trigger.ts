/** Xihe's trigger: a frame is worth sending only if it tells the server something new. */

import type { Frame } from "../frame.js";
import { distance, luminance, type Vector } from "../maths.js";
import type { Memory } from "./memory.js";
import { COUNT } from "./spots.js";

const NEW_SHARE = 0.45;
const TRAVEL = 1;
const UPSET_SHARE = 0.25;
const STOPS = 1.5;
const PATIENCE = 0.5;

const stopsOf = (memory: Memory) => Math.log2(luminance(memory.gain));

export class Trigger {
  readonly #covered = new Uint8Array(COUNT);
  #position: Vector = [0, 0, 0];
  #stops = 0;
  #upsetFor = 0;

  /** Whether to send the frame, which the memory has just seen. If so, it counts as sent. */
  fires(memory: Memory, frame: Frame, seconds: number): boolean {
    if (!memory.glance?.legible) return false;
    const upset = memory.upset > UPSET_SHARE || Math.abs(stopsOf(memory) - this.#stops) > STOPS;
    this.#upsetFor = upset ? this.#upsetFor + seconds : 0;
    const { index } = memory.glance;
    if (this.#upsetFor > PATIENCE || distance(memory.position, this.#position) > TRAVEL) {
      memory.restart(frame);
      this.#covered.fill(0);
    } else if (index.reduce((count, spot) => count + this.#covered[spot], 0) > (1 - NEW_SHARE) * index.length) {
      return false;
    }
    this.sent(memory);
    return true;
  }

  sent(memory: Memory): void {
    if (!memory.glance?.legible) return;
    for (const spot of memory.glance.index) this.#covered[spot] = 1;
    [this.#position, this.#stops, this.#upsetFor] = [memory.position, stopsOf(memory), 0];
  }
}
