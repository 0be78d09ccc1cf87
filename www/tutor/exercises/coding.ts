// An exercise that is answered with a function, which is run and judged as it is typed.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Exercise } from "../../../target/trunk/tutor.js";
import { fetchBytes } from "../../api/loading.js";
import { siteUrl } from "../base.js";
import { diagnosis } from "../explanation.js";
import { compare, describePixel, pixelAt } from "../pictures.js";
import type { Comparison, Problem, Verdict } from "../protocol.js";
import { prose, say } from "../words.js";
import { Editor } from "./editor.js";
import type { Fault } from "./messages.js";
import { preview } from "./preview.js";
import { type Run, run } from "./runner.js";
import { store } from "./store.js";
import { LONGEST_CODE } from "./work.js";

/** Typing has paused once this many milliseconds pass without an edit. */
const PAUSE = 250;

export class Coding {
  private readonly problem: Problem;
  private readonly starter: string;
  private readonly editor: Editor;
  private running?: AbortController;
  private timer?: number;
  /** Of the last run that got as far as any case, and what kept the latest from finishing. */
  private last?: Run & { verdict: Verdict };
  private fault?: Fault;
  private shown = 0;
  private comparison?: Comparison;
  private solution?: string;
  /** What Start again threw away, until the next edit. */
  private discarded?: string;
  private overflowed = false;

  constructor(
    private readonly name: string,
    private readonly judge: Exercise,
    root: ShadowRoot,
    private readonly update: () => void,
  ) {
    this.problem = judge.problem();
    this.starter = say(`exercise.${name}.starter`);
    this.editor = new Editor(this.stored, root, {
      changed: (code) => this.edited(code),
      overflowed: () => {
        this.overflowed = true;
        update();
      },
    });
    // An import or another tab may change the code.
    let known = this.stored;
    store.addEventListener("change", () => {
      const isNew = known !== this.stored && this.stored !== this.editor.code;
      known = this.stored;
      if (isNew) this.editor.code = this.stored;
    });
    this.show(this.problem.cases.length - 1);
    this.check();
    this.prepare();
  }

  private get stored(): string {
    return store.work.get(this.name)?.code ?? this.starter;
  }

  /** Draws the pictures that verdicts need while the learner reads the task. */
  private prepare(): void {
    if (this.judge.prepare()) setTimeout(() => this.prepare());
  }

  private edited(code: string): void {
    this.overflowed = false;
    this.discarded = undefined;
    this.running?.abort();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.check(), PAUSE);
    if (code === this.stored) this.update();
    else store.change(this.name, { code: code === this.starter ? undefined : code });
  }

  private async check(): Promise<void> {
    this.running = new AbortController();
    const { results, fault } = await run(
      { ...this.problem, code: this.editor.code },
      this.running.signal,
    );
    this.timer = undefined;
    this.fault = fault;
    // Half-typed code leaves the last pictures standing.
    if (!fault || fault.kind === "timeout" || fault.kind === "flood") {
      const verdict: Verdict = this.judge.judge(results.map((result) => result.answers));
      this.last = { results, fault, verdict };
      const telling = fault ? results.length : this.isUntouched ? undefined : verdict.failure;
      this.show(telling ?? this.problem.cases.length - 1);
      this.fault ??= results[verdict.failure ?? -1]?.fault;
      if (verdict.failure === undefined) store.change(this.name, { solved: true });
    }
    if (this.fault?.line) this.fault.line = this.editor.blame(this.fault.line);
    this.update();
  }

  private get isUntouched(): boolean {
    return this.editor.code === this.starter;
  }

  private show(number: number): void {
    this.shown = number;
    this.comparison = this.judge.comparison(number);
  }

  private restart(): void {
    const { discarded, editor } = this;
    const before = editor.code;
    editor.code = discarded ?? this.starter;
    if (discarded === undefined && before !== this.starter) this.discarded = before;
    this.update();
  }

  private async fetchSolution(): Promise<void> {
    try {
      const file = new TextDecoder().decode(await fetchBytes(siteUrl("tutor/solutions.js")));
      const parts = file
        .split(/^\/\/ Exercise: /m)
        .filter((part) => part.split("\n")[0]?.split(", ").includes(this.name));
      this.solution = parts[0]
        ?.replace(/.*\n/, "")
        .replace(/^export /gm, "")
        .trim();
    } catch (error) {
      this.solution = say("failed", (error as Error).message);
    }
    this.update();
  }

  template() {
    const printed = this.last?.results[this.shown]?.printed ?? [];
    const pick = (event: Event) => {
      this.show((event.target as HTMLInputElement).valueAsNumber - 1);
      this.update();
    };
    const { length } = this.problem.cases;
    const passed = this.last?.verdict.passed[this.shown];
    const cases = html`<label class="cases">
      <span>${say("case", this.shown + 1, length)}${passed ? say("case.passed") : nothing}</span>
      <input type="range" min="1" max=${length} .value=${live(String(this.shown + 1))} @input=${pick}>
    </label>`;
    return html`${this.editor.element}
      <p id="keys" class="keys quiet">${say("editor.keys")}</p>
      <div class="verdict" role="status" aria-busy=${this.timer !== undefined}>${this.headline()}</div>
      ${compare(this.comparison, say("picture.yours"), cases)}
      <div class="evidence">
        ${this.evidence()}
        ${printed.length > 0 ? html`<p class="eyebrow">${say("printed")}</p><pre class="printed">${printed.join("\n")}</pre>` : nothing}
      </div>
      <details class="solution" @toggle=${() => this.fetchSolution()}>
        <summary>${say("solution")}</summary><pre>${this.solution ?? say("loading")}</pre>
      </details>
      <div class="buttons">
        <button @click=${() => this.restart()}>${say(this.discarded === undefined ? "restart" : "restart.undo")}</button>
      </div>`;
  }

  private headline() {
    const { fault, last } = this;
    const note = (kind: string, words: unknown) => html`<p class="note ${kind}">${words}</p>`;
    if (this.overflowed) return note("bad", say("fault.long", LONGEST_CODE));
    if (this.isUntouched || !(last || fault)) return note("", say("untouched"));
    const returns = prose(`exercise.${this.name}.returns`);
    if (fault) {
      const line = fault.line ? html`<strong>${say("line", fault.line)}</strong> ` : nothing;
      const words = say(`fault.${fault.kind}`, fault.detail);
      return note("bad", html`${line}${words} ${fault.kind === "returned" ? returns : nothing}`);
    }
    const { failure, passed = [], painted = [], mistake } = last?.verdict ?? {};
    if (failure === undefined)
      return note("good", `${say("correct")} ${say("passed.all", passed.length)}`);
    const tally = say("passed.some", passed.filter(Boolean).length, passed.length, failure + 1);
    const reason = mistake ? say("passed.because", say(`mistake.${mistake}.name`)) : nothing;
    return note("bad", html`${tally} ${painted[failure] ? reason : returns}`);
  }

  /** The calls of the case on show, its first wrong pixel, and the mistake behind it all. */
  private evidence() {
    const { name, draws, cases } = this.problem;
    const calls = cases[this.shown] ?? [];
    const call = (values: unknown[], i: number) => {
      const given = [...values.map((value) => preview(value)), ...(draws ? ["setPixel"] : [])];
      const returned = this.last?.results[this.shown]?.returned[i];
      return `${name}(${given.join(", ")})${returned ? `\n  → ${returned}` : ""}`;
    };
    const lines = [
      ...calls.slice(0, 2).map(call),
      ...(calls.length > 2 ? [say("calls", calls.length)] : []),
    ];
    const { comparison, last } = this;
    const isJudged = !this.isUntouched && last?.verdict.painted[this.shown];
    const first = isJudged ? comparison?.differing[0] : undefined;
    const isStale = this.fault && this.fault !== last?.results[last.verdict.failure ?? -1]?.fault;
    const mistake = this.isUntouched || isStale ? undefined : last?.verdict.mistake;
    return html`<pre class="calls">${lines.join("\n")}</pre>
      ${comparison && first !== undefined ? html`<p>${describePixel(comparison, pixelAt(comparison.right, first))}</p>` : nothing}
      ${mistake && diagnosis(mistake)}`;
  }
}
