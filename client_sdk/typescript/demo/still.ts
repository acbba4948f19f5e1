/** A picture that does not move, and its light: a photo, or the end of a scan. */

import { UnavailableError } from "../src/index.js";
import type { Candidate, Client, Estimate, ExportOptions } from "../src/index.js";
import type { Live } from "./live.js";
import { flatAmbient } from "./maps.js";
import type { Angles } from "./state.js";

export interface Still {
  kind: "still";
  picture: HTMLImageElement | HTMLCanvasElement;
  aspect: number;
  estimate: Estimate;
  flat: Candidate;
  /** An engine's files for this very estimate. */
  export(options: ExportOptions): Promise<Blob>;
  /** The scan that it ends, which has its pose and its session. */
  live?: Live;
}

async function decoded(file: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { alt: "The room", src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

async function sample(url: string, signal: AbortSignal): Promise<Blob> {
  const response = await fetch(url, { signal }).catch(() => undefined);
  if (!response?.ok) throw new UnavailableError("cannot reach the server");
  return response.blob();
}

/** Whether the estimate's mask, and so its camera, are of a picture of this shape. */
function fits({ naturalWidth, naturalHeight }: HTMLImageElement, { surfaces }: Estimate): boolean {
  return !surfaces || Math.abs((naturalWidth * surfaces.height) / (naturalHeight * surfaces.width) - 1) < 0.03;
}

/** A panorama's camera and mask are those of one of its tiles. Its middle is level, and looks along -Z. */
function atMiddle(estimate: Estimate): Estimate {
  return { ...estimate, surfaces: undefined, camera: { ...estimate.camera!, pitch: 0, roll: 0 } };
}

/** What the server lit. It reads formats that browsers do not, such as HEIC, and it cuts off black bars. */
async function pictureOf(client: Client, file: Blob, estimate: Estimate, signal: AbortSignal) {
  const own = await decoded(file).catch(() => undefined);
  return own && fits(own, estimate) ? own : decoded(await client.picture(file, { signal }));
}

/** `picture` is the photo, if it is on show already. */
export async function openPhoto(
  client: Client,
  photo: Blob | string,
  angles: Angles,
  signal: AbortSignal,
  picture?: Still["picture"],
): Promise<Still> {
  const file = typeof photo === "string" ? await sample(photo, signal) : photo;
  const options = { ...angles, surfaces: true };
  const estimate = await client.estimatePhoto(file, { ...options, signal });
  picture ??= await pictureOf(client, file, estimate, signal);
  const { naturalWidth, naturalHeight } = picture as HTMLImageElement;
  const context = new OffscreenCanvas(64, 64).getContext("2d", { willReadFrequently: true })!;
  context.drawImage(picture, 0, 0, 64, 64);
  return {
    kind: "still",
    picture,
    aspect: naturalWidth / naturalHeight,
    estimate: fits(picture as HTMLImageElement, estimate) ? estimate : atMiddle(estimate),
    flat: flatAmbient(context.getImageData(0, 0, 64, 64)),
    export: (files) => client.exportPhoto(file, { ...options, ...files }),
  };
}
