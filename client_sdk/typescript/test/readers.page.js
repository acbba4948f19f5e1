// Runs in the page: the two readers.
import { XRDevice, metaQuest3 } from "iwer";
import { CameraReader } from "../src/camera.js";
import { Client } from "../src/index.js";
import { XRCameraReader } from "../src/webxr.js";

export { CameraReader };
const pause = () => new Promise((resume) => setTimeout(resume, 20));

/** The video loops, and each of its shots has its number in its top left corner. */
export async function shot(reader, number) {
  for (; ; await pause()) {
    const frame = reader.read();
    if (frame?.tracking === "normal" && Math.round(frame.image.data[1] / 40) === number) return frame;
  }
}

/** The green of every eighth pixel of the map, or null where no camera saw it. */
export async function mapOf(frames) {
  const { candidates, seen } = await new Client("/").session().estimate(frames, { candidates: 1 });
  const pixel = (row, column) => 512 * (8 * row + 4) + 8 * column + 4;
  return Array.from({ length: 32 }, (_, row) =>
    Array.from({ length: 64 }, (_, column) =>
      seen[pixel(row, column)] ? candidates[0].environment[3 * pixel(row, column) + 1] : null,
    ),
  );
}

/** iwer has no camera access, so its views are given a real WebGL texture: red below, and blue above. */
export async function webxr(position) {
  const device = new XRDevice(metaQuest3, { stereoEnabled: false, ipd: 0 });
  device.installRuntime({ forceInstall: true });
  device.installSEM(
    class {
      trackedPlanes = new Set();
      trackedMeshes = new Set();
      environmentCanvas = document.createElement("canvas");
      render() {}
      computeDepthBuffer = () => ({
        data: new Float32Array(12).fill(4).buffer,
        width: 4,
        height: 3,
        rawValueToMeters: 0.5,
      });
    },
  );
  device.position.set(...position);
  device.quaternion.set(0, Math.SQRT1_2, 0, Math.SQRT1_2);
  const gl = document.createElement("canvas").getContext("webgl2");
  const [width, height, texture] = [480, 960, gl.createTexture()];
  const rgba = new Uint8Array(4 * width * height).map((_, i) => (i % 4 === (i < 2 * width * height ? 0 : 2) ? 200 : 0));
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  XRView.prototype.camera = { width, height };
  globalThis.XRWebGLBinding = class {
    getCameraImage = () => texture;
  };

  const session = await navigator.xr.requestSession("immersive-ar", {
    requiredFeatures: ["local-floor", "anchors", "depth-sensing"],
    depthSensing: { usagePreference: ["cpu-optimized"], dataFormatPreference: ["float32"] },
  });
  session.updateRenderState({ baseLayer: new XRWebGLLayer(session, gl) });
  const space = await session.requestReferenceSpace("local-floor");
  const place = new XRRigidTransform({ x: 1, y: 0, z: -2 });
  const { anchorSpace: anchor } = await new Promise((resolve) => {
    session.requestAnimationFrame((_, xrFrame) => resolve(xrFrame.createAnchor(place, space)));
  });
  const [reader, own] = [new XRCameraReader(session, gl), gl.createFramebuffer()];
  const { frame, untouched } = await new Promise((resolve, reject) => {
    session.requestAnimationFrame(function tick(_, xrFrame) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, own);
      try {
        const frame = reader.read(xrFrame, space, anchor);
        if (frame) resolve({ frame, untouched: gl.getParameter(gl.FRAMEBUFFER_BINDING) === own && !gl.getError() });
        else session.requestAnimationFrame(tick);
      } catch (error) {
        reject(error);
      }
      gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    });
  });
  await session.end();
  const { data, ...size } = frame.image;
  const rounded = (values) => Array.from(values, (value) => Math.round(100 * value) / 100 + 0);
  return {
    size,
    rows: [[...data.slice(0, 3)], [...data.slice(-4, -1)]],
    pose: rounded(frame.pose),
    anchor: rounded(frame.anchor.slice(12, 15)),
    depth:
      frame.depth &&
      frame.depth.data.length === frame.depth.width * frame.depth.height &&
      frame.depth.data[0] * frame.depth.metresPerUnit,
    untouched,
    frames: await new Client("/").session().add(frame),
  };
}
