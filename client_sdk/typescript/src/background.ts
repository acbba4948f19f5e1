/** One request at a time, at a pace that spares the server. */

import { UnavailableError } from "./errors.js";

/** The fewest seconds between two estimates. */
export const INTERVAL = 2;
const LONGEST_WAIT = 60;

export class Background {
  error?: Error;
  running?: Promise<void>;
  #next = 0;
  #wait = INTERVAL / 2;

  constructor(private readonly clock: () => number) {}

  get ready(): boolean {
    return !this.running && this.clock() >= this.#next;
  }

  start(job: () => Promise<void>, interval: number): void {
    this.#next = this.clock() + interval;
    this.running = this.#run(job).finally(() => (this.running = undefined));
  }

  async #run(job: () => Promise<void>): Promise<void> {
    try {
      await job();
      [this.error, this.#wait] = [undefined, INTERVAL / 2];
    } catch (error) {
      [this.error, this.#wait] = [error as Error, Math.min(2 * this.#wait, LONGEST_WAIT)];
      // The jitter keeps devices that failed together from coming back together.
      const asked = error instanceof UnavailableError ? (error.retryAfter ?? 0) : 0;
      this.#next = this.clock() + Math.max(this.#wait, asked) * (1 + Math.random() / 4);
    }
  }
}
