// The demo of the server at ROOMLIGHT_URL, behind a proxy and on a phone's screen. FOLDER has its inputs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "./browser.js";
import { proxyFor } from "./proxy.js";

const { ROOMLIGHT_URL, FOLDER } = process.env;
export const proxy = await proxyFor(ROOMLIGHT_URL);
const browser = await launch();
after(() => (proxy.close(), browser.close()));
export const page = await browser.newPage({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  reducedMotion: "reduce",
});
const PATIENCE = Number(process.env.PATIENCE ?? 90_000);
page.setDefaultTimeout(PATIENCE);
export const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
page.on(
  "console",
  (line) => line.type() === "error" && !/Failed to load/.test(line.text()) && faults.push(line.text()),
);
page.on(
  "request",
  (request) =>
    /^(blob:|data:)/.test(request.url()) || request.url().startsWith(proxy.url) || faults.push(request.url()),
);
await page.addInitScript({ path: new URL("phone.page.js", import.meta.url).pathname });
await page.addInitScript(`phone.room = ${readFileSync(join(FOLDER, "room.json"))}`);

export const until = (condition, argument) => page.waitForFunction(condition, argument, { polling: 50 });
export const frames = () =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
export const state = async (name) => (await frames(), until((name) => document.body.dataset.state === name, name));
export const says = (words) => until((words) => document.getElementById("stage").innerText.includes(words), words);
export const press = (selector) => page.$eval(selector, (target) => target.click());
export const choose = (name) =>
  page.setInputFiles(name.endsWith(".glb") ? "#upload-model" : "#upload", join(FOLDER, name));
export const estimates = () => proxy.calls.filter(({ path }) => path === "/v1/estimate");
export const pressed = (group) => page.$$eval(group, (all) => all.findIndex((each) => each.ariaPressed === "true"));
export const cameras = () => page.evaluate(() => phone.tracks.filter((track) => track.readyState === "live").length);
export const aspect = () => page.$eval("#backdrop > *", (image) => image.naturalWidth / image.naturalHeight);
/** The percentage of the light that the page says is measured. */
export const share = async () =>
  Number(await (await until(() => document.getElementById("status").textContent.match(/(\d+)%/)?.[1])).jsonValue());
export async function sent(count, calls = estimates) {
  for (const end = Date.now() + PATIENCE; calls().length < count; await sleep(20))
    assert.ok(Date.now() < end, "it was never sent");
}

/** The share of the objects' canvas that is solid, the middle of that part, and the share that is green. */
export async function objects() {
  await page.$eval("#objects", (canvas) => {
    globalThis.drawing = true;
    canvas.getContext("webgl2").clear(WebGL2RenderingContext.COLOR_BUFFER_BIT); // or the last picture would be read
  });
  await page.fill("#exposure", (await page.inputValue("#exposure")) === "0" ? "0.1" : "0");
  const seen = await until(() => {
    const context = new OffscreenCanvas(64, 64).getContext("2d");
    context.drawImage(document.getElementById("objects"), 0, 0, 64, 64);
    const { data } = context.getImageData(0, 0, 64, 64);
    const solid = [...Array(4096).keys()].filter((i) => data[4 * i + 3] === 255);
    const green = solid.filter((i) => data[4 * i + 1] > 200 && data[4 * i] < 50).length / 4096;
    return (
      solid.length && {
        solid: solid.length / 4096,
        x: solid.reduce((sum, i) => sum + ((i % 64) + 0.5) / 64, 0) / solid.length,
        y: solid.reduce((sum, i) => sum + i / 4096, 0) / solid.length,
        green,
      }
    );
  });
  await page.evaluate(() => (globalThis.drawing = false));
  return seen.jsonValue();
}

/** Download the map, and check it against the canvas as that was at the click. The rings cover a few pixels. */
export async function downloadsWhatItShows() {
  await frames();
  const [download, shown] = await Promise.all([
    page.waitForEvent("download"),
    page.evaluate(() => {
      document.getElementById("hdr").click();
      const { data } = document.getElementById("map").getContext("2d").getImageData(0, 0, 512, 256);
      const stops = document.getElementById("exposure").valueAsNumber;
      return { stops, greens: Array.from({ length: 1300 }, (_, i) => data[4 * 100 * i + 1]) };
    }),
  ]);
  const rgbe = readFileSync(await download.path()).subarray(-4 * 512 * 256);
  const wrong = shown.greens.filter((byte, i) => {
    const value = Math.min(rgbe[400 * i + 1] * 2 ** (rgbe[400 * i + 3] - 136 + shown.stops), 1);
    return Math.abs(255 * Math.max(1.055 * value ** (1 / 2.4) - 0.055, Math.min(12.92 * value, 0.04)) - byte) > 3;
  });
  assert.ok(wrong.length < 0.06 * shown.greens.length, `${wrong.length} of ${shown.greens.length} pixels differ`);
  return download.path();
}
