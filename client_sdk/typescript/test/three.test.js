// RoomLight's light on a white ball.
import assert from "node:assert/strict";
import { test } from "node:test";
import { noShaderFailed, page } from "./threePage.js";

const { THREE } = process.env;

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

test("no shader failed", noShaderFailed);
