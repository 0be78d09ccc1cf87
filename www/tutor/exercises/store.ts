// Keeps the learner's work in localStorage, or in memory if it cannot.

import { type Entry, merge, parse, serialize, type Work } from "./work.js";

const KEY = "rasterlab-exercises";

/** Why nothing is being saved: storage refuses, or holds what this release must not overwrite. */
type Trouble = "blocked" | "unreadable";

class Store extends EventTarget {
  work: Work = new Map();
  trouble?: Trouble;
  /** What has changed since the last save that succeeded. */
  private unsaved: Work = new Map();

  constructor() {
    super();
    this.synchronize();
    // Another tab has saved, or this page has been asleep in the browser's history.
    addEventListener("storage", ({ key }) => key === KEY && this.synchronize());
    addEventListener("pageshow", ({ persisted }) => persisted && this.synchronize());
  }

  change(name: string, change: Entry): void {
    this.unsaved.set(name, { ...this.work.get(name), ...change });
    this.synchronize();
  }

  import(work: Work, replace: boolean): void {
    this.unsaved = replace ? merge(work, this.work) : merge(this.work, work);
    this.synchronize();
  }

  /** Reads before it writes, so that two tabs do not undo each other's work. */
  private synchronize(): void {
    this.trouble = "blocked";
    try {
      const stored = localStorage.getItem(KEY);
      this.trouble = "unreadable";
      this.work = new Map([...(stored ? parse(stored) : []), ...this.unsaved]);
      this.trouble = "blocked";
      if (this.unsaved.size > 0) localStorage.setItem(KEY, serialize(this.work));
      this.unsaved = new Map();
      this.trouble = undefined;
    } catch {
      this.work = new Map([...this.work, ...this.unsaved]);
    }
    this.dispatchEvent(new Event("change"));
  }
}

export const store = new Store();
