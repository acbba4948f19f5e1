// node bench/frame.js URL... prints the CPU time of a frame of each server's demo, summed over Chromium's processes.
import { launch } from "../test/browser.js";

const browser = await launch();
const devtools = await browser.newBrowserCDPSession();
const seconds = async () =>
  (await devtools.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);

/** Runs in the page. Reading a pixel waits for the picture. */
async function frames([change, count]) {
  const [canvas, slider] = ["objects", "exposure"].map((id) => document.getElementById(id));
  const gl = canvas.getContext("webgl2");
  for (let i = 0; i < count; i++) {
    if (change === "light") document.getElementById("candidates").children[(i + 1) % 5].click();
    else {
      slider.value = slider.value === "0" ? 0.1 : 0;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    await new Promise(requestAnimationFrame);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    await new Promise((resume) => setTimeout(resume, 30));
  }
}

try {
  for (const url of process.argv.slice(2)) {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });
    await page.goto(url);
    await page.waitForSelector('body[data-state="ready"]', { timeout: 120_000 });
    await page.evaluate(frames, ["exposure", 2]);
    for (const [change, count] of Object.entries({ exposure: 8, light: 2 })) {
      const start = await seconds();
      await page.evaluate(frames, [change, count]);
      console.log(`${url}: ${((1000 * ((await seconds()) - start)) / count).toFixed(0)} ms a frame with new ${change}`);
    }
    await page.close();
  }
} finally {
  await browser.close();
}
