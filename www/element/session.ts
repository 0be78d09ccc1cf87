// One running lab: the engine's figure, its canvas, and when to draw it.

import type { Engine } from "../api/engine.js";
import type { PixelHistory } from "../api/history.js";
import type { PartToSave } from "../api/models.js";
import { markHistory } from "./extras.js";
import { wake } from "./frame-loop.js";
import { FULL, Pace, type Quality } from "./pace.js";
import type { Point, Refusal, Settings, Text, View } from "./protocol.js";
import { Steady } from "./steady.js";
import { say, spell } from "./words.js";

export type Figure = InstanceType<Engine["Figure"]>;
/** `null` stands for a setting's default. */
export type Changes = Map<string, string | null>;

/** As much of a session as controls and panels need. */
export type Running = Pick<Session, "lab" | "view" | "settings" | "set" | "send" | "invalidate">;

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
  /** Whether a slow picture is about to be drawn. */
  busy = false;
  readonly #figure: Figure;
  readonly #defaults: Settings;
  readonly #context: CanvasRenderingContext2D;
  readonly #listener: Listener;
  readonly #pace = new Pace(() => this.invalidate());
  readonly #steady = new Steady(() => this.invalidate());
  #room: Point = [0, 0];
  #visible = false;
  #stale = true;
  #ended = false;

  constructor(figure: Figure, context: CanvasRenderingContext2D, listener: Listener) {
    this.#figure = figure;
    this.#context = context;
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
    // The frame that a reader pauses on is the one that a link shows, so it is never a sketch.
    if (changes.has("paused")) this.#pace.interrupt();
    this.invalidate();
    return this.#figure.apply([...changes.keys()], [...changes.values()]);
  }

  /** Changes a setting for the reader. */
  set(name: string, value: string): void {
    this.send(() => this.apply(new Map([[name, value]]))[0]?.reason);
  }

  /** Passes on the reader's input. */
  send(input: (figure: Figure) => Text | undefined): void {
    this.#steady.restart();
    this.stream(input);
  }

  /** The same, for input that comes in every frame, as a drag does. */
  stream(input: (figure: Figure) => Text | undefined): void {
    this.#guard(() => {
      const before = this.settings;
      const refusal = input(this.#figure);
      this.invalidate();
      this.#listener.acted(difference(before, this.settings), refusal && spell(refusal));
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
    this.#stale = this.busy = false;
    const draw = (quality: Quality) => {
      this.#setViewport(quality);
      this.#figure.paint(this.#context);
    };
    this.#pace.run(draw, () => {
      this.view = this.#figure.view(this.#pace.milliseconds);
      markHistory(this);
      this.#listener.painted(this.view, !inFrameLoop || this.#steady.isDue());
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

  #setViewport({ detail, hurried }: Quality): void {
    const width = Math.min(this.#room[0], (this.#room[1] * 4) / 3) * devicePixelRatio;
    if (width > 0) this.#figure.setViewport(width, detail, hurried);
  }

  readonly #tick = (seconds: number): boolean => {
    const running = () => this.#visible && !this.#ended && this.view.running;
    this.#guard(() => {
      const moved = running() && this.#figure.advance(seconds);
      if (this.#stale && !this.busy && this.#pace.isSlow) {
        // The sign of that has to reach the screen first, which takes until the next frame.
        this.busy = true;
        this.#listener.painted(this.view, false);
      } else if (moved || this.#stale) {
        this.paint(true);
      }
    });
    return running() || (this.busy && this.#stale && !this.#ended);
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
