// CameraReader, with FOLDER's video of a room as its camera and emulated sensors; and XRCameraReader against iwer.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, load } from "./browser.js";

const { ROOMLIGHT_URL, FOLDER } = process.env;
const fakes = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"];
const browser = await launch(...fakes, `--use-file-for-fake-video-capture=${join(FOLDER, "room.y4m")}`);
after(() => browser.close());
const page = await browser.newPage();
async function open() {
  await page.goto(`${ROOMLIGHT_URL}/healthz`);
  await load(page, new URL("readers.page.js", import.meta.url));
}
await open();
const devtools = await page.context().newCDPSession(page);
const shots = JSON.parse(readFileSync(join(FOLDER, "shots.json")));
const LIMIT = { timeout: Number(process.env.PATIENCE ?? 90_000) };

/** Turn the screen and the phone, and wait until the page has heard of both. */
async function hold({ alpha, beta, gamma, screen: angle }) {
  const type = { 0: "portraitPrimary", 90: "landscapePrimary", 270: "landscapeSecondary" }[angle];
  const metrics = { width: 0, height: 0, deviceScaleFactor: 0, mobile: true, screenOrientation: { type, angle } };
  await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
  await devtools.send("DeviceOrientation.setDeviceOrientationOverride", { alpha, beta, gamma });
  await page.waitForFunction(
    ([beta, angle]) => {
      globalThis.listening ??= !addEventListener("deviceorientation", (event) => (globalThis.heard = event.beta));
      return Math.abs(globalThis.heard - beta) < 0.2 && screen.orientation.angle === angle;
    },
    [beta, angle],
    { polling: 20 },
  );
}

test("iOS's prompt comes within the tap, and without sensors frames have no pose", LIMIT, async () => {
  const seen = await page.evaluate(async () => {
    let asked = false;
    DeviceOrientationEvent.requestPermission = async () => ((asked = true), "denied");
    const opening = loaded.CameraReader.open();
    const inTap = asked;
    const reader = await opening;
    const { pose } = await loaded.shot(reader, 0);
    const ev = await reader.compensate(-2);
    reader.close();
    return { inTap, posed: !!pose, ev, after: reader.read(), ended: reader.ended };
  });
  assert.deepEqual(seen, { inTap: true, posed: false, ev: 0, after: null, ended: true });
});

test("frames are posed as the phone was held, whichever way its screen is turned", LIMIT, async () => {
  // A page that has found no sensors does not look for them again. The reader hears of them when they next change.
  await open();
  await hold(shots[1]);
  await page.evaluate(async () => ([globalThis.reader, globalThis.kept] = [await loaded.CameraReader.open(), []]));
  for (const [number, shot] of shots.entries()) {
    await hold(shot);
    const pose = await page.evaluate(
      async (number) => (kept.push(await loaded.shot(reader, number)), kept.at(-1).pose),
      number,
    );
    assert.ok(
      pose.every((value, i) => Math.abs(value - shot.pose[i]) < 0.01),
      `shot ${number} has the pose ${pose}`,
    );
  }
  writeFileSync(join(FOLDER, "map.json"), JSON.stringify(await page.evaluate(() => loaded.mapOf(kept))));
});

test("a quick turn is not to be sent, and no frame is given while exposure changes", LIMIT, async () => {
  const seen = await page.evaluate(async () => {
    dispatchEvent(new DeviceOrientationEvent("deviceorientation", { alpha: 10, beta: 20, gamma: 0 }));
    const { tracking } = reader.read();
    // Chromium's fake camera has no exposure compensation.
    let exposureCompensation = 0;
    Object.assign(reader.video.srcObject.getVideoTracks()[0], {
      getCapabilities: () => ({ exposureCompensation: { min: -2, max: 2, step: 0.5 } }),
      getSettings: () => ({ exposureCompensation }),
      applyConstraints: async ({ advanced }) => ([{ exposureCompensation }] = advanced),
    });
    const changing = reader.compensate(-1.2);
    const [meanwhile, rounded] = [reader.read(), await changing];
    return { tracking, meanwhile, rounded, clamped: await reader.compensate(-5), stated: reader.read().exposure };
  });
  await page.evaluate(() => reader.close());
  assert.deepEqual(seen, { tracking: "limited", meanwhile: null, rounded: -1, clamped: -2, stated: -2 });
});

test(
  "the WebXR reader gives a small bottom-up frame that the server takes, and leaves the context alone",
  LIMIT,
  async () => {
    assert.deepEqual(await page.evaluate(() => loaded.webxr([0.5, 1.5, 2])), {
      size: { width: 160, height: 320 },
      rows: [[200, 0, 0], [0, 0, 200]], // prettier-ignore
      pose: [0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0.5, 1.5, 2, 1],
      anchor: [1, 0, -2],
      depth: 2,
      untouched: true,
      frames: 1,
    });
  },
);
