// The <raster-lab> element: its public interface, its attributes and its life in the page.

import { type Engine, loadEngine } from "../api/engine.js";
import type { Refusal } from "./protocol.js";
import { type Changes, Session, type Settings } from "./session.js";
import { Shell } from "./shell.js";
import { say, spell } from "./words.js";

/** A lab starts this far before it scrolls into view. */
const START_MARGIN = "600px";

export class RasterLab extends HTMLElement {
  readonly #shell = new Shell(this.attachShadow({ mode: "open" }), () => this.#reset());
  // The settings differ from lab to lab, so they cannot be listed in `observedAttributes`.
  readonly #attributes = new MutationObserver((records) => this.#attributesChanged(records));
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: START_MARGIN },
  );
  readonly #visibility = new IntersectionObserver((entries) => {
    this.#visible = entries.at(-1)?.isIntersecting ?? false;
    if (this.#shell.session) this.#shell.session.visible = this.#visible;
    // Let go of touches, so that a reader who comes back can scroll past.
    if (!this.#visible) this.#shell.canvas.blur();
  });
  readonly #size = new ResizeObserver(() => this.#measure());
  #engine?: Engine;
  #started?: Promise<void>;
  /** Why the lab is not running, if it has been tried. */
  #failure?: string;
  #refusals: Refusal[] = [];
  #visible = false;

  constructor() {
    super();
    this.#attributes.observe(this, { attributes: true });
  }

  /** Starts the lab if it has not started. Resolves at its first frame, and rejects on failure. */
  get ready(): Promise<void> {
    this.#catchUp();
    const ready = this.#start().then(() => {
      if (this.#shell.problems.length > 0) throw new Error(this.#shell.problems.join(" "));
    });
    ready.catch(() => {}); // The figure shows the failure, so nobody is obliged to catch it.
    return ready;
  }

  /** The current state. Set as attributes on a new element, it gives the same picture. */
  get settings(): Settings {
    this.#catchUp();
    return this.#shell.session?.settings ?? {};
  }

  /** A copy of the lab's pixels. In cell labs there is one for each cell. */
  image(): ImageData {
    return this.#running().image();
  }

  connectedCallback(): void {
    this.#nearness.observe(this);
    this.#visibility.observe(this);
    this.#size.observe(this.#shell.stageBox);
    this.#shell.session?.invalidate();
  }

  disconnectedCallback(): void {
    for (const observer of [this.#nearness, this.#visibility, this.#size]) observer.disconnect();
    this.#visible = false;
    this.#shell.tools.stopRecording();
    this.#shell.session?.release();
  }

  #running(): Session {
    this.#catchUp();
    if (!this.#shell.session) throw new Error(this.#failure ?? say("failure.not-ready"));
    return this.#shell.session;
  }

  /** Never rejects: a failure is shown and reported instead. */
  #start(): Promise<void> {
    this.#started ??= loadEngine().then(
      (engine) => {
        this.#engine = engine;
        this.#open();
      },
      (error: Error) => {
        this.#started = undefined;
        const reason = globalThis.WebAssembly ? error.message : say("failure.no-wasm");
        this.#fail(say("failure.engine", reason));
      },
    );
    return this.#started;
  }

  /** Runs the lab afresh from the attributes. */
  #open(): void {
    if (!this.#engine) return;
    this.#attributes.takeRecords();
    const shell = this.#shell;
    shell.session?.end();
    try {
      const figure = new this.#engine.Figure(this.getAttribute("lab") ?? "");
      const session = new Session(figure, shell.stage.context, {
        painted: (view) => shell.painted(view),
        acted: (changed, refusal) => this.#acted(changed, refusal),
        failed: (error) => this.#fail(error),
      });
      this.#failure = undefined;
      this.#refusals = [];
      shell.session = session;
      session.visible = this.#visible;
      session.room = shell.stage.room;
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
        session.apply(new Map([["paused", "on"]]));
      }
      this.#apply(session, this.getAttributeNames());
      this.#measure();
    } catch (error) {
      this.#fail(error);
    }
  }

  #reset(): void {
    const before = this.settings;
    this.#open();
    const changed = Object.entries(this.settings).filter(([name, now]) => now !== before[name]);
    this.#acted(Object.fromEntries(changed));
  }

  /** Observers report a moment late, but a script that sets an attribute expects it to hold. */
  #catchUp(): void {
    this.#attributesChanged(this.#attributes.takeRecords());
  }

  #attributesChanged(records: MutationRecord[]): void {
    const names = records.map((record) => record.attributeName ?? "");
    const { session } = this.#shell;
    if (names.includes("lab") && this.getAttribute("lab") !== session?.lab) {
      this.#open();
    } else if (session) {
      const settings = names.length > 0 ? session.settings : {};
      const changed = names.filter((name) => Object.hasOwn(settings, name));
      if (changed.length > 0) this.#apply(session, changed);
    }
  }

  /** Attributes that were refused are tried again, since another may have made room for them. */
  #apply(session: Session, names: string[]): void {
    const all = [...this.#refusals.map(({ setting }) => setting), ...names];
    const changes: Changes = new Map(all.map((name) => [name, this.getAttribute(name)]));
    this.#refusals = session.apply(changes);
    this.#shell.reshape();
    session.paint();
    this.#report(this.#refusals.map(({ reason }) => spell(reason)));
  }

  #acted(changed: Settings, refusal?: string): void {
    const anyChange = Object.keys(changed).length > 0;
    if (refusal || anyChange) this.#shell.notify(refusal);
    this.#shell.announce();
    if (!anyChange) return;
    // The reader has put a good value in the place of a bad one.
    if (this.#refusals.some(({ setting }) => setting in changed)) {
      this.#refusals = this.#refusals.filter(({ setting }) => !(setting in changed));
      this.#report(this.#refusals.map(({ reason }) => spell(reason)));
    }
    this.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: changed }));
  }

  #measure(): void {
    const { stage, stageBox, session } = this.#shell;
    const { width, height } = getComputedStyle(stageBox);
    const room: [number, number] = [Number.parseFloat(width) || 0, Number.parseFloat(height) || 0];
    if (room.join() === stage.room.join()) return;
    stage.room = room;
    if (!session) return;
    session.room = room;
    this.#shell.render();
  }

  #fail(error: unknown): void {
    if (typeof error === "string") this.#failure = error;
    else if (error instanceof Error) this.#failure = say("failure.lab", error.message);
    else this.#failure = spell((error as Refusal).reason);
    this.#shell.session = undefined;
    this.#report([this.#failure]);
  }

  #report(problems: string[]): void {
    const fresh = problems.filter((problem) => !this.#shell.problems.includes(problem));
    this.#shell.problems = problems;
    this.#shell.render();
    for (const message of fresh) {
      this.dispatchEvent(new ErrorEvent("error", { message, error: new Error(message) }));
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "raster-lab": RasterLab;
  }
}

// A page may include the script twice, from two addresses.
if (!customElements.get("raster-lab")) customElements.define("raster-lab", RasterLab);
