/** The time that the refinement and the requests go by. */

/** The least that a frame without a timestamp counts for, in seconds. */
const FRAME = 1 / 30;

/** Seconds of video: by the frames' timestamps where they advance, and otherwise by the wall. */
export class Clock {
  now = 0;
  step = 0;
  #stamp = NaN;
  #wall = Infinity;

  tick(stamp = NaN): void {
    const wall = performance.now() / 1000;
    this.step = stamp > this.#stamp ? stamp - this.#stamp : Math.max(wall - this.#wall, FRAME);
    [this.now, this.#stamp, this.#wall] = [this.now + this.step, stamp, wall];
  }

  /** How far an exponential filter moves in this step. */
  share(timeConstant: number): number {
    return 1 - Math.exp(-this.step / timeConstant);
  }
}
