/** What the camera has seen of the room, in steady units: a frame's own colours, divided by its `level`. */

import { cameraOf, exposureOf, stopsOver, type Exposure, type Frame } from "../frame.js";
import { clamp, distance, luminance, vector, type Vector } from "../maths.js";
import { COUNT, FEWEST, glance, type Glance } from "./spots.js";

const AGREEMENT = Math.SQRT2;
const DARKEST = 2e-3;
const PARALLAX = 0.3;

type Triples = [values: ArrayLike<number>, index: number[]];

/** The ratio of the mean colours of some spots, without those that changed unlike the rest; and their share. */
export function commonRatio([now, a]: Triples, [then, b]: Triples): [Vector, number] {
  const ratios = new Float32Array(a.length).map((_, i) => luminance(now, 3 * a[i]) / luminance(then, 3 * b[i]));
  const middle = ratios.slice().sort()[ratios.length >> 1];
  const [above, below] = [vector(() => 0), vector(() => 0)];
  let agreeing = 0;
  for (let i = 0; i < ratios.length; i++) {
    if (ratios[i] >= middle * AGREEMENT || ratios[i] <= middle / AGREEMENT) continue;
    agreeing++;
    for (let c = 0; c < 3; c++) {
      above[c] += now[3 * a[i] + c];
      below[c] += then[3 * b[i] + c];
    }
  }
  return [vector((c) => above[c] / below[c]), 1 - agreeing / ratios.length];
}

/** The gain is always measured against each spot's first sight, so corrections cannot compound. */
export class Memory {
  gain: Vector = [1, 1, 1];
  /** Of the last frame, over that of the first. */
  exposure = 1;
  /** The share of the last frame's spots that one gain does not explain. */
  upset = 0;
  position: Vector = [0, 0, 0];
  forward?: Vector;
  /** None while tracking is lost. */
  glance?: Glance;
  restarts = 0;
  readonly latest = new Float32Array(3 * COUNT).fill(1);
  readonly known = new Uint8Array(COUNT);
  readonly clipped = new Uint8Array(COUNT);
  readonly #trusted = new Uint8Array(COUNT);
  readonly #first = new Float32Array(3 * COUNT);
  #settings?: Exposure;
  #origin = this.position;

  get level(): Vector {
    return vector((c) => this.gain[c] * this.exposure);
  }

  see(frame: Frame): void {
    const [camera, settings] = [cameraOf(frame), exposureOf(frame)];
    this.exposure = 2 ** clamp(stopsOver(settings, (this.#settings ??= settings)), -24, 24);
    this.glance = frame.tracking === "lost" ? undefined : glance(frame, camera);
    if (!this.glance) return;
    [this.position, this.forward] = [camera.position, vector((i) => -camera.axes[2][i])];
    this.#measure(this.glance);
    if (distance(this.position, this.#origin) > PARALLAX) this.restart();
    else this.#remember(this.glance);
  }

  /** Make the last frame the reference, because the earlier ones no longer match the room. */
  restart(): void {
    if (!this.glance?.legible) return;
    this.#trusted.fill(0);
    this.#origin = this.position;
    this.restarts++;
    this.#remember(this.glance);
  }

  #measure({ index, colours, clipped }: Glance): void {
    const trusted = index.map((_, i) => i).filter((i) => this.#trusted[index[i]]);
    const clear = trusted.filter((i) => !clipped[i]);
    const usable = clear.length < FEWEST ? trusted : clear;
    this.upset = 0;
    if (usable.length < FEWEST) return;
    const [level, upset] = commonRatio([colours, usable], [this.#first, usable.map((i) => index[i])]);
    const gain = vector((c) => level[c] / this.exposure);
    // Clipped pixels give only a lower bound, and no colour.
    const rise = Math.max(1, Math.min(...vector((c) => gain[c] / this.gain[c])));
    [this.gain, this.upset] = [usable === clear ? gain : vector((c) => this.gain[c] * rise), upset];
  }

  #remember({ index, colours, clipped, legible }: Glance): void {
    if (!legible) return;
    const { level } = this;
    index.forEach((spot, i) => {
      const fresh = !this.#trusted[spot] && !clipped[i] && luminance(colours, 3 * i) > DARKEST;
      for (let c = 0; c < 3; c++) {
        this.latest[3 * spot + c] = colours[3 * i + c] / level[c];
        if (fresh) this.#first[3 * spot + c] = this.latest[3 * spot + c];
      }
      this.known[spot] = 1;
      this.clipped[spot] = Number(clipped[i]);
      if (fresh) this.#trusted[spot] = 1;
    });
  }
}
