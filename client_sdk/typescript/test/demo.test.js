// The demo, with slow and failing replies. The server has keys, and the page opens as `roomlight demo --phone` links it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { aspect, cameras, choose, downloadsWhatItShows, estimates, faults, frames, objects } from "./demoPage.js";
import { page, press, pressed, proxy, says, sent, share, state, until } from "./demoPage.js";

const { ROOMLIGHT_TOKEN } = process.env;

beforeEach(() => {
  proxy.hold()();
  Object.assign(proxy, { calls: [], down: undefined });
});

test("it shows progress, then stands the objects in a sample with nothing typed in", async () => {
  const release = proxy.hold();
  await page.goto(`${proxy.url}/#token=${ROOMLIGHT_TOKEN}`);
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

test("the user's own .glb stands in for the chair, and a bad one is named", async () => {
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

test("a panorama is shown whole, and level", async () => {
  await choose("panorama.png");
  await state("ready");
  assert.deepEqual([await aspect(), await page.inputValue("#pitch")], [2, "0"]);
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
  proxy.down = /sessions/;
  await press("#camera");
  await says("Lit from the camera alone: cannot reach the server");
  proxy.down = undefined;
  await says("Follow the arrow");
  assert.equal(await page.textContent("#error"), "");
  const first = await share();
  await downloadsWhatItShows();
  const before = await objects();
  await page.evaluate(() => (phone.yaw += 12));
  await until(() => phone.sensedYaw === phone.yaw);
  await frames();
  // They stay in the room, and so go left: by about tan 12° / (2 tan 33.7°) of the picture.
  const moved = (await objects()).x - before.x;
  assert.ok(Math.abs(moved + 0.14) < 0.04, `they moved by ${moved}`);

  await page.evaluate(() => (phone.following = true));
  await until((first) => document.getElementById("status").textContent.match(/(\d+)%/)?.[1] > first, first);

  await page.evaluate(() => phone.tracks.at(-1).stop());
  await says("The camera has stopped");
  await press("#finish");
  await says("Scanned.");
  assert.ok((await share()) > first, `${await share()}% is measured, after ${first}%`);
  await downloadsWhatItShows();
  await Promise.all([page.waitForEvent("download"), press("#zip")]);
  await press(".sample");
  await sent(1, () => proxy.calls.filter(({ method, path }) => method === "DELETE" && path.includes("sessions")));
});

test("with keys it says how to get in, and takes a token with no reload", async () => {
  await page.evaluate(() => (location.hash = ""));
  await says("this server needs a token");
  await choose("wide.png");
  await says("this server needs a token");
  await says("#token=");
  await page.evaluate(() => (location.hash = "token=wrong"));
  await says("wrong or has expired");
  await page.evaluate((token) => (location.hash = `token=${token}`), ROOMLIGHT_TOKEN);
  await until(() => document.querySelector("#backdrop img")?.naturalHeight === 64);
  await state("ready");
});

test("nothing failed, and nothing came from another host", () => assert.deepEqual(faults, []));
