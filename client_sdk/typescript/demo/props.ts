/** What stands in the room: an armchair and the lighting literature's three spheres, or the user's model. In metres. */

import * as THREE from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

export interface Model {
  object: THREE.Object3D;
  /** Half of its longest side. */
  radius: number;
}

function solid(geometry: THREE.BufferGeometry, material: THREE.Material, x: number, y: number, z: number): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

export function armchair(): THREE.Group {
  const cloth = (color: number) => new THREE.MeshStandardMaterial({ color, roughness: 0.8 });
  const [teal, ochre] = [cloth(0x4f9a9c), cloth(0xe0a94a)];
  const wood = new THREE.MeshStandardMaterial({ color: 0x9a6a3f, roughness: 0.45 });
  const pad = (w: number, h: number, d: number, radius: number) => new RoundedBoxGeometry(w, h, d, 3, radius);
  const chair = new THREE.Group().add(
    solid(pad(0.66, 0.12, 0.62, 0.04), teal, 0, 0.25, 0),
    solid(pad(0.54, 0.13, 0.58, 0.055), teal, 0, 0.365, 0.04),
    solid(pad(0.64, 0.58, 0.14, 0.065), teal, 0, 0.54, -0.29).rotateX(-0.2),
    solid(pad(0.32, 0.3, 0.11, 0.054), ochre, 0.04, 0.575, -0.14)
      .rotateX(-0.35)
      .rotateZ(-0.1),
  );
  for (const side of [-1, 1]) {
    chair.add(solid(pad(0.11, 0.36, 0.62, 0.05), teal, 0.32 * side, 0.39, 0));
    for (const end of [-1, 1]) {
      const leg = solid(new THREE.CylinderGeometry(0.025, 0.014, 0.22, 16), wood, 0.28 * side, 0.105, 0.25 * end);
      chair.add(leg.rotateZ(0.16 * side).rotateX(-0.16 * end));
    }
  }
  return chair;
}

function ball(metalness: number, roughness: number, x: number, z: number): THREE.Mesh {
  const [radius, color] = [0.14, new THREE.Color(0.8, 0.8, 0.8)];
  const material = new THREE.MeshStandardMaterial({ color, metalness, roughness });
  return solid(new THREE.SphereGeometry(radius, 48, 24), material, x, radius, z);
}

/** Centred on the origin, with its lowest point on the floor. */
function stood(object: THREE.Object3D): Model {
  const box = new THREE.Box3().setFromObject(object, true);
  const [centre, size] = [box.getCenter(new THREE.Vector3()), box.getSize(new THREE.Vector3())];
  object.position.sub(centre.setY(box.min.y));
  return { object: new THREE.Group().add(object), radius: Math.max(size.x, size.y, size.z) / 2 };
}

export function props(): Model {
  const chair = armchair().rotateY(0.45);
  chair.position.set(-0.3, 0, -0.15);
  return stood(new THREE.Group().add(chair, ball(1, 0, 0.1, 0.5), ball(1, 0.33, 0.4, 0.32), ball(0, 0.9, 0.62, 0.06)));
}

/** The user's own binary glTF. It stays in the page. */
export async function openModel(file: Blob): Promise<Model> {
  if ((await file.slice(0, 4).text()) !== "glTF") throw new Error("it is not a .glb file");
  const { scene } = await new GLTFLoader().parseAsync(await file.arrayBuffer(), "").catch((cause) => {
    const compressed = /DRACO|KTX2|Meshopt/i.test(cause.message);
    throw new Error(compressed ? "export it without Draco, Meshopt or KTX2 compression" : "it is damaged", { cause });
  });
  // Lights of its own would be added to the room's.
  for (const light of scene.getObjectsByProperty("isLight", true)) light.removeFromParent();
  scene.traverse((each) => (each.castShadow = each.receiveShadow = true));
  const model = stood(scene);
  if (!(model.radius > 0 && Number.isFinite(model.radius))) throw new Error("it has nothing to draw");
  return model;
}

/** Free what the GPU holds of it. */
export function release({ object }: Model): void {
  object.traverse((mesh) => {
    if (!(mesh instanceof THREE.Mesh)) return;
    mesh.geometry.dispose();
    for (const material of [mesh.material].flat()) {
      for (const value of Object.values(material)) if (value instanceof THREE.Texture) value.dispose();
      material.dispose();
    }
  });
}
