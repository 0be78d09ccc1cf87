// The row of tools that every lab shares, and the menu.

import { html, nothing } from "lit-html";
import { isFullScreen, toggleFullScreen } from "./full-screen.js";
import { iconButton } from "./icons.js";
import type { Control, View } from "./protocol.js";
import type { Session } from "./session.js";
import { Recording, savePng } from "./snapshot.js";
import { label, say } from "./words.js";

/** What the tools need from the figure that they stand in. */
export interface ToolHost {
  readonly box: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  reset(): void;
  notify(message: string): void;
}

export class Tools {
  /** Whether the reader has left the lab for its start screen. */
  exited = false;
  readonly #host: ToolHost;
  #recording?: Recording;

  constructor(host: ToolHost) {
    this.#host = host;
  }

  /** Runs a tool, or else passes the button on to the lab. */
  async press(session: Session, name: string): Promise<void> {
    const { box, canvas } = this.#host;
    const file = `rasterlab-${session.lab}`;
    try {
      if (name === "reset") return this.#host.reset();
      if (name === "menu") box.querySelector<HTMLDialogElement>("dialog.menu")?.showModal();
      else if (name === "fullscreen") await toggleFullScreen(box);
      else if (name === "png") await savePng(canvas, session.view, file);
      else if (name === "record" && this.#recording) this.stopRecording();
      else if (name === "record") this.#recording = new Recording(session.view, file);
      else session.send((figure) => figure.action(name, 0));
    } catch (error) {
      this.#host.notify((error as Error).message);
    }
    session.invalidate();
  }

  painted(view: View): void {
    this.#recording?.add(this.#host.canvas, view);
  }

  stopRecording(): void {
    this.#recording?.stop();
    this.#recording = undefined;
  }

  button(session: Session, { name, value }: Control) {
    if (name === "paused") {
      const [icon, next] = value === "on" ? ["play", "off"] : ["pause", "on"];
      return iconButton(icon, say(`paused.${icon}`), () => session.set(name, next));
    }
    const pressed = { record: Boolean(this.#recording), fullscreen: isFullScreen(this.#host.box) };
    const press = () => this.press(session, name);
    return iconButton(name, say(name), press, pressed[name as keyof typeof pressed]);
  }

  menu(session: Session) {
    if (!session.view.controls.some(({ name }) => name === "menu")) return nothing;
    const exit = () => {
      if (isFullScreen(this.#host.box)) this.press(session, "fullscreen");
      else this.#setExited(session, true, ".start button");
    };
    const close = (event: Event) => (event.target as Element).closest("dialog")?.close();
    return html`<dialog class="menu" part="dialog" aria-label=${say("menu")}>
      <p>${say("menu.title")}</p>
      <div class="buttons" @click=${close}>
        <button part="button" autofocus>${say("menu.resume")}</button>
        <button part="button" @click=${exit}>${say("menu.exit")}</button>
      </div></dialog>`;
  }

  startScreen(session: Session) {
    if (!this.exited) return nothing;
    return html`<div class="start">
      <strong>${label(session.lab, "title")}</strong><p>${say("start.kept")}</p>
      <button part="button" @click=${() => this.#setExited(session, false, "canvas")}>
        ${say("start")}</button></div>`;
  }

  /** The focus moves once the dialog has closed and given it back. */
  #setExited(session: Session, exited: boolean, focus: string): void {
    this.exited = exited;
    session.paint();
    setTimeout(() => this.#host.box.querySelector<HTMLElement>(focus)?.focus());
  }
}
