/** What the camera has seen of the room, in steady units: a frame's own colours, divided by its `level`. */

import { cameraOf, exposureOf, stopsOver, type Camera, type Exposure, type Frame } from "../frame.js";
import type { NextView } from "../lighting.js";
import { clamp, distance, dot, luminance, radians, vector, type Vector } from "../maths.js";
import { COUNT, FEWEST, read, type Sight } from "./spots.js";

export const DARKER = 1.5;
const [REEXPOSED, BRACKET, CURVE] = [0.1, 1, 0.5];
const AIM = Math.cos(radians(20));
const AGREEMENT = 0.5;
const DARKEST = 2e-3;
const [STEADY, TRAVEL] = [0.02, 0.3];
const [NEARNESS_STEP, LEAST_NEARNESS, MOST_NEARNESS] = [1.25, 0.12, 1.6];

type Triples = [values: ArrayLike<number>, index: number[]];

export const stopsOf = (rgb: Vector) => Math.log2(luminance(rgb));

/** The memory as it was when a frame was sent. It ties the server's answer to the frames that follow. */
export interface Moment {
  level: Vector;
  darkening: number;
  sent: Float32Array;
}

interface Match {
  /** Of the mean colours, without the spots that changed unlike the rest. */
  ratio: Vector;
  /** The share of those spots. */
  upset: number;
  /** The mean departure from the median change, in stops. */
  misfit: number;
}

/** Compare two sights of some spots. */
export function match([now, a]: Triples, [then, b]: Triples): Match {
  const stops = new Float32Array(a.length).map((_, i) =>
    Math.log2(luminance(now, 3 * a[i]) / luminance(then, 3 * b[i])),
  );
  const middle = stops.slice().sort()[stops.length >> 1];
  const [above, below] = [vector(() => 0), vector(() => 0)];
  let [agreeing, misfit] = [0, 0];
  for (let i = 0; i < stops.length; i++) {
    const departure = Math.abs(stops[i] - middle);
    misfit += Math.min(departure, AGREEMENT) / stops.length;
    if (departure >= AGREEMENT) continue;
    agreeing++;
    for (let c = 0; c < 3; c++) {
      above[c] += now[3 * a[i] + c];
      below[c] += then[3 * b[i] + c];
    }
  }
  return { ratio: vector((c) => above[c] / below[c]), upset: 1 - agreeing / stops.length, misfit };
}

/** The gain is always measured against each spot's first sight, so corrections cannot compound. */
export class Memory {
  gain: Vector = [1, 1, 1];
  /** Of the last frame, over that of the first. */
  exposure = 1;
  /** The share of the last frame's spots that one gain does not explain. */
  upset = 0;
  position: Vector = [0, 0, 0];
  forward: Vector = [0, 0, -1];
  /** Where the server asks the camera to look. */
  nextView?: NextView;
  /** Stops by which the last picture is darker than the first sight of its spots. */
  darkening = 0;
  /** The last frame was exposed to measure, and says nothing of a change of light. */
  measuring = false;
  /** If its exposure was not stated, the gain without it, in stops. */
  undimmed?: number;
  /** None while tracking is lost. */
  sight?: Sight;
  restarts = 0;
  readonly latest = new Float32Array(3 * COUNT).fill(1);
  readonly known = new Uint8Array(COUNT);
  readonly clipped = new Uint8Array(COUNT);
  readonly #trusted = new Uint8Array(COUNT);
  readonly #first = new Float32Array(3 * COUNT);
  /** The exposure and the level of each first sight, in stops. */
  readonly #firstStops = new Float32Array(2 * COUNT);
  /** Each spot as the server last got it, or zero. */
  readonly #sent = new Float32Array(3 * COUNT);
  #settings?: Exposure;
  #origin = this.position;
  /** The inverse distance of the scene, and the next to try. */
  #nearness = 0.5;
  #step = NEARNESS_STEP;

  get level(): Vector {
    return vector((c) => this.gain[c] * this.exposure);
  }

  get moment(): Moment {
    return { level: this.level, darkening: this.darkening, sent: this.#sent.slice() };
  }

  /** Whether the server asks for a darker frame of where the camera looks. */
  get darkerAsked(): boolean {
    return this.aims(this.forward) && this.nextView!.ev < 0;
  }

  /** Whether a camera that looks this way looks where the server asks. */
  aims(forward: Vector): boolean {
    return !!this.nextView && dot(forward, this.nextView.direction) > AIM;
  }

  markSent(): void {
    if (!this.sight || this.measuring) return;
    for (const spot of this.sight.index) this.#sent.set(this.latest.subarray(3 * spot, 3 * spot + 3), 3 * spot);
  }

  /** Keep only the gain, because the spots were read in the wrong directions. */
  forget(): void {
    for (const table of [this.known, this.#trusted, this.#sent]) table.fill(0);
  }

  see(frame: Frame): void {
    const [camera, settings] = [cameraOf(frame), exposureOf(frame)];
    this.exposure = 2 ** clamp(stopsOver(settings, (this.#settings ??= settings)), -24, 24);
    this.sight = undefined;
    if (frame.tracking === "lost") return;
    [this.position, this.forward] = [camera.position, vector((i) => -camera.axes[2][i])];
    const travel = distance(this.position, this.#origin);
    let [seen, found] = this.#look(frame, camera, this.#nearness, travel);
    if (travel > STEADY) {
      // The scene's distance is unknown, so each frame also tries a nearer or a farther one.
      const nearness = clamp(this.#nearness * this.#step, LEAST_NEARNESS, MOST_NEARNESS);
      const [otherwise, other] = this.#look(frame, camera, nearness, travel);
      if (found && other && other.misfit < found.misfit) [seen, found, this.#nearness] = [otherwise, other, nearness];
      else this.#step = 1 / this.#step;
    }
    [this.sight, this.undimmed] = [seen, undefined];
    if (found) this.#follow(found, seen);
    else [this.upset, this.darkening, this.measuring] = [0, 0, false];
    if (travel > TRAVEL) this.restart(frame);
    else this.#remember(seen);
  }

  /** Make the frame just seen the reference, because the earlier ones no longer match the room. */
  restart(frame: Frame): void {
    this.sight = read(frame, cameraOf(frame));
    if (!this.sight.legible) return;
    this.#trusted.fill(0);
    [this.#origin, this.measuring] = [this.position, false];
    this.restarts++;
    this.#remember(this.sight);
  }

  /** Take the change in the picture for one of the light, unless the frame is a measurement. */
  #follow({ ratio, upset }: Match, { index, legible }: Sight): void {
    const trusted = index.filter((spot) => this.#trusted[spot]);
    const then = (at: number) =>
      trusted.reduce((sum, spot) => sum + this.#firstStops[2 * spot + at], 0) / trusted.length;
    const exposed = Math.log2(this.exposure) - then(0);
    let pictured = stopsOf(ratio) - then(1);
    const unexplained = stopsOf(ratio) - stopsOf(this.level);
    // An exposure that only makes up for a change of light leaves the picture as it was.
    const reexposed = Math.abs(exposed) > REEXPOSED && pictured / exposed > 0.5;
    const explained = reexposed && (Math.abs(unexplained) < CURVE * Math.abs(exposed) || !legible);
    if (explained && Math.abs(exposed) > BRACKET) {
      [this.measuring, pictured] = [true, exposed];
    } else {
      // With no exposure stated, only the server's asking for it tells a darker frame from a darker room.
      this.measuring = (this.darkerAsked || this.measuring) && !reexposed && pictured < -DARKER;
      this.gain = vector((c) => ratio[c] / (this.exposure * (explained ? 2 ** unexplained : 1)));
      if (this.measuring) this.undimmed = then(1) - then(0);
    }
    [this.upset, this.darkening] = [upset, Math.max(0, -pictured)];
  }

  /** Read the spots as if they lay 1 / nearness from the reference, and compare them with their first sight. */
  #look(frame: Frame, camera: Camera, nearness: number, travel: number): [Sight, Match?] {
    const offset = vector((i) => (this.position[i] - this.#origin[i]) * Math.min(nearness, 0.6 / travel));
    const seen = read(frame, camera, offset);
    const trusted = seen.index.map((_, i) => i).filter((i) => this.#trusted[seen.index[i]]);
    const clear = trusted.filter((i) => !seen.clipped[i]);
    const usable = clear.length < FEWEST ? trusted : clear;
    if (usable.length < FEWEST) return [seen];
    const found = match([seen.colours, usable], [this.#first, usable.map((i) => seen.index[i])]);
    if (usable === clear) return [seen, found];
    // Clipped pixels give only a lower bound, and no colour.
    const { level } = this;
    const rise = Math.max(1, Math.min(...vector((c) => found.ratio[c] / level[c])));
    return [seen, { ...found, ratio: vector((c) => level[c] * rise) }];
  }

  #remember({ index, colours, clipped, legible }: Sight): void {
    if (this.measuring || !legible) return;
    const { level } = this;
    const stops = [Math.log2(this.exposure), stopsOf(level)];
    index.forEach((spot, i) => {
      const fresh = !this.#trusted[spot] && !clipped[i] && luminance(colours, 3 * i) > DARKEST;
      for (let c = 0; c < 3; c++) {
        this.latest[3 * spot + c] = colours[3 * i + c] / level[c];
        if (fresh) this.#first[3 * spot + c] = this.latest[3 * spot + c];
      }
      this.known[spot] = 1;
      this.clipped[spot] = Number(clipped[i]);
      if (!fresh) return;
      this.#trusted[spot] = 1;
      this.#firstStops.set(stops, 2 * spot);
    });
  }
}
