// Runs before the demo's own script: a phone in a known room, a user who follows its arrow, and cheaper WebGL.
(() => {
  // Without a GPU, prefiltering takes seconds. Only the canvas is drawn to, and only while `drawing` is set.
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawElements", "drawArrays", "clear"]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      if (globalThis.drawing && !this.getParameter(this.FRAMEBUFFER_BINDING)) draw.apply(this, args);
    };
  }
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true, antialias: false });
  };

  const [WIDTH, HEIGHT, HALF_VIEW] = [128, 96, 0.666];
  const phone = (globalThis.phone = { yaw: 0, pitch: -25, ev: 0, tracks: [], prompt: undefined });
  phone.compensation = { min: -4, max: 4, step: 0.5 };

  /** `phone.room` is a panorama of radiance, as rows of RGB. */
  function film(context) {
    const [image, turn] = [
      new ImageData(WIDTH, HEIGHT),
      new DOMMatrix().rotate(0, -phone.yaw, 0).rotate(phone.pitch, 0, 0),
    ];
    const [{ m11, m12, m13, m21, m22, m23, m31, m32, m33 }, rows] = [turn, phone.room.length];
    for (let i = 0; i < WIDTH * HEIGHT; i++) {
      const [u, v] = [(i % WIDTH) + 0.5 - WIDTH / 2, HEIGHT / 2 - 0.5 - Math.floor(i / WIDTH)].map(
        (p) => (2 * HALF_VIEW * p) / WIDTH,
      );
      const [x, y, z] = [m11 * u + m21 * v - m31, m12 * u + m22 * v - m32, m13 * u + m23 * v - m33];
      const row = phone.room[Math.floor((Math.atan2(Math.hypot(x, z), y) / Math.PI) * rows)];
      const rgb = row[Math.floor((1 + Math.atan2(x, -z) / Math.PI) * rows) % (2 * rows)];
      image.data.set([...rgb.map((value) => 255 * (1.055 * (value * 2 ** phone.ev) ** (1 / 2.4) - 0.055)), 255], 4 * i);
    }
    context.putImageData(image, 0, 0);
  }

  navigator.mediaDevices.getUserMedia = async () => {
    await phone.prompt;
    const context = Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT }).getContext("2d");
    const stream = context.canvas.captureStream();
    const track = Object.assign(stream.getVideoTracks()[0], {
      getCapabilities: () => ({ exposureCompensation: phone.compensation }),
      getSettings: () => ({ exposureCompensation: phone.ev }),
      async applyConstraints({ advanced }) {
        phone.ev = advanced[0].exposureCompensation;
      },
    });
    phone.tracks.push(track);
    const timer = setInterval(() => {
      if (track.readyState === "ended") return clearInterval(timer);
      if (phone.following) follow(document.getElementById("guide"));
      film(context);
      dispatchEvent(
        Object.assign(new Event("deviceorientation"), { alpha: -phone.yaw, beta: 90 + phone.pitch, gamma: 0 }),
      );
      phone.sensedYaw = phone.yaw;
    }, 100);
    return stream;
  };

  /** It knows only what the screen shows. */
  function follow({ hidden, style }) {
    if (hidden) return;
    const [right, up] = [parseFloat(style.left) / 50 - 1, 1 - parseFloat(style.top) / 50];
    if (Math.hypot(right, up) < 0.25) return;
    phone.yaw += 20 * right;
    phone.pitch = Math.max(-89, Math.min(89, phone.pitch + 15 * up));
  }

  // A phone's screen is redrawn 60 times a second, which is more than a test needs.
  const { requestAnimationFrame } = globalThis;
  const live = () => phone.tracks.some((track) => track.readyState === "live");
  globalThis.requestAnimationFrame = (next) => (live() ? setTimeout(next, 100) : requestAnimationFrame(next));
})();
