/** Xihe's trigger: a frame is worth sending only if it tells the server something new. */

import type { Frame } from "../frame.js";
import { distance, type Vector } from "../maths.js";
import { DARKER, stopsOf, type Memory } from "./memory.js";
import { COUNT } from "./spots.js";

const NEW_SHARE = 0.45;
const TRAVEL = 1;
const UPSET_SHARE = 0.25;
const STOPS = 1.5;
const [ASKED_DARKER, SETTLED] = [0.5, 0.1];
const PATIENCE = 0.5;
const MOST_FORWARDS = 32;

export class Trigger {
  /** The lowest level, in stops, at which each spot was sent. */
  readonly #darkest = new Float64Array(COUNT).fill(Infinity);
  /** Where the frames that were sent looked, and their least and most gain in stops. */
  #forwards: Vector[] = [];
  #gains = [0, 0];
  #position: Vector = [0, 0, 0];
  #upsetFor = 0;
  /** Of the last frame, in stops. */
  #level = 0;

  constructor(private nextIsSent = false) {}

  /** Whether to send the frame, which the memory has just seen. If so, it counts as sent. */
  fires(memory: Memory, frame: Frame, seconds: number): boolean {
    if (!(memory.sight?.legible || memory.measuring) || !memory.sight) return false;
    if (this.nextIsSent) this.sent(memory);
    const [gain, lastLevel] = [stopsOf(memory.gain), this.#level];
    this.#level = stopsOf(memory.level);
    const knownLight = this.#gains[0] - STOPS < gain && gain < this.#gains[1] + STOPS;
    const upset = !memory.measuring && (memory.upset > UPSET_SHARE || !knownLight);
    this.#upsetFor = upset ? this.#upsetFor + seconds : 0;
    if (this.#upsetFor > PATIENCE || distance(memory.position, this.#position) > TRAVEL) {
      memory.restart(frame);
      this.#darkest.fill(Infinity);
      this.#forwards = [];
    } else if (!this.#showsMore(memory, memory.sight.index, lastLevel) && !this.#isAskedFor(memory)) {
      return false;
    }
    this.sent(memory);
    return true;
  }

  sent(memory: Memory): void {
    if (!(memory.sight?.legible || memory.measuring) || !memory.sight) return;
    const [gain, level] = [stopsOf(memory.gain), stopsOf(memory.level)];
    for (const spot of memory.sight.index) this.#darkest[spot] = Math.min(this.#darkest[spot], level);
    const [least, most] = this.#forwards.length ? this.#gains : [gain, gain];
    this.#gains = [Math.min(gain, least), Math.max(gain, most)];
    this.#forwards = [...this.#forwards, memory.forward].slice(-MOST_FORWARDS);
    [this.#position, this.#upsetFor, this.nextIsSent] = [memory.position, 0, false];
    memory.markSent();
  }

  /** Directions that were never sent; or, in an evenly darker frame, lights that may have been clipped. */
  #showsMore(memory: Memory, index: number[], lastLevel: number): boolean {
    const step = memory.darkerAsked && Math.abs(this.#level - lastLevel) < SETTLED ? ASKED_DARKER : DARKER;
    const even = memory.measuring || memory.upset <= UPSET_SHARE;
    const covered = even ? this.#level + step : Number.MAX_VALUE;
    return index.filter((spot) => this.#darkest[spot] > covered).length >= NEW_SHARE * index.length;
  }

  /** Whether it is the first frame to look where the server asked. */
  #isAskedFor(memory: Memory): boolean {
    return memory.aims(memory.forward) && !this.#forwards.some((each) => memory.aims(each));
  }
}
