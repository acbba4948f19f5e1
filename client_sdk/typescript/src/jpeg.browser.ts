/** `#jpeg` in browsers and workers. package.json chooses between this and Node's. */

import { RoomlightError } from "./errors.js";

/** Gives a function that reads the RGBA bytes, once. The browser decodes them on a thread of its own. */
export async function openJpeg(jpeg: Uint8Array<ArrayBuffer>): Promise<() => ImageData> {
  const bitmap = await createImageBitmap(new Blob([jpeg]), { colorSpaceConversion: "none" }).catch((cause) => {
    throw new RoomlightError("a map in the reply is damaged", { cause });
  });
  return () => {
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
    context.drawImage(bitmap, 0, 0);
    bitmap.close();
    return context.getImageData(0, 0, width, height);
  };
}
