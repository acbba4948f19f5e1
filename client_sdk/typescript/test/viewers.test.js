// The exports in EXPORTS, of a white light of irradiance 1, in Filament and <model-viewer>.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { launch, load } from "./browser.js";

const SOURCE = [2 / 7, 3 / 7, 6 / 7];
const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const browser = await launch();
after(() => browser.close());

/** Each light has a page of its own, as Filament starts only once in one. No request leaves the browser. */
async function pageWith(script, type) {
  const page = await browser.newPage();
  await page.route("http://localhost/**", (route) => {
    const { pathname } = new URL(route.request().url());
    const path = join(pathname.startsWith("/node_modules") ? PACKAGE : process.env.EXPORTS, pathname);
    return route.fulfill(pathname === "/" ? { contentType: "text/html" } : { path });
  });
  await page.goto("http://localhost/");
  await page.addScriptTag({ url: `/node_modules/${script}`, type });
  await load(page, new URL("viewers.page.js", import.meta.url));
  return page;
}

function assertIsTheSource(t, vector) {
  const strength = Math.hypot(...vector);
  const degrees = (Math.acos(vector.reduce((sum, x, i) => sum + x * SOURCE[i], 0) / strength) * 180) / Math.PI;
  t.diagnostic(`${degrees.toFixed(2)}° off, at ${strength.toFixed(3)}`);
  assert.ok(degrees < 5 && Math.abs(strength - 1) < 0.1, `the light is ${vector}`);
}

const filament = async (input) =>
  (await pageWith("filament/filament.js")).evaluate((args) => loaded.filament(...args), [input, SOURCE]);

for (const input of ["sh", "light"])
  test(`in Filament, the ${input} gives the source`, async (t) => assertIsTheSource(t, await filament(input)));

test("in Filament, a mirror shows the cube's source", async () => {
  // The spot's radius is 3°, so a reflection that is 5° off is a quarter as bright.
  const reflected = await filament("cube");
  assert.ok(reflected > 0.25, `it reflects ${reflected}`);
});

test("in <model-viewer>, three.js's map gives the source", async (t) => {
  const page = await pageWith("@google/model-viewer/dist/model-viewer.min.js", "module");
  assertIsTheSource(t, await page.evaluate(() => loaded.modelViewer()));
});
