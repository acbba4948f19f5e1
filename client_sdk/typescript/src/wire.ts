/** The versioned msgpack messages of the HTTP API. */

import { decode, encode } from "@msgpack/msgpack";
import { RoomlightError } from "./errors.js";
import { cameraOf, exposureOf, type Frame } from "./frame.js";
import { lazyCandidate, type Estimate, type Shading } from "./lighting.js";
import { decodeMask, inflate, openMap } from "./mapCodec.js";

export const MEDIA_TYPE = "application/msgpack";
const VERSION = 1;
const LONG_SIDE = 320;

export type Message = Record<string, any>;

export const pack = (message: Message) => encode({ version: VERSION, ...message }, { ignoreUndefined: true });

export function unpack(data: Uint8Array): Message {
  let message: Message | undefined;
  try {
    message = decode(data) as Message;
  } catch {
    // It is reported below.
  }
  if (message?.version !== VERSION)
    throw new RoomlightError("the reply is not from a roomlight server of this version");
  return message;
}

/** RGB, averaged down to what the server uses. */
function shrunk({ data, width, height }: Frame["image"]): Message {
  const scale = Math.min(1, LONG_SIDE / Math.max(width, height));
  const [w, h] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const linear = data instanceof Float32Array;
  const rgb = new (linear ? Float32Array : Uint8ClampedArray)(3 * w * h);
  for (let y = 0, to = 0; y < h; y++) {
    const [top, bottom] = [Math.round((y * height) / h), Math.round(((y + 1) * height) / h)];
    for (let x = 0; x < w; x++) {
      const left = Math.round((x * width) / w);
      const right = Math.round(((x + 1) * width) / w);
      for (let c = 0; c < 3; c++) {
        let sum = 0;
        for (let row = top; row < bottom; row++)
          for (let i = left; i < right; i++) sum += data[4 * (row * width + i) + c];
        rgb[to++] = sum / ((bottom - top) * (right - left));
      }
    }
  }
  return { format: linear ? "linear32" : "rgb", data: new Uint8Array(rgb.buffer), width: w, height: h };
}

const listed = (values?: ArrayLike<number>) => values && Array.from(values);

/** It shares no buffer with the frame. */
export function frameMessage(frame: Frame): Message {
  const { image, depth } = frame;
  const { fNumber, ...exposure } = exposureOf(frame);
  cameraOf(frame); // Throws for a frame that is not usable.
  return {
    image: shrunk(image),
    resolution: [image.width, image.height],
    convention: "webxr",
    hfov: frame.hfov,
    intrinsics: listed(frame.intrinsics),
    projection: listed(frame.projection),
    pose: listed(frame.pose),
    pitch: frame.pitch,
    roll: frame.roll,
    metadata: frame.flash ? { flash: true } : undefined,
    anchor: listed(frame.anchor),
    bottom_up: frame.bottomUp,
    depth: depth && {
      format: depth.data instanceof Uint16Array ? "uint16" : "float32",
      data: new Uint8Array(depth.data.slice().buffer),
      width: depth.width,
      height: depth.height,
      metres_per_unit: depth.metresPerUnit,
      uv_transform: listed(depth.uvTransform),
    },
    exposure: { ...exposure, f_number: fNumber },
    ambient: structuredClone(frame.ambient),
    tracking: frame.tracking,
  };
}

/** What can be asked of any estimate. */
export interface RequestOptions {
  seed?: number;
  /** 5 by default; 0 asks for SH alone. */
  candidates?: number;
  segment?: boolean;
  /** By default, the model decides. */
  setting?: "indoors" | "outdoors";
  /** Caps the light's colour cast: 0 is white light, and 0.02 keeps products' colours. */
  maxTint?: number;
  /** Also find the floor and the table tops in the newest image. */
  surfaces?: boolean;
}

/** The options that are set, under the HTTP API's names. */
export function fieldsOf(options: object): Message {
  const set = Object.entries(options).filter(([, value]) => value !== undefined);
  return Object.fromEntries(set.map(([name, value]) => [name.replace(/[A-Z]/g, "_$&").toLowerCase(), value]));
}

function shadingFrom({ sh, lights }: Message): Shading {
  return {
    sh: Float32Array.from(sh.flat()),
    lights: lights.map(({ angular_size, ...light }: Message) => ({ ...light, angularSize: angular_size })),
  };
}

export async function estimateFrom(message: Message): Promise<Estimate> {
  const candidates = await Promise.all(
    message.candidates.map(async (each: Message) => lazyCandidate(shadingFrom(each), await openMap(each.environment))),
  );
  const { position, positional, seen, surfaces } = message;
  return {
    ...shadingFrom(message),
    position,
    positional,
    candidates,
    seen: seen ? await decodeMask(seen) : undefined,
    camera: message.camera ?? undefined,
    outdoors: message.outdoors ?? undefined,
    nextView: message.next_view ?? undefined,
    measuredShare: message.measured_share ?? undefined,
    surfaces: surfaces ? { ...surfaces, data: await inflate(surfaces.data) } : undefined,
    leftOut: message.left_out ?? [],
  };
}
