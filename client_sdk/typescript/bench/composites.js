// For `python -m benchmarks.composites`: URL FOLDER PHOTO... saves the demo's page, and its picture for each photo.
import { join } from "node:path";
import { launch } from "../test/browser.js";

const [url, folder, ...photos] = process.argv.slice(2);
const browser = await launch();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 880 }, reducedMotion: "reduce" });
  page.setDefaultTimeout(120_000);
  async function drawn() {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    await page.waitForSelector('body:not([data-state="busy"]):not([data-drawing])');
    if (await page.textContent("#error")) throw new Error(await page.textContent("#error"));
  }
  await page.goto(url);
  await drawn();
  await page.screenshot({ path: join(folder, "page.png") });
  await page.setViewportSize({ width: 536, height: 1000 });
  await page.evaluate(() => {
    document.getElementById("mode").hidden = true;
    document.getElementById("picture").style.borderRadius = "0";
  });
  for (const [index, photo] of photos.entries()) {
    await page.setInputFiles("#upload", photo);
    await drawn();
    await page.screenshot({ path: join(folder, `${index}.png`), clip: await page.locator("#picture").boundingBox() });
  }
} finally {
  await browser.close();
}
