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

/** Load a module into a page, where its exports become the global `loaded`. `alias` replaces packages. */
export async function load(page, url, alias = {}) {
  const options = {
    bundle: true,
    write: false,
    globalName: "loaded",
    conditions: ["roomlight-source"],
    logLevel: "error",
  };
  const { outputFiles } = await build({ entryPoints: [fileURLToPath(url)], alias, ...options });
  await page.addScriptTag({ content: outputFiles[0].text });
}

/** An empty page at http://localhost/, whose every request is answered from a folder and never leaves the browser. */
export async function pageOver(browser, folder, options) {
  const page = await browser.newPage(options);
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? { contentType: "text/html" } : { path: join(folder, pathname) });
  });
  await page.goto("http://localhost/");
  return page;
}
