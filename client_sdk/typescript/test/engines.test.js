// The exports in EXPORTS, of a white light of irradiance 1, rendered by the engines themselves.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, load } from "./browser.js";

const DIRECTION = [2 / 7, 3 / 7, 6 / 7];
const browser = await launch();
after(() => browser.close());
const page = await browser.newPage();
// Every request is answered from the folder; none leaves the browser.
await page.route("**", (route) => {
  const { pathname } = new URL(route.request().url());
  return route.fulfill(pathname === "/" ? { contentType: "text/html" } : { path: join(process.env.EXPORTS, pathname) });
});
await page.goto("http://localhost/");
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

test("in three.js, every map, the SH, the light and the helper agree", async (t) => {
  const results = await page.evaluate((direction) => loaded.three(direction), DIRECTION);
  check(t, results);
  const [shaded, open] = results.shadows;
  assert.ok(Math.abs(shaded - 0.5) < 0.05 && open === 1, `the floor keeps ${results.shadows} of its light`);
  for (const { rgb, prefilterings } of results.recoloured) {
    assert.ok(
      [1, 0.5, 0.25].every((x, c) => Math.abs(rgb[c] / x - 1) < 0.1),
      `turned and recoloured, it gives ${rgb}`,
    );
    assert.equal(prefilterings, 1);
  }
});

test("in Babylon.js, both maps, the SH and the light agree", async (t) => {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve("babylonjs") });
  check(t, await page.evaluate((direction) => loaded.babylon(direction), DIRECTION));
});

test("the WebXR reader gives a small bottom-up frame, and leaves the context alone", async () => {
  assert.deepEqual(await page.evaluate(() => loaded.webxr()), {
    size: { width: 160, height: 320 },
    rows: [
      [200, 0, 0],
      [0, 0, 200],
    ],
    fields: [true, 1.5, 1.8, 16],
    untouched: true,
  });
});
