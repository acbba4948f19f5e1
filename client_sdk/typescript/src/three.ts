/** Lighting a three.js scene (WebGLRenderer, r188). */

import * as THREE from "three";
import { shWithoutLights, withoutLights, type Candidate, type Light, type Lighting } from "./lighting.js";
import { MAP_HEIGHT, irradianceOn, luminance, meanRadiance, radians, vector, type Vector } from "./maths.js";
import { TintedEnvironment } from "./threeEnvironment.js";

export interface RoomLightOptions {
  /** How many dominant lights become directional lights with shadows; the rest stay in the map. 3 by default. */
  lights?: number;
  /** The radius in metres, round this object, in which shadows are cast. 2 by default. */
  reach?: number;
}

const SHADOW_SIZE = 512;
/** Milliseconds between prefilterings of a changing map. Its brightness and colour, and the lights, never wait. */
const REST = 200;
const onFloor = irradianceOn([0, 1, 0]);

/**
 * Put it where the virtual objects stand, with the anchor's heading, and call `update` on every frame. It owns the
 * scene's environment. The lights that it adds are taken out of the map, so nothing counts twice.
 */
export class RoomLight extends THREE.Group {
  readonly #lights: THREE.DirectionalLight[] = [];
  readonly #environment: TintedEnvironment;
  readonly #floorIrradiance = { value: 1 };
  readonly #reach: number;
  #shown?: unknown;
  #restUntil = 0;
  #mean: Vector = [1, 1, 1];

  constructor(
    renderer: THREE.WebGLRenderer,
    private readonly scene: THREE.Scene,
    { lights = 3, reach = 2 }: RoomLightOptions = {},
  ) {
    super();
    this.#environment = new TintedEnvironment(renderer);
    this.#reach = reach;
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
    }
    const tint = vector((i) => (mean[i] / this.#mean[i]) * (luminance(this.#mean) / luminance(mean)));
    this.scene.environment = this.#environment.tinted(tint);
    this.scene.environmentIntensity = luminance(mean) * exposure;
    this.scene.environmentRotation.setFromQuaternion(this.getWorldQuaternion(new THREE.Quaternion()));
    this.#lights.forEach((light, i) => this.#aim(light, lights[i], exposure));
    this.#floorIrradiance.value = Math.max(luminance(onFloor(lighting.sh)) * exposure, 1e-12);
  }

  /** An invisible floor that darkens the camera image by as much as the blocked lights gave it. */
  shadowCatcher(): THREE.Mesh {
    const material = new THREE.ShadowMaterial({ depthWrite: false });
    material.onBeforeCompile = (shader) => {
      shader.uniforms.floorIrradiance = this.#floorIrradiance;
      shader.fragmentShader = shader.fragmentShader.replace("#include <shadowmask_pars_fragment>", SHADOW_MASK);
    };
    const floor = new THREE.Mesh(new THREE.CircleGeometry(2 * this.#reach).rotateX(-Math.PI / 2), material);
    floor.receiveShadow = true;
    return floor;
  }

  override dispose(): void {
    this.scene.environment = null;
    this.#environment.dispose();
    for (const light of this.#lights) light.dispose();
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

// The browser blends the canvas over the camera image in sRGB, hence the power.
const SHADOW_MASK = /* glsl */ `
uniform float floorIrradiance;

float getShadowMask() {
  float lost = 0.0;
  #if defined( USE_SHADOWMAP ) && NUM_DIR_LIGHT_SHADOWS > 0
  DirectionalLightShadow s;
  #pragma unroll_loop_start
  for ( int i = 0; i < NUM_DIR_LIGHT_SHADOWS; i ++ ) {
    s = directionalLightShadows[ i ];
    lost += dot( directionalLights[ i ].color, vec3( 0.2126, 0.7152, 0.0722 ) )
      * max( dot( directionalLights[ i ].direction, viewMatrix[ 1 ].xyz ), 0.0 )
      * ( 1.0 - getShadow( directionalShadowMap[ i ], s.shadowMapSize, s.shadowIntensity, s.shadowBias, s.shadowRadius, vDirectionalShadowCoord[ i ] ) );
  }
  #pragma unroll_loop_end
  #endif
  return pow( clamp( 1.0 - lost / floorIrradiance, 0.03, 1.0 ), 1.0 / 2.2 );
}`;
