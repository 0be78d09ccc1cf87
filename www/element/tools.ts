// The row of tools that every lab shares, and the menu.

import { html, nothing } from "lit-html";
import { isFullScreen, toggleFullScreen } from "./full-screen.js";
import type { Opener } from "./opener.js";
import type { View } from "./protocol.js";
import type { Session } from "./session.js";
import type { Recording } from "./snapshot.js";
import { label, say } from "./words.js";

/** What the tools need from the figure that they stand in. */
export interface ToolHost {
  readonly box: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly opener: Opener;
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
    const { box, canvas, opener } = this.#host;
    const file = `rasterlab-${session.lab}`;
    const dialog = (kind: string) => box.querySelector(`dialog.${kind}`) as HTMLDialogElement;
    const save = async (form: "prepared" | "obj") =>
      (await import("./assets.js")).save(session, form);
    const tools: Record<string, () => unknown> = {
      reset: () => this.#host.reset(),
      inspect: () => {
        session.send((figure) => figure.action("inspect", 0));
        if (!session.view.history) canvas.focus({ preventScroll: true });
      },
      menu: () => dialog("menu").showModal(),
      fullscreen: () => toggleFullScreen(box),
      png: async () => {
        const { savePng } = await import("./snapshot.js");
        session.paintInFull();
        await savePng(canvas, session.view, file);
      },
      record: async () => {
        const { Recording } = await import("./snapshot.js");
        if (this.#recording) this.stopRecording();
        else this.#recording = new Recording(session.view, file);
      },
      share: async () => {
        const controlsHeight = box.querySelector(".below")?.clientHeight ?? 0;
        const shared = { session, canvas, source: opener.source, controlsHeight };
        const { openShare } = await import("./share.js");
        session.paintInFull();
        openShare(dialog("share"), shared);
      },
      open: () => box.querySelector<HTMLElement>("input[type=file]")?.click(),
      "save-prepared": () => save("prepared"),
      "save-obj": () => save("obj"),
    };
    try {
      if (name in tools) await tools[name]?.();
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

  get down(): Record<string, boolean> {
    return { record: Boolean(this.#recording), fullscreen: isFullScreen(this.#host.box) };
  }

  dialogs(session: Session) {
    return html`<dialog class="share" part="dialog" aria-label=${say("share")}></dialog>
      ${this.#menu(session)}`;
  }

  #menu(session: Session) {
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
