// What the tutor's elements share: a styled shadow root, a template, and a way to fail.

import { html, nothing, render } from "lit-html";
import { addStyles, sheet } from "../element/sheet.js";
import styles from "./styles.css";
import { say } from "./words.js";

addStyles(styles);

export abstract class TutorElement extends HTMLElement {
  protected readonly root = this.attachShadow({ mode: "open" });
  private failure?: { message: string; retry: () => void };

  constructor() {
    super();
    this.root.adoptedStyleSheets = [sheet];
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  connectedCallback(): void {
    this.update();
  }

  protected abstract template(): unknown;

  readonly update = (): void => {
    const problem =
      this.failure &&
      html`<p class="note bad" role="alert">${say("failed", this.failure.message)}
        <button @click=${this.failure.retry}>${say("retry")}</button></p>`;
    render([this.template(), problem ?? nothing], this.root);
  };

  /** Runs work that needs the network. If it fails, the reader is told and can try again. */
  protected async attempt(work: () => Promise<void>): Promise<void> {
    this.failure = undefined;
    try {
      await work();
    } catch (error) {
      this.failure = { message: (error as Error).message, retry: () => this.attempt(work) };
    }
    this.update();
  }
}

/** The bundler puts these scripts one folder below the site's root. */
export function siteUrl(path: string): URL {
  return new URL(`../${path}`, import.meta.url);
}
