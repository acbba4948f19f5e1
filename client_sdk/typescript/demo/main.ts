/** The demo page: controls change one state, and everything else follows it. */

import { listen, tokenInAddress } from "./controls.js";
import { addressOf, samples, show, showControls } from "./page.js";
import { followModels, followWishes } from "./requests.js";
import { anglesShown, Store } from "./state.js";

const store = new Store();
let queued = false;

function frame(): void {
  queued = false;
  const room = store.state.shown?.room;
  if (room?.kind === "live") room.tick(anglesShown(store.state));
  if (show(store.state)) queue();
}

function queue(): void {
  if (!queued) requestAnimationFrame(frame);
  queued = true;
}

followWishes(store);
followModels(store);
store.follow(() => showControls(store.state)); // at once, so that a control never acts on what it showed a frame ago
store.follow(queue);
window.onresize = queue;
listen(store);
store.set({ token: tokenInAddress() });
store.choose({ kind: "photo", photo: addressOf(samples[0]) });
