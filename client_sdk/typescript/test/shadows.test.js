// The catcher's shadows under each of LIGHTS. They are left in FOLDER, to be held against Mitsuba's.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { noShaderFailed, page } from "./threePage.js";

const { FOLDER, LIGHTS } = process.env;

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

test("no shader failed", noShaderFailed);
