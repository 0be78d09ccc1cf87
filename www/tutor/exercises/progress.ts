// <raster-progress>: how many exercises are solved, with export and import.

import { html, nothing } from "lit-html";
import { TutorElement } from "../base.js";
import { count, EXERCISES, has, say } from "../words.js";
import { exportButton, savingWarning } from "./saving.js";
import { store } from "./store.js";
import { conflicts, parse, type Work } from "./work.js";

/** In bytes. Browsers store about this much for a site. */
const LARGEST_FILE = 5_000_000;

export class RasterProgress extends TutorElement {
  private message?: { text: string; kind: "good" | "bad" };
  /** An import that waits for the learner to say whose answers to keep. */
  private pending?: Work;

  constructor() {
    super();
    store.addEventListener("change", this.update);
  }

  private async open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    input.value = "";
    this.message = this.pending = undefined;
    try {
      if (file.size > LARGEST_FILE) throw new Error(say("work.large", LARGEST_FILE / 1e6));
      const work = parse(await file.text());
      if (conflicts(store.work, work).length > 0) this.pending = work;
      else this.import(work, false);
    } catch (error) {
      this.message = {
        text: say("import.refused", file.name, (error as Error).message),
        kind: "bad",
      };
    }
    this.update();
  }

  private import(work: Work, replace: boolean): void {
    this.pending = undefined;
    this.message = { text: count("imported", work.size), kind: "good" };
    store.import(work, replace);
    this.root.querySelector<HTMLElement>(".import")?.focus();
  }

  private question(work: Work) {
    const title = (name: string) =>
      has(`exercise.${name}.title`) ? say(`exercise.${name}.title`) : name;
    return html`<div class="note warning">
      <p>${say("import.conflict", conflicts(store.work, work).map(title).join("; "))}</p>
      <div class="buttons">
        <button @click=${() => this.import(work, false)}>${say("import.keep")}</button>
        <button @click=${() => this.import(work, true)}>${say("import.replace")}</button>
      </div>
    </div>`;
  }

  protected template() {
    const solved = EXERCISES.filter((name) => store.work.get(name)?.solved).length;
    return html`<div class="card progress">
      <label>${say("progress", solved, EXERCISES.length)}
        <progress max=${EXERCISES.length} value=${solved}></progress></label>
      <div class="buttons">
        ${exportButton()}
        <button class="import" @click=${() => this.root.querySelector("input")?.click()}>${say("import")}</button>
        <input type="file" hidden @change=${(event: Event) => this.open(event.target as HTMLInputElement)}>
      </div>
      ${savingWarning()}
      <div role="status">
        ${this.pending ? this.question(this.pending) : nothing}
        ${this.message && html`<p class="note ${this.message.kind}">${this.message.text}</p>`}
      </div>
    </div>`;
  }
}
