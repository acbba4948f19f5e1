// The exports in EXPORTS, of a white light of irradiance 1, rendered by the engines themselves.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { launch, load, pageOver } from "./browser.js";

const DIRECTION = [2 / 7, 3 / 7, 6 / 7];
const browser = await launch();
after(() => browser.close());
const page = await pageOver(browser, process.env.EXPORTS);
await load(page, new URL("engines.page.js", import.meta.url));

function check(t, { vectors, mirrors }) {
  t.diagnostic(JSON.stringify({ vectors, mirrors }, (_, value) => (value.toFixed ? Number(value.toFixed(3)) : value)));
  for (const [name, vector] of Object.entries(vectors)) {
    const length = Math.hypot(...vector);
    const cosine = vector.reduce((sum, x, i) => sum + x * DIRECTION[i], 0) / length;
    assert.ok(cosine > Math.cos((5 * Math.PI) / 180) && Math.abs(length - 1) < 0.1, `${name} gives ${vector}`);
  }
  // The spot's radius is 3°, so a reflection that is 5° off is a quarter as bright.
  for (const [name, value] of Object.entries(mirrors)) assert.ok(value > 0.25, `${name} reflects ${value}`);
}

test("in three.js, every map, the SH and the light agree", async (t) => {
  check(t, await page.evaluate((direction) => loaded.three(direction), DIRECTION));
});

test("in Babylon.js, both maps, the SH and the light agree", async (t) => {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("babylonjs") });
  check(t, await page.evaluate((direction) => loaded.babylon(direction), DIRECTION));
});
