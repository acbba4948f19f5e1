// A user follows the demo's arrow to its end, with a CAMERA that can darken or a plain one. The map is left in FOLDER.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { downloadsWhatItShows, faults, page, press, proxy, says, share, state } from "./demoPage.js";

const { ROOMLIGHT_TOKEN, FOLDER, CAMERA } = process.env;

test("the scan comes to an end", async (t) => {
  await page.goto(`${proxy.url}/#token=${ROOMLIGHT_TOKEN}`);
  await state("ready");
  if (CAMERA === "plain") await page.evaluate(() => delete phone.compensation);
  await press("#camera");
  await says("Follow the arrow");
  const first = await share();
  await page.evaluate(() => (phone.following = true));
  page.setDefaultTimeout(600_000);
  await says("The scan is complete");
  await press("#finish");
  await says("Scanned.");
  t.diagnostic(`${first}% of the light is measured at first, and ${await share()}% at last`);
  copyFileSync(await downloadsWhatItShows(), join(FOLDER, "scan.hdr"));
  assert.deepEqual(faults, []);
});
