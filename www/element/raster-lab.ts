// The <raster-lab> element: its public interface, its attributes and its life in the page.

import { type Engine, loadEngine } from "../api/engine.js";
import type { PixelHistory } from "../api/history.js";
import { recall, remember } from "./memory.js";
import { Problems } from "./problems.js";
import type { Settings } from "./protocol.js";
import { difference, Session } from "./session.js";
import { Shell } from "./shell.js";
import { watch } from "./surroundings.js";
import { say } from "./words.js";

export class RasterLab extends HTMLElement {
  readonly #problems = new Problems();
  readonly #shell = new Shell(this.attachShadow({ mode: "open" }), this.#problems, {
    start: () => this.#start(),
    reset: () => this.#reset(),
    report: (problem) => {
      this.#problems.file = problem;
      this.#report();
    },
  });
  // The settings differ from lab to lab, so they cannot be listed in `observedAttributes`.
  readonly #attributes = new MutationObserver((records) => this.#attributesChanged(records));
  #unwatch?: () => void;
  #engine?: Engine;
  #started?: Promise<void>;
  /** The latest `src`, and its loading. */
  #src?: { address: string; loaded: Promise<void> };
  #visible = false;
  #hasReadersWork = false;

  constructor() {
    super();
    this.#attributes.observe(this, { attributes: true });
  }

  /**
   * Starts the lab if it has not started. Resolves at its first frame, with any `src` on show.
   * Rejects if the lab cannot run, an attribute is bad or the `src` cannot be opened.
   */
  get ready(): Promise<void> {
    this.#catchUp();
    const ready = this.#start().then(() => {
      const [problem] = this.#problems.ofTag;
      if (problem) throw new Error(problem);
      return this.#src?.loaded;
    });
    ready.catch(() => {}); // The figure shows the failure, so nobody is obliged to catch it.
    return ready;
  }

  /** The current state. Set as attributes on a new element, it gives the same picture. */
  get settings(): Settings {
    this.#catchUp();
    const { session, opener } = this.#shell;
    return {
      ...session?.settings,
      ...(typeof opener.source === "string" && { src: opener.source }),
    };
  }

  /** A copy of the lab's pixels. In cell labs there is one for each cell. */
  image(): ImageData {
    return this.#running().image();
  }

  /** Why a pixel of `image()` has its colour. Throws a `RangeError` outside the picture. */
  inspect(x: number, y: number): PixelHistory {
    return this.#running().inspect(x, y);
  }

  /** Shows a model or an image. If that fails, what was on show stays. */
  load(files: Iterable<File> | File): Promise<void> {
    this.#catchUp();
    return this.#shell.opener.open(Symbol.iterator in files ? [...files] : [files]);
  }

  /** @internal */
  connectedCallback(): void {
    const shell = this.#shell;
    this.#unwatch = watch(this, shell.stageBox, {
      near: () => this.#start(),
      visible: (visible) => {
        this.#visible = visible;
        if (shell.session) shell.session.visible = visible;
        // Let go of touches, so that a reader who comes back can scroll past.
        if (!visible) shell.canvas.blur();
      },
      resized: () => shell.measure(),
      leaving: () => this.#hasReadersWork && remember(this, shell.session?.settings ?? {}),
      returned: () => shell.session?.invalidate(),
    });
    shell.session?.invalidate();
    shell.render();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#unwatch?.();
    this.#visible = false;
    this.#shell.tools.stopRecording();
    this.#shell.session?.release();
  }

  get #lab(): string {
    return this.getAttribute("lab") ?? "";
  }

  #running(): Session {
    this.#catchUp();
    const { session } = this.#shell;
    if (!session) throw new Error(this.#problems.failure ?? say("failure.not-ready"));
    return session;
  }

  /** Never rejects: a failure is shown and reported instead. */
  #start(): Promise<void> {
    this.#started ??= loadEngine().then(
      (engine) => {
        this.#engine = engine;
        this.#open(this.isConnected ? recall(this) : undefined);
      },
      (error: Error) => {
        this.#started = undefined;
        const reason = globalThis.WebAssembly ? error.message : say("failure.no-wasm");
        this.#fail(say("failure.engine", reason));
      },
    );
    return this.#started;
  }

  /** Runs the lab afresh from the attributes, and then the reader's earlier work. */
  #open(work?: Settings): void {
    if (!this.#engine) return;
    this.#attributes.takeRecords();
    const shell = this.#shell;
    const earlier = shell.session;
    shell.session = undefined;
    try {
      const figure = new this.#engine.Figure(this.#lab);
      const session = new Session(figure, shell.stage, {
        painted: (view, withText) => shell.painted(view, withText),
        acted: (changed, refusal) => this.#acted(changed, refusal),
        failed: (error) => this.#fail(error),
      });
      this.#problems.failure = undefined;
      this.#problems.refusals = [];
      this.#hasReadersWork = Boolean(work);
      shell.session = session;
      if (earlier) session.inherit(earlier);
      session.visible = this.#visible;
      session.room = shell.stage.room;
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
        session.apply(new Map([["paused", "on"]]));
      }
      this.#apply(session, this.getAttributeNames(), work);
      shell.measure();
      this.#followSrc();
    } catch (error) {
      this.#fail(error);
    } finally {
      earlier?.end();
    }
  }

  #reset(): void {
    const before = this.settings;
    this.#open();
    this.#acted(difference(before, this.settings));
  }

  /** Observers report a moment late, but a script that sets an attribute expects it to hold. */
  #catchUp(): void {
    this.#shell.session?.catchUp();
    this.#attributesChanged(this.#attributes.takeRecords());
  }

  #attributesChanged(records: MutationRecord[]): void {
    const names = records.map((record) => record.attributeName ?? "");
    const { session } = this.#shell;
    if (names.includes("lab") && this.#lab !== session?.lab) {
      this.#open();
    } else if (session && names.length > 0) {
      try {
        const { settings } = session;
        const changed = names.filter((name) => Object.hasOwn(settings, name));
        if (changed.length > 0) this.#apply(session, changed);
        this.#followSrc();
      } catch (error) {
        this.#fail(error);
      }
    }
  }

  /** Attributes that were refused are tried again, since another may have made room for them. */
  #apply(session: Session, names: string[], work: Settings = {}): void {
    const problems = this.#problems;
    const all = [...problems.refusals.map(({ setting }) => setting), ...names];
    problems.refusals = session.apply(new Map(all.map((name) => [name, this.getAttribute(name)])));
    session.apply(new Map(Object.entries(work)));
    this.#shell.reshape();
    session.paint();
    this.#report();
  }

  #followSrc(): void {
    const address = this.getAttribute("src")?.trim() || undefined;
    if (address === this.#src?.address) return;
    this.#src = address ? { address, loaded: this.#openSrc(address) } : undefined;
    this.#src?.loaded.catch(() => {});
  }

  /** Opening a file turns a lab's `scene` or `image` to `own`, unless the tag names another. */
  async #openSrc(address: string): Promise<void> {
    await this.#shell.opener.open(address);
    const { session } = this.#shell;
    const turned = this.getAttributeNames().filter((name) => session?.settings[name] === "own");
    if (session && turned.length > 0) this.#apply(session, turned);
  }

  #acted(changed: Settings, refusal?: string): void {
    const anyChange = Object.keys(changed).length > 0;
    if (refusal || anyChange) this.#shell.notify(refusal);
    this.#shell.announce();
    if (!anyChange) return;
    this.#hasReadersWork ||= this.#shell.session?.settings.controls === "all";
    if (this.#problems.mend(changed)) this.#report();
    this.dispatchEvent(new CustomEvent("change", { bubbles: true, detail: changed }));
  }

  #fail(error: unknown): void {
    this.#problems.fail(error);
    this.#shell.session?.abandon();
    this.#shell.session = undefined;
    this.#report();
  }

  #report(): void {
    this.#shell.render();
    this.#problems.report(this);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "raster-lab": RasterLab;
  }
}

// A page may include the script twice, from two addresses.
if (!customElements.get("raster-lab")) customElements.define("raster-lab", RasterLab);
