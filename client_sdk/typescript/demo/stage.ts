/** The virtual objects, drawn on a clear canvas over the photo. */

import * as THREE from "three";
import type { Candidate, Lighting } from "../src/index.js";
import { RoomLight } from "../src/three.js";
import { props } from "./props.js";

const FARTHEST = 7; // metres

export interface Viewpoint {
  hfov: number;
  pitch: number;
  aspect: number;
  /** Metres above the floor. */
  height: number;
}

export class Stage {
  readonly #renderer: THREE.WebGLRenderer;
  readonly #scene = new THREE.Scene();
  readonly #camera = new THREE.PerspectiveCamera(50, 1, 0.1, 40);
  readonly #light: RoomLight;
  readonly #props = props();
  #fence: WebGLSync | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {
    const renderer = (this.#renderer = new THREE.WebGLRenderer({ canvas, alpha: true, antialias: true }));
    renderer.toneMapping = THREE.LinearToneMapping;
    renderer.shadowMap.enabled = true;
    renderer.shadowMap.type = THREE.VSMShadowMap;
    this.#light = new RoomLight(renderer, this.#scene, { lights: 4, reach: 2.2 });
    this.#scene.add(this.#light.add(this.#props, this.#light.shadowCatcher()));
  }

  /** The GPU is still drawing the last picture. */
  get busy(): boolean {
    const gl = this.#gl;
    return !!this.#fence && gl.clientWaitSync(this.#fence, 0, 0) === gl.TIMEOUT_EXPIRED;
  }

  get #gl(): WebGL2RenderingContext {
    return this.#renderer.getContext() as WebGL2RenderingContext;
  }

  /** Stand the objects on the floor that is seen at `spot`, a position in the picture from 0 to 1. */
  draw(lighting: Lighting | Candidate, view: Viewpoint, spot: [number, number], stops: number): void {
    const { degToRad, radToDeg } = THREE.MathUtils;
    const camera = this.#camera;
    camera.fov = 2 * radToDeg(Math.atan(Math.tan(degToRad(view.hfov) / 2) / view.aspect));
    camera.aspect = view.aspect;
    camera.rotation.x = degToRad(view.pitch);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    const ray = new THREE.Vector3(2 * spot[0] - 1, 1 - 2 * spot[1], 0).unproject(camera).normalize();
    const distance = ray.y < 0 ? Math.min(-view.height / ray.y, FARTHEST) : FARTHEST;
    this.#light.position.copy(ray).multiplyScalar(distance).setY(-view.height);
    // A narrow view could not hold them at their true size.
    this.#props.scale.setScalar(Math.min(1, 0.75 * distance * Math.tan(degToRad(view.hfov) / 2)));
    this.#light.update(lighting);
    const width = Math.max(1, Math.round(this.canvas.clientWidth * Math.min(devicePixelRatio, 2)));
    const height = Math.max(1, Math.round(width / view.aspect));
    if (this.canvas.width !== width || this.canvas.height !== height) this.#renderer.setSize(width, height, false);
    this.#renderer.toneMappingExposure = 2 ** stops;
    this.#renderer.render(this.#scene, camera);
    this.#gl.deleteSync(this.#fence);
    this.#fence = this.#gl.fenceSync(this.#gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  }
}
