/** `#jpeg` in Node.js: MozJPEG in WebAssembly. The package's own `decode` cannot be called synchronously. */

/// <reference types="node" />
import { readFile } from "node:fs/promises";
import mozjpeg, { type MozJPEGModule } from "@jsquash/jpeg/codec/dec/mozjpeg_dec.js";
import { RoomlightError } from "./errors.js";

let loading: Promise<MozJPEGModule> | undefined;

async function load(): Promise<MozJPEGModule> {
  const path = new URL(import.meta.resolve("@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm"));
  const module = await WebAssembly.compile(await readFile(path));
  return mozjpeg({
    instantiateWasm(imports, ready) {
      const instance = new WebAssembly.Instance(module, imports);
      ready(instance, module);
      return instance.exports;
    },
  });
}

/** Gives a function that decodes the RGBA bytes. */
export async function openJpeg(jpeg: Uint8Array<ArrayBuffer>): Promise<() => ImageData> {
  const codec = await (loading ??= load());
  return () => {
    try {
      return codec.decode(jpeg, false)!;
    } catch (cause) {
      throw new RoomlightError("a map in the reply is damaged", { cause });
    }
  };
}
