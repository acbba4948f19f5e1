// Runs in the page. Both engines load a glTF ball, of which only the point that faces the camera is read.
import * as THREE from "three";
import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";

const SIZE = 15;
const DIM = 1 / 128; // brings the spot's peak to just under white
const json = async (path) => (await fetch(path)).json();
const buffer = async (path) => (await fetch(path)).arrayBuffer();
const nextFrame = () => new Promise(requestAnimationFrame);

/**
 * The light, from the irradiance E(n) at evenly spread normals: its direction is that of ∫ E n, and its strength is
 * ∫ E / π. Both hold for an engine that only approximates the cosine lobe, as <model-viewer> does.
 */
async function lightVector(irradiance, count = 48) {
  const moment = new THREE.Vector3();
  let total = 0;
  for (let i = 0.5; i < count; i++) {
    const normal = new THREE.Vector3().setFromSphericalCoords(1, Math.acos(1 - (2 * i) / count), 2.399963 * i);
    const value = await irradiance(normal.toArray());
    moment.addScaledVector(normal, value);
    total += value;
  }
  return moment.setLength((4 * total) / count).toArray();
}

function ball(mirror) {
  const material = mirror
    ? new THREE.MeshStandardMaterial({ metalness: 1, roughness: 0 })
    : new THREE.MeshPhysicalMaterial({ specularIntensity: 0 });
  return new GLTFExporter().parseAsync(new THREE.Mesh(new THREE.SphereGeometry(1, 64, 32), material), { binary: true });
}

async function green(picture) {
  const bitmap = await createImageBitmap(picture);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(bitmap.width >> 1, bitmap.height >> 1, 1, 1).data[1] / 255;
}

/** With one `input` of the export: "sh" or "light" on a white ball, or "cube" on a mirror. */
export async function filament(input, direction) {
  await new Promise((ready) => globalThis.Filament.init([], ready));
  const F = globalThis.Filament;
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const engine = F.Engine.create(canvas, { preserveDrawingBuffer: true });
  const [scene, view, renderer] = [engine.createScene(), engine.createView(), engine.createRenderer()];
  const [chain, camera] = [engine.createSwapChain(), engine.createCamera(F.EntityManager.get().create())];
  camera.setProjectionFov(2, 1, 0.1, 10, F.Camera$Fov.VERTICAL);
  camera.setExposureDirect(1);
  view.setCamera(camera);
  view.setScene(scene);
  view.setViewport([0, 0, SIZE, SIZE]);
  view.setPostProcessingEnabled(false); // so that the pixels are linear
  const asset = engine.createAssetLoader().createAsset(new Uint8Array(await ball(input === "cube")));
  await new Promise((loaded) => asset.loadResources(loaded));
  scene.addEntities(asset.getEntities());

  const { sh, levels } = await json("cube/export.json");
  if (input === "light") {
    const [{ direction: travel, intensity }] = (await json("separate/export.json")).lights;
    const entity = F.EntityManager.get().create();
    F.LightManager.Builder(F.LightManager$Type.DIRECTIONAL)
      .direction(travel)
      .intensity(intensity)
      .build(engine, entity);
    scene.addEntity(entity);
  } else if (input === "sh") {
    scene.setIndirectLight(
      F.IndirectLight.Builder().irradianceSh(3, Float32Array.from(sh.flat())).intensity(1).build(engine),
    );
  } else {
    const cube = F.Texture.Builder()
      .width(levels[0].width)
      .height(levels[0].height)
      .levels(levels.length)
      .sampler(F.Texture$Sampler.SAMPLER_CUBEMAP)
      .format(F.Texture$InternalFormat.RGBA16F)
      .build(engine);
    for (const [level, { files }] of levels.entries()) {
      const faces = await new Blob(await Promise.all(files.map((file) => buffer(`cube/${file}`)))).arrayBuffer();
      cube.setImageCube(
        engine,
        level,
        F.PixelBuffer(new Uint8Array(faces), F.PixelDataFormat.RGBA, F.PixelDataType.HALF),
      );
    }
    scene.setIndirectLight(F.IndirectLight.Builder().reflections(cube).intensity(DIM).build(engine));
  }
  async function look(from) {
    camera.lookAt(
      from.map((x) => 3 * x),
      [0, 0, 0],
      [0, 1, 0],
    );
    for (let frame = 0; frame < 3; frame++) await nextFrame().then(() => renderer.render(chain, view));
    return green(canvas);
  }
  return input === "cube" ? look(direction) : lightVector(async (from) => Math.PI * (await look(from)));
}

/** The recipe in docs/exports.md, with the tone mapping off. */
export async function modelViewer() {
  await customElements.whenDefined("model-viewer");
  const viewer = document.body.appendChild(document.createElement("model-viewer"));
  const loaded = new Promise((done) => viewer.addEventListener("load", done));
  viewer.style = `width: ${SIZE}px; height: ${SIZE}px`;
  Object.assign(viewer, { toneMapping: "linear", minCameraOrbit: "auto 0deg 0m", maxCameraOrbit: "auto 180deg 9m" });
  viewer.environmentImage = URL.createObjectURL(await (await fetch("three/environment.hdr")).blob()) + "#.hdr";
  viewer.src = URL.createObjectURL(new Blob([await ball(false)]));
  await loaded;
  return lightVector(async (from) => {
    const { theta, phi } = new THREE.Spherical().setFromCartesianCoords(...from);
    viewer.cameraOrbit = `${theta}rad ${phi}rad 2m`;
    await viewer.updateComplete;
    viewer.jumpCameraToGoal();
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    const srgb = await green(await viewer.toBlob());
    return Math.PI * new THREE.Color(srgb, srgb, srgb).convertSRGBToLinear().g;
  });
}
