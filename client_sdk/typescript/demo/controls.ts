/** What the user does, as changes to the state. */

import { clamp } from "../src/maths.js";
import { addressOf, element, samples } from "./page.js";
import { downloadEngineFiles, downloadMap } from "./requests.js";
import { cameraOf, poseOf } from "./scene.js";
import { pending, type Angles, type State, type Store } from "./state.js";

const input = element<HTMLInputElement>;

/** On a server with keys the page is opened as /#token=..., a part of the address that browsers never send. */
export const tokenInAddress = () => new URLSearchParams(location.hash.slice(1)).get("token") || undefined;

function adjust(store: Store, change: Angles): void {
  const { wish, shown } = store.state;
  if (!wish || !shown) return;
  const { source } = wish;
  if (source.kind === "camera") {
    // Each frame takes the angles as they then are, so there is nothing to wait for.
    const adjusted = { source, angles: { ...wish.angles, ...change } };
    return store.set({ wish: adjusted, shown: { ...shown, wish: adjusted } });
  }
  // The other angles stay as they are on the screen, and are not found anew.
  const { hfov, pitch, roll } = cameraOf(store.state);
  store.ask({ source, angles: { ...(source === shown.wish.source ? { hfov, pitch, roll } : wish.angles), ...change } });
}

function useCamera(store: Store): void {
  const { state } = store;
  const room = state.shown?.room;
  const on = state.wish?.source.kind === "camera" && (pending(state) || (room?.kind === "live" && !room.stopped));
  if (!on) store.choose({ kind: "camera" });
}

function take(store: Store, file?: File): void {
  if (!file) return;
  if (/\.gl(b|tf)$/i.test(file.name)) store.set({ modelFile: file });
  else store.choose({ kind: "photo", photo: file });
}

export function listen(store: Store): void {
  for (const sample of samples) sample.onclick = () => store.choose({ kind: "photo", photo: addressOf(sample) });
  for (const [button, picker, use] of [
    ["choose", "upload", (photo: File) => store.choose({ kind: "photo", photo })],
    ["choose-model", "upload-model", (modelFile: File) => store.set({ modelFile })],
  ] as const) {
    element(button).onclick = () => input(picker).click();
    input(picker).onchange = () => {
      for (const file of input(picker).files ?? []) use(file);
      input(picker).value = "";
    };
  }
  document.onpaste = (event) => take(store, event.clipboardData?.files[0]);
  document.ondragleave = () => document.body.classList.remove("dropping");
  document.ondragover = document.ondrop = (event) => {
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") take(store, event.dataTransfer?.files[0]);
  };
  element("props").onclick = () => store.set({ modelFile: undefined, model: undefined });

  element("camera").onclick = () => useCamera(store);
  element("finish").onclick = () => {
    const room = store.state.shown?.room;
    if (room?.kind === "live") store.ask({ source: { kind: "scan", live: room }, angles: {} });
  };
  element("retry").onclick = () => store.state.failure && store.ask(store.state.failure.wish);
  window.onhashchange = () => {
    const wish = store.state.failure?.wish ?? store.state.wish;
    store.set({ token: tokenInAddress() });
    if (wish) store.ask(wish);
  };

  const objects = element("objects");
  objects.onpointerdown = objects.onpointermove = (event) => {
    if (!event.buttons) return;
    const [x, y] = [event.offsetX / objects.clientWidth, event.offsetY / objects.clientHeight];
    store.set({ spot: { at: [clamp(x, 0, 1), clamp(y, 0, 1)], pose: poseOf(store.state) } });
  };
  element("candidates").onclick = ({ target }) => {
    const button = (target as HTMLElement).closest("button");
    if (button) store.set({ candidate: Number(button.value) });
  };
  element("mode").oninput = () => store.set({ flat: input("flat").checked });
  input("exposure").oninput = () => store.set({ stops: input("exposure").valueAsNumber });
  for (const name of ["hfov", "pitch"])
    input(name).oninput = () => adjust(store, { [name]: input(name).valueAsNumber });

  input("engine").oninput = () => store.set({ engine: input("engine").value as State["engine"] });
  element("hdr").onclick = () => downloadMap(store);
  element("zip").onclick = () => downloadEngineFiles(store);
}
