// Headless Chromium, from CHROMIUM or PATH, with software WebGL.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";

export function launch(...args) {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("this needs Chromium, on PATH or in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic", ...args] });
}

/** Load a module into a page, where its exports become the global `loaded`. */
export async function load(page, url) {
  const options = { bundle: true, write: false, globalName: "loaded", external: ["jpeg-js"], logLevel: "error" };
  const { outputFiles } = await build({ entryPoints: [fileURLToPath(url)], ...options });
  await page.addScriptTag({ content: outputFiles[0].text });
}
