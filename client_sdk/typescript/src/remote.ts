/** The server's side of a session or a room. */

import type { Connection } from "./connection.js";
import { DeletedError, NotFoundError } from "./errors.js";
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

/** Milliseconds. A server remembers a deletion for at least so long; after that, it looks like an expiry. */
const LONGEST_KEPT = 12 * 3600 * 1000;

/**
 * A session. It starts when it is first needed, and starts again with its frames if it expires.
 * Once it is deleted, by this client or by anyone else, its frames are dropped and no more are sent.
 */
export class Remote {
  protected readonly kind: string = "session";
  onDeleted = () => {};
  /** The server's word that someone else deleted it. */
  deletion?: DeletedError;
  #secret?: Promise<string>;
  #kept: Message[] = [];
  #keptAt = 0;
  #newest?: number;
  #deleted = false;

  constructor(
    private readonly connection: Connection,
    secret?: string,
  ) {
    this.#secret = secret === undefined ? undefined : Promise.resolve(secret);
  }

  async secret(): Promise<string> {
    if (!this.#secret) this.#checkNotDeleted();
    try {
      return await (this.#secret ??= this.connection.call("POST", `/v1/${this.kind}s`).then((reply) => reply!.id));
    } catch (error) {
      this.#secret = undefined;
      throw error;
    }
  }

  call(method: string, end = "", message?: Message, etag?: string): Promise<Message | null> {
    return this.#request((path) => this.connection.call(method, path + end, message, { etag }));
  }

  download(end: string): Promise<Blob> {
    return this.#request((path) => this.connection.download(path + end));
  }

  async post(end: string, frames: Message[], tag: number, fields: Message): Promise<Message> {
    const reply = await this.call("POST", end, { frames, ...fields }).catch((error) => {
      if (!(error instanceof NotFoundError)) throw error;
      if (Date.now() - this.#keptAt > LONGEST_KEPT) this.#kept = [];
      const again = [...this.#kept, ...frames].slice(-MAX_FRAMES);
      if (this.#deleted || !again.length) throw error;
      this.#secret = undefined;
      return this.call("POST", end, { frames: again, ...fields });
    });
    if (!this.#deleted) [this.#kept, this.#keptAt] = [[...this.#kept, ...frames].slice(-MAX_FRAMES), Date.now()];
    if (frames.length) this.#newest = tag;
    return { ...reply, tag: this.#newest };
  }

  async read(message: Message): Promise<Reply> {
    return { estimate: await estimateFrom(message.estimates[0]), tag: message.tag, revision: message.revision };
  }

  async latest(): Promise<Reply> {
    return this.read((await this.call("GET", "/estimate"))!);
  }

  async delete(): Promise<void> {
    this.#drop();
    try {
      if (!this.deletion) await this.connection.call("DELETE", await this.#path());
    } catch (error) {
      if (!(error instanceof NotFoundError)) throw error;
    }
  }

  async #request<T>(send: (path: string) => Promise<T>): Promise<T> {
    const path = await this.#path();
    this.#checkNotDeleted();
    return send(path).catch((error) => {
      if (error instanceof DeletedError) {
        if (!this.#deleted) this.deletion = error;
        this.#drop();
      }
      throw error;
    });
  }

  async #path(): Promise<string> {
    return `/v1/${this.kind}s/${encodeURIComponent(await this.secret())}`;
  }

  #drop(): void {
    [this.#deleted, this.#kept] = [true, []];
    this.onDeleted();
  }

  #checkNotDeleted(): void {
    if (this.#deleted)
      throw new DeletedError(`the ${this.kind} has been deleted, and its frames dropped; start a new one`);
  }
}

const randomName = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** A room cannot start again by itself: the other devices would not know its new token. */
export class RemoteRoom extends Remote {
  protected override readonly kind = "room";
  readonly #device = randomName();
  readonly #prefix = `${randomName()}:`;
  #etag = "";

  override async post(end: string, frames: Message[], tag: number, fields: Message): Promise<Message> {
    const message = { frames, device: this.#device, tag: this.#prefix + tag, ...fields };
    const reply = (await this.call("POST", end, message))!;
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
    const message = await this.call("GET", "/estimate", undefined, this.#etag).catch(async (error) => {
      if (!(error instanceof NotFoundError)) throw error;
      await this.call("GET"); // Throws if it is the room that is missing.
      return null;
    });
    if (!message) return null;
    this.#etag = message.etag ?? "";
    return this.read(message);
  }
}
