/** Lighting a three.js scene from an estimate. */

import * as THREE from "three";
import { shWithoutLights, withoutLights, type Candidate, type Light, type Lighting } from "../lighting.js";
import { MAP_HEIGHT, luminance, meanRadiance, radians, vector, type Vector } from "../maths.js";
import { catcher } from "./catcher.js";
import { TintedEnvironment } from "./environment.js";
import { sharpShares } from "./sky.js";
import { SoftShadow } from "./softShadow.js";

export interface RoomLightOptions {
  /** How many dominant lights become directional lights with shadows; the rest stay in the map. 3 by default. */
  lights?: number;
  /** The radius in metres, round this object, in which shadows are cast. 2 by default. */
  reach?: number;
}

const SHADOW_SIZE = 512;
/** Milliseconds between prefilterings of a changing map. Its brightness and colour, and the lights, never wait. */
const REST = 200;

/**
 * Put it where the virtual objects stand, with the anchor's heading, and call `update` on every frame. It owns the
 * scene's environment. The lights that it adds are taken out of the map, so nothing counts twice.
 */
export class RoomLight extends THREE.Group {
  readonly #lights: THREE.DirectionalLight[] = [];
  readonly #environment: TintedEnvironment;
  readonly #shares: THREE.Vector4[];
  readonly #softShadows: SoftShadow[] = [];
  readonly #reach: number;
  #shown?: unknown;
  /** The light as it was last prefiltered, with only the lights that are in the scene. */
  #sky?: Candidate;
  #restUntil = 0;
  #mean: Vector = [1, 1, 1];

  constructor(
    private readonly renderer: THREE.WebGLRenderer,
    private readonly scene: THREE.Scene,
    { lights = 3, reach = 2 }: RoomLightOptions = {},
  ) {
    super();
    this.#environment = new TintedEnvironment(renderer);
    this.#reach = reach;
    this.#shares = Array.from({ length: Math.max(lights, 1) }, () => new THREE.Vector4(0, 0, 0, 0));
    // The number of lights never changes, so that no shader is compiled again.
    for (let i = 0; i < lights; i++) {
      const light = new THREE.DirectionalLight(0xffffff, 0);
      light.target = this;
      light.castShadow = true;
      light.shadow.mapSize.setScalar(SHADOW_SIZE);
      Object.assign(light.shadow, { bias: -0.002, normalBias: 0.01, blurSamples: 16 });
      Object.assign(light.shadow.camera, {
        left: -reach,
        right: reach,
        top: reach,
        bottom: -reach,
        near: 0,
        far: 4 * reach,
      });
      this.#lights.push(light);
      this.add(light);
    }
  }

  /** How many times a map has been prefiltered. A change of brightness or colour does not add to it. */
  get prefilterings(): number {
    return this.#environment.prefilterings;
  }

  /** The objects have just moved, so their soft shadow is a rough one. The next frame in which they rest refines it. */
  get rough(): boolean {
    return this.#softShadows.some((each) => each.rough);
  }

  /** Takes the result of `session.update`, or a candidate of an estimate. */
  update(lighting: Lighting | Candidate): void {
    const [key, exposure] = "revision" in lighting ? [lighting.revision, lighting.exposure] : [lighting, 1];
    const lights = lighting.lights.slice(0, this.#lights.length);
    const [whole, rest] = [lighting.sh, shWithoutLights({ sh: lighting.sh, lights })].map(meanRadiance);
    const mean = vector((i) => Math.max(rest[i], 1e-3 * whole[i], 1e-12));
    const hasty = typeof key === "number" && typeof this.#shown === "number" && performance.now() < this.#restUntil;
    if (key !== this.#shown && !hasty) {
      [this.#shown, this.#mean, this.#restUntil] = [key, mean, performance.now() + REST];
      this.#environment.load(textureOf(withoutLights(lighting.environment, lights), 1 / luminance(mean)));
      this.#sky = { sh: lighting.sh, lights, environment: lighting.environment };
    }
    const tint = vector((i) => (mean[i] / this.#mean[i]) * (luminance(this.#mean) / luminance(mean)));
    this.scene.environment = this.#environment.tinted(tint);
    this.scene.environmentIntensity = luminance(mean) * exposure;
    const heading = this.getWorldQuaternion(new THREE.Quaternion());
    this.scene.environmentRotation.setFromQuaternion(heading);
    this.#lights.forEach((light, i) => this.#aim(light, lights[i], exposure));
    const shares = sharpShares({ sh: lighting.sh, lights });
    this.#shares.forEach((share, i) => {
      const { x, y, z } = new THREE.Vector3(...(lights[i]?.direction ?? [])).applyQuaternion(heading);
      share.set(x, y, z, shares[i] ?? 0);
    });
  }

  /** An invisible floor that darkens the camera image by the share of its light that `castShadow` meshes block. */
  shadowCatcher(): THREE.Mesh {
    const soft = new SoftShadow(this.renderer, this.scene, this.#reach);
    this.#softShadows.push(soft);
    const floor = catcher(2 * this.#reach, soft, this.#shares);
    floor.onBeforeRender = (_renderer, _scene, camera) => {
      if (!this.#sky) return;
      soft.refresh(this.#sky, this, floor);
      // Changing the render target loses an XR eye's viewport.
      const { viewport } = camera as THREE.PerspectiveCamera;
      if (viewport) this.renderer.state.viewport(viewport);
    };
    return floor;
  }

  override dispose(): void {
    this.scene.environment = null;
    this.#environment.dispose();
    for (const each of [...this.#lights, ...this.#softShadows]) each.dispose();
    this.removeFromParent();
  }

  #aim(light: THREE.DirectionalLight, source: Light | undefined, exposure: number): void {
    light.intensity = (source?.intensity ?? 0) * exposure;
    if (!source) return;
    light.color.setRGB(...source.colour, THREE.LinearSRGBColorSpace);
    light.position.set(...source.direction).multiplyScalar(this.#reach);
    // The penumbra of something 0.3 m above the floor, in texels.
    const texels = (0.3 * Math.tan(radians(source.angularSize) / 2) * SHADOW_SIZE) / (2 * this.#reach);
    light.shadow.radius = THREE.MathUtils.clamp(texels, 1.5, 16);
  }
}

/** three.js has +X at a panorama's centre, and the bottom row first. */
function textureOf(environment: Float32Array, scale: number): THREE.DataTexture {
  const [height, width] = [MAP_HEIGHT, 2 * MAP_HEIGHT];
  const data = new Uint16Array(4 * width * height).fill(THREE.DataUtils.toHalfFloat(1));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const from = 3 * ((height - 1 - row) * width + ((column + width / 4) % width));
      for (let c = 0; c < 3; c++) {
        data[4 * (row * width + column) + c] = THREE.DataUtils.toHalfFloat(
          Math.min(environment[from + c] * scale, 6e4),
        );
      }
    }
  }
  const texture = new THREE.DataTexture(data, width, height, THREE.RGBAFormat, THREE.HalfFloatType);
  texture.mapping = THREE.EquirectangularReflectionMapping;
  texture.minFilter = texture.magFilter = THREE.LinearFilter;
  texture.needsUpdate = true;
  return texture;
}
