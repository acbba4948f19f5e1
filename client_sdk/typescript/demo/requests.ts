/** Work that takes time: making what is shown follow the wish, opening a model, and downloads. */

import { AccessError, Client, UnavailableError } from "../src/index.js";
import { Live } from "./live.js";
import { hdrFile } from "./maps.js";
import { openModel } from "./props.js";
import { lightOf } from "./scene.js";
import { pending, type State, type Store, type Wish } from "./state.js";
import { openPhoto, type Still } from "./still.js";

/** Milliseconds for which a slider must rest before the photo is sent again. */
const REST = 300;
const FAILED = {
  photo: "Could not light that photo",
  camera: "Could not use the camera",
  scan: "Could not finish the scan",
};

/** In the words of someone who has only this page. */
export function causeOf(error: Error, { token }: State): string {
  if (error instanceof AccessError) {
    const why = token ? "the token in this address is wrong or has expired" : "this server needs a token";
    return `${why}. Open the link that the server printed, or put #token=YOUR_TOKEN at the end of this address`;
  }
  const unreachable = error instanceof UnavailableError && error.message.startsWith("cannot reach");
  return unreachable ? "cannot reach the server. Check that it is running, and your connection" : error.message;
}

const liveOf = (room?: Still | Live) => (room?.kind === "live" ? room : room?.live);

async function open({ source, angles }: Wish, { token, shown }: State, signal: AbortSignal): Promise<Still | Live> {
  const client = new Client("/", { token });
  if (source.kind === "camera") return Live.open(client, signal);
  if (source.kind === "scan") return source.live.finish();
  if (source !== shown?.wish.source) return openPhoto(client, source.photo, angles, signal);
  return openPhoto(client, source.photo, angles, signal, (shown.room as Still).picture);
}

/** Only the last wish is worked on. An earlier one is cancelled, and whatever it opened is closed. */
export function followWishes(store: Store): void {
  let current = new AbortController();
  store.follow(async (state, before) => {
    const { wish, shown } = state;
    if (wish === before.wish) return;
    current.abort();
    if (!wish || !pending(state)) return;
    const { signal } = (current = new AbortController());
    liveOf(shown?.room)?.stop();
    if (wish.source.kind === "photo" && wish.source === before.wish?.source) {
      await new Promise((resolve) => setTimeout(resolve, REST));
      if (signal.aborted) return;
    }
    try {
      const room = await open(wish, state, signal);
      const [kept, dropped] = signal.aborted ? [store.state.shown?.room, room] : [room, shown?.room];
      if (liveOf(dropped) !== liveOf(kept)) liveOf(dropped)?.close();
      if (!signal.aborted) store.set({ shown: { wish, room } });
    } catch (error) {
      const text = `${FAILED[wish.source.kind]}: ${causeOf(error as Error, state)}.`;
      // The controls go back to what is on show.
      if (!signal.aborted) store.set({ wish: shown?.wish, failure: { wish, text } });
    }
  });
}

export function followModels(store: Store): void {
  store.follow(async ({ modelFile }, before) => {
    if (!modelFile || modelFile === before.modelFile) return;
    const model = await openModel(modelFile).catch((error: Error) => error);
    if (modelFile !== store.state.modelFile) return;
    if (model instanceof Error) store.notify("error", `Could not open that model: ${model.message}.`);
    else store.set({ model, notice: undefined });
  });
}

function save(store: Store, name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  store.notify("ready", `Downloaded ${name}.`);
}

/** Why the server cannot make an engine's files of what is on the screen, if it cannot. */
export function noEngineFiles({ flat, shown }: State): string {
  if (flat) return "Engine files are of roomlight's light: turn flat ambient off.";
  return shown?.room.kind === "live" ? "Finish the scan to get an engine's files." : "";
}

/** The page writes it, from the very pixels that it shows. */
export function downloadMap(store: Store): void {
  const { state } = store;
  if (state.shown && !pending(state)) save(store, "environment.hdr", hdrFile(lightOf(state).environment));
}

export async function downloadEngineFiles(store: Store): Promise<void> {
  const { state } = store;
  const { shown, engine, candidate } = state;
  if (shown?.room.kind !== "still" || pending(state) || noEngineFiles(state)) return;
  store.notify("busy", "Preparing the download…");
  try {
    save(store, `roomlight-${engine}.zip`, await shown.room.export({ engine, candidate }));
  } catch (error) {
    store.notify("error", `Could not download it: ${causeOf(error as Error, state)}.`);
  }
}
