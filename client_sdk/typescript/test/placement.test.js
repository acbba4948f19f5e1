// placeInPhoto, on masks of a known floor.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { placeInPhoto } from "../dist/three.js";

const [width, height] = [160, 120];
const maskOf = (kindAt) => ({
  data: Uint8Array.from({ length: width * height }, (_, i) =>
    kindAt((i % width) / width, Math.floor(i / width) / height),
  ),
  width,
  height,
});
const near = (a, b, slack = 1e-6) => assert.ok(Math.abs(a - b) < slack, `${a} is not ${b}`);
const down = { hfov: 90, pitch: -30, roll: 0 };

test("the camera has the estimate's field of view, pitch and roll", () => {
  const { camera } = placeInPhoto({ camera: { ...down, roll: 10 }, surfaces: maskOf(() => 1) });
  near(camera.getWorldDirection(new Vector3()).y, -0.5);
  near(camera.localToWorld(new Vector3(1, 0, -1)).project(camera).x, 1);
  // Tipped clockwise, its right side is the lower.
  near(camera.localToWorld(new Vector3(1, 0, 0)).y, -Math.sin(Math.PI / 18) * Math.cos(Math.PI / 6));
});

test("the spot is in the middle of the most open floor, and shows there", () => {
  const surfaces = maskOf((x, y) => Number(y > 0.5 && (x < 0.2 || x > 0.5)) || 2 * Number(y < 0.45));
  const { camera, position, at, surface, radius } = placeInPhoto({ camera: down, surfaces });
  assert.ok(surface === "floor" && Math.abs(at[0] - 0.75) < 0.01 && at[1] > 0.65 && at[1] < 0.85, String(at));
  near(position.y, -1.4);
  near(position.clone().project(camera).x, 2 * at[0] - 1);
  near(radius, -0.5 * camera.worldToLocal(position.clone()).z, 0.03);
});

test("with next to no floor it is on a table, and never on a floor above the horizon", () => {
  const table = placeInPhoto({ camera: down, surfaces: maskOf((x, y) => (x < 0.02 ? 1 : 2 * Number(y > 0.6))) });
  assert.equal(table.surface, "table");
  near(table.position.y, -0.65, 0.01);
  const ceiling = maskOf((_, y) => Number(y < 0.45 || y > 0.85));
  assert.ok(placeInPhoto({ camera: { ...down, pitch: 0 }, surfaces: ceiling }).at[1] > 0.85);
});

test("with no surface, at any pitch, the spot is in the picture", () => {
  for (let pitch = -90; pitch <= 90; pitch += 15) {
    const { camera, position, surface } = placeInPhoto({ camera: { ...down, pitch }, surfaces: maskOf(() => 0) });
    const { x, y, z } = position.clone().project(camera);
    assert.ok(!surface && Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) < 1 && position.length() < 7.01);
  }
});

test("an estimate without a mask says how to get one", () => {
  assert.throws(() => placeInPhoto({ camera: down }), /surfaces: true/);
});
