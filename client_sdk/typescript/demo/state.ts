/** The page's one state. The controls change it; the requests, the text and the pictures follow it. */

import type { Camera, ExportOptions } from "../src/index.js";
import type { Live } from "./live.js";
import type { Model } from "./props.js";
import type { Still } from "./still.js";

/** A file or a sample's address; the camera; or the end of its scan. Each choice is a new object. */
export type Source = { kind: "photo"; photo: Blob | string } | { kind: "camera" } | { kind: "scan"; live: Live };

/** The camera's angles that the user has set. The server finds the rest. */
export type Angles = Partial<Omit<Camera, "sources">>;

export interface Wish {
  source: Source;
  angles: Angles;
}

export interface State {
  token?: string;
  /** What the user last asked for. */
  wish?: Wish;
  /** What is on the screen, and the wish that it answers. */
  shown?: { wish: Wish; room: Still | Live };
  /** A wish that could not be met. It stands until the next one. */
  failure?: { wish: Wish; text: string };
  /** A passing word on a download or a model. */
  notice?: { text: string; kind: "busy" | "ready" | "error" };
  candidate: number;
  flat: boolean;
  stops: number;
  /** Where in the picture the user put the objects, and the camera's pose then, if it has one. */
  spot?: { at: [number, number]; pose?: number[] };
  /** The last model file that the user chose, and the last that opened. */
  modelFile?: Blob;
  model?: Model;
  engine: ExportOptions["engine"];
}

/** Milliseconds for which a notice stays. */
const NOTICE = { ready: 2000, error: 8000 };

/** The screen has yet to catch up with the wish. */
export const pending = ({ wish, shown }: State) => !!wish && wish !== shown?.wish;

/** The angles that the user has set for the picture on show, whether or not the light has followed them yet. */
export const anglesShown = ({ wish, shown }: State): Angles =>
  (wish?.source === shown?.wish.source ? wish : shown?.wish)?.angles ?? {};

export class Store {
  #state: State = { candidate: 0, flat: false, stops: 0, engine: "three" };
  readonly #followers: ((state: State, before: State) => void)[] = [];

  get state(): State {
    return this.#state;
  }

  follow(follower: (state: State, before: State) => void): void {
    this.#followers.push(follower);
  }

  set(change: Partial<State>): void {
    const before = this.#state;
    const state = (this.#state = { ...before, ...change });
    for (const follower of this.#followers) follower(state, before);
  }

  ask(wish: Wish, change: Partial<State> = {}): void {
    this.set({ wish: { ...wish }, failure: undefined, notice: undefined, ...change });
  }

  choose(source: Source): void {
    this.ask({ source, angles: {} }, { candidate: 0, spot: undefined });
  }

  notify(kind: "busy" | "ready" | "error", text: string): void {
    const notice = { kind, text };
    this.set({ notice });
    if (kind !== "busy")
      setTimeout(() => this.state.notice === notice && this.set({ notice: undefined }), NOTICE[kind]);
  }
}
