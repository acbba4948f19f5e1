/** Where the picture and its light come from: a photo, or the camera. */

import { Client, type Candidate, type ExportOptions, type Lighting, type Pixels } from "../src/index.js";
import { flatAmbient } from "./maps.js";

// On a server with keys, the page is opened as /#token=...; a browser never sends that part of an address.
const client = new Client("/", { token: new URLSearchParams(location.hash.slice(1)).get("token") ?? undefined });

export interface Lens {
  hfov?: number;
  pitch: number;
}

export interface Source {
  readonly aspect: number;
  readonly hfov: number;
  /** Those to choose from. Live lighting makes its own choice. */
  readonly candidates: Candidate[];
  readonly flat: Candidate;
  export(options: ExportOptions): Promise<Blob>;
  close(): void;
}

const scratch = document.createElement("canvas").getContext("2d", { willReadFrequently: true })!;

function pixelsOf(picture: CanvasImageSource, aspect: number): Pixels {
  const [width, height] = [Math.min(1, aspect), Math.min(1, 1 / aspect)].map((share) => Math.ceil(320 * share));
  if (scratch.canvas.width !== width || scratch.canvas.height !== height)
    Object.assign(scratch.canvas, { width, height });
  scratch.drawImage(picture, 0, 0, width, height);
  return scratch.getImageData(0, 0, width, height);
}

export async function openPhoto(file: Blob, lens: Lens): Promise<Source & { url: string }> {
  const { hfov, candidates } = await client.estimatePhoto(file, lens);
  const image = new Image();
  const url = (image.src = URL.createObjectURL(file));
  const close = () => URL.revokeObjectURL(url);
  await image.decode().catch(() => {
    close();
    throw new Error("this browser cannot show that format; try a JPEG or a PNG");
  });
  const aspect = image.naturalWidth / image.naturalHeight;
  const flat = flatAmbient(pixelsOf(image, aspect));
  return {
    url,
    aspect,
    hfov,
    candidates,
    flat,
    close,
    export: (options) => client.exportPhoto(file, { ...lens, ...options }),
  };
}

/** A browser's camera has no pose, so the room is taken to turn with it. */
export class LiveCamera implements Source {
  readonly candidates = [];
  readonly session = client.session();
  hfov = 65;
  #flat?: { at: number; light: Candidate };

  private constructor(
    private readonly video: HTMLVideoElement,
    private readonly stream: MediaStream,
  ) {}

  static async open(video: HTMLVideoElement): Promise<LiveCamera> {
    if (!navigator.mediaDevices) throw new Error("browsers allow the camera only on https:// or localhost");
    const stream = await navigator.mediaDevices
      .getUserMedia({ video: { facingMode: "environment" } })
      .catch((error) => {
        const causes: Record<string, string> = {
          NotAllowedError: "permission was refused",
          NotFoundError: "there is none",
        };
        throw new Error(causes[error.name] ?? error.message);
      });
    video.srcObject = stream;
    await video.play();
    return new LiveCamera(video, stream);
  }

  get aspect(): number {
    return this.video.videoWidth / this.video.videoHeight || 1;
  }

  get flat(): Candidate {
    const at = Math.floor(performance.now() / 500);
    if (this.#flat?.at !== at) this.#flat = { at, light: flatAmbient(pixelsOf(this.video, this.aspect)) };
    return this.#flat.light;
  }

  update(pitch: number): Lighting {
    const image = pixelsOf(this.video, this.aspect);
    return this.session.update({ image, hfov: this.hfov, pitch, timestamp: performance.now() / 1000 });
  }

  export(options: ExportOptions): Promise<Blob> {
    return this.session.export(options);
  }

  close(): void {
    for (const track of this.stream.getTracks()) track.stop();
    this.session.close().catch(() => {}); // It expires by itself.
  }
}
