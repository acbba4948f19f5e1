/** Showing the state. Nothing here changes it. */

import * as THREE from "three";
import type { NextView } from "../src/index.js";
import { clamp } from "../src/maths.js";
import { drawMap } from "./maps.js";
import { messageOf } from "./messages.js";
import { noEngineFiles } from "./requests.js";
import { cameraOf, layoutOf, lightOf, poseOf, type Layout } from "./scene.js";
import { Stage } from "./stage.js";
import { anglesShown, pending, type State } from "./state.js";

export const element = <T extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as T;
export const samples = [...document.querySelectorAll<HTMLButtonElement>(".sample")];
export const addressOf = (sample: HTMLElement) => sample.querySelector("img")!.src;

/** Screen readers announce every write, and a slider that is written to loses the finger. */
function put(id: string, properties: Record<string, unknown>): void {
  const target = element(id) as unknown as Record<string, unknown>;
  for (const [name, value] of Object.entries(properties)) if (target[name] !== value) target[name] = value;
}

const lastInputs = new Map<string, unknown[]>();

/** Whether a costly part of the page has inputs other than last time's. */
function changed(part: string, ...inputs: unknown[]): boolean {
  const last = lastInputs.get(part);
  lastInputs.set(part, inputs);
  return !last || inputs.some((input, i) => input !== last[i]);
}

export function showControls(state: State): void {
  const { wish, shown, failure, stops, flat, engine } = state;
  const source = wish?.source;
  for (const sample of samples)
    sample.ariaPressed = String(source?.kind === "photo" && source.photo === addressOf(sample));
  const live = shown?.room.kind === "live" ? shown.room : undefined;
  document.body.classList.toggle("live", !!live);
  put("camera", { ariaPressed: String(source?.kind === "camera" && (pending(state) || !live?.stopped)) });
  put("finish", { hidden: !live || pending(state) });
  put("retry", { hidden: !failure });
  put("props", { hidden: !state.model });
  for (const id of ["mode", "light"]) put(id, { disabled: !shown });
  put("downloads", { disabled: !shown || pending(state) });
  put("zip", { disabled: !!noEngineFiles(state) });
  put("zip-note", { textContent: noEngineFiles(state) });
  put("engine", { value: engine });
  put(flat ? "flat" : "estimated", { checked: true });
  put("exposure", { valueAsNumber: stops });
  put("exposure-value", { textContent: `${stops > 0 ? "+" : ""}${stops.toFixed(1)} EV` });
  if (!shown) return;
  const angles = { ...cameraOf(state), ...wish?.angles };
  const fixed = source?.kind === "scan" || (source?.kind === "camera" && (pending(state) || !!live?.stopped));
  for (const name of ["hfov", "pitch"] as const) {
    const sensed = name === "pitch" && source?.kind === "camera" && !!poseOf(state);
    put(name, { valueAsNumber: Math.round(angles[name]), disabled: fixed || sensed });
    put(`${name}-value`, { textContent: `${Math.round(angles[name])}°` });
  }
}

function showMaps(state: State): void {
  const [{ room }, { stops, candidate }, light] = [state.shown!, state, lightOf(state)];
  if (changed("map", light, stops)) drawMap(element("map"), light.environment, stops, light.lights);
  if (changed("candidates", room)) {
    const buttons = (room.kind === "still" ? room.estimate.candidates : []).map(({ environment }, index) => {
      const button = Object.assign(document.createElement("button"), {
        value: index,
        ariaLabel: `Candidate ${index + 1}`,
      });
      drawMap(button.appendChild(document.createElement("canvas")), environment, 0);
      return button;
    });
    element("candidates").replaceChildren(...buttons);
  }
  [...element("candidates").children].forEach((button, index) => (button.ariaPressed = String(index === candidate)));
}

/** A ring on the next view while it is in the picture, and otherwise an arrow at the edge that is nearest to it. */
function showGuide(next: NextView | undefined, { camera }: Layout): void {
  put("guide", { hidden: !next });
  if (!next) return;
  const ray = new THREE.Vector3(...next.direction).transformDirection(camera.matrixWorldInverse);
  const { x, y } = ray.clone().applyMatrix4(camera.projectionMatrix);
  const inside = ray.z < 0 && Math.max(Math.abs(x), Math.abs(y)) < 0.8;
  const turn = Math.atan2(Math.asin(clamp(ray.y, -1, 1)), Math.atan2(ray.x, -ray.z));
  const [right, up] = inside ? [x, y] : [0.75 * Math.cos(turn), 0.65 * Math.sin(turn)];
  put("guide", { className: inside ? "ring" : "arrow" });
  Object.assign(element("guide").style, {
    left: `${50 + 50 * right}%`,
    top: `${50 - 50 * up}%`,
    rotate: `${-turn}rad`,
  });
}

let stage: Stage | Error | undefined;

function openStage(): Stage | Error {
  try {
    return new Stage(element("objects"));
  } catch (error) {
    return error as Error;
  }
}

/** It tells whether the objects need another frame. */
function showPicture(state: State, layout: Layout): boolean {
  const [{ room }, { stops, model, spot }] = [state.shown!, state];
  if (changed("picture", room.picture)) element("backdrop").replaceChildren(room.picture);
  element("picture").style.setProperty("--aspect", String(room.aspect));
  const running = room.kind === "live" && !room.stopped;
  showGuide(running ? room.nextView : undefined, layout);
  stage ??= openStage();
  if (stage instanceof Error) return running;
  if (stage.busy) return true; // A slow GPU drops frames, and builds no backlog.
  const light = running && !state.flat ? room.lighting : lightOf(state);
  const width = element("objects").clientWidth;
  if (changed("objects", light, stops, model, spot, anglesShown(state), width) || running || stage.rough)
    stage.draw(light, layout, stops, model);
  return running || stage.rough;
}

/** It tells whether to call it again on the next animation frame. */
export function show(state: State): boolean {
  const layout = state.shown && layoutOf(state);
  showControls(state);
  if (layout) showMaps(state);
  const again = !!layout && showPicture(state, layout);
  let { kind, text } = messageOf(state, layout);
  if (stage instanceof Error && kind === "ready")
    [kind, text] = ["error", "The objects need WebGL 2, which is off here."];
  document.body.dataset.state = kind;
  document.body.toggleAttribute("data-drawing", again);
  put("status", { textContent: kind === "error" ? "" : text });
  put("error", { textContent: kind === "error" ? text : "" });
  return again;
}
