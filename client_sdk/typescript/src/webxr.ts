/** Frames from WebXR's Raw Camera Access. The session needs the "camera-access" feature; "depth-sensing" helps. */

import type { Depth, Frame } from "./frame.js";

const LONG_SIDE = 320;

// The parts of Raw Camera Access and Depth Sensing that are used here.
interface Camera {
  width: number;
  height: number;
}
interface Binding {
  getCameraImage(camera: Camera): WebGLTexture | null;
}
interface DepthInformation {
  data: ArrayBuffer;
  width: number;
  height: number;
  rawValueToMeters: number;
  normDepthBufferFromNormView: XRRigidTransform;
}

/** Reads a small copy of the camera image without stalling the GPU, so each frame arrives a tick or two late. */
export class XRCameraReader {
  readonly #binding: Binding;
  readonly #from: WebGLFramebuffer;
  readonly #to: WebGLFramebuffer;
  readonly #small: WebGLRenderbuffer;
  readonly #buffer: WebGLBuffer;
  #pending?: { frame: Frame; fence: WebGLSync };
  #size = "";

  constructor(
    private readonly session: XRSession,
    private readonly gl: WebGL2RenderingContext,
  ) {
    this.#binding = new XRWebGLBinding(session, gl) as unknown as Binding;
    [this.#from, this.#to] = [gl.createFramebuffer(), gl.createFramebuffer()];
    [this.#small, this.#buffer] = [gl.createRenderbuffer(), gl.createBuffer()];
  }

  /** Call it in every animation frame. It gives null until a frame is ready, and while the camera or anchor is lost. */
  read(xrFrame: XRFrame, space: XRReferenceSpace, anchor?: XRSpace): Frame | null {
    const { gl } = this;
    const bound = gl.getParameter(gl.PIXEL_PACK_BUFFER_BINDING);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, this.#buffer);
    try {
      const ready = this.#collect();
      if (!this.#pending) this.#request(xrFrame, space, anchor);
      return ready;
    } finally {
      gl.bindBuffer(gl.PIXEL_PACK_BUFFER, bound);
    }
  }

  dispose(): void {
    const { gl } = this;
    gl.deleteFramebuffer(this.#from);
    gl.deleteFramebuffer(this.#to);
    gl.deleteRenderbuffer(this.#small);
    gl.deleteBuffer(this.#buffer);
    gl.deleteSync(this.#pending?.fence ?? null);
  }

  #collect(): Frame | null {
    const { gl } = this;
    if (!this.#pending || gl.clientWaitSync(this.#pending.fence, 0, 0) === gl.TIMEOUT_EXPIRED) return null;
    const { frame, fence } = this.#pending;
    gl.deleteSync(fence);
    gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, frame.image.data);
    this.#pending = undefined;
    return frame;
  }

  #request(xrFrame: XRFrame, space: XRReferenceSpace, anchor?: XRSpace): void {
    const viewer = xrFrame.getViewerPose(space);
    const view = viewer?.views.find((each) => (each as { camera?: Camera }).camera);
    const anchorPose = anchor && xrFrame.getPose(anchor, space);
    if (!viewer || !view || (anchor && !anchorPose)) return;
    const camera = (view as unknown as { camera: Camera }).camera;
    const texture = this.#binding.getCameraImage(camera);
    if (!texture) return;
    const scale = Math.min(1, LONG_SIDE / Math.max(camera.width, camera.height));
    const [width, height] = [Math.round(camera.width * scale), Math.round(camera.height * scale)];
    const frame: Frame = {
      image: { data: new Uint8Array(4 * width * height), width, height },
      bottomUp: true,
      projection: view.projectionMatrix.slice(),
      pose: view.transform.matrix.slice(),
      anchor: anchorPose?.transform.matrix.slice(),
      depth: this.#depth(xrFrame, view),
      timestamp: (xrFrame.predictedDisplayTime ?? performance.now()) / 1000,
      tracking: viewer.emulatedPosition ? "limited" : "normal",
    };
    this.#copy(texture, camera, width, height);
    const fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    this.gl.flush();
    this.#pending = fence ? { frame, fence } : undefined;
  }

  /** It leaves the context as it found it, since engines cache its state. */
  #copy(texture: WebGLTexture, camera: Camera, width: number, height: number): void {
    const { gl } = this;
    const [read, draw, renderbuffer] = [
      gl.READ_FRAMEBUFFER_BINDING,
      gl.DRAW_FRAMEBUFFER_BINDING,
      gl.RENDERBUFFER_BINDING,
    ].map((name) => gl.getParameter(name));
    const scissor = gl.isEnabled(gl.SCISSOR_TEST);
    gl.disable(gl.SCISSOR_TEST);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, this.#to);
    if (this.#size !== `${width}×${height}`) {
      this.#size = `${width}×${height}`;
      gl.bindRenderbuffer(gl.RENDERBUFFER, this.#small);
      gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA8, width, height);
      gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, this.#small);
      gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer);
      gl.bufferData(gl.PIXEL_PACK_BUFFER, 4 * width * height, gl.STREAM_READ);
    }
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#from);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.blitFramebuffer(0, 0, camera.width, camera.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.LINEAR);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, null, 0);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, this.#to);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, draw);
    if (scissor) gl.enable(gl.SCISSOR_TEST);
  }

  #depth(xrFrame: XRFrame, view: XRView): Depth | undefined {
    const { session } = this;
    if (!session.enabledFeatures?.includes("depth-sensing") || session.depthUsage !== "cpu-optimized") return;
    const depth = xrFrame.getDepthInformation(view) as DepthInformation | null | undefined;
    if (!depth) return;
    const bytes = depth.data.slice(0);
    return {
      data: session.depthDataFormat === "float32" ? new Float32Array(bytes) : new Uint16Array(bytes),
      width: depth.width,
      height: depth.height,
      metresPerUnit: depth.rawValueToMeters,
      uvTransform: depth.normDepthBufferFromNormView.matrix.slice(),
    };
  }
}
