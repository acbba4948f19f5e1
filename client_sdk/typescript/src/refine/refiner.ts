/** CleAR's colour adaptation and a choice of candidate, made steady. The Python original explains the constants. */

import { within } from "../errors.js";
import type { Frame } from "../frame.js";
import { withIrradiance, type Lighting } from "../lighting.js";
import { distance, luminance, radians, vector, type Vector } from "../maths.js";
import type { Steps } from "../steps.js";
import { recolour, tintKept } from "../tint.js";
import { Clock } from "./clock.js";
import { Evidence } from "./evidence.js";
import { CELLS } from "./grid.js";
import { Fade, environmentOf, lookOf, type Look } from "./look.js";
import { DARKER, Memory, match, stopsOf } from "./memory.js";
import { standIn, type Plate } from "./plate.js";
import { COUNT, where } from "./spots.js";

const [QUICK, SLOW, LOCAL] = [0.04, 0.5, 0.1];
const [LEAP, SETTLED] = [0.12, 0.01];
const TURN = radians(3);
const [CALM_AFTER_TURN, CALM_AFTER_MEASUREMENT] = [1.5, 5];
const NEAR = 0.5;
const OVERLAP = 40;
const CHOICE_PERIOD = 0.5;
const REVISION = 0.05;
const [NO_GAINS, NO_GLOW] = [new Float32Array(6 * CELLS).fill(1), new Float32Array(COUNT)];

/** Counted over all sessions, so that one renderer can be handed from one to another. */
let revisions = 0;

function towards(values: Float32Array, target: Float32Array, share: number): Float32Array {
  const moved = new Float32Array(values.length);
  for (let at = 0; at < moved.length; at++) moved[at] = values[at] + share * (target[at] - values[at]);
  return moved;
}

export class Refiner {
  readonly memory = new Memory();
  readonly clock = new Clock();
  #plate = standIn();
  #choice = 0;
  #wanted = 0;
  #chosenAt = 0;
  /** From the plate's units to the memory's. */
  #scale: Vector = [1, 1, 1];
  #gains: Float32Array = NO_GAINS;
  #glow: Float32Array = NO_GLOW;
  #offer?: { plate: Plate; atOnce: boolean };
  #tiedAt?: number;
  #stops?: Vector;
  #leaping = false;
  #undimmed?: number;
  #gaze?: Vector;
  #calmAt = -Infinity;
  #look?: Look;
  #fade?: Fade;
  #revised = { revision: 0, shape: new Float32Array(27), stage: "" };
  #changes = 0;

  get served(): boolean {
    return this.#plate !== standIn() || !!this.#offer;
  }

  /** Work that is too slow for a frame, and that a better candidate waits for. */
  get chore(): Steps<void> | undefined {
    return this.#plate.options[this.#wanted] ? undefined : this.#plate.prepare(this.#wanted);
  }

  /** Use an estimate from the next frame on. */
  adopt(plate: Plate, atOnce = false): void {
    this.#offer = { plate, atOnce };
  }

  update(frame: Frame, maxTint?: number): Lighting {
    const { memory, clock } = this;
    clock.tick(frame.timestamp === undefined ? NaN : within("timestamp", frame.timestamp, -1e19, 1e19));
    // The server's picture of these may be newer.
    if (this.#offer?.plate.level) this.#offer.plate.foreign.forEach((each, spot) => each && (memory.known[spot] = 0));
    memory.see(frame);
    if (!this.served && this.#tiedAt !== memory.restarts && memory.known.includes(1)) {
      this.adopt(standIn(), this.#tiedAt === undefined);
      this.#tiedAt = memory.restarts;
    }
    if (this.#offer) this.#take(this.#offer.plate, this.#offer.atOnce);
    this.#weigh(this.#evidence());
    const [living, calm] = [this.#living(), this.#calm()];
    this.#look = this.#fade?.step(living, clock.step, calm) ?? living;
    if (this.#fade?.progress === 1) this.#fade = undefined;
    return this.#result(this.#look, maxTint);
  }

  #living(): Look {
    return lookOf(this.#plate.options[this.#choice], this.#scale, this.#gains, this.#glow);
  }

  #result(look: Look, maxTint?: number): Lighting {
    const pictured = this.#gain();
    const dimming = this.#dimming(pictured);
    const gain = vector((c) => pictured[c] / dimming);
    const kept = tintKept(look.sh, gain, maxTint);
    const sh = recolour(look.sh.slice(), gain, kept);
    const lights = look.lights.map(([x, y, z, r, g, b, angularSize, confidence]) =>
      withIrradiance({ direction: [x, y, z], angularSize, confidence }, recolour([r, g, b] as Vector, gain, kept)),
    );
    let environment: Float32Array | undefined;
    return {
      sh,
      lights: lights.filter((light) => light.intensity > 0),
      exposure: this.memory.exposure * dimming,
      source: this.served ? "server" : "frames",
      candidate: this.#choice,
      revision: this.#revision(sh),
      nextView: this.#plate.estimate.nextView,
      measuredShare: this.#plate.estimate.measuredShare,
      get environment() {
        return (environment ??= recolour(environmentOf(look), gain, kept));
      },
    };
  }

  #take(plate: Plate, atOnce: boolean): void {
    const { level } = plate;
    [this.#plate, this.#wanted, this.#offer] = [plate, 0, undefined];
    this.#scale = level ? vector((c) => 1 / level[c]) : this.#matched();
    this.memory.nextView = plate.estimate.nextView;
    this.#show(0, this.#evidence(), atOnce);
  }

  #show(choice: number, evidence?: Evidence, atOnce = false): void {
    const option = this.#plate.options[choice];
    this.#choice = choice;
    this.#changes++;
    [this.#gains, this.#glow] = [evidence?.gains(option) ?? NO_GAINS, evidence?.glow(option) ?? NO_GLOW];
    this.#fade = atOnce || !this.#look ? undefined : new Fade(this.#look, this.#living().lights);
  }

  /** None while the camera is too far from the probe to see what it does. */
  #evidence(): Evidence | undefined {
    const { positional, position } = this.#plate.estimate;
    const near = !positional || distance(position, this.memory.position) < NEAR;
    return near ? new Evidence(this.memory, this.#plate, this.#scale) : undefined;
  }

  /** Choose the candidate, and move its local corrections towards the evidence. */
  #weigh(evidence?: Evidence): void {
    const [{ clock }, { options }] = [this, this.#plate];
    if (evidence && !this.#fade && clock.now - this.#chosenAt >= CHOICE_PERIOD) {
      [this.#wanted, this.#chosenAt] = [evidence.best(this.#choice), clock.now];
    }
    if (this.#wanted !== this.#choice && options[this.#wanted]) this.#show(this.#wanted, evidence);
    this.#gains = towards(this.#gains, evidence?.gains(options[this.#choice]) ?? NO_GAINS, clock.share(LOCAL));
    this.#glow = towards(this.#glow, evidence?.glow(options[this.#choice]) ?? NO_GLOW, clock.share(SLOW));
  }

  /** Whether the view and the light have both been still. Otherwise a quick crossfade goes unnoticed. */
  #calm(): boolean {
    const [{ sight, forward, darkening }, { clock }] = [this.memory, this];
    if (sight) {
      const gaze = this.#gaze ?? forward;
      this.#gaze = vector((i) => gaze[i] + clock.share(SLOW) * (forward[i] - gaze[i]));
      if (darkening > DARKER) this.#calmAt = clock.now + CALM_AFTER_MEASUREMENT;
      else if (this.#leaping || distance(forward, this.#gaze) > TURN) {
        this.#calmAt = Math.max(this.#calmAt, clock.now + CALM_AFTER_TURN);
      }
    }
    return clock.now > this.#calmAt;
  }

  /** The scale of an estimate whose exposure is unknown: observed over estimated colour. */
  #matched(): Vector {
    const [{ known, clipped, latest, level }, { expected }] = [this.memory, this.#plate.options[0]];
    const both = where((spot) => known[spot] && !clipped[spot] && this.#plate.seen[spot]);
    if (both.length >= OVERLAP) return match([latest, both], [expected, both]).ratio;
    const all = where((spot) => known[spot]);
    if (!all.length) return vector((c) => 1 / level[c]);
    // Against guessed pixels, half of a difference in colour is put down to the paint.
    const total = (values: Float32Array, c: number) => all.reduce((sum, spot) => sum + values[3 * spot + c], 0);
    const ratio = vector((c) => total(latest, c) / total(expected, c));
    return vector((c) => Math.sqrt(ratio[c] * luminance(ratio)));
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

  /** The part of the gain that is a measurement's unstated exposure, until the gain has come back from it. */
  #dimming(gain: Vector): number {
    if (this.memory.undimmed !== undefined || !this.#leaping) this.#undimmed = this.memory.undimmed;
    return this.#undimmed === undefined ? 1 : 2 ** Math.min(0, stopsOf(gain) - this.#undimmed);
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
