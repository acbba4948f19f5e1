/** One room's frames on the server, estimates from them, and the light at every frame. */

import { Background, INTERVAL } from "./background.js";
import type { ExportOptions } from "./connection.js";
import { AccessError, InputError, UnavailableError, numbers } from "./errors.js";
import { RoomAxes, type Frame } from "./frame.js";
import type { Estimate, Lighting } from "./lighting.js";
import { distance, type Vector } from "./maths.js";
import { Plate } from "./refine/plate.js";
import { Refiner } from "./refine/refiner.js";
import { Trigger } from "./refine/trigger.js";
import { MAX_FRAMES, type Remote, type Reply } from "./remote.js";
import { fieldsOf, frameMessage, type Message, type RequestOptions } from "./wire.js";

const MOST_UNSENT = 12;
/** Metres that a probe moves before it needs an estimate of its own. */
export const PROBE_TRAVEL = 0.3;

export interface SessionOptions {
  /** Caps the colour cast of what `update` returns: 0 is white light, and 0.02 keeps products' colours. */
  maxTint?: number;
}

export interface EstimateOptions extends RequestOptions {
  /** A position in the same coordinates as the pose, or a pixel of the newest frame. By default, the camera. */
  probe?: Vector | { x: number; y: number };
}

interface Keyframe {
  message: Message;
  level: Vector;
  axes: RoomAxes;
}

/** Every estimate uses the session's newest 32 frames. */
export class Session<R extends Remote = Remote> {
  protected readonly refiner: Refiner;
  protected readonly background = new Background(() => this.refiner.clock.now);
  /** The memory's, at the last frame of each recent request. */
  protected readonly levels = new Map<number | undefined, Vector>();
  protected unsent: Keyframe[] = [];
  /** In the room's axes. */
  protected probe?: Vector;
  /** A reply to a request of an earlier epoch is stale. */
  protected epoch = 0;
  protected wanted = false;
  protected closed = false;
  #trigger = new Trigger();
  #axes = new RoomAxes();
  #options: EstimateOptions = {};
  #tags = 0;

  constructor(
    protected readonly remote: R,
    { maxTint }: SessionOptions,
  ) {
    this.refiner = new Refiner(maxTint);
  }

  /** A secret. Asking starts the session on the server, and it changes if the session has to start again. */
  id(): Promise<string> {
    return this.remote.secret();
  }

  /** Why the last background request failed, if it did. */
  get error(): Error | undefined {
    return this.background.error;
  }

  /** The light now, at the last probe given. It never waits for the network, and keeps none of your buffers. */
  update(frame: Frame, { probe }: { probe?: ArrayLike<number> } = {}): Lighting {
    const place = probe && this.probeAxes(new RoomAxes(frame.anchor)).toRoom(numbers("probe", probe, 3) as Vector);
    if (place && (!this.probe || distance(place, this.probe) > PROBE_TRAVEL)) {
      [this.probe, this.wanted] = [place, true];
      this.epoch++;
    }
    const { memory, clock } = this.refiner;
    const lighting = this.refiner.update(frame);
    if (this.sendable(frame) && this.#trigger.fires(memory, frame, clock.step)) {
      const keyframe = { message: frameMessage(frame), level: memory.level, axes: new RoomAxes(frame.anchor) };
      this.unsent = [...this.unsent, keyframe].slice(-MOST_UNSENT);
    }
    if (!this.closed && this.background.ready) this.consult();
    return lighting;
  }

  /** Wait for any background request. The next `update` uses its reply. */
  async wait(): Promise<void> {
    await this.background.running;
  }

  /** Send frames, oldest first, without estimating. Gives how many the server now has. */
  async add(frames: Frame | Frame[]): Promise<number> {
    const reply = await this.#send("/frames", [frames].flat(), {});
    this.wanted = true;
    return reply.frames;
  }

  /** Send any frames, oldest first, and wait for the light. `update` carries on from it. */
  async estimate(frames: Frame | Frame[] = [], options: EstimateOptions = {}): Promise<Estimate> {
    const reply = await this.remote.read(await this.#send("/estimate", [frames].flat(), requestMessage(options)));
    const { estimate } = reply;
    if (estimate.candidates.length) {
      const placed = options.probe && ("length" in options.probe || estimate.positional);
      [this.#options, this.probe, this.wanted] = [options, placed ? estimate.position : undefined, false];
      await this.deliver(reply, ++this.epoch, true);
    }
    return estimate;
  }

  /** The last answer, from the server's cache. */
  async latest(): Promise<Estimate> {
    return (await this.remote.latest()).estimate;
  }

  /** The last answer as a zip of an engine's files, or as one of them. */
  async export(options: ExportOptions = {}): Promise<Blob> {
    return this.remote.connection.download(await this.remote.path(`/export?${new URLSearchParams(fieldsOf(options))}`));
  }

  /** Remove everything from the server. `update` still works, offline. */
  async delete(): Promise<void> {
    this.closed = true;
    await this.remote.delete();
  }

  /** As `delete`, but an unreachable server is no error: the session expires by itself. */
  async close(): Promise<void> {
    await this.delete().catch((error) => {
      if (!(error instanceof UnavailableError || error instanceof AccessError)) throw error;
    });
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
    if (this.unsent.length || (this.wanted && this.levels.size)) this.startAsking();
  }

  protected startAsking(): void {
    const [unsent, tag, epoch] = [this.unsent.splice(0), this.#tags++, this.epoch];
    if (unsent.length) this.#note(tag, unsent.at(-1)!);
    const probe = this.probe && this.probeAxes(this.#axes).toWorld(this.probe);
    const [frames, request] = [unsent.map((each) => each.message), requestMessage({ ...this.#options, probe })];
    this.wanted = false;
    this.background.start(async () => {
      const message = await this.remote.post("/estimate", frames, tag, request).catch((error) => {
        // After bad input the same frames would be refused again, but fresh ones may not.
        if (error instanceof InputError && !(error instanceof AccessError)) this.#trigger = new Trigger();
        else [this.unsent, this.wanted] = [[...unsent, ...this.unsent].slice(-MOST_UNSENT), true];
        throw error;
      });
      await this.deliver(await this.remote.read(message), epoch);
    }, INTERVAL);
  }

  protected async deliver(reply: Reply, epoch: number, waited = false): Promise<void> {
    const plate = await Plate.of(reply.estimate);
    if (epoch === this.epoch) this.refiner.adopt(plate, this.levels.get(reply.tag), waited && !this.refiner.served);
  }

  #note(tag: number, { level, axes }: Omit<Keyframe, "message">): void {
    this.levels.set(tag, level);
    this.#axes = axes;
    if (this.levels.size > MAX_FRAMES) this.levels.delete(this.levels.keys().next().value);
  }

  async #send(end: string, frames: Frame[], fields: Message): Promise<Message> {
    const [tag, messages, { memory }] = [this.#tags++, frames.map(frameMessage), this.refiner];
    // The caller may reuse its buffers as soon as this yields.
    const copies = frames.filter((frame) => frame.tracking !== "lost").map(snapshot);
    const reply = await this.remote.post(end, messages, tag, fields);
    for (const frame of copies) {
      memory.see(frame);
      this.#trigger.sent(memory);
      this.#note(tag, { level: memory.level, axes: new RoomAxes(frame.anchor) });
    }
    return reply;
  }
}

function snapshot({ image: { data, width, height }, ...rest }: Frame): Frame {
  return structuredClone({ ...rest, depth: undefined, image: { data, width, height } });
}

function requestMessage({ probe, ...rest }: EstimateOptions): Message {
  const place = probe && ("length" in probe ? { position: Array.from(probe) } : { pixel: [probe.x, probe.y] });
  return { probes: [place ?? {}], ...fieldsOf(rest) };
}
