/** The one line under the picture, which depends on the state alone and so cannot go stale. */

import type { Live } from "./live.js";
import { causeOf } from "./requests.js";
import type { Layout } from "./scene.js";
import { pending, type State } from "./state.js";

type Message = NonNullable<State["notice"]>;

const DOING = { photo: "Estimating the room's light…", camera: "Starting the camera…", scan: "Finishing the scan…" };
const STANDING = {
  floor: "Drag in the picture to move the objects.",
  table: "They stand on a table. Drag in the picture to move them.",
  none: "No floor was found there. Drag in the picture to move the objects.",
};

const ready = (text: string): Message => ({ kind: "ready", text });
const measured = (share = 0) => `${Math.round(100 * share)}% of the light is measured.`;

function aboutLive(live: Live, state: State): Message {
  const { lighting, error, nextView } = live;
  if (live.stopped) return { kind: "error", text: "The camera has stopped. Finish the scan, or use the camera again." };
  if (error) return { kind: "error", text: `Lit from the camera alone: ${causeOf(error, state)}.` };
  if (lighting.source === "frames") return { kind: "busy", text: "Lit from the camera alone; asking the server…" };
  if (!live.pose) return ready("Live. With no motion sensors there is no scan; try a light switch.");
  const progress = measured(lighting.measuredShare);
  if (live.measuring) return ready(`Live. Hold still… ${progress}`);
  if (nextView) return ready(`Live. Follow the arrow, and hold the ring in the middle. ${progress}`);
  if (lighting.nextView)
    return ready(`Live. This camera can measure no more there: look round, or finish. ${progress}`);
  return ready(`Live. The scan is complete: finish it, and download the map. ${progress}`);
}

export function messageOf(state: State, layout?: Layout): Message {
  const { wish, notice } = state;
  if (pending(state)) return { kind: "busy", text: DOING[wish!.source.kind] };
  const standing = aboutRoom(state, layout);
  // Good news never hides a fault.
  return notice && !(notice.kind === "ready" && standing.kind === "error") ? notice : standing;
}

function aboutRoom(state: State, layout?: Layout): Message {
  const { failure, shown } = state;
  if (failure) return { kind: "error", text: failure.text };
  if (!shown) return { kind: "busy", text: "Loading…" };
  const { room } = shown;
  if (room.kind === "live") return aboutLive(room, state);
  if (room.live) return ready(`Scanned. ${measured(room.estimate.measuredShare)} Download the map below.`);
  return ready(STANDING[layout?.surface ?? "none"]);
}
