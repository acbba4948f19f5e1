/** Lighting a three.js scene (WebGLRenderer, r183 and later), and placing objects in a photo. */

export { RoomLight, type RoomLightOptions } from "./three/light.js";
export { placeInPhoto, type Placement, type PlacementOptions } from "./three/placement.js";
