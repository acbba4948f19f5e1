// A user follows the demo's arrow to its end, with and without exposure compensation. The maps are left in FOLDER.
import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { downloadsWhatItShows, faults, page, press, proxy, says, share, state } from "./demoPage.js";

const { ROOMLIGHT_TOKEN, FOLDER } = process.env;
await page.goto(`${proxy.url}/#token=${ROOMLIGHT_TOKEN}`);
await state("ready");

for (const [name, compensation] of Object.entries({ darkening: { min: -4, max: 4, step: 0.5 }, plain: undefined })) {
  test(`with a ${name} camera, the scan comes to an end`, async (t) => {
    await page.evaluate((start) => void Object.assign(phone, start), {
      yaw: 0,
      pitch: -25,
      compensation,
      following: false,
    });
    await press("#camera");
    await says("Follow the arrow");
    const first = await share();
    await page.evaluate(() => (phone.following = true));
    await says("The scan is complete");
    await press("#finish");
    await says("Scanned.");
    t.diagnostic(`${first}% of the light is measured at first, and ${await share()}% at last`);
    copyFileSync(await downloadsWhatItShows(), join(FOLDER, `${name}.hdr`));
    assert.deepEqual(faults, []);
  });
}
