/** The connection to a server. */

import { Connection, type ClientOptions, type ExportOptions } from "./connection.js";
import type { Estimate } from "./lighting.js";
import { Remote, RemoteRoom } from "./remote.js";
import { Room } from "./room.js";
import { Session, type SessionOptions } from "./session.js";
import { estimateFrom, fieldsOf, type RequestOptions } from "./wire.js";

export interface PhotoOptions extends RequestOptions {
  /** Degrees across the upright photo. An angle that is left out comes from the file's metadata, or its pixels. */
  hfov?: number;
  /** Degrees above the horizon. */
  pitch?: number;
  roll?: number;
  /** Cancels the request, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

function formOf(photo: Blob | Blob[], options: object): FormData {
  const form = new FormData();
  [photo].flat().forEach((each, i) => form.append("photo", each, (each as File).name ?? `photo ${i + 1}`));
  for (const [name, value] of Object.entries(fieldsOf(options))) form.append(name, String(value));
  return form;
}

export class Client {
  readonly #connection: Connection;

  /** In a page, "/" is the page's own server. */
  constructor(url = "http://localhost:8000", options: ClientOptions = {}) {
    this.#connection = new Connection(url, options);
  }

  /** A token for an app, good for `ttl` seconds. It needs a key. Tokens of one `user` open the same sessions. */
  async createToken(options: { user?: string; ttl?: number } = {}): Promise<string> {
    return (await this.#connection.postJson("/v1/tokens", options)).token;
  }

  /** A new session, or an existing one by its id. No request is made yet, so this works offline. */
  session({ id, ...options }: SessionOptions & { id?: string } = {}): Session {
    return new Session(new Remote(this.#connection, id), options);
  }

  /** Join a shared room by its token, or open a new one and hand its `token()` to the other devices. */
  room({ token, ...options }: SessionOptions & { token?: string } = {}): Room {
    return new Room(new RemoteRoom(this.#connection, token), options);
  }

  /** The light at the camera of a photo, a panorama, a video of a turn, or several overlapping photos. */
  async estimatePhoto(
    photo: Blob | Blob[],
    { signal, ...options }: PhotoOptions = {},
  ): Promise<Estimate & { hfov: number }> {
    const reply = (await this.#connection.call("POST", "/v1/estimate", formOf(photo, options), { signal }))!;
    return { ...(await estimateFrom(reply.estimates[0])), hfov: reply.hfov };
  }

  /** The same light as a zip of an engine's files, or as one of them. */
  exportPhoto(photo: Blob | Blob[], { signal, ...options }: PhotoOptions & ExportOptions = {}): Promise<Blob> {
    return this.#connection.download("/v1/export", formOf(photo, options), signal);
  }

  /** The photo as a JPEG that any browser can show: upright, in sRGB, and 1600 pixels at most. */
  picture(photo: Blob, { signal }: { signal?: AbortSignal } = {}): Promise<Blob> {
    return this.#connection.download("/v1/picture", formOf(photo, {}), signal);
  }
}
