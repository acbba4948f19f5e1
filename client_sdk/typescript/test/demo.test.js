// The demo of the server at ROOMLIGHT_URL, on a phone's screen, with slow and failing replies. FOLDER has its inputs.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, beforeEach, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { firefox } from "playwright-core";
import { launch } from "./browser.js";
import { proxyFor } from "./proxy.js";

const { ROOMLIGHT_URL, ROOMLIGHT_KEYED_URL, ROOMLIGHT_TOKEN, FOLDER, FIREFOX, WHOLE_SCAN } = process.env;
const proxy = await proxyFor(ROOMLIGHT_URL);
const browser = await (FIREFOX ? firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX }) : launch());
after(() => (proxy.close(), browser.close()));
const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
const PATIENCE = Number(process.env.PATIENCE ?? 90_000);
page.setDefaultTimeout(PATIENCE);
const faults = [];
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

const until = (condition, argument) => page.waitForFunction(condition, argument, { polling: 50 });
const frames = () =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
const state = async (name) => (await frames(), until((name) => document.body.dataset.state === name, name));
const says = (words) => until((words) => document.getElementById("stage").innerText.includes(words), words);
const press = (selector) => page.$eval(selector, (target) => target.click());
const choose = (name) => page.setInputFiles(name.endsWith(".glb") ? "#upload-model" : "#upload", join(FOLDER, name));
const estimates = () => proxy.calls.filter(({ path }) => path === "/v1/estimate");
const pressed = (group) => page.$$eval(group, (all) => all.findIndex((each) => each.ariaPressed === "true"));
const cameras = () => page.evaluate(() => phone.tracks.filter((track) => track.readyState === "live").length);
const aspect = () => page.$eval("#backdrop > *", (image) => image.naturalWidth / image.naturalHeight);
async function sent(count, calls = estimates) {
  for (const end = Date.now() + PATIENCE; calls().length < count; await sleep(20))
    assert.ok(Date.now() < end, "it was never sent");
}

/** The share of the objects' canvas that is solid, the middle of that part, and the share that is green. */
async function objects() {
  await page.evaluate(() => (globalThis.drawing = true));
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
        y: solid.reduce((sum, i) => sum + i / 4096, 0) / solid.length,
        green,
      }
    );
  });
  await page.evaluate(() => (globalThis.drawing = false));
  return seen.jsonValue();
}

/** Download the map, and check it against the canvas as that was at the click. The rings cover a few pixels. */
async function downloadsWhatItShows() {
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

beforeEach(() => {
  proxy.hold()();
  Object.assign(proxy, { calls: [], down: undefined });
});

test("it shows progress, then stands the objects in a sample with nothing typed in", async () => {
  const release = proxy.hold();
  await page.goto(proxy.url);
  await sent(1);
  assert.ok(await page.isVisible("#progress"));
  release();
  await state("ready");
  assert.deepEqual(estimates()[0].fields, { surfaces: "true" });
  assert.equal(await page.locator("#candidates button").count(), 5);
});

test("on a phone the picture stays in sight, targets fit a finger, and the objects never vanish", async () => {
  await page.$eval("#zip", (button) => button.scrollIntoView());
  const { y, height } = await page.locator("#picture").boundingBox();
  assert.ok(y >= 0 && height > 200 && (await page.evaluate(() => scrollY)) > 100, `the picture is at ${y}`);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), true);
  const small = await page.$$eval("button, select, a, [type=range], #mode label", (all) =>
    all
      .filter((each) => each.offsetWidth && Math.min(each.offsetWidth, each.offsetHeight) < 44)
      .map((each) => each.outerHTML),
  );
  assert.deepEqual(small, []);
  await page.fill("#pitch", "30");
  await state("ready");
  if (FIREFOX) return; // Headless, it has no WebGL and no touch.
  const before = await objects();
  assert.ok(before.solid > 0.002, JSON.stringify(before));

  const [touch, scrolled] = [await page.context().newCDPSession(page), await page.evaluate(() => scrollY)];
  for (const [type, share] of [["touchStart", 0.9], ["touchMove", 0.7], ["touchMove", 0.4], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: share ? [{ x: 195, y: y + share * height }] : [],
    });
  }
  await frames();
  assert.ok(Math.abs((await objects()).y - 0.37) < 0.1);
  assert.equal(await page.evaluate(() => scrollY), scrolled);
});

test("the user's own .glb stands in for the chair, and a bad one is named", { skip: !!FIREFOX }, async () => {
  await choose("green.glb");
  await page.waitForSelector("#props");
  assert.ok((await objects()).green > 0.001);
  await choose("text.glb");
  await says("Could not open that model: it is not a .glb file.");
  await press("#props");
});

test("a HEIC is shown", async () => {
  await choose("upright.heic");
  await state("ready");
  assert.equal(await aspect(), 0.75);
});

test("a late reply undoes no later choice", async () => {
  let release = proxy.hold();
  await page.fill("#pitch", "-20");
  await sent(1);
  await page.fill("#pitch", "-35");
  await press("#candidates :nth-child(3)");
  release();
  await state("ready");
  assert.deepEqual([await page.inputValue("#pitch"), await pressed("#candidates button")], ["-35", 2]);

  release = proxy.hold();
  await choose("wide.png");
  await page.fill("#hfov", "50");
  release();
  await state("ready");
  assert.deepEqual([await aspect(), await page.inputValue("#hfov")], [2.5, "50"]);
});

test("a held arrow key sends only its last wish, and cancels the request before it", async () => {
  const release = proxy.hold();
  await page.fill("#hfov", "60");
  await sent(1);
  // The repeats come from the page itself, so that a busy machine cannot spread them out.
  await page.$eval("#hfov", async (slider) => {
    for (let i = 0; i < 20; i++) {
      slider.stepUp();
      for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
      await new Promise((resume) => setTimeout(resume, 30));
    }
  });
  release();
  await state("ready");
  const asked = estimates().map(({ fields, cancelled }) => [fields.hfov, !!cancelled]);
  assert.deepEqual(asked, [["60", true], ["80", false]]); // prettier-ignore
});

test("a download is what is on the screen: a candidate, flat ambient, after a slider, and after a failure", async () => {
  await press("#candidates :nth-child(2)");
  await downloadsWhatItShows();
  await press("#flat");
  await downloadsWhatItShows();
  assert.ok(await page.isDisabled("#zip"));
  await press("#estimated");

  proxy.down = /estimate/;
  const shown = await page.inputValue("#pitch");
  const offered = await page.$eval("#pitch", (slider) => {
    slider.stepDown(30);
    slider.dispatchEvent(new Event("input"));
    return ["#hdr", "#zip"].filter((button) => document.querySelector(button).matches(":enabled"));
  });
  assert.deepEqual(offered, []);
  await state("error");
  assert.equal(await page.inputValue("#pitch"), shown);
  await downloadsWhatItShows();
  const [zip] = await Promise.all([page.waitForEvent("download"), press("#zip")]);
  assert.ok(readFileSync(await zip.path(), "latin1").startsWith("PK"));
  const { hfov, pitch, candidate } = proxy.calls.at(-1).fields;
  assert.deepEqual([hfov, String(Math.round(pitch)), candidate], ["80", shown, "1"]);
});

test("errors name their cause, and go when it does", async () => {
  await choose("text.jpg");
  await says("not an image");
  proxy.down = /./;
  await page.evaluate(() => (document.querySelector(".sample:nth-child(2) img").src += "?uncached"));
  await press(".sample:nth-child(2)");
  await says("Could not light that photo: cannot reach the server.");
  proxy.down = undefined;
  await press("#retry");
  await state("ready");
  assert.deepEqual([await page.textContent("#error"), await pressed(".sample")], ["", 1]);
});

test("no camera stays on after a double click, or a choice made during its prompt", async () => {
  await page.evaluate(() => void (phone.prompt = new Promise((resolve) => (phone.allow = resolve))));
  for (const target of ["#camera", "#camera", ".sample", "#camera", ".sample"]) await press(target);
  await page.evaluate(() => phone.allow());
  await until(() => phone.tracks.length === 2 && phone.tracks.every((track) => track.readyState === "ended"));
  await state("ready");
  assert.equal(await pressed(".sample"), 0);

  const release = proxy.hold();
  for (const target of ["#camera", "#camera"]) await press(target);
  await says("asking the server");
  assert.equal(await cameras(), 1);
  await press(".sample");
  assert.equal(await cameras(), 0);
  release();
  await state("ready");
});

test("live, an error goes when the server is back, and the arrow leads to a measured map", async () => {
  const share = async () => Number((await page.textContent("#status")).match(/(\d+)% of the light/)[1]);
  proxy.down = /sessions/;
  await press("#camera");
  await says("Lit from the camera alone: cannot reach the server");
  proxy.down = undefined;
  await says("Follow the arrow");
  assert.equal(await page.textContent("#error"), "");
  await downloadsWhatItShows();
  const first = await share();

  await page.evaluate(() => (phone.following = true));
  if (WHOLE_SCAN) await page.getByText("The scan is complete").waitFor({ timeout: 600_000 });
  else await until((first) => document.getElementById("status").textContent.match(/(\d+)%/)?.[1] > first, first);

  await page.evaluate(() => phone.tracks.at(-1).stop());
  await says("The camera has stopped");
  await press("#finish");
  await says("Scanned.");
  assert.ok((await share()) > (WHOLE_SCAN ? 80 : first), `${await share()}% is measured, after ${first}%`);
  console.log(
    `${first}% measured at first, ${await share()}% at last; darkest ${await page.evaluate(() => phone.darkest)}`,
  );
  copyFileSync(await downloadsWhatItShows(), join(FOLDER, "scan.hdr"));
  await Promise.all([page.waitForEvent("download"), press("#zip")]);
  await press(".sample");
  await sent(1, () => proxy.calls.filter(({ method, path }) => method === "DELETE" && path.includes("sessions")));
});

test("with keys it says how to get in, and takes a token with no reload", async () => {
  proxy.upstream = ROOMLIGHT_KEYED_URL;
  await choose("wide.png");
  await says("this server needs a token");
  assert.match(await page.textContent("#error"), /#token=/);
  await page.evaluate(() => (location.hash = "token=wrong"));
  await says("wrong or has expired");
  await page.evaluate((token) => (location.hash = `token=${token}`), ROOMLIGHT_TOKEN);
  await until(() => document.querySelector("#backdrop img")?.naturalHeight === 64);
  await state("ready");
});

test("nothing failed, and nothing came from another host", () =>
  assert.deepEqual(
    faults.filter((fault) => !(FIREFOX && /WebGL/.test(fault))),
    [],
  ));
