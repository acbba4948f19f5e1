// RoomLight in the three.js that THREE names. It leaves the catcher's shadows in FOLDER, to be held against Mitsuba's.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, load, pageOver } from "./browser.js";

const { FOLDER, THREE, LIGHTS } = process.env;
const browser = await launch();
after(() => browser.close());
const page = await pageOver(browser, FOLDER);
const faults = [];
page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
await load(page, new URL("three.page.js", import.meta.url), { three: THREE });

for (const lights of [0, 1]) {
  test(`with ${lights} lights, a spot counts once, turns with the helper, and is recoloured for free`, async () => {
    const seen = await page.evaluate((lights) => loaded.onBall([2 / 7, 3 / 7, 6 / 7], lights), lights);
    // r183's own prefilter makes a lone spot in the map a fifth too bright head on.
    const slack = THREE === "three-oldest" && !lights ? 0.25 : 0.1;
    const near = (rgb, wanted) => rgb.every((value, c) => Math.abs(value / wanted[c] - 1) < slack);
    assert.ok(near(seen.plain, [1, 1, 1]) && near(seen.recoloured, [1, 0.5, 0.25]), JSON.stringify(seen));
    assert.ok(seen.behind[1] < 0.05 && seen.prefilterings === 1, JSON.stringify(seen));
  });
}

test("the soft shadow follows an object, and costs nothing while the object rests", async () => {
  const shadows = { triangles: await page.evaluate(() => loaded.triangles()) };
  for (const [index, name] of LIGHTS.split(",").entries()) {
    const moves = index ? [] : [0, 0.75];
    const [first, rested, moved] = await page.evaluate(
      ([name, moves]) => loaded.onFloor(name, { moves }),
      [name, moves],
    );
    shadows[name] = first.rows;
    if (index) continue;
    assert.ok(rested.draws < first.draws / 10, `${rested.draws} draws after ${first.draws}`);
    assert.deepEqual(rested.rows, first.rows);
    assert.ok(
      Math.abs(moved.rows[32][48] - first.rows[32][32]) < 0.03 && moved.rows[32][32] < first.rows[32][32] - 0.2,
    );
  }
  writeFileSync(join(FOLDER, "shadows.json"), JSON.stringify(shadows));
});

test("no shader failed", () => assert.deepEqual(faults, []));
