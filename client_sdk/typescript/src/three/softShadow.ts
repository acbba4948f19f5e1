/**
 * The shadow of a whole map on a floor. The casters are flattened onto the floor along each of many rays, and a texture
 * sums, for each point, the light of the rays that they block and the light that they reflect back.
 */

import * as THREE from "three";
import type { Candidate } from "../lighting.js";
import { offscreen } from "./offscreen.js";
import { raysOf, type Ray } from "./sky.js";

const SIZE = 512;
/** Numbers of rays. */
const [FINE, ROUGH] = [96, 24];
/** The texture reaches this many times the casters' height past their sides. */
const MARGIN = 3;
/** Milliseconds. Casters that move twice within this are animated, and get the rough shadow until they rest. */
const MOVING = 200;
const LAYER = 31;
/** A change in a matrix, a bone or a morph weight that is smaller than this is only rounding. */
const STILL = 1e-4;

export class SoftShadow {
  readonly #target = new THREE.WebGLRenderTarget(SIZE, SIZE, {
    format: THREE.RGFormat,
    type: THREE.HalfFloatType,
    stencilBuffer: true,
  });
  readonly uniforms = {
    /** The rays' `blocked` in red, and `bounced` in green. */
    softShadow: { value: this.#target.texture },
    /** The texture's centre on the floor (x and z), and half its side. */
    softArea: { value: new THREE.Vector3(0, 0, 1) },
  };
  readonly #camera = new THREE.OrthographicCamera();
  // Each ray has a stencil value of its own, so that it counts once where casters overlap.
  readonly #adder = new THREE.MeshBasicMaterial({
    side: THREE.DoubleSide,
    fog: false,
    toneMapped: false,
    depthTest: false,
    blending: THREE.CustomBlending,
    blendSrc: THREE.OneFactor,
    blendDst: THREE.OneFactor,
    stencilWrite: true,
    stencilFunc: THREE.NotEqualStencilFunc,
    stencilZPass: THREE.ReplaceStencilOp,
  });
  #drawn?: { sky: Candidate; poses: number[]; count: number };
  #movedAt = -Infinity;

  constructor(
    private readonly renderer: THREE.WebGLRenderer,
    private readonly scene: THREE.Scene,
    private readonly reach: number,
  ) {
    this.#camera.layers.set(LAYER);
  }

  get rough(): boolean {
    return this.#drawn?.count === ROUGH;
  }

  /** Draw it again if the map or the casters have changed. `room` has the map's axes, and `floor` lies in its y = 0. */
  refresh(sky: Candidate, room: THREE.Object3D, floor: THREE.Object3D): void {
    const toFloor = floor.matrixWorld.clone().invert();
    const turn = new THREE.Matrix4().multiplyMatrices(toFloor, room.matrixWorld);
    const [casters, bounds] = this.#casters(toFloor);
    const poses = [turn.elements, ...casters.map((caster) => poseOf(caster, toFloor))].flat();
    const [last, now] = [this.#drawn, performance.now()];
    const moved = last?.poses.length !== poses.length || poses.some((x, i) => Math.abs(x - last.poses[i]) > STILL);
    if (!moved && last.sky === sky && last.count === FINE) return;
    const count = moved && now - this.#movedAt < MOVING ? ROUGH : FINE;
    if (moved && last) this.#movedAt = now;
    this.#drawn = { sky, poses, count };

    const [centre, size] = [bounds.getCenter(new THREE.Vector3()), bounds.getSize(new THREE.Vector3())];
    const top = Math.max(bounds.max.y, 1e-3);
    const half = Math.min(Math.max(size.x, size.z) / 2 + MARGIN * top, 2 * this.reach);
    this.uniforms.softArea.value.set(centre.x, centre.z, half);
    const rays = raysOf(sky, count);
    // Along d, a point falls at (x, z) - y (dx, dz) / dy. Depth is 1 - y / top, which clips what is under the floor.
    const projections = rays.map(({ direction }) => {
      const d = new THREE.Vector3(...direction).transformDirection(turn);
      // prettier-ignore
      return new THREE.Matrix4(
        1 / half, -d.x / d.y / half, 0, -centre.x / half,
        0, -d.z / d.y / half, 1 / half, -centre.z / half,
        0, -1 / top, 0, 1,
        0, 0, 0, 1,
      ).multiply(toFloor);
    });
    offscreen(this.renderer, () => this.#sum(casters, rays, projections));
  }

  dispose(): void {
    this.#target.dispose();
    this.#adder.dispose();
  }

  /** The visible meshes that cast shadows within reach, and the box round them in the floor's axes. */
  #casters(toFloor: THREE.Matrix4): [THREE.Mesh[], THREE.Box3] {
    const [casters, bounds, origin] = [[] as THREE.Mesh[], new THREE.Box3(), new THREE.Vector3()];
    this.scene.traverseVisible((object) => {
      if (!object.castShadow || !(object instanceof THREE.Mesh)) return;
      // Skinned and instanced meshes have boxes of their own.
      const shape: THREE.BufferGeometry = "boundingBox" in object ? object : object.geometry;
      if (!shape.boundingBox) shape.computeBoundingBox();
      const box = shape.boundingBox!.clone().applyMatrix4(toFloor.clone().multiply(object.matrixWorld));
      if (box.distanceToPoint(origin) > this.reach) return;
      casters.push(object);
      bounds.union(box);
    });
    return [casters, bounds];
  }

  #sum(casters: THREE.Mesh[], rays: Ray[], projections: THREE.Matrix4[]): void {
    const { renderer, scene } = this;
    const { background, overrideMaterial, matrixWorldAutoUpdate } = scene;
    const [colour, alpha] = [renderer.getClearColor(new THREE.Color()), renderer.getClearAlpha()];
    const masks = casters.map((caster) => caster.layers.mask);
    for (const caster of casters) caster.layers.enable(LAYER);
    Object.assign(scene, { background: null, overrideMaterial: this.#adder, matrixWorldAutoUpdate: false });
    renderer.setRenderTarget(this.#target);
    renderer.setClearColor(0, 0);
    renderer.state.buffers.color.setMask(true); // The material drawn last may have turned writing off.
    renderer.clear();
    projections.forEach((projection, i) => {
      this.#adder.color.setRGB(rays[i].blocked, rays[i].bounced, 0);
      this.#adder.stencilRef = i + 1;
      this.#camera.projectionMatrix.copy(projection);
      renderer.render(scene, this.#camera);
    });
    renderer.setClearColor(colour, alpha);
    Object.assign(scene, { background, overrideMaterial, matrixWorldAutoUpdate });
    casters.forEach((caster, i) => (caster.layers.mask = masks[i]));
  }
}

/** Numbers that change whenever a mesh's shape does, as seen from the floor. */
function poseOf(mesh: THREE.Mesh, toFloor: THREE.Matrix4): number[] {
  const { skeleton, instanceMatrix, count } = mesh as Partial<THREE.SkinnedMesh & THREE.InstancedMesh>;
  const parts = [mesh, ...(skeleton?.bones ?? [])];
  return [
    mesh.geometry.id,
    (mesh.geometry.attributes.position as THREE.BufferAttribute).version ?? 0,
    instanceMatrix?.version ?? 0,
    count ?? 1,
    ...(mesh.morphTargetInfluences ?? []),
    ...parts.flatMap((part) => toFloor.clone().multiply(part.matrixWorld).elements),
  ];
}
