/** One room's frames on the server, estimates from them, and the light at every frame. */

import { Background, INTERVAL } from "./background.js";
import type { ExportOptions } from "./connection.js";
import { AccessError, InputError, UnavailableError, numbers, within } from "./errors.js";
import { RoomAxes, aimed, type Angles, type Frame } from "./frame.js";
import { withMaxTint, type Estimate, type Lighting } from "./lighting.js";
import { distance, type Vector } from "./maths.js";
import type { Moment } from "./refine/memory.js";
import { Plate } from "./refine/plate.js";
import { Refiner } from "./refine/refiner.js";
import { Trigger } from "./refine/trigger.js";
import { MAX_FRAMES, type Remote, type Reply } from "./remote.js";
import { gently } from "./steps.js";
import { fieldsOf, frameMessage, type Message, type RequestOptions } from "./wire.js";

const MOST_UNSENT = 12;
/** Metres that a probe moves before it needs an estimate of its own. */
export const PROBE_TRAVEL = 0.3;

export interface SessionOptions {
  /** Caps the colour cast of all its light: 0 is white light, and 0.02 keeps products' colours. */
  maxTint?: number;
}

export interface EstimateOptions extends RequestOptions {
  /** A position in the same coordinates as the pose, or a pixel of the newest frame. By default, the camera. */
  probe?: Vector | { x: number; y: number };
}

interface Keyframe {
  message: Message;
  moment: Moment;
  axes: RoomAxes;
}

/** Every estimate uses up to 32 of the session's frames. */
export class Session<R extends Remote = Remote> {
  protected readonly refiner = new Refiner();
  protected readonly background = new Background(() => this.refiner.clock.now);
  /** At the last frame of each recent request. */
  protected readonly moments = new Map<number | undefined, Moment>();
  protected unsent: Keyframe[] = [];
  /** In the room's axes. */
  protected probe?: Vector;
  /** A reply to a request of an earlier epoch is stale. */
  protected epoch = 0;
  protected wanted = false;
  protected closed = false;
  readonly #chores = new Background(() => this.refiner.clock.now);
  // The server is asked for light with no cap, since the refinement compares its colours with the camera's.
  readonly #maxTint?: number;
  #liveTint?: number;
  #answerTint?: number;
  /** The camera's angles that the server found from pixels. */
  #found: Angles = {};
  #trigger = new Trigger();
  #axes = new RoomAxes();
  #options: EstimateOptions = {};
  #tags = 0;

  constructor(
    protected readonly remote: R,
    { maxTint }: SessionOptions,
  ) {
    this.#maxTint = this.#liveTint = this.#answerTint = checkedMaxTint(maxTint);
    remote.onDeleted = () => this.stop();
  }

  /** A secret. Asking starts the session on the server, and it changes if the session has to start again. */
  id(): Promise<string> {
    return this.remote.secret();
  }

  /** Why the last background request failed, if it did. A deletion by someone else stays here. */
  get error(): Error | undefined {
    return this.remote.deletion ?? this.background.error ?? this.#chores.error;
  }

  /** The light now, at the last probe given. It never waits for the network, and keeps none of your buffers. */
  update(frame: Frame, { probe }: { probe?: ArrayLike<number> } = {}): Lighting {
    const place = probe && this.probeAxes(new RoomAxes(frame.anchor)).toRoom(numbers("probe", probe, 3) as Vector);
    if (place && (!this.probe || distance(place, this.probe) > PROBE_TRAVEL)) {
      [this.probe, this.wanted] = [place, true];
      this.epoch++;
    }
    const { memory, clock } = this.refiner;
    const seen = aimed(frame, this.#found);
    const lighting = this.refiner.update(seen, this.#liveTint);
    if (this.sendable(frame) && this.#trigger.fires(memory, seen, clock.step) && !this.closed) {
      const keyframe = { message: frameMessage(frame), moment: memory.moment, axes: new RoomAxes(frame.anchor) };
      this.unsent = [...this.unsent, keyframe].slice(-MOST_UNSENT);
    }
    if (!this.closed && this.background.ready) this.consult();
    const { chore } = this.refiner;
    if (chore && this.#chores.ready) this.#chores.start(() => gently(chore), 0);
    return lighting;
  }

  /** Wait for any background work. The next `update` uses its result. */
  async wait(): Promise<void> {
    await Promise.all([this.background.running, this.#chores.running]);
  }

  /** Send frames, oldest first, without estimating. Gives how many the server now has. */
  async add(frames: Frame | Frame[]): Promise<number> {
    const [tag, list] = [this.#tags++, [frames].flat()];
    const [messages, copies] = [list.map(frameMessage), snapshots(list)];
    const reply = await this.remote.post("/frames", messages, tag, {});
    this.#record(tag, copies);
    this.wanted = true;
    return reply.frames;
  }

  /** Send any frames, oldest first, and wait for the light. `update` carries on from it. */
  async estimate(
    frames: Frame | Frame[] = [],
    { maxTint = this.#maxTint, ...options }: EstimateOptions = {},
  ): Promise<Estimate> {
    checkedMaxTint(maxTint);
    const [tag, list] = [this.#tags++, [frames].flat()];
    const [messages, copies] = [list.map(frameMessage), snapshots(list)];
    const reply = await this.remote.read(await this.remote.post("/estimate", messages, tag, requestMessage(options)));
    const { estimate } = reply;
    this.#aim(estimate);
    this.#record(tag, copies);
    this.#answerTint = maxTint;
    if (estimate.candidates.length) {
      const placed = options.probe && ("length" in options.probe || estimate.positional);
      [this.#options, this.#liveTint] = [{ ...options, surfaces: undefined }, maxTint];
      [this.probe, this.wanted] = [placed ? estimate.position : undefined, false];
      await this.deliver(reply, ++this.epoch, true);
    }
    return withMaxTint(estimate, maxTint);
  }

  /** The last answer, from the server's cache. */
  async latest(): Promise<Estimate> {
    return withMaxTint((await this.remote.latest()).estimate, this.#answerTint);
  }

  /** The last answer as a zip of an engine's files, or as one of them. */
  export({ maxTint = this.#answerTint, ...options }: ExportOptions = {}): Promise<Blob> {
    return this.remote.download(`/export?${new URLSearchParams(fieldsOf({ ...options, maxTint }))}`);
  }

  /** Remove everything from the server, and the frames that are kept here. `update` still works, offline. */
  async delete(): Promise<void> {
    await this.remote.delete();
  }

  /** As `delete`, but an unreachable server is no error: the session expires by itself. */
  async close(): Promise<void> {
    await this.delete().catch((error) => {
      if (!(error instanceof UnavailableError || error instanceof AccessError)) throw error;
    });
  }

  protected stop(): void {
    [this.closed, this.unsent] = [true, []];
  }

  protected sendable(frame: Frame): boolean {
    return (frame.tracking ?? "normal") === "normal";
  }

  /** The coordinates that probes are given in, for a frame with these. */
  protected probeAxes(axes: RoomAxes): RoomAxes {
    return axes;
  }

  /** Start whatever request is due. */
  protected consult(): void {
    if (this.unsent.length || (this.wanted && this.moments.size)) this.startAsking();
  }

  protected startAsking(): void {
    const [unsent, tag, epoch] = [this.unsent.splice(0), this.#tags++, this.epoch];
    if (unsent.length) this.#note(tag, unsent.at(-1)!);
    const probe = this.probe && this.probeAxes(this.#axes).toWorld(this.probe);
    const [frames, request] = [unsent.map((each) => each.message), requestMessage({ ...this.#options, probe })];
    [this.wanted, this.#answerTint] = [false, this.#liveTint];
    this.background.start(async () => {
      const message = await this.remote.post("/estimate", frames, tag, request).catch((error) => {
        // After bad input the same frames would be refused again, but fresh ones may not.
        if (error instanceof InputError && !(error instanceof AccessError)) this.#trigger = new Trigger();
        else if (!this.closed) [this.unsent, this.wanted] = [[...unsent, ...this.unsent].slice(-MOST_UNSENT), true];
        throw error;
      });
      const reply = await this.remote.read(message);
      if (epoch === this.epoch) this.#aim(reply.estimate);
      await this.deliver(reply, epoch);
    }, INTERVAL);
  }

  protected async deliver(reply: Reply, epoch: number, waited = false): Promise<void> {
    const plate = await gently(Plate.of(reply.estimate, this.moments.get(reply.tag)));
    if (epoch === this.epoch) this.refiner.adopt(plate, waited && !this.refiner.served);
  }

  #aim({ camera }: Estimate): void {
    const names = (["hfov", "pitch", "roll"] as const).filter((name) => camera?.sources[name] === "pixels");
    const found = Object.fromEntries(names.map((name) => [name, camera![name]]));
    if (JSON.stringify(found) === JSON.stringify(this.#found)) return;
    [this.#found, this.#trigger] = [found, new Trigger(true)];
    this.refiner.memory.forget();
    for (const moment of this.moments.values()) moment.sent.fill(0);
  }

  /** Show the memory frames that the server has been sent. */
  #record(tag: number, frames: Frame[]): void {
    const { memory } = this.refiner;
    for (const frame of frames) {
      memory.see(aimed(frame, this.#found));
      this.#trigger.sent(memory);
      this.#note(tag, { moment: memory.moment, axes: new RoomAxes(frame.anchor) });
    }
  }

  #note(tag: number, { moment, axes }: Omit<Keyframe, "message">): void {
    this.moments.set(tag, moment);
    this.#axes = axes;
    if (this.moments.size > MAX_FRAMES) this.moments.delete(this.moments.keys().next().value);
  }
}

const checkedMaxTint = (maxTint?: number) => (maxTint === undefined ? undefined : within("maxTint", maxTint, 0, 10));

/** Copies of the frames that the memory can use, since the caller may reuse its buffers as soon as we yield. */
function snapshots(frames: Frame[]): Frame[] {
  return frames
    .filter((frame) => frame.tracking !== "lost")
    .map(({ image: { data, width, height }, ...rest }) =>
      structuredClone({ ...rest, depth: undefined, image: { data, width, height } } as Frame),
    );
}

function requestMessage({ probe, ...rest }: EstimateOptions): Message {
  const place = probe && ("length" in probe ? { position: Array.from(probe) } : { pixel: [probe.x, probe.y] });
  return { probes: [place ?? {}], ...fieldsOf(rest) };
}
