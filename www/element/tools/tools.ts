// What the buttons of a figure do.

import type { Opener } from "../files/opener.js";
import type { Session } from "../session.js";
import type { Recording } from "./snapshot.js";

/** The buttons whose work is in `actions.ts`. */
const ACTIONS = [
  "menu",
  "fullscreen",
  "png",
  "record",
  "share",
  "save-prepared",
  "save-obj",
] as const;
export type Action = (typeof ACTIONS)[number];

/** What the tools need from the figure that they stand in. */
export interface ToolHost {
  readonly box: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly opener: Opener;
  render(): void;
  reset(): void;
  notify(message: string): void;
}

export class Tools {
  /** The start screen, while the reader has left the lab for it. */
  cover: unknown;
  recording?: Recording;

  constructor(readonly host: ToolHost) {}

  /** Runs a tool, or else passes the button on to the lab. */
  async press(session: Session, name: string): Promise<void> {
    const { host } = this;
    const action = ACTIONS.find((action) => action === name);
    try {
      if (action) await (await import("./actions.js")).actions[action](session, this);
      else if (name === "reset") host.reset();
      else if (name === "open") host.box.querySelector<HTMLElement>("[type=file]")?.click();
      else session.send((figure) => figure.action(name, 0));
    } catch (error) {
      host.notify((error as Error).message);
    }
    if (name === "inspect" && !session.view.history) host.canvas.focus({ preventScroll: true });
    session.invalidate();
  }

  stopRecording(): void {
    this.recording?.stop();
    this.recording = undefined;
  }

  get isFullScreen(): boolean {
    return this.host.box.matches(":fullscreen, [popover]");
  }

  get down(): Record<string, boolean> {
    return { record: Boolean(this.recording), fullscreen: this.isFullScreen };
  }
}
