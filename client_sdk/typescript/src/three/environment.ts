/** A prefiltered map whose colour can change without prefiltering it again. */

import * as THREE from "three";
import { distance, type Vector } from "../maths.js";
import { offscreen } from "./offscreen.js";

// From a cube face's clip space to directions, in OpenGL's layout; row by row.
// prettier-ignore
const FACES = [
  [0, 0, 1, 0, -1, 0, -1, 0, 0], [0, 0, -1, 0, -1, 0, 1, 0, 0],
  [1, 0, 0, 0, 0, 1, 0, 1, 0], [1, 0, 0, 0, 0, -1, 0, -1, 0],
  [1, 0, 0, 0, -1, 0, 0, 0, 1], [-1, 0, 0, 0, -1, 0, 0, 0, -1],
];
const VISIBLE_TINT = 0.01;

/** Newer versions of three.js prefilter into a cube's mipmaps, and older ones into one flat atlas. */
const isCube = (target: THREE.WebGLRenderTarget) => target instanceof THREE.WebGLCubeRenderTarget;

function emptyCopy(plain: THREE.WebGLRenderTarget): THREE.WebGLRenderTarget {
  const [{ type, minFilter, mapping, mipmaps }, colorSpace] = [plain.texture, THREE.LinearSRGBColorSpace];
  const options = { type, colorSpace, minFilter, generateMipmaps: false, depthBuffer: false };
  const copy = isCube(plain)
    ? new THREE.WebGLCubeRenderTarget(plain.width, options)
    : new THREE.WebGLRenderTarget(plain.width, plain.height, options);
  Object.assign(copy.texture, { mapping, mipmaps: mipmaps.slice(), isPMREMTexture: true });
  return copy;
}

export class TintedEnvironment {
  prefilterings = 0;
  readonly #generator: THREE.PMREMGenerator;
  readonly #camera = new THREE.OrthographicCamera();
  readonly #copy = new THREE.Mesh(
    new THREE.PlaneGeometry(2, 2),
    new THREE.ShaderMaterial({
      uniforms: {
        map: { value: null },
        face: { value: new THREE.Matrix3() },
        level: { value: 0 },
        tint: { value: [1, 1, 1] },
      },
      vertexShader: `uniform mat3 face; varying vec3 ray;
        void main() { ray = face * vec3(position.xy, 1.0); gl_Position = vec4(position.xy, 0.0, 1.0); }`,
      fragmentShader: `uniform float level; uniform vec3 tint; varying vec3 ray;
        #if CUBE
        uniform samplerCube map; vec4 texel() { return textureLod(map, ray, level); }
        #else
        uniform sampler2D map; vec4 texel() { return texelFetch(map, ivec2(gl_FragCoord.xy), 0); }
        #endif
        void main() { gl_FragColor = vec4(tint * texel().rgb, 1.0); }`,
      depthTest: false,
    }),
  );
  #plain?: THREE.WebGLRenderTarget;
  #tinted?: THREE.WebGLRenderTarget;
  #tint?: Vector;

  constructor(private readonly renderer: THREE.WebGLRenderer) {
    this.#generator = new THREE.PMREMGenerator(renderer);
    this.#copy.frustumCulled = false;
  }

  /** Prefilter a panorama, and dispose of it. */
  load(panorama: THREE.Texture): void {
    this.#plain = this.#generator.fromEquirectangular(panorama, this.#plain as THREE.WebGLCubeRenderTarget);
    this.#tint = undefined;
    this.prefilterings++;
    panorama.dispose();
  }

  /** The loaded map times a colour. Only a visible change of it costs a copy. */
  tinted(tint: Vector): THREE.Texture {
    const plain = this.#plain!;
    if (distance(tint, [1, 1, 1]) <= VISIBLE_TINT) return plain.texture;
    this.#tinted ??= emptyCopy(plain);
    if (!this.#tint || distance(tint, this.#tint) > VISIBLE_TINT) this.#repaint(this.#tinted, (this.#tint = tint));
    return this.#tinted.texture;
  }

  dispose(): void {
    for (const each of [this.#plain, this.#tinted, this.#generator, this.#copy.geometry, this.#copy.material])
      each?.dispose();
  }

  #repaint(target: THREE.WebGLRenderTarget, tint: Vector): void {
    const [{ uniforms, defines }, cube] = [this.#copy.material, isCube(target)];
    defines.CUBE = Number(cube);
    uniforms.map.value = this.#plain!.texture;
    uniforms.tint.value = tint;
    offscreen(this.renderer, () => {
      for (let level = 0; level < Math.max(target.texture.mipmaps.length, 1); level++) {
        uniforms.level.value = level;
        target.viewport.set(0, 0, target.width >> level, target.height >> level);
        FACES.slice(0, cube ? 6 : 1).forEach((face, index) => {
          uniforms.face.value.fromArray(face).transpose();
          this.renderer.setRenderTarget(target, index, level);
          this.renderer.render(this.#copy, this.#camera);
        });
      }
    });
  }
}
