// Against the server at ROOMLIGHT_URL.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  AccessError,
  Client,
  DeletedError,
  InputError,
  NotFoundError,
  QuotaError,
  UnavailableError,
  meanRadiance,
} from "roomlight";

const url = process.env.ROOMLIGHT_URL;
const client = new Client(url);
const near = (a, b, share) => assert.ok(Math.abs(a / b - 1) < share, `${a} is not within ${share} of ${b}`);
const brightness = ({ sh }) => meanRadiance(sh)[1];

/** A flat wall of one linear colour, seen by a camera that has turned right by some degrees. */
function wall(yaw = 0, [red, green, blue] = [0.2, 0.2, 0.2], fields = {}) {
  const rgba = [...[red, green, blue].map((x) => 255 * (1.055 * x ** (1 / 2.4) - 0.055)), 255];
  const data = new Uint8ClampedArray(4 * 400 * 300).map((_, i) => rgba[i % 4]);
  const [s, c] = [Math.sin, Math.cos].map((f) => f((yaw * Math.PI) / 180));
  const pose = [c, 0, s, 0, 0, 1, 0, 0, -s, 0, c, 0, 0, 0, 0, 1];
  return { image: { data, width: 400, height: 300 }, hfov: 75, pose, ...fields };
}

async function play(session, frame, from, to) {
  let lighting;
  for (let second = from; second < to; second++) {
    lighting = session.update({ ...frame, timestamp: second });
    await session.wait();
  }
  return lighting;
}

test("a frame with depth arrives as it was sent, and the maps decode", async () => {
  const session = client.session();
  const depth = { data: new Uint16Array(40 * 30).fill(2000), width: 40, height: 30 };
  const frame = wall(90, [0.4, 0.2, 0.1], { depth, exposure: { seconds: 0.01, iso: 100, fNumber: 2 } });
  const estimate = await session.estimate(frame, { probe: { x: 199.5, y: 149.5 }, candidates: 2 });
  near(estimate.position[0], 1.9, 0.01);
  const ahead = 512 * 128 + 384;
  [0.4, 0.2, 0.1].forEach((value, c) => near(estimate.candidates[1].environment[3 * ahead + c], value, 0.04));
  assert.deepEqual([estimate.seen[ahead], estimate.seen[ahead - 256], estimate.positional], [1, 0, true]);
  near(brightness(session.update(frame)), brightness(estimate), 0.01);
  assert.deepEqual((await session.latest()).sh, estimate.sh);
  assert.match(await (await session.export({ engine: "three", file: "environment.hdr" })).text(), /^#\?RADIANCE/);
  await session.close();
  await assert.rejects(session.latest(), NotFoundError);
});

test("an expired session starts again with its frames, unless a deletion could have been forgotten", async (t) => {
  let old;
  const session = new Client(url, {
    fetch: (to, init) => fetch(to.replace(old, "x".repeat(old?.length)), init),
  }).session();
  await session.estimate(wall(), { candidates: 1 });
  old = await session.id();
  await play(session, wall(180), 0, 2);
  assert.equal(session.error, undefined);
  assert.notEqual(await session.id(), old);
  assert.equal(await session.add([]), 2);
  old = await session.id();
  t.mock.timers.enable({ apis: ["Date"], now: Date.now() + 86_400_000 });
  assert.equal(await session.add(wall(90)), 1);
});

for (const kind of ["session", "room"]) {
  test(`a ${kind} that a backend deleted is never uploaded again`, async () => {
    for (const learn of [
      (place) => assert.rejects(place.add(wall()), DeletedError),
      (place) => play(place, wall(200), 0, 1),
    ]) {
      let requests = 0;
      const place = new Client(url, { fetch: (...request) => (requests++, fetch(...request)) })[kind]();
      assert.equal(await place.add([0, 30, 60, 90, 120].map((yaw) => wall(yaw))), 5);
      await fetch(`${url}/v1/${kind}s/${await place.id()}`, { method: "DELETE" });
      requests = 0;
      await learn(place);
      await assert.rejects(place.add(wall()), /frames dropped/);
      assert.ok(brightness(await play(place, wall(270), 1, 9)) > 0);
      await place.delete();
      assert.ok(requests === 1 && place.error instanceof DeletedError);
    }
  });

  test(`the cap on tint holds wherever light comes out of a ${kind}`, async () => {
    const tint = (rgb) => Math.max(...rgb) / Math.min(...rgb) - 1;
    const [place, warm] = [client[kind]({ maxTint: 0 }), wall(0, [0.4, 0.2, 0.1])];
    const exported = async (options) =>
      JSON.parse(await (await place.export({ file: "export.json", ...options })).text());
    const estimate = await place.estimate(warm, { candidates: 2 });
    const colours = [estimate, estimate.candidates[1], await place.latest(), place.update(warm)].map(({ sh }) =>
      sh.slice(0, 3),
    );
    const ahead = 3 * (512 * 128 + 256);
    colours.push(estimate.candidates[1].environment.slice(ahead, ahead + 3), (await exported()).sh[0]);
    for (const rgb of colours) assert.ok(tint(rgb) < 1e-3, String(rgb));
    assert.ok(tint((await exported({ maxTint: 10 })).sh[0]) > 0.1);
    assert.ok(tint((await place.estimate([], { candidates: 2, maxTint: 10 })).sh.slice(0, 3)) > 0.1);
  });
}

test("a linear frame's lamp and its roll arrive whole", async () => {
  const data = new Float32Array(4 * 400 * 300).fill(0.2);
  for (let row = 130; row < 170; row++) data.fill(1e4, 4 * (400 * row + 180), 4 * (400 * row + 220));
  const [session, frame] = [
    client.session(),
    { image: { data, width: 400, height: 300 }, hfov: 75, pitch: 0, roll: 10 },
  ];
  const estimate = await session.estimate(frame, { candidates: 1, surfaces: true, setting: "indoors" });
  near(estimate.camera.roll, 10, 0.01);
  assert.deepEqual(estimate.camera.sources, { hfov: "given", pitch: "given", roll: "given" });
  const { nextView, measuredShare } = session.update(frame);
  assert.ok(nextView === estimate.nextView && measuredShare === estimate.measuredShare && measuredShare > 0.5);
  assert.equal(estimate.surfaces.data.length, estimate.surfaces.width * estimate.surfaces.height);
  for (const { environment } of [estimate.candidates[0], session.update(frame)])
    near(environment[3 * (512 * 128 + 256)], 1e4, 0.1);
});

test("a panorama, a video or photos take one call", async () => {
  const file = (name) => new File([readFileSync(`${process.env.CAPTURES}/${name}`)], name);
  const degreesSeen = ({ seen }) => (360 / 512) * seen.subarray(512 * 128, 512 * 129).reduce((a, b) => a + b);
  const [options, photos] = [{ hfov: 70, candidates: 1 }, ["left.png", "notes.txt", "middle.png", "right.png"]];
  near(degreesSeen(await client.estimatePhoto(file("sphere.png"), { candidates: 1 })), 360, 0.01);
  near(degreesSeen(await client.estimatePhoto(file("turn.mp4"), options)), 130, 0.06);
  const several = await client.estimatePhoto(photos.map(file), options);
  near(degreesSeen(several), 130, 0.06);
  assert.match(several.leftOut.join(), /^notes\.txt:/);
  const white = await client.exportPhoto(file("sphere.png"), { candidates: 1, maxTint: 0, file: "export.json" });
  const [red, , blue] = JSON.parse(await white.text()).sh[0];
  near(red, blue, 1e-3);
});

test("a photo's request can be cancelled, even while it waits to try again", async () => {
  const busy = new Client(url, {
    fetch: async () => new Response("", { status: 429, headers: { "Retry-After": "1" } }),
  });
  for (const [each, signal] of [
    [client, AbortSignal.abort()],
    [busy, AbortSignal.timeout(20)],
  ]) {
    await assert.rejects(each.estimatePhoto(new Blob(["text"]), { signal }), (error) => error === signal.reason);
  }
});

test("devices share a room, each in its own exposure, and poll it by ETag", async () => {
  const statuses = [];
  const spy = (...request) => fetch(...request).then((response) => (statuses.push(response.status), response));
  const host = client.room();
  const first = await host.estimate(wall(), { candidates: 1 });
  const guest = new Client(url, { fetch: spy }).room({ token: await host.token() });
  const dim = wall(0, [0.1, 0.1, 0.1]);
  near(brightness(await play(guest, { ...dim, tracking: "limited" }, 0, 8)), brightness(first) / 2, 0.05);
  assert.deepEqual(statuses, [200, 304, 304]);
  const theirs = await guest.estimate(dim, { candidates: 1 });
  near(brightness(await host.latest()), 2 * brightness(theirs), 0.03);
  await guest.delete();
  await play(host, wall(), 0, 1);
  assert.ok(host.error instanceof NotFoundError);
});

test("offline, it lights the scene and backs off", async () => {
  let attempts = 0;
  const session = new Client(url, { fetch: async () => (attempts++, new Response("", { status: 503 })) }).session();
  assert.ok(brightness(await play(session, wall(), 0, 120)) > 0.1);
  assert.ok(attempts >= 5 && attempts <= 7 && session.error instanceof UnavailableError);
  await session.close();
});

test("a stale reply is dropped", async () => {
  const session = client.session();
  await session.estimate(wall(), { candidates: 0 });
  session.update({ ...wall(), timestamp: 0 }, { probe: [0, 0, -1] });
  session.update({ ...wall(), timestamp: 0.1 }, { probe: [2, 0, -1] });
  await session.wait();
  assert.equal(session.update({ ...wall(), timestamp: 0.2 }).source, "frames");
  assert.equal((await play(session, wall(), 3, 5)).source, "server");
});

test("bad input is named", async () => {
  const session = client.session();
  const transposed = [1, 0, 0, 3, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  for (const [fields, message] of [
    [{ hfov: 1.2 }, /hfov in degrees/],
    [{ pose: transposed }, /pose is not rigid: it must be column-major/],
    [{ image: { data: new Uint8Array(3), width: 1, height: 1 } }, /four bytes/],
    [{ intrinsics: [300, 300, 200, 150] }, /only one of/],
    [{ exposure: NaN }, /exposure/],
  ]) {
    assert.throws(() => session.update({ ...wall(), ...fields }), { name: "InputError", message });
  }
  await assert.rejects(client.estimatePhoto(new Blob(["text"])), { name: "InputError", message: /not an image/ });
  assert.throws(() => new Client("localhost"), InputError);
});

test("a token opens only its own user's sessions, and is fetched again when it is refused", async () => {
  const keyed = process.env.ROOMLIGHT_KEYED_URL;
  const backend = new Client(keyed, { key: process.env.ROOMLIGHT_KEY });
  const tokens = ["stale", await backend.createToken({ user: "ann" })];
  const session = new Client(keyed, { token: async () => tokens.shift() }).session();
  assert.deepEqual([await session.add([wall()]), await session.add([wall(9)]), tokens], [1, 2, []]);
  const other = new Client(keyed, { token: await backend.createToken() });
  await assert.rejects(other.session({ id: await session.id() }).latest(), /no such session/);
  await assert.rejects(new Client(keyed).session().id(), AccessError);
  await assert.rejects(new Client(keyed, { token: () => "wrong" }).session().id(), AccessError);
});

test("it waits as long as Retry-After says", async () => {
  let times = [];
  const refuse = (seconds) => new Response("", { status: 429, headers: { "Retry-After": seconds } });
  const once = (...request) => (times.push(Date.now()) === 1 ? refuse("1") : fetch(...request));
  await new Client(url, { fetch: once }).session().id();
  assert.ok(times.length === 2 && times[1] - times[0] >= 990);

  times = [];
  const session = new Client(url, { fetch: async () => (times.push(0), refuse("50")) }).session();
  await play(session, wall(), 0, 50);
  assert.ok(times.length === 1 && session.error instanceof QuotaError && session.error.retryAfter === 50);
  await play(session, wall(), 50, 66);
  assert.equal(times.length, 2);
});
