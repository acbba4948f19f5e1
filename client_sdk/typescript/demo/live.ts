/** The camera, lit at every frame, and the scan that the server's `nextView` leads. */

import { CameraReader } from "../src/camera.js";
import type { Candidate, Client, Frame, Lighting, NextView, Pixels, Session } from "../src/index.js";
import { dot, radians } from "../src/maths.js";
import { flatAmbient } from "./maps.js";
import type { Angles } from "./state.js";
import type { Still } from "./still.js";

/** A view this near to the one that was asked for will do. */
const AIMED = Math.cos(radians(15));
/** Milliseconds between pictures of the map, and before a view that failed is tried again. */
const [MAP_PERIOD, RETRY] = [500, 3000];
/** Degrees. A guess for a camera with no sensors. */
const HELD_PITCH = -12;

const same = (a: NextView, b: NextView) => a.ev === b.ev && dot(a.direction, b.direction) > AIMED;

export class Live {
  readonly kind = "live";
  /** The last frame, and its light. */
  frame!: Frame;
  lighting!: Lighting;
  /** Those on show beside the picture, which are costly and so change less often. */
  map!: Candidate;
  flat!: Candidate;
  /** Camera to world. It goes on turning while frames are held back. */
  pose?: number[];
  measuring = false;
  readonly #session: Session;
  readonly #frozen = document.createElement("canvas");
  readonly #answered: NextView[] = [];
  #refused?: { error: Error; until: number };
  #mappedAt = -Infinity;

  private constructor(
    private readonly reader: CameraReader,
    client: Client,
  ) {
    this.#session = client.session();
  }

  static async open(client: Client, signal: AbortSignal): Promise<Live> {
    const live = new Live(await CameraReader.open(), client);
    while (!signal.aborted && !live.stopped && !live.tick({})) await new Promise(requestAnimationFrame);
    if (live.lighting) return live;
    live.close();
    throw new Error("it gave no picture");
  }

  get stopped(): boolean {
    return this.reader.ended;
  }

  get picture(): HTMLElement {
    return this.stopped ? this.#frozen : this.reader.video;
  }

  get aspect(): number {
    return this.frame.image.width / this.frame.image.height;
  }

  /** Why the server is not helping, if it is not. */
  get error(): Error | undefined {
    return (
      this.#session.error ??
      (this.#refused && performance.now() < this.#refused.until ? this.#refused.error : undefined)
    );
  }

  /** Where to point next. A view that was given once and is asked for again is more than this camera can do. */
  get nextView(): NextView | undefined {
    const next = this.pose && !this.stopped ? this.lighting.nextView : undefined;
    return next && !this.#answered.some((each) => same(each, next)) ? next : undefined;
  }

  /** Call it on every animation frame. It tells whether there was a new frame. */
  tick({ hfov, pitch = HELD_PITCH }: Angles): boolean {
    if (this.stopped) return false;
    this.pose = this.reader.pose;
    const read = this.reader.read();
    if (!read) return false;
    this.frame = { ...read, hfov: hfov ?? read.hfov, pitch: read.pose ? undefined : pitch };
    this.lighting = this.#session.update(this.frame);
    if (performance.now() > this.#mappedAt + MAP_PERIOD) this.#snapshot();
    const next = this.nextView;
    const aimed = next && -dot(next.direction, this.pose!, 8) > AIMED && read.tracking === "normal";
    if (aimed && !this.measuring && !this.error) void this.#measure(next);
    return true;
  }

  /** Turn the camera off, and keep its last picture. */
  stop(): void {
    if (this.stopped) return;
    this.#snapshot();
    this.reader.close();
  }

  /** Everything that the scan saw, in the exposure of its last picture. */
  async finish(): Promise<Still> {
    await this.#session.wait();
    const estimate = await this.#session.estimate(this.frame);
    const [picture, { aspect, flat }] = [this.#frozen, this];
    return {
      kind: "still",
      picture,
      aspect,
      estimate,
      flat,
      export: (files) => this.#session.export(files),
      live: this,
    };
  }

  close(): void {
    this.reader.close();
    this.#session.close().catch(() => {}); // It expires by itself.
  }

  #snapshot(): void {
    const [{ sh, lights, environment }, { video }] = [this.lighting, this.reader];
    [this.map, this.flat, this.#mappedAt] = [
      { sh, lights, environment },
      flatAmbient(this.frame.image as Pixels),
      performance.now(),
    ];
    // The system can take the camera away at any time.
    Object.assign(this.#frozen, { width: video.videoWidth, height: video.videoHeight });
    this.#frozen.getContext("2d")!.drawImage(video, 0, 0);
  }

  async #measure(view: NextView): Promise<void> {
    this.measuring = true;
    try {
      await this.reader.compensate(view.ev);
      const frame = this.reader.read();
      await this.reader.compensate(0);
      if (frame?.tracking !== "normal" || -dot(view.direction, frame.pose!, 8) < AIMED) return;
      await this.#session.wait();
      if (this.stopped) return;
      await this.#session.estimate({ ...frame, hfov: this.frame.hfov });
      this.#answered.push(view);
    } catch (error) {
      this.#refused = { error: error as Error, until: performance.now() + RETRY };
    } finally {
      this.measuring = false;
    }
  }
}
