/** HTTP, with every failure turned into a roomlight error. */

import { AccessError, InputError, UnavailableError, forStatus } from "./errors.js";
import { MEDIA_TYPE, pack, unpack, type Message } from "./wire.js";

export interface ClientOptions {
  /** A token from your backend, or a function that fetches one and is called again when it expires. */
  token?: string | (() => string | Promise<string>);
  /** For your own servers. Never put one in a page or an app. */
  key?: string;
  /** Seconds for each attempt; 60 by default. */
  timeout?: number;
  /** How often a request that is refused with Retry-After is sent again after that time; 2 by default. */
  retries?: number;
  /** In place of the global `fetch`, such as one that adds your own authentication. */
  fetch?: typeof fetch;
}

export interface ExportOptions {
  engine?: "roomlight" | "three" | "babylon" | "filament" | "unity" | "realitykit" | "blender" | "mitsuba";
  layout?: "equirect" | "cube";
  format?: "hdr" | "exr" | "half";
  lights?: "included" | "separate";
  mips?: boolean;
  candidate?: number;
  maxTint?: number;
  /** One file, such as "environment.hdr", in place of the zip. */
  file?: string;
}

/** Seconds. A server that asks for more gets no retry. */
const LONGEST_PAUSE = 10;

function checked(secret: unknown): string {
  if (typeof secret === "string" && /^[!-~]+$/.test(secret.trim())) return secret.trim();
  throw new InputError("a key or a token must be text, in ASCII and without spaces");
}

function seconds(retryAfter: string): number | undefined {
  const wait = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

function sleep(seconds: number, signal?: AbortSignal | null): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(resolve, 1000 * seconds);
    signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
  });
}

export class Connection {
  readonly #url: string;
  readonly #options: ClientOptions;
  #secret?: Promise<string>;

  constructor(url: string, options: ClientOptions) {
    if (!/^(https?:\/\/|\/)/i.test(url))
      throw new InputError("the server's URL must start with http://, https:// or /");
    if (options.key && options.token) throw new InputError("give a key or a token, not both");
    this.#url = url.replace(/\/+$/, "");
    this.#options = options;
  }

  /** The reply, with its `etag`. It is null if there is none, or if the given ETag is still current. */
  async call(
    method: string,
    path: string,
    message?: Message | FormData,
    { etag, signal }: { etag?: string; signal?: AbortSignal } = {},
  ): Promise<Message | null> {
    const packed = message && !(message instanceof FormData);
    const headers = {
      Accept: MEDIA_TYPE,
      ...(packed && { "Content-Type": MEDIA_TYPE }),
      ...(etag && { "If-None-Match": etag }),
    };
    const [response, body] = await this.#request(path, {
      method,
      headers,
      body: packed ? pack(message) : message,
      signal,
    });
    return body.length ? { ...unpack(body), etag: response.headers.get("ETag") } : null;
  }

  async download(path: string, form?: FormData, signal?: AbortSignal): Promise<Blob> {
    const [response, body] = await this.#request(path, { method: form ? "POST" : "GET", body: form, signal });
    return new Blob([body], { type: response.headers.get("Content-Type") ?? "" });
  }

  async postJson(path: string, fields: object): Promise<Message> {
    const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(fields) };
    return new Response((await this.#request(path, init))[1]).json();
  }

  /** Try again when the server says when to, and once with a new token if it refuses the old one. */
  async #request(path: string, init: RequestInit): Promise<[Response, Uint8Array<ArrayBuffer>]> {
    let [retries, renewable] = [this.#options.retries ?? 2, typeof this.#options.token === "function"];
    for (;;) {
      const fetched = (this.#secret ??= this.#credential());
      const secret = await fetched.catch((error) => {
        this.#secret = undefined;
        throw error;
      });
      const headers = { ...init.headers, ...(secret && { Authorization: `Bearer ${secret}` }) };
      try {
        return await this.#attempt(path, { ...init, headers });
      } catch (error) {
        const pause = (error as UnavailableError).retryAfter ?? Infinity;
        if (error instanceof AccessError && renewable) {
          renewable = false;
          if (this.#secret === fetched) this.#secret = undefined;
        } else if (retries-- > 0 && pause <= LONGEST_PAUSE) {
          await sleep(pause * (1 + Math.random() / 2), init.signal);
        } else throw error;
      }
    }
  }

  async #credential(): Promise<string> {
    const given = this.#options.key || this.#options.token;
    return given ? checked(typeof given === "function" ? await given() : given) : "";
  }

  async #attempt(path: string, init: RequestInit): Promise<[Response, Uint8Array<ArrayBuffer>]> {
    const { timeout = 60, fetch: send = fetch } = this.#options;
    let response, body;
    try {
      const late = AbortSignal.timeout(1000 * timeout);
      response = await send(this.#url + path, {
        ...init,
        signal: init.signal ? AbortSignal.any([init.signal, late]) : late,
      });
      body = new Uint8Array(await response.arrayBuffer());
    } catch (cause) {
      init.signal?.throwIfAborted();
      throw new UnavailableError(`cannot reach the server: ${(cause as Error).message}`, { cause });
    }
    if (response.ok || response.status === 304) return [response, body];
    const detail = await new Response(body).json().then(
      (json) => json?.detail,
      () => undefined,
    ); // A proxy's own page has none.
    const cause = String(detail ?? `the server answered ${response.status}`);
    throw forStatus(response.status, cause, seconds(response.headers.get("Retry-After") ?? ""));
  }
}
