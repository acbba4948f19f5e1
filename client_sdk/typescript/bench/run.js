// node bench/run.js URL FRAME.jpg prints milliseconds a call, as JSON. `python -m benchmarks` runs it.
import { readFileSync } from "node:fs";
import { launch, load } from "../test/browser.js";

const [url, jpeg] = process.argv.slice(2);
const browser = await launch();
try {
  const page = await browser.newPage();
  await page.goto(`${url}/docs`);
  await load(page, new URL("page.js", import.meta.url));
  console.log(JSON.stringify(await page.evaluate((bytes) => loaded.measure(bytes), [...readFileSync(jpeg)])));
} finally {
  await browser.close();
}
