/** The virtual objects, drawn on a clear canvas over the picture. */

import * as THREE from "three";
import type { Candidate, Lighting } from "../src/index.js";
import { RoomLight } from "../src/three.js";
import { props, release, type Model } from "./props.js";
import type { Layout } from "./scene.js";

/** The metres round the objects in which shadows are cast. */
const REACH = 2.2;
/** Objects are enlarged to at least this share of the room that they have. */
const SMALLEST = 0.15;

export class Stage {
  readonly #renderer: THREE.WebGLRenderer;
  readonly #scene = new THREE.Scene();
  readonly #light: RoomLight;
  readonly #props = props();
  #model?: Model;
  #fence: WebGLSync | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const renderer = (this.#renderer = new THREE.WebGLRenderer({ canvas, alpha: true, antialias: true }));
    renderer.toneMapping = THREE.LinearToneMapping;
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.type = THREE.VSMShadowMap;
    this.#light = new RoomLight(renderer, this.#scene, { lights: 4, reach: REACH });
    this.#scene.add(this.#light.add(this.#light.shadowCatcher()));
  }

  /** The GPU is still drawing the last picture. */
  get busy(): boolean {
    const gl = this.#gl;
    return !!this.#fence && gl.clientWaitSync(this.#fence, 0, 0) === gl.TIMEOUT_EXPIRED;
  }

  get #gl(): WebGL2RenderingContext {
    return this.#renderer.getContext() as WebGL2RenderingContext;
  }

  draw(lighting: Lighting | Candidate, { camera, position, radius }: Layout, stops: number, model = this.#props): void {
    if (model !== this.#model) {
      if (this.#model) release(this.#model);
      this.#model?.object.removeFromParent();
      this.#light.add((this.#model = model).object);
    }
    const most = Math.min(radius, REACH / 2) / model.radius;
    model.object.scale.setScalar(THREE.MathUtils.clamp(1, SMALLEST * most, most));
    this.#light.position.copy(position);
    this.#light.update(lighting);
    const width = Math.max(1, Math.round(this.canvas.clientWidth * Math.min(devicePixelRatio, 2)));
    const height = Math.max(1, Math.round(width / camera.aspect));
    if (this.canvas.width !== width || this.canvas.height !== height) this.#renderer.setSize(width, height, false);
    this.#renderer.toneMappingExposure = 2 ** stops;
    this.#renderer.render(this.#scene, camera);
    this.#gl.deleteSync(this.#fence);
    this.#fence = this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  }

  /** The soft shadow of objects that have just moved is rough, and another picture would refine it. */
  get rough(): boolean {
    return this.#light.rough;
  }
}
