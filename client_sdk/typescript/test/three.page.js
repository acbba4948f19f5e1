// Runs in the page: RoomLight, under the candidates that the page's folder holds as NAME.json and NAME.f32.
import * as THREE from "three";
import { RoundedBoxGeometry } from "three/examples/jsm/geometries/RoundedBoxGeometry.js";
import { RoomLight } from "../src/three.js";

const SIZE = 64;
const renderer = new THREE.WebGLRenderer({ alpha: true });
renderer.setSize(SIZE, SIZE);
renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
renderer.shadowMap.enabled = true;

async function candidate(name) {
  const { sh, lights } = await (await fetch(`${name}.json`)).json();
  return {
    sh: Float32Array.from(sh.flat()),
    lights: lights.map((each) => ({ ...each, angularSize: each.angular_size })),
    environment: new Float32Array(await (await fetch(`${name}.f32`)).arrayBuffer()),
  };
}

/** RGBA from 0 to 1, from the bottom row. */
function render(scene, camera) {
  renderer.render(scene, camera);
  const [gl, bytes] = [renderer.getContext(), new Uint8Array(4 * SIZE * SIZE)];
  gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return Array.from(bytes, (byte) => byte / 255);
}

/** The irradiance on a white ball where it faces the spot: as given, then recoloured and turned with the helper. */
export async function onBall([x, y, z], lights) {
  const [spot, scene, camera] = [
    await candidate("spot"),
    new THREE.Scene(),
    new THREE.OrthographicCamera(-0.1, 0.1, 0.1, -0.1),
  ];
  const helper = new RoomLight(renderer, scene, { lights });
  scene.add(
    helper,
    new THREE.Mesh(new THREE.SphereGeometry(), new THREE.MeshPhysicalMaterial({ specularIntensity: 0 })),
  );
  function look(from, rgb) {
    const sh = spot.sh.map((value, i) => value * rgb[i % 3]);
    helper.update({
      ...spot,
      sh,
      lights: spot.lights.map((each) => ({ ...each, colour: rgb })),
      revision: 1,
      exposure: 1,
    });
    camera.position.set(...from).multiplyScalar(3);
    camera.lookAt(0, 0, 0);
    const middle = 4 * (SIZE + 1) * (SIZE / 2);
    return render(scene, camera)
      .slice(middle, middle + 3)
      .map((value) => Math.PI * value);
  }
  const [plain, behind] = [look([x, y, z], [1, 1, 1]), look([-x, -y, -z], [1, 1, 1])];
  helper.rotation.y = Math.PI / 2;
  const recoloured = look([z, y, -x], [1, 0.5, 0.25]);
  helper.dispose();
  return { plain, behind, recoloured, prefilterings: helper.prefilterings };
}

/** A chair with a ball beside it. The camera sees through both. */
function furniture() {
  const material = new THREE.MeshBasicMaterial({ colorWrite: false, depthWrite: false });
  const shapes = [
    new RoundedBoxGeometry(0.7, 0.25, 0.62, 1, 0.04).translate(0, 0.32, 0),
    new RoundedBoxGeometry(0.7, 0.55, 0.14, 1, 0.04).translate(0, 0.6, -0.28),
    new THREE.SphereGeometry(0.16, 16, 8).translate(0.75, 0.16, 0.3),
    ...[-0.28, 0.28].flatMap((x) =>
      [-0.25, 0.25].map((z) => new THREE.BoxGeometry(0.04, 0.2, 0.04).translate(x, 0.1, z)),
    ),
  ];
  return new THREE.Group().add(
    ...shapes.map((shape) => Object.assign(new THREE.Mesh(shape, material), { castShadow: true })),
  );
}

/** The corners of its triangles, for another renderer. */
export const triangles = () =>
  furniture().children.flatMap(({ geometry }) => [
    ...(geometry.index ? geometry.toNonIndexed() : geometry).attributes.position.array,
  ]);

/** The share of the floor's light that is lost, over a square of side 3 m, with +X to the right and -Z on top. */
export async function onFloor(name, { shadowType = THREE.PCFShadowMap, moves = [] } = {}) {
  renderer.shadowMap.type = shadowType;
  const [scene, camera, objects] = [new THREE.Scene(), new THREE.OrthographicCamera(-1.5, 1.5, 1.5, -1.5), furniture()];
  // Neither the helper's place nor a light of the app's own may matter.
  const [helper, own] = [new RoomLight(renderer, scene), new THREE.DirectionalLight(0xffffff, 5)];
  own.castShadow = true;
  own.position.set(1, 2, -1);
  helper.position.set(3, -1.4, -2);
  helper.rotation.y = 0.7;
  camera.position.y = 5;
  camera.rotation.x = -Math.PI / 2;
  scene.add(own, helper.add(objects, camera, helper.shadowCatcher()));
  // The floor needs no prefiltered map, which takes seconds without a GPU.
  THREE.PMREMGenerator.prototype.fromEquirectangular = () => new THREE.WebGLRenderTarget();
  helper.update(await candidate(name));
  const pictures = [0, ...moves].map((x) => {
    objects.position.x = x;
    const rgba = render(scene, camera);
    const lost = (row, column) => 1 - (1 - rgba[4 * ((SIZE - 1 - row) * SIZE + column) + 3]) ** 2.2;
    const rows = Array.from({ length: SIZE }, (_, row) =>
      Array.from({ length: SIZE }, (_, column) => lost(row, column)),
    );
    return { rows, draws: renderer.info.render.calls };
  });
  helper.dispose();
  return pictures;
}
