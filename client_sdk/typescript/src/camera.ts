/** Frames from any phone's browser: `getUserMedia` gives the pixels, and device orientation the pose. */

import { InputError } from "./errors.js";
import type { Frame, Pixels } from "./frame.js";
import { clamp, radians } from "./maths.js";

const LONG_SIDE = 320;
/** The tangent of half the view along the long side of a phone's main camera, a 26 mm equivalent at 4:3. */
const USUAL_LENS = 0.666;
/** Milliseconds: to wait for the sensors' first reading, for exposure to settle, and by which video trails them. */
const [FIRST_READING, SETTLING, TRAIL] = [500, 600, 150];
/** Degrees turned within `TRAIL`, past which the picture is blurred and no longer where the sensors say. */
const SHAKY = 4;
const CAUSES: Record<string, string> = {
  NotAllowedError: "permission to use the camera was refused",
  NotFoundError: "this device has no camera",
  NotReadableError: "another app is using the camera",
};

// Not in TypeScript's DOM types: Safari's prompt, and Image Capture's exposure.
type Prompting = { requestPermission?: () => Promise<PermissionState> };
type Compensating = { exposureCompensation?: { min: number; max: number; step: number } };

/** A right-handed rotation about one axis. */
function about(axis: "x" | "y" | "z", degrees: number): DOMMatrix {
  return new DOMMatrix().rotateAxisAngle(Number(axis === "x"), Number(axis === "y"), Number(axis === "z"), degrees);
}

/** The angle of a⁻¹b, whose trace is 1 + 2 cos θ. */
function degreesBetween(a: DOMMatrix, b: DOMMatrix): number {
  const { m11, m22, m33 } = a.inverse().multiply(b);
  return Math.acos(clamp((m11 + m22 + m33 - 1) / 2, -1, 1)) / radians(1);
}

/** The rear camera. Its poses only turn: +Y is up, and -Z is the heading that it had when it was opened. */
export class CameraReader {
  /** Degrees across the picture's long side. Browsers do not tell it, so it starts as a phone's main camera's. */
  fov = (2 * Math.atan(USUAL_LENS)) / radians(1);
  readonly #track: MediaStreamTrack;
  readonly #scratch = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;
  readonly #listening = new AbortController();
  /** The device's rotations, from the newest one that is older than `TRAIL`. */
  #readings: { time: number; rotation: DOMMatrix }[] = [];
  #heading?: DOMMatrix;
  #ev = 0;
  #settling = false;

  private constructor(
    /** It plays the camera. Put it in the page, behind the objects. */
    readonly video: HTMLVideoElement,
    stream: MediaStream,
  ) {
    [this.#track] = stream.getVideoTracks();
    Object.assign(video, { srcObject: stream, muted: true, playsInline: true });
    addEventListener("deviceorientation", (event) => this.#turned(event), { signal: this.#listening.signal });
  }

  /** Call it from a tap, or iOS will not ask for the motion sensors. Without them, frames have no pose. */
  static async open(): Promise<CameraReader> {
    if (!navigator.mediaDevices) throw new InputError("browsers allow the camera only on https:// or localhost");
    await (globalThis.DeviceOrientationEvent as Prompting | undefined)?.requestPermission?.().catch(() => "denied");
    const video = { facingMode: "environment", width: 1280, height: 960 };
    const stream = await navigator.mediaDevices.getUserMedia({ video }).catch((cause) => {
      throw new InputError(CAUSES[cause.name] ?? cause.message, { cause });
    });
    const reader = new CameraReader(document.createElement("video"), stream);
    const sensed = new Promise((resolve) => {
      addEventListener("deviceorientation", resolve, { signal: reader.#listening.signal, once: true });
      setTimeout(resolve, FIRST_READING);
    });
    await Promise.all([reader.video.play(), sensed]).catch((error) => {
      reader.close();
      throw error;
    });
    return reader;
  }

  /** It was closed, or the system took the camera away. */
  get ended(): boolean {
    return this.#track.readyState === "ended";
  }

  /** Degrees across the picture, as the screen is now turned. */
  get hfov(): number {
    const { videoWidth, videoHeight } = this.video;
    const share = videoWidth < videoHeight ? videoWidth / videoHeight : 1;
    return (2 * Math.atan(share * Math.tan(radians(this.fov) / 2))) / radians(1);
  }

  /** Camera to world, column-major. None if the device has no sensors, or the user refused them. */
  get pose(): number[] | undefined {
    const newest = this.#readings.at(-1);
    // The browser turns the picture with the screen.
    return newest && [...newest.rotation.multiply(about("z", -screen.orientation.angle)).toFloat64Array()];
  }

  /** The lowest exposure compensation in stops; 0 if the browser has none, as on iPhones. */
  get darkest(): number {
    return this.#compensation?.min ?? 0;
  }

  /** Ask for exposure compensation. It gives the nearest that the camera has, once the picture has settled to it. */
  async compensate(ev: number): Promise<number> {
    const range = this.#compensation;
    if (!range) return 0;
    const nearest = clamp(range.step ? Math.round(ev / range.step) * range.step : ev, range.min, range.max);
    if (nearest === this.#ev) return nearest;
    this.#settling = true;
    try {
      await this.#track.applyConstraints({ advanced: [{ exposureCompensation: nearest } as MediaTrackConstraintSet] });
      this.#ev = (this.#track.getSettings() as { exposureCompensation?: number }).exposureCompensation ?? nearest;
      await new Promise((resolve) => setTimeout(resolve, SETTLING));
    } finally {
      this.#settling = false;
    }
    return this.#ev;
  }

  /** The frame now. It gives null while there is no picture, or its exposure is changing. */
  read(): Frame | null {
    const now = performance.now();
    if (this.ended || this.#track.muted || this.video.readyState < 2 || this.#settling) return null;
    const earlier = this.#readings.findLast(({ time }) => time < now - TRAIL) ?? this.#readings[0];
    const turned = earlier ? degreesBetween(earlier.rotation, this.#readings.at(-1)!.rotation) : 0;
    return {
      image: this.#pixels(),
      hfov: this.hfov,
      pose: this.pose,
      exposure: this.#ev,
      timestamp: now / 1000,
      tracking: turned > SHAKY ? "limited" : "normal",
    };
  }

  close(): void {
    this.#listening.abort();
    this.#track.stop();
  }

  get #compensation(): Compensating["exposureCompensation"] {
    return (this.#track.getCapabilities?.() as Compensating | undefined)?.exposureCompensation;
  }

  #pixels(): Pixels {
    const [{ videoWidth, videoHeight }, { canvas }] = [this.video, this.#scratch];
    const scale = Math.min(1, LONG_SIDE / Math.max(videoWidth, videoHeight));
    const [width, height] = [Math.round(videoWidth * scale), Math.round(videoHeight * scale)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#scratch.drawImage(this.video, 0, 0, width, height);
    return this.#scratch.getImageData(0, 0, width, height);
  }

  #turned({ alpha, beta, gamma }: DeviceOrientationEvent): void {
    if (alpha === null || beta === null || gamma === null) return;
    // Device to earth is Rz(α) Rx(β) Ry(γ), where the earth's z is up; Rx(-90°) makes that y.
    const rotation = about("x", -90).multiply(about("z", alpha)).multiply(about("x", beta)).multiply(about("y", gamma));
    // The turn about y that is nearest to the first rotation, which is defined even when the camera looks down.
    const upright = rotation.multiply(about("z", -screen.orientation.angle));
    this.#heading ??= about("y", Math.atan2(upright.m13 - upright.m31, upright.m11 + upright.m33) / radians(1));
    const time = performance.now();
    const stale = this.#readings.findLastIndex((each) => each.time < time - TRAIL);
    this.#readings = [
      ...this.#readings.slice(Math.max(stale, 0)),
      { time, rotation: this.#heading.multiply(rotation) },
    ];
  }
}
