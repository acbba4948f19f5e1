// `roomlight bench` runs this, with a job as JSON on standard input. It prints each call's milliseconds in each turn.
import { readFileSync } from "node:fs";
import { Client } from "../dist/index.js";

const { url, folder, hfov, poses, updates } = JSON.parse(readFileSync(0, "utf8"));
const read = (name) => new Uint8Array(readFileSync(`${folder}/${name}`));
const frames = poses.map((pose, index) => ({
  image: { data: read(`${index}.rgba`), width: 640, height: 480 },
  depth: { data: new Float32Array(read(`${index}.depth`).buffer), width: 256, height: 192 },
  hfov,
  pose,
}));

const client = new Client(url, { key: process.env.ROOMLIGHT_KEY || undefined });
const live = client.session();
await live.estimate(frames[0]);
await live.delete();

const times = {};
let tick = 0;
for (let turn = 0; 2 * turn < frames.length; turn++) {
  const [pair, sessions] = [frames.slice(2 * turn, 2 * turn + 2), [client.session(), client.session()]];
  for (const session of sessions) await session.id();
  const calls = {
    "`estimate`, five maps": () => sessions[0].estimate(pair[0]),
    "`estimate`, SH only": () => sessions[1].estimate(pair[1], { probe: [0.3, -0.6, -1], candidates: 0 }),
    "`latest`": () => sessions[0].latest(),
    "`export`": () => sessions[0].export(),
    "`update`": () => {
      for (let i = 0; i < updates; i++) live.update({ ...pair[i % 2], timestamp: tick++ / 30 });
    },
  };
  for (const [name, call] of Object.entries(calls)) {
    const start = performance.now();
    await call();
    if (turn) (times[name] ??= []).push((performance.now() - start) / (name === "`update`" ? updates : 1));
  }
  for (const session of sessions) await session.delete();
}
console.log(JSON.stringify(times));
