// An exercise that is answered by tapping the cells that will be set.

import { html, nothing } from "lit-html";
import type { Exercise } from "../../../target/trunk/tutor.js";
import { arrowStep } from "../arrows.js";
import { diagnosis } from "../explanation.js";
import { overlay } from "../pictures.js";
import type { Comparison, Point, Verdict } from "../protocol.js";
import { say } from "../words.js";
import { store } from "./store.js";
import { answer } from "./work.js";

export class Prediction {
  private comparison: Comparison;
  private readonly labels: Map<string, number>;
  /** The verdict, and the answer that it was for. */
  private checked?: { verdict: Verdict; answer: string };
  /** The one cell that Tab stops at. */
  private cursor: Point = [0, 0];

  constructor(
    private readonly name: string,
    private readonly judge: Exercise,
    private readonly update: () => void,
  ) {
    this.comparison = judge.comparison(0);
    const labels: [...Point, number][] = judge.labels();
    this.labels = new Map(labels.map(([x, y, label]) => [`${x},${y}`, label]));
  }

  private get cells(): Point[] {
    return store.work.get(this.name)?.cells ?? [];
  }

  private toggle(cell: Point): void {
    this.cursor = cell;
    const others = this.cells.filter((other) => String(other) !== String(cell));
    store.change(this.name, {
      cells: others.length < this.cells.length ? others : [...others, cell],
    });
  }

  private check(): void {
    const plotted = Float32Array.from(this.cells.flatMap(([x, y]) => [x, y, 0, 0, 0]));
    const verdict: Verdict = this.judge.judge([[plotted]]);
    this.checked = { verdict, answer: answer({ cells: this.cells }) };
    this.comparison = this.judge.comparison(0);
    if (verdict.failure === undefined) store.change(this.name, { solved: true });
    this.update();
  }

  private move(event: KeyboardEvent): void {
    const { right } = this.comparison;
    const next = arrowStep(event, this.cursor, right);
    if (!next) return;
    this.cursor = next;
    this.update();
    (event.currentTarget as Element)
      .querySelectorAll("button")
      [next[1] * right.width + next[0]]?.focus();
  }

  template() {
    const { right, guides, differing } = this.comparison;
    const isCurrent = this.checked?.answer === answer({ cells: this.cells });
    const verdict = isCurrent ? this.checked?.verdict : undefined;
    const tapped = new Set(this.cells.map(String));
    const faults = { extra: 0, missing: 0 };

    const button = (cell: Point) => {
      const isTapped = tapped.has(String(cell));
      const isWrong = verdict && differing.includes(cell[1] * right.width + cell[0]);
      const fault = isWrong ? (isTapped ? "extra" : "missing") : undefined;
      if (fault) faults[fault]++;
      const label = this.labels.get(String(cell))?.toFixed(1);
      const name = [say("cell", ...cell), label, fault && say(`cell.${fault}`)];
      return html`<button class=${fault ?? nothing} aria-pressed=${isTapped}
        aria-label=${name.filter(Boolean).join(": ")} @click=${() => this.toggle(cell)}
        tabindex=${String(cell) === String(this.cursor) ? 0 : -1}>${label}</button>`;
    };
    const columns = Array.from({ length: right.width }, (_, x) => x);
    const rows = Array.from({ length: right.height }, (_, y) => y);
    const buttons = rows.map((y) => html`<div>${columns.map((x) => button([x, y]))}</div>`);

    return html`<div class="field">
        <div class="columns" aria-hidden="true">${columns.map((x) => html`<span>${x}</span>`)}</div>
        <div class="rows" aria-hidden="true">${rows.map((y) => html`<span>${y}</span>`)}</div>
        <div class="picture cells" role="group" aria-label=${say("cells")}
          @keydown=${(event: KeyboardEvent) => this.move(event)}>${buttons}${overlay(right, guides)}</div>
      </div>
      <div class="buttons">
        <button class="primary" @click=${() => this.check()}>${say("check")}</button>
        <button @click=${() => store.change(this.name, { cells: [] })}>${say("clear")}</button>
      </div>
      <div class="verdict" role="status">${verdict && this.words(verdict, faults)}</div>`;
  }

  private words({ failure, mistake }: Verdict, faults: { extra: number; missing: number }) {
    if (failure === undefined) {
      return html`<p class="note good">${say("correct")} ${say(`exercise.${this.name}.moral`)}</p>`;
    }
    return html`<p class="note bad">${say("prediction.wrong", faults.extra, faults.missing)}</p>
      ${mistake && diagnosis(mistake)}`;
  }
}
