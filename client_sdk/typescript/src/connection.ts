/** HTTP, with every failure turned into a roomlight error. */

import { InputError, UnavailableError, forStatus } from "./errors.js";
import { MEDIA_TYPE, pack, unpack, type Message } from "./wire.js";

export interface ClientOptions {
  /** Seconds; 60 by default. */
  timeout?: number;
  /** In place of the global `fetch`, such as one that adds your own authentication. */
  fetch?: typeof fetch;
}

export interface ExportOptions {
  engine?: "roomlight" | "three" | "babylon" | "filament" | "unity" | "realitykit";
  layout?: "equirect" | "cube";
  format?: "hdr" | "exr" | "half";
  lights?: "included" | "separate";
  mips?: boolean;
  candidate?: number;
  /** One file, such as "environment.hdr", in place of the zip. */
  file?: string;
}

/** The options that are set, as text. */
export const fieldsOf = (options: object): [string, string][] =>
  Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));

export class Connection {
  readonly #url: string;
  readonly #options: ClientOptions;

  constructor(url: string, options: ClientOptions) {
    if (!/^(https?:\/\/|\/)/i.test(url))
      throw new InputError("the server's URL must start with http://, https:// or /");
    this.#url = url.replace(/\/+$/, "");
    this.#options = options;
  }

  /** The reply, with its `etag`. It is null if there is none, or if the given ETag is still current. */
  async call(method: string, path: string, message?: Message | FormData, etag = ""): Promise<Message | null> {
    const packed = message && !(message instanceof FormData);
    const headers = {
      Accept: MEDIA_TYPE,
      ...(packed && { "Content-Type": MEDIA_TYPE }),
      ...(etag && { "If-None-Match": etag }),
    };
    const [response, body] = await this.#request(path, { method, headers, body: packed ? pack(message) : message });
    return body.length ? { ...unpack(body), etag: response.headers.get("ETag") } : null;
  }

  async download(path: string, form?: FormData): Promise<Blob> {
    const [response, body] = await this.#request(path, { method: form ? "POST" : "GET", body: form });
    return new Blob([body], { type: response.headers.get("Content-Type") ?? "" });
  }

  async #request(path: string, init: RequestInit): Promise<[Response, Uint8Array<ArrayBuffer>]> {
    const { timeout = 60, fetch: send = fetch } = this.#options;
    let response, body;
    try {
      response = await send(this.#url + path, { ...init, signal: AbortSignal.timeout(1000 * timeout) });
      body = new Uint8Array(await response.arrayBuffer());
    } catch (cause) {
      throw new UnavailableError(`cannot reach the server: ${(cause as Error).message}`, { cause });
    }
    if (response.ok || response.status === 304) return [response, body];
    const detail = await new Response(body).json().then(
      (json) => json?.detail,
      () => undefined,
    ); // A proxy's own page has none.
    throw forStatus(response.status, String(detail ?? `the server answered ${response.status}`));
  }
}
