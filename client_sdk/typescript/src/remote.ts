/** The server's side of a session or a room. */

import type { Connection } from "./connection.js";
import { NotFoundError } from "./errors.js";
import { scaled, type Estimate } from "./lighting.js";
import { vector } from "./maths.js";
import { estimateFrom, type Message } from "./wire.js";

export const MAX_FRAMES = 32;

export interface Reply {
  estimate: Estimate;
  /** Of the request whose last frame's white it has; none if that is another device's. */
  tag?: number;
  /** Names the frames that a room's estimate came from. */
  revision?: string;
}

/** A session. It starts when it is first needed; if it expires, it starts again with the frames that it had. */
export class Remote {
  protected readonly collection: string = "sessions";
  #secret?: Promise<string>;
  #kept: Message[] = [];
  #newest?: number;
  #deleted = false;

  constructor(
    readonly connection: Connection,
    secret?: string,
  ) {
    this.#secret = secret === undefined ? undefined : Promise.resolve(secret);
  }

  async secret(): Promise<string> {
    if (!this.#secret && this.#deleted) throw new NotFoundError("the session has been deleted");
    try {
      return await (this.#secret ??= this.connection.call("POST", `/v1/${this.collection}`).then((reply) => reply!.id));
    } catch (error) {
      this.#secret = undefined;
      throw error;
    }
  }

  async path(end = ""): Promise<string> {
    return `/v1/${this.collection}/${encodeURIComponent(await this.secret())}${end}`;
  }

  async post(end: string, frames: Message[], tag: number, fields: Message): Promise<Message> {
    const path = await this.path(end);
    const reply = await this.connection.call("POST", path, { frames, ...fields }).catch(async (error) => {
      const again = [...this.#kept, ...frames].slice(-MAX_FRAMES);
      if (!(error instanceof NotFoundError) || this.#deleted || !again.length) throw error;
      this.#secret = undefined;
      return this.connection.call("POST", await this.path(end), { frames: again, ...fields });
    });
    this.#kept = [...this.#kept, ...frames].slice(-MAX_FRAMES);
    if (frames.length) this.#newest = tag;
    return { ...reply, tag: this.#newest };
  }

  async read(message: Message): Promise<Reply> {
    return { estimate: await estimateFrom(message.estimates[0]), tag: message.tag, revision: message.revision };
  }

  async latest(): Promise<Reply> {
    return this.read((await this.connection.call("GET", await this.path("/estimate")))!);
  }

  async delete(): Promise<void> {
    [this.#deleted, this.#kept] = [true, []];
    try {
      await this.connection.call("DELETE", await this.path());
    } catch (error) {
      if (!(error instanceof NotFoundError)) throw error;
    }
  }
}

const randomName = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A room cannot start again by itself: the other devices would not know its new token. */
export class RemoteRoom extends Remote {
  protected override readonly collection = "rooms";
  readonly #device = randomName();
  readonly #prefix = `${randomName()}:`;
  #etag = "";

  override async post(end: string, frames: Message[], tag: number, fields: Message): Promise<Message> {
    const message = { frames, device: this.#device, tag: this.#prefix + tag, ...fields };
    const reply = (await this.connection.call("POST", await this.path(end), message))!;
    this.#etag = reply.etag ?? this.#etag;
    return reply;
  }

  /** The estimate in the exposure and white balance of this device's newest frame in it. */
  override async read(message: Message): Promise<Reply> {
    const reply = await super.read(message);
    const own = message.gains.findLast((each: Message) => each.tag.startsWith(this.#prefix));
    if (!own) return reply;
    const estimate = scaled(
      reply.estimate,
      vector((i) => 1 / own.gain[i]),
    );
    return { ...reply, estimate, tag: Number(own.tag.slice(this.#prefix.length)) };
  }

  /** The room's latest estimate, if it is new to this device. */
  async poll(): Promise<Reply | null> {
    const message = await this.connection
      .call("GET", await this.path("/estimate"), undefined, { etag: this.#etag })
      .catch(async (error) => {
        if (!(error instanceof NotFoundError)) throw error;
        await this.connection.call("GET", await this.path()); // Throws if it is the room that is missing.
        return null;
      });
    if (!message) return null;
    this.#etag = message.etag ?? "";
    return this.read(message);
  }
}
