// The vectors that tests/support/golden.py writes, and that the Python client passes too.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Client, loadEnvironment, shWithoutLights, withoutLights } from "roomlight";
import { solidAngle } from "../dist/maths.js";
import { estimateFrom, pack, unpack } from "../dist/wire.js";

const { width, height, pixels, reply, cases } = JSON.parse(readFileSync(new URL("golden.json", import.meta.url)));
const [estimate] = unpack(Buffer.from(reply, "base64")).estimates;

function frameOf({ image, ...fields }) {
  const rgb = Buffer.from(image, "base64");
  const data = new Uint8Array(4 * width * height).map((_, i) => (i % 4 === 3 ? 255 : rgb[i - (i >> 2)]));
  return { image: { data, width, height }, ...fields };
}

function mean(environment) {
  const total = [0, 0, 0];
  const areas = Array.from({ length: 256 }, (_, row) => solidAngle(row, 256) / (4 * Math.PI));
  environment.forEach((value, i) => (total[i % 3] += value * areas[Math.floor(i / 1536)]));
  return total;
}

for (const [name, { online, maxTint, adds, runs, expected }] of Object.entries(cases)) {
  test(name, async () => {
    const asked = [];
    async function server(url, { body }) {
      if (!online) throw new Error("offline");
      if (!url.endsWith("/estimate")) return new Response(pack({ id: "s" }));
      asked.push(unpack(body));
      return new Response(pack({ estimates: [{ ...estimate, ...adds }] }));
    }
    const session = new Client(undefined, { fetch: server }).session({ maxTint });
    let tick = 0;
    for (const [index, run] of runs.entries()) {
      let lighting;
      if (run.estimate) await session.estimate(frameOf(run.frame));
      for (let i = 0; i < run.times; i++) {
        lighting = session.update({ ...frameOf(run.frame), timestamp: tick++ / 32 }, { probe: run.probe ?? undefined });
        await session.wait();
      }
      const { source, candidate, exposure, sh, lights, environment } = lighting;
      const framesSent = asked.map((each) => each.frames.length);
      const guidance = { nextEv: lighting.nextView?.ev ?? null, measuredShare: lighting.measuredShare ?? null };
      assert.deepEqual({ source, candidate, framesSent, ...guidance }, expected[index].exact, `run ${index}`);
      const results = {
        exposure: [exposure],
        sh,
        shWithoutLights: shWithoutLights(lighting),
        lights: lights.flatMap((a) => [...a.direction, ...a.colour.map((c) => c * a.intensity), a.confidence]),
        pixels: pixels.flatMap(([row, column]) => [0, 1, 2].map((c) => environment[3 * (512 * row + column) + c])),
        meanWithoutLights: mean(withoutLights(environment, lights)),
        probe: asked.at(-1)?.probes[0].position ?? [],
      };
      for (const [field, values] of Object.entries(results)) {
        const wanted = expected[index][field];
        const tolerance = 0.01 * Math.max(...wanted.map(Math.abs));
        const close = values.length === wanted.length && wanted.every((x, i) => Math.abs(x - values[i]) <= tolerance);
        assert.ok(close, `run ${index}, ${field}: ${Array.from(values, (x) => x.toFixed(5))} is not ${wanted}`);
      }
    }
  });
}

test("a map is decoded only when it is read, and once, however the readers interleave", async () => {
  const [whole, broken] = estimate.candidates;
  const environment = { ...broken.environment, jpeg: broken.environment.jpeg.subarray(0, 99) };
  const { candidates } = await estimateFrom({ ...estimate, candidates: [whole, { ...broken, environment }] });
  const loading = loadEnvironment(candidates[0]);
  await new Promise((resume) => setTimeout(resume));
  assert.equal(candidates[0].environment, await loading);
  for (const _ of [1, 2]) assert.throws(() => candidates[1].environment, { name: "RoomlightError" });
  const again = await estimateFrom(estimate);
  assert.deepEqual(again.candidates[0].environment, await loading, "a damaged map must not spoil the decoder");
});

test("new walls tell how bright the unseen room is, and only a clear surprise counts", async () => {
  const ones = new Uint8Array(new Float16Array(3 * 8 * 16).fill(1).buffer);
  function even(radiance) {
    const [stops, none] = [Math.log2(radiance), new Uint8Array()];
    const flat = { low: stops, high: stops, gains: ones, peak_indices: none, peak_values: none };
    const sh = Array.from({ length: 27 }, (_, i) => (i < 3 ? radiance * Math.sqrt(4 * Math.PI) : 0));
    return { sh, lights: [], environment: { ...estimate.candidates[0].environment, ...flat } };
  }
  function wall(degrees) {
    const [s, c] = [Math.sin, Math.cos].map((f) => f((degrees * Math.PI) / 180));
    const image = { data: new Float32Array(4 * width * height).fill(0.2), width, height };
    return { image, hfov: 75, pose: [c, 0, s, 0, 0, 1, 0, 0, -s, 0, c, 0, 0, 0, 0, 1], timestamp: degrees / 30 };
  }
  // At a quarter of the truth, the new pixels alone would favour the second candidate.
  for (const [guessed, picked] of [
    [0.05, 2],
    [0.16, 0],
  ]) {
    const candidates = [1, 1.5, 2.1].map((factor) => even(guessed * factor));
    const replies = [pack({ id: "s" }), pack({ estimates: [{ ...estimate, candidates }] })];
    const server = async () => new Response(replies.shift());
    const session = new Client(undefined, { fetch: server }).session();
    await session.estimate(wall(0));
    await session.close();
    let lighting;
    for (let degrees = 0; degrees <= 120; degrees += 4) {
      lighting = session.update(wall(degrees));
      await session.wait();
    }
    assert.equal(lighting.candidate, picked);
  }
});
