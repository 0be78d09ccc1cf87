// <raster-mistake name="…">: one mistake, live, beside the right picture.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { iconButton } from "../../element/below/icons.js";
import { watchSight } from "../../element/surroundings.js";
import { wake } from "../../element/timing/frame-loop.js";
import { TutorElement } from "../base.js";
import { causeAndFix } from "../explanation.js";
import { compare } from "../pictures.js";
import type { Comparison } from "../protocol.js";
import { loadTutor, type Tutor } from "../wasm.js";
import { has, say } from "../words.js";

/** How long an exhibit's motion takes to repeat. */
const SECONDS = 20;

export class RasterMistake extends TutorElement {
  private tutor?: Tutor;
  private comparison?: Comparison;
  /** From 0 to 1. */
  private moment = 0;
  private playing = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  private inSight = false;

  constructor() {
    super();
    watchSight(this, "50%", (near) => {
      if (!near || this.tutor) return;
      this.attempt(async () => {
        this.tutor = await loadTutor();
        this.show(0);
        wake(this.tick);
      });
    });
    watchSight(this, "-15% 0px", (seen) => {
      this.inSight = seen;
      wake(this.tick);
    });
  }

  private readonly tick = (seconds: number): boolean => {
    if (!this.playing || !this.inSight || !this.tutor) return false;
    this.show((this.moment + Math.min(seconds, 0.1) / SECONDS) % 1);
    return true;
  };

  private show(moment: number): void {
    this.moment = moment;
    this.comparison = this.tutor?.exhibit(this.name, moment);
    this.update();
  }

  private play(playing: boolean): void {
    this.playing = playing;
    wake(this.tick);
    this.update();
  }

  protected template() {
    const { name, playing } = this;
    if (!has(`mistake.${name}.name`)) return html`<p class="note bad">${say("unknown", name)}</p>`;
    const scrub = (event: Event) => {
      this.playing = false;
      this.show((event.target as HTMLInputElement).valueAsNumber / 200);
    };
    const action = playing ? "pause" : "play";
    const controls = html`<div class="slider">
      ${iconButton(action, say(action), () => this.play(!playing))}
      <input type="range" max="200" aria-label=${say("moment")} @input=${scrub}
        @focus=${() => this.play(false)} .value=${live(String(Math.round(200 * this.moment)))}>
    </div>`;
    return html`<div class="mistake">
      ${this.id ? nothing : html`<p class="eyebrow">${say("common")}</p>`}
      <h3>${say(`mistake.${name}.symptom`)}</h3>
      ${compare(this.comparison, say("picture.wrong"), controls)}
      ${causeAndFix(name)}
    </div>`;
  }
}
