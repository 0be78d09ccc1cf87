// Parts of a figure that are downloaded only when one shows them.

import type { Running } from "./session.js";

class Extra<T> {
  readonly #import: () => Promise<T>;
  #value?: T;
  #loading?: Promise<void>;

  constructor(load: () => Promise<T>) {
    this.#import = load;
  }

  load(): Promise<void> {
    this.#loading ??= this.#import().then((value) => {
      this.#value = value;
    });
    return this.#loading;
  }

  /** Nothing at first; the figure is shown again when it has arrived. Offline it goes without. */
  get(session: Running): T | undefined {
    if (this.#value === undefined) {
      this.load().then(
        () => session.invalidate(),
        () => {},
      );
    }
    return this.#value;
  }
}

export const magnifier = new Extra(() => import("./picture/lens.js"));
export const tracer = new Extra(() => import("./below/trace.js"));
export const inspector = new Extra(() => import("./below/history.js"));

/** Adds the outlines of the picked pixel's primitives to a view's marks. */
export function markHistory(session: Running): void {
  const { history, notes, size } = session.view;
  if (history) notes.marks.push(...(inspector.get(session)?.historyMarks(history, size[0]) ?? []));
}

export function loadExtras(): Promise<unknown> {
  return Promise.all([tracer.load(), inspector.load()]);
}
