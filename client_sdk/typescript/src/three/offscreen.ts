import type * as THREE from "three";

/** Draw into render targets in the middle of an app's frame, and leave the renderer as it was. */
export function offscreen(renderer: THREE.WebGLRenderer, draw: () => void): void {
  const target = [renderer.getRenderTarget(), renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()] as const;
  const { xr, shadowMap, info } = renderer;
  const before = [xr.enabled, renderer.autoClear, shadowMap.autoUpdate, info.autoReset];
  xr.enabled = renderer.autoClear = shadowMap.autoUpdate = info.autoReset = false;
  try {
    draw();
  } finally {
    [xr.enabled, renderer.autoClear, shadowMap.autoUpdate, info.autoReset] = before;
    renderer.setRenderTarget(...target);
  }
}
