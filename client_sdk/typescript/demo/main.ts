/** The demo page's controls. */

import type { Candidate, ExportOptions, Lighting } from "../src/index.js";
import { clamp } from "../src/maths.js";
import { drawMap } from "./maps.js";
import { LiveCamera, openPhoto, type Lens, type Source } from "./sources.js";
import { Stage } from "./stage.js";

const element = <T extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as T;
const [exposure, hfov, pitch, flat, upload] = ["exposure", "hfov", "pitch", "flat", "upload"].map(
  element<HTMLInputElement>,
);
const [objects, map] = ["objects", "map"].map(element<HTMLCanvasElement>);
const [photo, video] = [element<HTMLImageElement>("photo"), element<HTMLVideoElement>("video")];
const samples = [...document.querySelectorAll<HTMLButtonElement>(".sample")];

/** A guess at how a phone is held, and at where the floor is in its picture. */
const HELD = { pitch: -12, height: 1.4, spot: [0.5, 0.84] as [number, number] };

let stage: Stage | undefined;
let source: Source | undefined;
let file: Blob | undefined;
let { height, spot } = HELD;
let [choice, latestTask, queued] = [0, 0, false];
/** The camera reports its state only while nothing later has something to say. */
let liveTask = 0;
let mapShows: unknown[] = [];

function report(state: "busy" | "ready" | "error", text: string): void {
  document.body.dataset.state = state;
  const [status, error] = [element("status"), element("error")];
  const shown = state === "error" ? ["", text] : [text, ""];
  if (status.textContent !== shown[0] || error.textContent !== shown[1])
    [status.textContent, error.textContent] = shown;
}

/** Open a source, with progress and errors. If the user picks another meanwhile, the later one wins. */
async function open<T extends Source>(
  doing: string,
  failed: string,
  load: () => Promise<T>,
  show: (opened: T) => void,
) {
  const [task, start] = [++latestTask, performance.now()];
  report("busy", doing);
  try {
    stage ??= new Stage(objects);
    const opened = await load();
    if (task !== latestTask) return opened.close();
    const seconds = (performance.now() - start) / 1000;
    source?.close();
    [source, choice, hfov.value] = [opened, 0, String(opened.hfov)];
    show(opened);
    [photo.hidden, video.hidden] = [opened instanceof LiveCamera, !(opened instanceof LiveCamera)];
    for (const each of document.querySelectorAll("fieldset")) each.disabled = false;
    listCandidates(opened.candidates);
    draw();
    if (!photo.hidden) report("ready", `Lit in ${seconds.toFixed(1)} s. Drag in the picture to move the objects.`);
  } catch (error) {
    if (task === latestTask) report("error", `${failed}: ${(error as Error).message}.`);
  }
}

function lightPhoto(given: Blob | Promise<Blob>, lens: Lens, shown: () => void = () => {}): void {
  const load = async () => Object.assign(await openPhoto(await given, lens), { file: await given });
  open("Estimating the room's light…", "Could not light that photo", load, (opened) => {
    [file, photo.src, pitch.value] = [opened.file, opened.url, String(lens.pitch)];
    shown();
  });
}

function arrange(sample?: HTMLButtonElement): void {
  for (const each of samples) each.ariaPressed = String(each === sample);
  height = Number(sample?.dataset.height ?? HELD.height);
  spot = sample ? JSON.parse(sample.dataset.spot!) : HELD.spot;
}

function listCandidates(candidates: Candidate[]): void {
  const buttons = candidates.map((candidate, index) => {
    const button = document.createElement("button");
    button.ariaLabel = `Candidate ${index + 1}`;
    drawMap(button.appendChild(document.createElement("canvas")), candidate.environment, 0);
    button.onclick = () => ((choice = index), redraw());
    return button;
  });
  element("candidates").replaceChildren(...buttons);
}

function followCamera(camera: LiveCamera): Lighting {
  camera.hfov = hfov.valueAsNumber;
  const [lighting, { error }] = [camera.update(pitch.valueAsNumber), camera.session];
  if (liveTask === latestTask) {
    if (error) report("error", `Lighting from the camera alone, because of this: ${error.message}.`);
    else if (lighting.source === "frames") report("busy", "Lit from the camera alone; asking the server…");
    else report("ready", "Live. The light follows the camera on this device; try a light switch.");
  }
  redraw();
  return lighting;
}

function draw(): void {
  const stops = exposure.valueAsNumber;
  element("exposure-value").textContent = `${stops > 0 ? "+" : ""}${stops.toFixed(1)} EV`;
  for (const input of [hfov, pitch]) element(`${input.id}-value`).textContent = `${input.valueAsNumber.toFixed(0)}°`;
  if (!source || !stage) return;
  const estimated = source instanceof LiveCamera ? followCamera(source) : source.candidates[choice];
  if ("revision" in estimated && stage.busy) return; // A slow GPU drops frames, and builds no backlog.
  const lighting = flat.checked ? source.flat : estimated;
  element("picture").style.setProperty("--aspect", String(source.aspect));
  stage.draw(
    lighting,
    { hfov: hfov.valueAsNumber, pitch: pitch.valueAsNumber, aspect: source.aspect, height },
    spot,
    stops,
  );
  [...element("candidates").children].forEach((button, index) => (button.ariaPressed = String(index === choice)));
  const shows = ["revision" in lighting ? Math.floor(performance.now() / 300) : lighting, stops];
  if (shows.some((each, i) => each !== mapShows[i])) drawMap(map, lighting.environment, stops, lighting.lights);
  mapShows = shows;
}

function redraw(): void {
  if (!queued) requestAnimationFrame(() => ((queued = false), draw()));
  queued = true;
}

async function download(name: string, options: ExportOptions): Promise<void> {
  liveTask = 0;
  report("busy", "Preparing the download…");
  try {
    const href = URL.createObjectURL(await source!.export({ ...options, candidate: choice }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    report("ready", `Downloaded ${name}.`);
    liveTask = latestTask;
  } catch (error) {
    report("error", `Could not download it: ${(error as Error).message}.`);
  }
}

for (const sample of samples) {
  sample.onclick = () => {
    const blob = fetch(sample.querySelector("img")!.src).then((response) => response.blob());
    lightPhoto(blob, { pitch: Number(sample.dataset.pitch) }, () => arrange(sample));
  };
}
const lightOwn = (given?: Blob) => given && lightPhoto(given, { pitch: HELD.pitch }, arrange);
element("choose").onclick = () => upload.click();
upload.onchange = () => (lightOwn(upload.files?.[0]), (upload.value = ""));
document.onpaste = (event) => lightOwn(event.clipboardData?.files[0]);
document.ondragover = (event) => (event.preventDefault(), document.body.classList.add("dropping"));
document.ondragleave = () => document.body.classList.remove("dropping");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  lightOwn(event.dataTransfer?.files[0]);
};
element("camera").onclick = () =>
  open(
    "Starting the camera…",
    "Could not use the camera",
    () => LiveCamera.open(video),
    () => {
      [file, pitch.value, liveTask] = [undefined, String(HELD.pitch), latestTask];
      arrange();
    },
  );
objects.onpointerdown = objects.onpointermove = (event) => {
  if (!event.buttons) return;
  spot = [clamp(event.offsetX / objects.clientWidth, 0, 1), clamp(event.offsetY / objects.clientHeight, 0, 1)];
  redraw();
};
hfov.onchange = pitch.onchange = () =>
  file && lightPhoto(file, { hfov: hfov.valueAsNumber, pitch: pitch.valueAsNumber });
element("hdr").onclick = () => download("environment.hdr", { file: "environment.hdr" });
element("zip").onclick = () => {
  const engine = element<HTMLSelectElement>("engine").value as ExportOptions["engine"];
  download(`roomlight-${engine}.zip`, { engine });
};
document.oninput = window.onresize = redraw;
samples[0].click();
