// <raster-symptoms>: finds a mistake on its page by what the picture looks like.

import { html } from "lit-html";
import { TutorElement } from "../base.js";
import { canvas } from "../pictures.js";
import type { Comparison } from "../protocol.js";
import { loadTutor } from "../wasm.js";
import { count, say } from "../words.js";

export class RasterSymptoms extends TutorElement {
  private readonly mistakes = [...document.querySelectorAll("raster-mistake[id]")].map(
    ({ id }) => id,
  );
  private readonly pictures = new Map<string, ImageData>();
  private query = "";

  connectedCallback(): void {
    super.connectedCallback();
    this.attempt(async () => {
      const tutor = await loadTutor();
      for (const name of this.mistakes) {
        this.pictures.set(name, (tutor.exhibit(name, 0) as Comparison).theirs);
      }
    });
  }

  /** Those that match the most words. People ask in sentences, so not every word need match. */
  private found(): string[] {
    const stems = words(this.query).map((word) => word.replace(/(?<=...)(.?ing|ed|e?s|e)$/, ""));
    const all = this.mistakes.map((name) => {
      const parts = ["symptom", "name", "also"].map((part) => say(`mistake.${name}.${part}`));
      const known = words(parts.join(" "));
      const score = stems.filter((stem) => known.some((word) => word.startsWith(stem))).length;
      return { name, score };
    });
    const best = Math.max(stems.length ? 1 : 0, ...all.map(({ score }) => score));
    return all.filter(({ score }) => score === best).map(({ name }) => name);
  }

  protected template() {
    const found = this.found();
    const search = (event: Event) => {
      this.query = (event.target as HTMLInputElement).value;
      this.update();
    };
    const tile = (name: string) => html`<li><a href="#${name}">
      <div class="picture" aria-hidden="true">${canvas(this.pictures.get(name), "")}</div>
      ${say(`mistake.${name}.symptom`)}</a></li>`;
    return html`<search>
        <label>${say("search")}
          <input type="search" placeholder=${say("search.example")} @input=${search}></label>
        <p class="quiet" role="status">${found.length ? count("found", found.length) : say("found.none")}</p>
      </search>
      <ul class="symptoms">${found.map(tile)}</ul>`;
  }
}

function words(text: string): string[] {
  const idle = say("search.idle").split(" ");
  return (text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).filter((word) => !idle.includes(word));
}
