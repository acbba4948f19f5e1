// node client.mjs MODULE URL HFOV TURNS, with 640×480 RGBA on standard input, does as time_client in worker.py does.
import { readFileSync } from "node:fs";

const [module, url, hfov, turns] = process.argv.slice(2);
const { Client } = await import(module);
const frame = { image: { data: new Uint8Array(readFileSync(0)), width: 640, height: 480 }, hfov: Number(hfov) };
const client = new Client(url, { key: process.env.ROOMLIGHT_KEY || undefined });
const [session, offline] = [client.session(), client.session()];
await offline.estimate(frame);
await offline.delete();

const UPDATES = 60;
const maps = async (count) => (await session.latest()).candidates.slice(0, count).map((each) => each.environment);
const calls = {
  "`estimate`": (turn) => session.estimate(frame, { seed: turn }),
  "`latest`, reading one map": () => maps(1),
  "`latest`, reading five maps": () => maps(5),
  "`update`": (turn) => {
    for (let i = 0; i < UPDATES; i++) offline.update({ ...frame, timestamp: (turn * UPDATES + i) / 30 });
  },
};
const times = {};
for (let turn = 0; turn < turns; turn++) {
  for (const [name, call] of Object.entries(calls)) {
    const start = performance.now();
    await call(turn);
    (times[name] ??= []).push((performance.now() - start) / (name === "`update`" ? UPDATES : 1));
  }
}
await session.delete();
console.log(JSON.stringify(times));
