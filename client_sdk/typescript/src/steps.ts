/** Slow work in small steps, which can run at once or between a page's frames. */

export type Steps<T> = Generator<void, T, void>;

const SLICE = 2; // milliseconds

export function atOnce<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** In short tasks of their own, so that the page keeps drawing. */
export async function gently<T>(steps: Steps<T>): Promise<T> {
  for (;;) {
    await new Promise((resume) => setTimeout(resume));
    const end = performance.now() + SLICE;
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (performance.now() < end);
  }
}

/** Work that is done once, however many callers ask for it and however they interleave. */
export function once<T extends object>(work: Steps<T>): () => Steps<T> {
  let value: T | undefined;
  let failure: unknown;
  return function* () {
    while (!value) {
      if (failure) throw failure;
      try {
        const step = work.next();
        if (step.done) value = step.value;
      } catch (error) {
        failure = error;
      }
      yield;
    }
    return value;
  };
}
