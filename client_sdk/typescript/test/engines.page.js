// Runs in the page. Every scene is a white ball, of which only the point that faces the camera is read.
import * as THREE from "three";
import { EXRLoader } from "three/addons/loaders/EXRLoader.js";
import { HDRLoader } from "three/addons/loaders/HDRLoader.js";

const SIZE = 15;
const DIM = 1 / 64; // brings the spot's peak to just under white
const json = async (path) => (await fetch(path)).json();
const buffer = async (path) => (await fetch(path)).arrayBuffer();
const halves = async (path) => new Uint16Array(await buffer(path));
const faces = (engine) =>
  Promise.all(["px", "nx", "py", "ny", "pz", "nz"].map((face) => halves(`${engine}/cube/environment_${face}.half`)));

function centre(gl) {
  const rgba = new Uint8Array(4);
  gl.readPixels(SIZE >> 1, SIZE >> 1, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  return [...rgba].map((byte) => byte / 255);
}

/** The light as a vector: for each axis, the irradiance on its positive side less that on its negative side. */
function lightVector(irradiance) {
  return [0, 1, 2].map((axis) => {
    const [ahead, behind] = [1, -1].map((sign) => irradiance([0, 1, 2].map((i) => (i === axis ? sign : 1e-3))));
    return ahead - behind;
  });
}

export async function three(direction) {
  const renderer = new THREE.WebGLRenderer({ alpha: true });
  renderer.setSize(SIZE, SIZE);
  renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  const [scene, camera] = [new THREE.Scene(), new THREE.OrthographicCamera(-0.1, 0.1, 0.1, -0.1)];
  const matte = new THREE.MeshPhysicalMaterial({ specularIntensity: 0 });
  const chrome = new THREE.MeshStandardMaterial({ metalness: 1, roughness: 0, color: new THREE.Color(DIM, DIM, DIM) });
  const ball = new THREE.Mesh(new THREE.SphereGeometry(1, 64, 32));
  scene.add(ball);
  function look(from, material) {
    ball.material = material;
    camera.position.set(...from).multiplyScalar(3);
    camera.lookAt(0, 0, 0);
    renderer.render(scene, camera);
    return centre(renderer.getContext());
  }
  const diffuse = () => lightVector((from) => Math.PI * look(from, matte)[1]);
  const raw = (data, width, height) =>
    Object.assign(new THREE.DataTexture(data, width, height, THREE.RGBAFormat, THREE.HalfFloatType), {
      minFilter: THREE.LinearFilter,
      magFilter: THREE.LinearFilter,
      needsUpdate: true,
    });
  const cube = new THREE.CubeTexture((await faces("three")).map((data) => raw(data, 128, 128)));
  const maps = {
    hdr: await new HDRLoader().loadAsync("three/hdr/environment.hdr"),
    exr: await new EXRLoader().loadAsync("three/exr/environment.exr"),
    half: raw(await halves("three/half/environment.half"), 512, 256),
    cube: Object.assign(cube, { type: THREE.HalfFloatType, needsUpdate: true }),
  };
  const [vectors, mirrors] = [{}, {}];
  for (const [name, map] of Object.entries(maps)) {
    if (name !== "cube") map.mapping = THREE.EquirectangularReflectionMapping;
    if (name === "hdr" || name === "cube") {
      scene.environment = map;
      [vectors[name], mirrors[name]] = [diffuse(), look(direction, chrome)[1]];
    } else {
      // Prefiltering is slow without a GPU, so these are only looked at.
      const [sky, eye] = [new THREE.Scene(), new THREE.PerspectiveCamera(5)];
      eye.lookAt(...direction);
      renderer.render(Object.assign(sky, { background: map, backgroundIntensity: DIM }), eye);
      mirrors[name] = centre(renderer.getContext())[1];
    }
  }
  scene.environment = null;
  const sh = new THREE.SphericalHarmonics3().fromArray((await json("three/hdr/export.json")).sh.flat());
  vectors.sh = lightVector((normal) => sh.getIrradianceAt(new THREE.Vector3(...normal), new THREE.Vector3()).y);
  const [source] = (await json("three/separate/export.json")).lights;
  const light = new THREE.DirectionalLight(0xffffff, source.intensity);
  light.position.set(...source.direction);
  scene.add(light);
  vectors.light = diffuse();
  return { vectors, mirrors };
}

export async function babylon([x, y, z]) {
  const B = globalThis.BABYLON;
  const engine = new B.Engine(Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE }));
  const scene = new B.Scene(engine);
  const camera = new B.TargetCamera("camera", B.Vector3.Zero(), scene);
  camera.fov = 0.1;
  const ball = B.MeshBuilder.CreateSphere("ball", { diameter: 2 }, scene);
  const material = (fields) => Object.assign(new B.PBRMaterial("material", scene), fields);
  const matte = material({ metallic: 0, roughness: 1, metallicF0Factor: 0 });
  const chrome = material({ metallic: 1, roughness: 0, environmentIntensity: DIM });
  /** `from` is in roomlight's axes. */
  function look(from) {
    camera.position.set(3 * from[0], 3 * from[1], -3 * from[2]);
    camera.setTarget(B.Vector3.Zero());
    scene.render();
    return centre(engine._gl)[1] ** 2.2;
  }
  async function wear(chosen) {
    ball.material = chosen;
    await scene.whenReadyAsync();
  }
  const diffuse = async () => (await wear(matte), lightVector((from) => Math.PI * look(from)));
  const mirror = async () => (await wear(chrome), look([x, y, z]));
  const [vectors, mirrors] = [{}, {}];

  scene.environmentTexture = new B.HDRCubeTexture("babylon/hdr/environment.hdr", scene, 128);
  [vectors.hdr, mirrors.hdr] = [await diffuse(), await mirror()];
  const { TEXTUREFORMAT_RGBA, TEXTURETYPE_HALF_FLOAT } = B.Constants;
  const cube = new B.RawCubeTexture(scene, await faces("babylon"), 128, TEXTUREFORMAT_RGBA, TEXTURETYPE_HALF_FLOAT);
  cube.gammaSpace = false;
  const { sh } = await json("babylon/cube/export.json");
  cube.sphericalPolynomial = B.SphericalPolynomial.FromHarmonics(B.SphericalHarmonics.FromArray(sh));
  scene.environmentTexture = cube;
  [vectors.sh, mirrors.cube] = [await diffuse(), await mirror()];
  scene.environmentTexture = null;
  const [source] = (await json("babylon/separate/export.json")).lights;
  new B.DirectionalLight("light", B.Vector3.FromArray(source.direction), scene).intensity = source.intensity;
  vectors.light = await diffuse();
  return { vectors, mirrors };
}
