// <raster-checker>: hands out the test scenes, and explains how a picture of one differs.

import { html, nothing } from "lit-html";
import type { Checker } from "../../../target/trunk/tutor.js";
import { historyPanel } from "../../element/below/history.js";
import { download } from "../../element/tools/download.js";
import { arrowStep, within } from "../arrows.js";
import { TutorElement } from "../base.js";
import { diagnosis } from "../explanation.js";
import { canvas, compare, describePixel, pixelAt } from "../pictures.js";
import type { Comparison, Finding, Point } from "../protocol.js";
import { loadTutor } from "../wasm.js";
import { count, say } from "../words.js";
import { readImage } from "./images.js";

interface TestScene {
  name: string;
  checker: Checker;
  right: ImageData;
}

export class RasterChecker extends TutorElement {
  private scenes: TestScene[] = [];
  private result?: Finding & { scene: TestScene; file: string };
  private refusal?: string;
  /** Whether to show the picture with its flip or its swapped channels undone. */
  private mending = false;
  private picked?: Point;
  /** So that a slow file cannot overtake a later one. */
  private latest?: File;

  constructor() {
    super();
    // A file that misses the target would otherwise replace the page.
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.open(event.dataTransfer?.files[0]);
    });
    this.attempt(() => this.load());
  }

  private async load(): Promise<void> {
    const tutor = await loadTutor();
    if (this.scenes.length > 0) return;
    this.scenes = ["flat", "solid"].map((name) => {
      const checker = new tutor.Checker(name);
      return { name, checker, right: (checker.reference() as Comparison).right };
    });
  }

  private sceneOfSize(width: number, height: number): TestScene {
    const scene = this.scenes.find(({ right }) => right.width === width && right.height === height);
    if (scene) return scene;
    const sizes = this.scenes.map(({ right }) => `${right.width} × ${right.height}`);
    throw new Error(say("image.size", width, height, ...sizes));
  }

  private async open(file?: File): Promise<void> {
    if (!file) return;
    this.latest = file;
    try {
      await this.load();
      const image = await readImage(file, (width, height) => this.sceneOfSize(width, height));
      if (this.latest !== file) return;
      const scene = this.sceneOfSize(image.width, image.height);
      const finding: Finding = scene.checker.check(new Uint8Array(image.data.buffer));
      this.result = { ...finding, scene, file: file.name };
      this.refusal = undefined;
      this.mend(false);
    } catch (error) {
      if (this.latest !== file) return;
      this.refusal = say("image.refused", file.name, (error as Error).message);
    }
    this.update();
    this.root.querySelector(".drop")?.scrollIntoView({ block: "start" });
  }

  private get comparison(): Comparison | undefined {
    return this.mending ? this.result?.mended : this.result?.original;
  }

  private mend(mending: boolean): void {
    this.mending = mending;
    this.picked = undefined;
    this.pickNext();
  }

  private pick(pixel?: Point): void {
    this.picked = pixel ?? this.picked;
    this.update();
  }

  private pickNext(): void {
    if (!this.comparison) return;
    const { right, differing } = this.comparison;
    const current = this.picked ? this.picked[1] * right.width + this.picked[0] : -1;
    const next = differing.find((offset) => offset > current) ?? differing[0];
    this.pick(next === undefined ? undefined : pixelAt(right, next));
  }

  private tap({ target, clientX, clientY }: MouseEvent, image: ImageData): void {
    const box = (target as Element).closest(".picture")?.getBoundingClientRect();
    if (!box) return;
    const [across, down] = [(clientX - box.x) / box.width, (clientY - box.y) / box.height];
    this.pick(within(image, [across * image.width, down * image.height]));
  }

  protected template() {
    const choose = ({ target }: Event) => {
      const input = target as HTMLInputElement;
      this.open(input.files?.[0]);
      // The same file, drawn again, is the likeliest next choice.
      input.value = "";
    };
    const offer = ({ name, checker, right }: TestScene) => html`<div>
      <div class="picture">${canvas(right, say(`scene.${name}.picture`))}</div>
      <button @click=${() => download(new Blob([checker.file()], { type: "text/plain" }), `${name}.txt`)}>
        ${say("scene.download", name)}</button>
    </div>`;
    return html`<div class="scenes">${this.scenes.map(offer)}</div>
      <div class="drop">
        <button class="primary" @click=${() => this.root.querySelector("input")?.click()}>${say("image.choose")}</button>
        <input type="file" hidden @change=${choose}>
        <p class="quiet">${say("image.drop")}</p>
      </div>
      <div class="verdict" role="status">
        ${this.refusal ? html`<p class="note bad">${this.refusal}</p>` : this.headline()}
      </div>
      ${this.findings()}`;
  }

  private headline() {
    if (!this.result) return nothing;
    const { file, scene, original, mended, undone, mistake } = this.result;
    const { length } = original.differing;
    if (length === 0)
      return html`<p class="note good">${say("finding.same", file, scene.name)}</p>`;
    const names = [...undone, mistake ?? []].flat().map((name) => say(`mistake.${name}.name`));
    const rest = mistake
      ? ""
      : mended.differing.length === 0
        ? say("finding.otherwise")
        : say("finding.unknown");
    return html`<p class="note bad">${count("finding.differs", length, file, scene.name)}
      ${names.length > 0 ? say("passed.because", names.join("; ")) : nothing} ${rest}</p>`;
  }

  private findings() {
    const { result, comparison, picked } = this;
    if (!result || !comparison) return nothing;
    const { right, differing } = comparison;
    const controls = html`
      ${result.undone.length > 0 ? html`<button aria-pressed=${this.mending} @click=${() => this.mend(!this.mending)}>${say("finding.mend")}</button>` : nothing}
      <button ?disabled=${differing.length === 0} @click=${() => this.pickNext()}>${say("finding.next")}</button>`;
    return html`<p class="quiet caption">${say("finding.pick", result.file)}</p>
      <div class="pickable" role="group" tabindex="0" aria-label=${say("finding.pictures")}
        @click=${(event: MouseEvent) => this.tap(event, right)}
        @keydown=${(event: KeyboardEvent) => this.pick(arrowStep(event, picked ?? [0, 0], right))}>
        ${compare(comparison, say("picture.yours"), controls, picked)}
      </div>
      <div class="pixel" aria-live="polite">${picked && html`<p>${describePixel(comparison, picked)}</p>`}</div>
      ${picked && historyPanel(result.scene.checker.history(...picked))}
      ${[...result.undone, result.mistake ?? []].flat().map(diagnosis)}`;
  }
}
