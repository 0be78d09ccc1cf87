// <raster-exercise name="…">: a closed card, which loads what it needs when it is opened.

import { html, nothing } from "lit-html";
import { TutorElement } from "../base.js";
import { loadTutor } from "../wasm.js";
import { has, prose, say } from "../words.js";
import { Prediction } from "./prediction.js";
import { exportButton, savingWarning } from "./saving.js";
import { store } from "./store.js";
import { answer } from "./work.js";

export class RasterExercise extends TutorElement {
  private body?: { template(): unknown };
  private starting = false;

  constructor() {
    super();
    store.addEventListener("change", this.update);
    addEventListener("hashchange", () => this.openIfTarget());
  }

  connectedCallback(): void {
    super.connectedCallback();
    this.openIfTarget();
  }

  private get isCode(): boolean {
    return has(`exercise.${this.name}.starter`);
  }

  private openIfTarget(): void {
    if (this.matches(":target")) this.root.querySelector("details")?.setAttribute("open", "");
  }

  private async start(): Promise<void> {
    if (this.starting) return;
    this.starting = true;
    await this.attempt(async () => {
      const coding = this.isCode ? import("./coding.js") : undefined;
      const [tutor, module] = await Promise.all([loadTutor(), coding]);
      const judge = new tutor.Exercise(this.name);
      this.body = module
        ? new module.Coding(this.name, judge, this.root, this.update)
        : new Prediction(this.name, judge, this.update);
    });
    // Near the end of the page, there is only now room to bring a link's target to the top.
    if (this.matches(":target")) this.scrollIntoView();
  }

  protected template() {
    const { name } = this;
    if (!has(`exercise.${name}.title`))
      return html`<p class="note bad">${say("unknown", name)}</p>`;
    const entry = store.work.get(name);
    const state = entry?.solved ? "solved" : answer(entry) ? "started" : undefined;
    return html`<details class="card" @toggle=${() => this.start()}>
      <summary>
        <span><span class="eyebrow">${say(this.isCode ? "kind.code" : "kind.prediction")}</span>
          <strong>${say(`exercise.${name}.title`)}</strong></span>
        ${state ? html`<span class="state ${state}">${say(`state.${state}`)}</span>` : nothing}
      </summary>
      <p class="task">${prose(`exercise.${name}.task`)}</p>
      ${this.body?.template() ?? html`<p class="task quiet">${say("loading")}</p>`}
      ${savingWarning(exportButton())}
    </details>`;
  }
}
