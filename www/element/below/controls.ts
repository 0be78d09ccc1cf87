// The HTML control for each kind of setting.

import { html, nothing } from "lit-html";
import type { Control, Widget } from "../protocol.js";
import type { Running } from "../session.js";
import { label, say } from "../words.js";
import { iconButton } from "./icons.js";

/** More options, or longer ones, than a phone has room for side by side go in a list. */
const MOST_BUTTONS = 4;
const MOST_LETTERS = 34;

type WidgetOf<Kind> = Widget & { kind: Kind };

/** `press` is what a button does. */
export function control(session: Running, control: Control, press: (name: string) => void) {
  const { name, widget, value = "" } = control;
  const title = label(session.lab, name);
  const set = (value: string) => session.set(name, value);

  switch (widget.kind) {
    case "button":
      return html`<button part="button" @click=${() => press(name)}>${title}</button>`;
    case "toggle":
      return html`<button class="toggle" part="button" aria-pressed=${value === "on"}
        @click=${() => set(session.settings[name] === "on" ? "off" : "on")}>${title}</button>`;
    case "choice":
      return choice(session, control, widget);
    case "slider":
      return html`<label class="slider"><span>${title}</span>${range(widget, value, (value) => session.setSoon(name, value))}
        <span class="value" aria-hidden="true">${short(value)}</span></label>`;
    case "stepper":
      return stepper(session, widget, value);
    case "field":
      return html`<label class="field"><span>${title}</span><input .value=${value}
        autocapitalize="off" autocomplete="off" spellcheck="false" @change=${withValue(set)}></label>`;
    case "panel":
      return nothing;
  }
}

function choice(session: Running, { name, value }: Control, { options }: WidgetOf<"choice">) {
  const title = label(session.lab, name);
  const titles = options.map((option) => label(session.lab, name, option));
  if (options.length > MOST_BUTTONS || titles.join("").length > MOST_LETTERS) {
    const items = options.map(
      (option, index) =>
        html`<option value=${option} .selected=${option === value}>${titles[index]}</option>`,
    );
    return html`<label class="list"><span>${title}</span>
      <select @change=${withValue((option) => session.setSoon(name, option))}>${items}</select></label>`;
  }
  const buttons = options.map(
    (option, index) => html`<button part="button" aria-pressed=${option === value}
      @click=${() => session.set(name, option)}>${titles[index]}</button>`,
  );
  return html`<div class="choice" role="group" aria-label=${title}>
    <span aria-hidden="true">${title}</span><div>${buttons}</div></div>`;
}

function stepper(session: Running, { count, playing }: WidgetOf<"stepper">, value: string) {
  const stepOf = (value?: string) => (value === "all" ? count : Math.min(Number(value), count));
  const act = (name: string) => session.send((figure) => figure.action(name, 0));
  const go = (step: number) => {
    act("stop-steps");
    session.set("step", step >= count ? "all" : String(Math.max(step, 0)));
  };
  const goBy = (steps: number) => go(stepOf(session.settings.step) + steps);
  const toggle = playing ? "pause" : "play";
  return html`<div class="stepper" role="group" aria-label=${say("step")}>
    ${iconButton(playing ? "pause" : "play-steps", say(`step.${toggle}`), () => act("play-steps"))}
    ${iconButton("back", say("step.back"), () => goBy(-1))}
    <label><span class="unseen">${say("step")}</span>
      ${range({ min: 0, max: count, step: 1 }, String(stepOf(value)), (step) => go(Number(step)))}
    </label>
    ${iconButton("forward", say("step.forward"), () => goBy(1))}
    <span class="value" aria-hidden="true">${stepOf(value)}/${count}</span></div>`;
}

function range(
  { min, max, step }: Omit<WidgetOf<"slider">, "kind">,
  value: string,
  set: (value: string) => void,
) {
  // The engine's numbers have single precision, in which 0.1 is 0.100000001.
  const [least, most, stride] = [min, max, step].map((number) => Number(number.toPrecision(7)));
  // Lit sets an object every time, and so puts back a slider whose new value was refused.
  return html`<input type="range" min=${least} max=${most} step=${stride} .value=${Object(value)}
    @input=${withValue(set)}>`;
}

function short(value: string): string {
  return say("plain", Number(value));
}

function withValue(use: (value: string) => void) {
  return (event: Event) => use((event.target as HTMLInputElement).value);
}
