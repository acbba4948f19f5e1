// three.page.js in a page over FOLDER, with the three.js that THREE names.
import assert from "node:assert/strict";
import { after } from "node:test";
import { launch, load, pageOver } from "./browser.js";

const browser = await launch();
export const page = await pageOver(browser, process.env.FOLDER);
const faults = [];
page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
after(() => browser.close());
await load(page, new URL("three.page.js", import.meta.url), { three: process.env.THREE });

export const noShaderFailed = () => assert.deepEqual(faults, []);
