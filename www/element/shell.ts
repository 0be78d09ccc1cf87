// Everything inside the element's shadow root.

import { html, nothing, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { control } from "./controls.js";
import { panel } from "./panels.js";
import type { Control, View } from "./protocol.js";
import type { Session } from "./session.js";
import { Stage } from "./stage.js";
import css from "./styles.css";
import { type ToolHost, Tools } from "./tools.js";
import { say, spell } from "./words.js";

const NOTICE_MILLISECONDS = 6000;
/** A screen reader hears about the picture once the reader has stopped changing it. */
const ANNOUNCE_MILLISECONDS = 400;

const MOST_INLINE_TOOLS = 2;

// Adopted, since a host's content security policy may forbid <style>.
const styles = new CSSStyleSheet();
styles.replaceSync(css);

export class Shell implements ToolHost {
  session?: Session;
  /** What is wrong with the figure or its attributes. */
  problems: string[] = [];
  readonly stage = new Stage(() => this.session);
  readonly tools = new Tools(this);
  readonly reset: () => void;
  readonly #root: ShadowRoot;
  /** Width over height. It follows attributes only, so no slider moves while it is dragged. */
  #aspect?: number;
  #notice = "";
  #announcement = "";
  #noticeTimer?: ReturnType<typeof setTimeout>;
  #announceTimer?: ReturnType<typeof setTimeout>;

  constructor(root: ShadowRoot, reset: () => void) {
    this.#root = root;
    this.reset = reset;
    root.adoptedStyleSheets = [styles];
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

  /** Takes the proportions of the next picture. */
  reshape(): void {
    this.#aspect = undefined;
  }

  painted(view: View): void {
    this.#aspect ??= Math.min(view.fullSize[0] / view.fullSize[1], 4);
    this.tools.painted(view);
    this.render();
  }

  /** Shows a passing message over the picture, or takes it away. */
  notify(message = ""): void {
    if (message === "" && this.#notice === "") return;
    this.#notice = message;
    clearTimeout(this.#noticeTimer);
    if (message) this.#noticeTimer = setTimeout(() => this.notify(), NOTICE_MILLISECONDS);
    this.render();
  }

  announce(): void {
    clearTimeout(this.#announceTimer);
    this.#announceTimer = setTimeout(() => {
      const description = this.session?.view.notes.description;
      this.#announcement = `${this.stage.cursorText} ${description ? spell(description) : ""}`;
      this.render();
    }, ANNOUNCE_MILLISECONDS);
  }

  render(): void {
    const { session, tools } = this;
    const problems = this.problems.map((problem) => html`<p>${problem}</p>`);
    const figure = html`<div class="figure ${session ? "" : "waiting"}" part="figure">
      <div class="stage" part="stage" .style=${this.#aspect ? `aspect-ratio:${this.#aspect}` : ""}>
        ${session ? this.stage.picture(session, tools.exited) : html`<slot></slot>`}
        ${session ? tools.startScreen(session) : nothing}
        <p class="notice" part="message" role="status">${this.#notice || nothing}</p>
      </div>
      <div class="below" ?inert=${tools.exited}>
        <div class="problems" part="message" role="alert">${problems}</div>
        ${session ? this.#controls(session) : nothing}
      </div>
      ${session ? tools.menu(session) : nothing}
      <p class="unseen" aria-live="polite">${this.#announcement}</p></div>`;
    render(figure, this.#root);
  }

  #controls(session: Session) {
    const { controls, notes } = session.view;
    const panels = new Map(notes.panels);
    const one = (item: Control) => {
      if (item.place === "tools") return this.tools.button(session, item);
      const content = panels.get(item.name);
      if (content) return panel(session, item.name, content);
      return control(session, item, (name) => this.tools.press(session, name));
    };
    // Keyed, so that a control keeps the focus while others come and go.
    const group = (kind: string, items: Control[]) =>
      items.length === 0
        ? nothing
        : html`<div class=${kind} part=${kind}>${repeat(items, ({ name }) => name, one)}</div>`;

    const at = (place: Control["place"]) => controls.filter((item) => item.place === place);
    const isPanel = (item: Control) => item.widget.kind === "panel";
    const more = html`<details><summary>${say("more")}</summary>
      ${group("controls", at("more"))}</details>`;
    const main = at("main").filter((item) => !isPanel(item));
    // The source goes first, next to the stepper that drives it.
    const filled = at("main")
      .filter((item) => panels.has(item.name))
      .sort((a, b) => Number(b.name === "source") - Number(a.name === "source"));
    // A tool or two do not need a row of their own.
    const tools = at("tools");
    if (tools.length <= MOST_INLINE_TOOLS) main.push(...tools.splice(0));
    return html`
      ${group("controls", main)}${group("tools", tools)}${group("panels", filled)}
      ${at("more").length > 0 ? more : nothing}`;
  }
}
