/** What stands in the room: an armchair, and the three spheres of the lighting literature. Sizes are in metres. */

import * as THREE from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";

function solid(geometry: THREE.BufferGeometry, material: THREE.Material, x: number, y: number, z: number): THREE.Mesh {
  const mesh = new THREE.Mesh(geometry, material);
  mesh.position.set(x, y, z);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** The ambient light that something blocks from the floor beneath it. Shadow maps cover only the dominant lights. */
function contact(radius: number, opacity: number, falloff: (distance: number) => number): THREE.Mesh {
  const size = 64;
  const alpha = Uint8Array.from({ length: 4 * size * size }, (_, i) => {
    const r = Math.hypot(((i >> 2) % size) - 31.5, Math.floor((i >> 2) / size) - 31.5) / 31.5;
    return 255 * falloff(r) * (1 - THREE.MathUtils.smoothstep(r, 0.5, 1));
  });
  const alphaMap = new THREE.DataTexture(alpha, size, size);
  alphaMap.magFilter = alphaMap.minFilter = THREE.LinearFilter;
  alphaMap.needsUpdate = true;
  const material = new THREE.MeshBasicMaterial({ color: 0, alphaMap, opacity, transparent: true, depthWrite: false });
  return new THREE.Mesh(new THREE.PlaneGeometry(2 * radius, 2 * radius).rotateX(-Math.PI / 2), material);
}

function armchair(): THREE.Group {
  const cloth = (color: number) => new THREE.MeshStandardMaterial({ color, roughness: 0.8 });
  const [teal, ochre] = [cloth(0x4f9a9c), cloth(0xe0a94a)];
  const wood = new THREE.MeshStandardMaterial({ color: 0x9a6a3f, roughness: 0.45 });
  const pad = (w: number, h: number, d: number, radius: number) => new RoundedBoxGeometry(w, h, d, 5, radius);
  const chair = new THREE.Group().add(
    solid(pad(0.66, 0.12, 0.62, 0.04), teal, 0, 0.25, 0),
    solid(pad(0.54, 0.13, 0.58, 0.055), teal, 0, 0.365, 0.04),
    solid(pad(0.64, 0.58, 0.14, 0.065), teal, 0, 0.54, -0.29).rotateX(-0.2),
    solid(pad(0.32, 0.3, 0.11, 0.054), ochre, 0.04, 0.575, -0.14)
      .rotateX(-0.35)
      .rotateZ(-0.1),
    contact(0.72, 0.62, (r) => 1 - 0.7 * r * r),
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

function ball(metalness: number, roughness: number, x: number, z: number): THREE.Group {
  const [radius, color] = [0.16, new THREE.Color(0.8, 0.8, 0.8)];
  const material = new THREE.MeshStandardMaterial({ color, metalness, roughness });
  const group = new THREE.Group().add(
    solid(new THREE.SphereGeometry(radius, 64, 32), material, 0, radius, 0),
    contact(2.5 * radius, 0.75, (r) => (1 + (2.5 * r) ** 2) ** -1.5),
  );
  group.position.set(x, 0, z);
  return group;
}

export function props(): THREE.Group {
  const chair = armchair().rotateY(0.45);
  chair.position.set(-0.5, 0, -0.15);
  return new THREE.Group().add(chair, ball(1, 0, 0.14, 0.3), ball(1, 0.33, 0.5, 0.17), ball(0, 0.9, 0.86, 0.04));
}
