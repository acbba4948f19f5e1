// The demo of the server at ROOMLIGHT_URL, on a phone's screen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { launch } from "./browser.js";

const url = process.env.ROOMLIGHT_URL;
const browser = await launch("--use-fake-device-for-media-stream=fps=5", "--use-fake-ui-for-media-stream");
after(() => browser.close());
const page = await browser.newPage({ viewport: { width: 360, height: 740 }, reducedMotion: "reduce" });
page.setDefaultTimeout(120_000);
const faults = [];
page.on("pageerror", (error) => faults.push(error.message));
page.on(
  "console",
  (line) => line.type() === "error" && !line.text().includes("Failed to load") && faults.push(line.text()),
);
page.on("request", (request) => request.url().replace("blob:", "").startsWith(url) || faults.push(request.url()));

const state = (name) => page.waitForSelector(`body[data-state="${name}"]`);

/** Click on something, then read a canvas just after the page has drawn it. */
function picture(id, action = "") {
  return page.evaluate(
    async ([id, action]) => {
      action ? document.querySelector(action).click() : document.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
      const context = new OffscreenCanvas(96, 72).getContext("2d");
      context.drawImage(document.getElementById(id), 0, 0, 96, 72);
      const { data } = context.getImageData(0, 0, 96, 72);
      const alphas = data.filter((_, i) => i % 4 === 3);
      const sum = (values) => values.reduce((a, b) => a + b, 0);
      const shadow = sum(alphas.filter((a) => a < 255));
      return { solid: alphas.filter((a) => a === 255).length, shadow, colour: sum(data) - sum(alphas) };
    },
    [id, action],
  );
}

test("it shows progress, then lights a sample, with shadows that flat ambient lacks", async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/v1/estimate", (route) => held.then(() => route.continue()), { times: 1 });
  await page.goto(url);
  assert.ok(await page.isVisible("#progress"));
  release();
  await state("ready");
  const [flat, lit] = [await picture("objects", "#flat"), await picture("objects", "#mode input")];
  assert.ok(lit.solid > 100 && lit.colour > 0 && lit.shadow > flat.shadow, JSON.stringify({ lit, flat }));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

test("candidates and exposure change the map, and it downloads", async () => {
  const [first, third] = [await picture("map"), await picture("map", "#candidates :nth-child(3)")];
  assert.notEqual(first.colour, third.colour);
  await page.fill("#exposure", "-2");
  assert.ok((await picture("map")).colour < 0.7 * third.colour);
  for (const [button, start] of [
    ["#hdr", "#?RADIANCE"],
    ["#zip", "PK"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
    assert.ok(readFileSync(await download.path(), "latin1").startsWith(start));
  }
});

test("errors name their cause, and a dropped photo recovers from them", async () => {
  await page.setInputFiles("#upload", { name: "a.jpg", mimeType: "image/jpeg", buffer: Buffer.from("text") });
  await state("error");
  assert.match(await page.textContent("#error"), /not an image/);
  await page.route("**/v1/estimate", (route) => route.abort(), { times: 1 });
  await page.click(".sample:nth-child(2)");
  await page.getByText("cannot reach the server").waitFor();
  await page.evaluate(async () => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([await (await fetch("/demo/sample.jpg")).blob()], "room.jpg"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await state("ready");
  assert.deepEqual([await page.textContent("#error"), await page.textContent("#hfov-value")], ["", "79°"]);
});

test("the camera is lit live", async () => {
  await page.click("#camera");
  await page.getByText("Live.").waitFor(); // It says so once the server's estimate is on show.
  assert.deepEqual([await page.isVisible("#video"), await page.locator("#candidates button").count()], [true, 0]);
});

test("nothing failed, and nothing came from another host", () => assert.deepEqual(faults, []));
