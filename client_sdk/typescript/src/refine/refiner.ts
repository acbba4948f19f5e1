/** CleAR's colour adaptation and a choice of candidate, made steady. The Python original explains the constants. */

import { within } from "../errors.js";
import type { Frame } from "../frame.js";
import { withIrradiance, type Lighting } from "../lighting.js";
import { LUMA, clamp, distance, luminance, radians, vector, type Vector } from "../maths.js";
import { CELLS, median } from "./grid.js";
import { Fade, environmentOf, irradiances, lookOf, type Look } from "./look.js";
import { Memory, match } from "./memory.js";
import { BRIGHT, cellCounts, standIn, type Plate } from "./plate.js";
import { CELL, COUNT, where } from "./spots.js";

const FRAME = 1 / 30;
const [QUICK, SLOW, LOCAL] = [0.04, 0.5, 0.1];
const [LEAP, SETTLED] = [0.12, 0.01];
const [TURN, CALM_AFTER] = [radians(3), 1.5];
const [MOST_LOCAL, OUTLIER] = [4, 2];
const FEWEST_LAMP_SPOTS = 2;
const NEAR = 0.5;
const OVERLAP = 40;
const [CHOICE_PERIOD, CHOICE_SPOTS, CHOICE_MARGIN] = [0.5, 100, 0.85];
const REVISION = 0.05;

/** Counted over all sessions, so that one renderer can be handed from one to another. */
let revisions = 0;

/** Seconds of video: by the frames' timestamps where they advance, and otherwise by the wall. */
class Clock {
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

/** Multiply RGB triples in place by a gain, then keep only a share of their tint. */
function recolour<T extends Float32Array | Vector>(values: T, [red, green, blue]: Vector, kept: number): T {
  for (let at = 0; at < values.length; at += 3) {
    const r = values[at] * red, g = values[at + 1] * green, b = values[at + 2] * blue; // prettier-ignore
    const grey = (1 - kept) * (LUMA[0] * r + LUMA[1] * g + LUMA[2] * b);
    values[at] = kept * r + grey;
    values[at + 1] = kept * g + grey;
    values[at + 2] = kept * b + grey;
  }
  return values;
}

export class Refiner {
  readonly memory = new Memory();
  readonly clock = new Clock();
  #plate = standIn();
  #choice = 0;
  #chosenAt = 0;
  /** From the plate's units to the memory's. */
  #scale: Vector = [1, 1, 1];
  #local: Float32Array = new Float32Array(6 * CELLS).fill(1);
  #offer?: { plate: Plate; level?: Vector; atOnce: boolean };
  #tiedAt?: number;
  #stops?: Vector;
  #leaping = false;
  #gaze?: Vector;
  #stirredAt = -Infinity;
  #look?: Look;
  #fade?: Fade;
  #revised = { revision: 0, shape: new Float32Array(27), stage: "" };
  #changes = 0;

  constructor(private readonly maxTint?: number) {
    if (maxTint !== undefined) within("maxTint", maxTint, 0, 10);
  }

  get served(): boolean {
    return this.#plate !== standIn() || !!this.#offer;
  }

  /** Use an estimate from the next frame on. `level` was the memory's at the frame whose white it has. */
  adopt(plate: Plate, level?: Vector, atOnce = false): void {
    this.#offer = { plate, level, atOnce };
  }

  update(frame: Frame): Lighting {
    const { memory, clock } = this;
    clock.tick(frame.timestamp === undefined ? NaN : within("timestamp", frame.timestamp, -1e19, 1e19));
    // The server's picture of these may be newer.
    if (this.#offer?.level) this.#offer.plate.seen.forEach((seen, spot) => seen && (memory.known[spot] = 0));
    memory.see(frame);
    if (!this.served && this.#tiedAt !== memory.restarts && memory.known.includes(1)) {
      this.adopt(standIn(), undefined, this.#tiedAt === undefined);
      this.#tiedAt = memory.restarts;
    }
    if (this.#offer) {
      const { plate, level, atOnce } = this.#offer;
      [this.#plate, this.#choice, this.#offer] = [plate, 0, undefined];
      this.#scale = level ? vector((c) => 1 / level[c]) : this.#matched();
      this.#show(this.#best(), atOnce);
    }
    const best = !this.#fade && clock.now - this.#chosenAt >= CHOICE_PERIOD ? this.#best() : this.#choice;
    if (best !== this.#choice) this.#show(best, false);
    const [target, share] = [this.#localGains(), clock.share(LOCAL)];
    this.#local = this.#local.map((gain, at) => gain + share * (target[at] - gain));
    const [living, calm] = [this.#living(), this.#calm()];
    this.#look = this.#fade?.step(living, clock.step, calm) ?? living;
    if (this.#fade?.progress === 1) this.#fade = undefined;
    return this.#result(this.#look);
  }

  #living(): Look {
    return lookOf(this.#plate.options[this.#choice], this.#scale, this.#local);
  }

  #result(look: Look): Lighting {
    const gain = this.#gain();
    const kept = this.#tintKept(look.sh, gain);
    const sh = recolour(look.sh.slice(), gain, kept);
    const lights = look.lights.map(([x, y, z, r, g, b, angularSize, confidence]) =>
      withIrradiance({ direction: [x, y, z], angularSize, confidence }, recolour([r, g, b] as Vector, gain, kept)),
    );
    let environment: Float32Array | undefined;
    return {
      sh,
      lights: lights.filter((light) => light.intensity > 0),
      exposure: this.memory.exposure,
      source: this.served ? "server" : "frames",
      candidate: this.#choice,
      revision: this.#revision(sh),
      get environment() {
        return (environment ??= recolour(environmentOf(look), gain, kept));
      },
    };
  }

  #show(choice: number, atOnce: boolean): void {
    this.#choice = choice;
    this.#changes++;
    this.#local = this.#localGains();
    this.#fade = atOnce || !this.#look ? undefined : new Fade(this.#look, this.#living().lights);
  }

  /** Whether the view and the light have both been still. Otherwise a quick crossfade goes unnoticed. */
  #calm(): boolean {
    const [{ forward }, { clock }] = [this.memory, this];
    if (forward) {
      const gaze = this.#gaze ?? forward;
      this.#gaze = vector((i) => gaze[i] + clock.share(SLOW) * (forward[i] - gaze[i]));
      if (this.#leaping || distance(forward, this.#gaze) > TURN) this.#stirredAt = clock.now;
    }
    return clock.now - this.#stirredAt > CALM_AFTER;
  }

  /** The scale of an estimate whose exposure is unknown: observed over estimated colour. */
  #matched(): Vector {
    const [{ known, clipped, latest, level }, { ldr }] = [this.memory, this.#plate.options[0]];
    const both = where((spot) => known[spot] && !clipped[spot] && this.#plate.seen[spot]);
    if (both.length >= OVERLAP) return match([latest, both], [ldr, both]).ratio;
    const all = where((spot) => known[spot]);
    if (!all.length) return vector((c) => 1 / level[c]);
    // Against guessed pixels, half of a difference in colour is put down to the paint.
    const total = (values: Float32Array, c: number) => all.reduce((sum, spot) => sum + values[3 * spot + c], 0);
    const ratio = vector((c) => total(latest, c) / total(ldr, c));
    return vector((c) => Math.sqrt(ratio[c] * luminance(ratio)));
  }

  #comparable(): boolean {
    const { positional, position } = this.#plate.estimate;
    return !positional || distance(position, this.memory.position) < NEAR;
  }

  /** One channel of a spot in the memory, as the plate's camera would have recorded it. */
  #recorded(spot: number, channel: number): number {
    return Math.min(this.memory.latest[3 * spot + channel] / this.#scale[channel], 1);
  }

  /** What the global gain leaves of observed over estimated colour, in each cell; and which lamps have gone out. */
  #localGains(): Float32Array {
    const gains = new Float32Array(6 * CELLS).fill(1);
    if (!this.#comparable()) return gains;
    const [{ known, clipped }, { seen, lamps, cellLamps }] = [this.memory, this.#plate];
    const { ldr, cellLdr } = this.#plate.options[this.#choice];
    const [ratios, bright] = [new Float32Array(3 * CELLS), [] as number[]];
    for (let spot = 0; spot < COUNT; spot++) {
      if (known[spot] ? clipped[spot] && seen[spot] : lamps[spot]) bright.push(spot);
      else if (known[spot]) {
        let shade = 0;
        for (let c = 0; c < 3; c++) {
          const value = this.#recorded(spot, c);
          ratios[3 * CELL[spot] + c] += value - ldr[3 * spot + c];
          shade += LUMA[c] * value;
        }
        if (seen[spot] && shade > BRIGHT) bright.push(spot);
      }
    }
    ratios.forEach((excess, at) => (ratios[at] = 1 + excess / cellLdr[at]));
    const now = cellCounts(bright);
    median(ratios).forEach((usual, at) => {
      const cell = Math.floor(at / 3);
      const lit = (2 * now[cell] + Math.max(FEWEST_LAMP_SPOTS - cellLamps[cell], 0) + 1e-3) / (cellLamps[cell] + 1e-3);
      gains[at] = clamp(clamp(ratios[at], usual / OUTLIER, usual * OUTLIER), 1 / MOST_LOCAL, MOST_LOCAL);
      gains[3 * CELLS + at] = gains[at] * Math.min(1, lit);
    });
    return gains;
  }

  /** The candidate nearest to what the camera has seen and the server has not. The one on show leads. */
  #best(): number {
    const { options, seen } = this.#plate;
    this.#chosenAt = this.clock.now;
    const fresh = where((spot) => this.memory.known[spot] && !seen[spot]);
    if (fresh.length < CHOICE_SPOTS || options.length === 1 || !this.#comparable()) return this.#choice;
    const errors = options.map(({ ldr }) => {
      let sum = 0;
      for (const spot of fresh) {
        for (let c = 0; c < 3; c++) sum += (Math.sqrt(ldr[3 * spot + c]) - Math.sqrt(this.#recorded(spot, c))) ** 2;
      }
      return sum;
    });
    const least = Math.min(...errors);
    return least < CHOICE_MARGIN * errors[this.#choice] ? errors.indexOf(least) : this.#choice;
  }

  /** The global gain, which follows a leap at once and creeps after noise. */
  #gain(): Vector {
    const target = vector((c) => Math.log2(this.memory.gain[c]));
    const stops = this.#stops ?? target;
    this.#leaping = target.some((each, c) => Math.abs(each - stops[c]) > (this.#leaping ? SETTLED : LEAP));
    const share = this.clock.share(this.#leaping ? QUICK : SLOW);
    this.#stops = vector((c) => stops[c] + share * (target[c] - stops[c]));
    return vector((c) => 2 ** this.#stops![c]);
  }

  #tintKept(sh: Float32Array, gain: Vector): number {
    if (this.maxTint === undefined) return 1;
    const colours = irradiances(sh).map((rgb) => recolour(rgb, gain, 1));
    const least = (0.05 * colours.reduce((sum, rgb) => sum + luminance(rgb), 0)) / colours.length;
    const tints = colours.flatMap((rgb) =>
      rgb.map((each) => Math.abs(each - luminance(rgb)) / Math.max(luminance(rgb), least)),
    );
    return Math.min(1, this.maxTint / Math.max(...tints, 1e-9));
  }

  #revision(sh: Float32Array): number {
    const shape = sh.map((value, k) => value / Math.max(sh[k % 3], 1e-20));
    const [last, stage] = [this.#revised, `${this.#changes} ${Math.floor(4 * (this.#fade?.progress ?? 1))}`];
    if (stage !== last.stage || shape.some((value, k) => Math.abs(value - last.shape[k]) > REVISION)) {
      this.#revised = { revision: ++revisions, shape, stage };
    }
    return this.#revised.revision;
  }
}
