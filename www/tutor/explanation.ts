// A mistake in words. The gallery, the exercises and the checker all show the same ones.

import { html } from "lit-html";
import { siteUrl } from "./base.js";
import { prose, say } from "./words.js";

export function causeAndFix(mistake: string) {
  return html`<p><strong>${say(`mistake.${mistake}.name`)}.</strong>
      ${prose(`mistake.${mistake}.cause`)}</p>
    <p><strong>${say("fix")}</strong> ${prose(`mistake.${mistake}.fix`)}</p>`;
}

/** Tells learners that their picture looks like this mistake's. */
export function diagnosis(mistake: string) {
  return html`<div class="diagnosis" data-mistake=${mistake}>
    <p class="eyebrow">${say("likely")}</p>
    ${causeAndFix(mistake)}
    <p><a href=${siteUrl(`mistakes/#${mistake}`)}>${say("in-gallery")}</a></p>
  </div>`;
}
