// Everything inside the element's shadow root.

import { html, noChange, nothing, render } from "lit-html";
import { below } from "./below/below.js";
import { Opener, type OpenerHost } from "./files/opener.js";
import { aspect } from "./picture/fit.js";
import { Stage } from "./picture/stage.js";
import type { Problems } from "./problems.js";
import type { View } from "./protocol.js";
import type { Session } from "./session.js";
import { addStyles, sheet } from "./sheet.js";
import styles from "./styles.css";
import { type ToolHost, Tools } from "./tools/tools.js";
import { describe } from "./words.js";

const NOTICE_MILLISECONDS = 6000;
/** A screen reader hears about the picture once the reader has stopped changing it. */
const ANNOUNCE_MILLISECONDS = 400;

addStyles(styles);

/** What the shell asks of its element. */
export interface Owner {
  start(): Promise<void>;
  reset(): void;
  report(problem?: string): void;
}

export class Shell implements ToolHost, OpenerHost {
  session?: Session;
  readonly stage = new Stage(() => this.session);
  readonly tools = new Tools(this);
  readonly opener = new Opener(this);
  readonly start;
  readonly reset;
  readonly report;
  readonly #root: ShadowRoot;
  readonly #problems: Problems;
  /** Width over height. It follows attributes only, so no slider moves while it is dragged. */
  #aspect?: number;
  #notice = "";
  #announcement = "";
  #hasNews = false;
  #noticeTimer?: ReturnType<typeof setTimeout>;
  #announceTimer?: ReturnType<typeof setTimeout>;

  constructor(root: ShadowRoot, problems: Problems, { start, reset, report }: Owner) {
    this.#root = root;
    this.#problems = problems;
    this.start = start;
    this.reset = reset;
    this.report = report;
    root.adoptedStyleSheets = [sheet];
    this.render();
  }

  get box(): HTMLElement {
    return this.#root.querySelector(".figure") as HTMLElement;
  }

  get stageBox(): HTMLElement {
    return this.#root.querySelector(".stage") as HTMLElement;
  }

  get canvas(): HTMLCanvasElement {
    return this.stage.canvas;
  }

  /** Finds how much room the page gives the picture. */
  measure(): void {
    const { width, height } = getComputedStyle(this.stageBox);
    this.stage.room = [Number.parseFloat(width) || 0, Number.parseFloat(height) || 0];
    if (!this.session) return;
    this.session.room = this.stage.room;
    this.render();
  }

  /** Takes the proportions of the next picture. */
  reshape(): void {
    this.#aspect = undefined;
  }

  painted(view: View, withText: boolean): void {
    this.#aspect ??= aspect(view);
    this.tools.recording?.add(this.canvas, view);
    if (this.#hasNews) this.#announceAtRest();
    this.render(withText);
  }

  /** Shows a passing message over the picture, or takes it away. */
  notify(message = ""): void {
    if (message === "" && this.#notice === "") return;
    this.#notice = message;
    clearTimeout(this.#noticeTimer);
    if (message) this.#noticeTimer = setTimeout(() => this.notify(), NOTICE_MILLISECONDS);
    this.render();
  }

  /** Has the next picture described to a screen reader. */
  announce(): void {
    this.#hasNews = true;
  }

  #announceAtRest(): void {
    this.#hasNews = false;
    clearTimeout(this.#announceTimer);
    this.#announceTimer = setTimeout(() => {
      this.#announcement = `${this.stage.cursorText} ${this.session ? describe(this.session.view) : ""}`;
      this.render();
    }, ANNOUNCE_MILLISECONDS);
  }

  /** A press comes a moment before the click that does the work. */
  readonly #brace = () => this.session?.brace();

  render(withText = true): void {
    const { session, tools, opener } = this;
    const problems = this.#problems.all.map((problem) => html`<p>${problem}</p>`);
    const warnings = opener.warnings.map((warning) => html`<p class="warning">${warning}</p>`);
    const buttons = session && {
      press: (name: string) => tools.press(session, name),
      down: tools.down,
    };
    // Until the lab runs, the tag's own content stands in for it, with no frame around it.
    const bare = !session && this.#root.host.innerHTML.trim() !== "";
    if (session && withText) this.stage.annotate(session);
    const figure = html`<div class="figure ${bare ? "bare" : ""}" part="figure"
        @dragover=${opener.dragOver} @drop=${opener.drop}
        @pointerdown=${this.#brace} @keydown=${this.#brace}>
      <div class="stage" part="stage" .style=${this.#aspect ? `aspect-ratio:${this.#aspect}` : ""}>
        ${session ? [this.stage.picture(session, Boolean(tools.cover)), tools.cover] : nothing}
        ${opener.job?.progress()}
        <p class="notice" part="message" role="status">${this.#notice || nothing}</p>
      </div>
      <div class="below" ?inert=${Boolean(tools.cover)}>
        <div class="problems" part="message" role="alert">${problems}${warnings}</div>
        ${withText ? (session && buttons ? below(session, buttons) : nothing) : noChange}
      </div>
      ${session ? html`<dialog part="dialog"></dialog>` : nothing}
      ${session?.view.loads.image || session?.view.loads.model ? opener.picker() : nothing}
      <p class="unseen" aria-live="polite">${this.#announcement}</p></div>`;
    render([session ? nothing : html`<slot></slot>`, figure], this.#root);
  }
}
