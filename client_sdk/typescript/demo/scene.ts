/** What the state means for the picture: its light, its camera, and where the objects stand. */

import * as THREE from "three";
import type { Camera, Candidate } from "../src/index.js";
import { placeInPhoto, standingAt, type Placement } from "../src/three/placement.js";
import { clamp, radians } from "../src/maths.js";
import { anglesShown, type State } from "./state.js";

/** Metres above the floor, and ahead of where the camera first pointed. */
const [HEIGHT, AHEAD] = [1.4, 2.4];
/** Shares of the picture's width: the most that the objects take, and the least when short of floor, or at its side. */
const [WIDEST, CRAMPED, NARROWEST] = [0.7, 0.3, 0.15];

export interface Layout extends Pick<Placement, "camera" | "position" | "surface"> {
  /** The radius in metres that the objects may take. */
  radius: number;
}

/** The light whose map is on the screen. */
export function lightOf({ shown, flat, candidate }: State): Candidate {
  const { room } = shown!;
  if (flat) return room.flat;
  return room.kind === "live" ? room.map : (room.estimate.candidates[candidate] ?? room.estimate.candidates[0]);
}

/** Camera to world, if the sensors gave it. */
export function poseOf({ shown }: State): number[] | undefined {
  const room = shown?.room;
  return room?.kind === "live" ? room.pose : (room?.live?.frame.pose as number[] | undefined);
}

export function cameraOf(state: State): Omit<Camera, "sources"> {
  const { room } = state.shown!;
  const live = room.kind === "live" ? room : room.live;
  if (room.kind === "still" && !live) return { ...room.estimate.camera!, ...anglesShown(state) };
  const [{ hfov, pitch }, pose] = [live!.frame, poseOf(state)];
  return { hfov: hfov!, pitch: pose ? Math.asin(-pose[9]) / radians(1) : pitch!, roll: 0 };
}

export function layoutOf(state: State): Layout {
  const [{ room }, { spot }, pose] = [state.shown!, state, poseOf(state)];
  const angles = cameraOf(state);
  const estimate = { camera: angles, surfaces: room.kind === "still" ? room.estimate.surfaces : undefined };
  const options = { aspect: room.aspect, height: HEIGHT };
  const found = placeInPhoto(estimate, options);
  const placed = spot ? placeInPhoto(estimate, { ...options, at: spot.at }) : found;
  const { camera } = placed;
  if (pose) {
    placed.position = new THREE.Vector3(0, -HEIGHT, -AHEAD);
    if (spot?.pose) placed.position = standingAt(turned(camera, spot.pose), spot.at, HEIGHT);
    turned(camera, pose);
  }
  // The objects shrink to fit the view, and the floor that was found for them.
  const halfView = (distance: number) => distance * Math.tan(radians(angles.hfov) / 2);
  const least = clamp(1 - Math.abs(2 * found.at[0] - 1), NARROWEST, CRAMPED);
  const depth = -found.position.clone().applyMatrix4(found.camera.matrixWorldInverse).z;
  const free = found.surface ? Math.max(found.radius, least * halfView(depth)) : Infinity;
  return { ...placed, radius: Math.min(free, WIDEST * halfView(placed.position.length())) };
}

function turned(camera: THREE.PerspectiveCamera, pose: number[]): THREE.PerspectiveCamera {
  camera.setRotationFromMatrix(new THREE.Matrix4().fromArray(pose));
  camera.updateMatrixWorld();
  return camera;
}
