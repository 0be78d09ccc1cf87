// One running lab: the engine's figure, its canvas, and when to draw it.

import type { Engine } from "../api/engine.js";
import type { PixelHistory } from "../api/history.js";
import type { PartToSave } from "../api/models.js";
import { markHistory } from "./extras.js";
import type { Spinner } from "./picture/spinner.js";
import type { Point, Refusal, Settings, Text, View } from "./protocol.js";
import { wake } from "./timing/frame-loop.js";
import { FULL, Pace, type Quality } from "./timing/pace.js";
import { Steady } from "./timing/steady.js";
import { say, spell } from "./words.js";

export type Figure = InstanceType<Engine["Figure"]>;
/** `null` stands for a setting's default. */
export type Changes = Map<string, string | null>;

/** As much of a session as controls and panels need. */
export type Running = Pick<
  Session,
  "lab" | "view" | "settings" | "set" | "setSoon" | "send" | "invalidate"
>;

/** Where a session shows itself. */
export interface Display {
  context: CanvasRenderingContext2D;
  spinner: Spinner;
}

export interface Listener {
  /** Unless `withText`, only the picture and its marks need to follow. */
  painted(view: View, withText: boolean): void;
  /** The reader did something, which changed these settings or was refused for this reason. */
  acted(changed: Settings, refusal?: string): void;
  failed(error: unknown): void;
}

export class Session {
  readonly lab: string;
  view!: View;
  readonly #figure: Figure;
  readonly #defaults: Settings;
  readonly #context: CanvasRenderingContext2D;
  readonly #spinner: Spinner;
  readonly #listener: Listener;
  readonly #pace = new Pace(() => {
    this.brace();
    this.invalidate();
  });
  readonly #steady = new Steady(() => this.invalidate());
  /** From `setSoon`. */
  readonly #waiting = new Map<string, string>();
  /** Whether work waits a frame for the spinner. */
  #bracing = false;
  #room: Point = [0, 0];
  #visible = false;
  #stale = true;
  #ended = false;

  constructor(figure: Figure, { context, spinner }: Display, listener: Listener) {
    this.#figure = figure;
    this.#context = context;
    this.#spinner = spinner;
    this.#listener = listener;
    this.#defaults = this.settings;
    this.lab = this.#defaults.lab ?? "";
  }

  get settings(): Settings {
    return Object.fromEntries(this.#figure.settings());
  }

  /** The lab's name, and the settings that are not at their defaults. */
  get changedSettings(): Settings {
    return { lab: this.lab, ...difference(this.#defaults, this.settings) };
  }

  apply(changes: Changes): Refusal[] {
    this.#changed([...changes.keys()]);
    return this.#figure.apply([...changes.keys()], [...changes.values()]);
  }

  /** Changes a setting for the reader. */
  set(name: string, value: string): void {
    this.send(() => this.apply(new Map([[name, value]]))[0]?.reason);
  }

  /** The same, once the spinner is armed, for a control that gives no warning of a change. */
  setSoon(name: string, value: string): void {
    this.#waiting.set(name, value);
    this.brace();
    this.invalidate();
  }

  /** Makes the changes that `setSoon` is holding back. */
  catchUp(): void {
    const changes = [...this.#waiting];
    this.#waiting.clear();
    for (const [name, value] of changes) this.set(name, value);
  }

  /** Arms the spinner, ahead of work that may turn out slow. */
  brace(): void {
    if (this.#spinner.arm()) return;
    this.#bracing = true;
    wake(this.#tick);
  }

  /** Passes on the reader's input. */
  send(input: (figure: Figure) => Text | undefined): void {
    this.catchUp();
    this.#steady.restart();
    this.brace();
    this.stream(input);
  }

  /** The same, for input that comes in every frame, as a drag does. */
  stream(input: (figure: Figure) => Text | undefined): void {
    this.#guard(() => {
      const before = this.settings;
      const refusal = input(this.#figure);
      const changed = difference(before, this.settings);
      // The spinner takes a share of each frame, and a picture in motion adapts instead of stalling.
      if (!this.#pace.isMoving) this.brace();
      this.#changed(Object.keys(changed));
      this.#listener.acted(changed, refusal && spell(refusal));
    });
  }

  /** Passes on an image or a model, and throws if the lab refuses it. */
  load(load: (figure: Figure) => Text | undefined): void {
    let refusal: Text | undefined;
    this.send((figure) => {
      refusal = load(figure);
      return undefined;
    });
    if (refusal) throw new Error(spell(refusal));
    this.paint();
  }

  /** Takes over the image and model that were opened in an earlier session. */
  inherit(earlier: Session): void {
    if (!earlier.#ended) this.#figure.inherit(earlier.#figure);
  }

  partsToSave(): PartToSave[] {
    return this.#figure.partsToSave();
  }

  image(): ImageData {
    this.#setViewport(FULL);
    this.invalidate();
    return this.#figure.image();
  }

  inspect(x: number, y: number): PixelHistory {
    const history = x >= 0 && y >= 0 && x + y < 2 ** 31 && this.#figure.inspect(x, y);
    if (!history) throw new RangeError(say("inspect.outside", String(x), String(y)));
    return history;
  }

  /** Shows the history of the pixel at a position, or of the nearest one. */
  pick(at: Point): void {
    const within = (axis: 0 | 1) => Math.max(0, Math.min(at[axis], this.view.size[axis] - 1));
    this.set("pixel", `${Math.floor(within(0))},${Math.floor(within(1))}`);
  }

  /** The room for the picture, in CSS pixels. */
  set room(room: Point) {
    this.#room = room;
    this.invalidate();
  }

  /** Time stands still for a figure that is out of sight. */
  set visible(visible: boolean) {
    this.#visible = visible;
    if (visible) this.invalidate();
  }

  /** Asks for the picture to be drawn again in the next frame. */
  invalidate(): void {
    this.#stale = true;
    wake(this.#tick);
  }

  paint(inFrameLoop = false): void {
    this.#stale = false;
    const draw = (quality: Quality) => {
      this.#setViewport(quality);
      this.#figure.paint(this.#context);
    };
    this.#pace.run(draw, () => {
      this.view = this.#figure.view(this.#pace.milliseconds);
      markHistory(this);
      // The controls are ahead of a change that waits, and must not be put back.
      const withText = this.#waiting.size === 0 && (!inFrameLoop || this.#steady.isDue());
      this.#listener.painted(this.view, withText);
    });
  }

  /** For a picture that is about to be saved. */
  paintInFull(): void {
    this.#pace.interrupt();
    this.paint();
  }

  /** Gives back the pixel buffers. The state stays, and the next paint makes new ones. */
  release(): void {
    this.#visible = this.#stale = false;
    this.#pace.interrupt();
    this.#steady.stop();
    this.#figure.release();
    this.#context.canvas.width = this.#context.canvas.height = 0;
  }

  end(): void {
    if (!this.#ended) this.#figure.free();
    this.#ended = true;
  }

  /** After a panic the figure is still borrowed and cannot be freed, so it is only left alone. */
  abandon(): void {
    this.#ended = true;
  }

  #changed(names: string[]): void {
    // The frame that a reader pauses on is the one that a link shows, so it is never a sketch.
    if (names.includes("paused")) this.#pace.interrupt();
    this.invalidate();
  }

  #setViewport({ detail, hurried }: Quality): void {
    const width = Math.min(this.#room[0], (this.#room[1] * 4) / 3) * devicePixelRatio;
    if (width > 0) this.#figure.setViewport(width, detail, hurried);
  }

  readonly #tick = (seconds: number): boolean => {
    const running = () => this.#visible && !this.#ended && this.view.running;
    const waits = this.#bracing;
    this.#bracing = false;
    if (!waits) this.catchUp();
    this.#guard(() => {
      const moved = running() && this.#figure.advance(seconds);
      if (moved || (this.#stale && !waits)) this.paint(true);
    });
    return running() || waits;
  };

  /** A lab that fails is stopped, and the others on the page go on. */
  #guard(work: () => void): void {
    if (this.#ended) return;
    try {
      work();
    } catch (error) {
      this.#listener.failed(error);
    }
  }
}

/** The settings of `after` that are not as they were `before`. */
export function difference(before: Settings, after: Settings): Settings {
  return Object.fromEntries(Object.entries(after).filter(([name, now]) => now !== before[name]));
}
