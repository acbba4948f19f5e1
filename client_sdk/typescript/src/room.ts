/** A session that several devices share. */

import { RoomAxes, type Frame } from "./frame.js";
import { distance } from "./maths.js";
import type { RemoteRoom, Reply } from "./remote.js";
import { PROBE_TRAVEL, Session } from "./session.js";

const POLL_PERIOD = 3; // seconds

/** Frames need poses, and probes are relative to the anchor. `close` leaves the room; `delete` ends it for all. */
export class Room extends Session<RemoteRoom> {
  #revision?: string;
  #pollAt = 0;

  /** A secret: whoever has it can join, read and delete the room. */
  token(): Promise<string> {
    return this.id();
  }

  override async close(): Promise<void> {
    this.stop();
  }

  protected override sendable(frame: Frame): boolean {
    return super.sendable(frame) && !!frame.pose;
  }

  protected override probeAxes(): RoomAxes {
    return new RoomAxes();
  }

  protected override consult(): void {
    const [{ now }, joining] = [this.refiner.clock, !this.#pollAt];
    if (!joining && (this.unsent.length || (this.wanted && (this.moments.size || this.#revision)))) this.startAsking();
    else if (now >= this.#pollAt) this.background.start(() => this.#poll(this.epoch), 0);
    else return;
    this.#pollAt = now + POLL_PERIOD;
  }

  protected override async deliver(reply: Reply, epoch: number, waited = false): Promise<void> {
    await super.deliver(reply, epoch, waited);
    this.#revision = reply.revision;
  }

  async #poll(epoch: number): Promise<void> {
    const reply = await this.remote.poll();
    if (!reply || reply.revision === this.#revision) return;
    const { candidates, position, positional } = reply.estimate;
    const here = distance(position, this.probe ?? [0, 0, 0]) <= PROBE_TRAVEL;
    if (candidates.length && (here || !positional)) return this.deliver(reply, epoch);
    // It answers another device's question, but there are new frames to ask ours of.
    [this.#revision, this.wanted] = [reply.revision, true];
  }
}
