// What stands below the picture. It touches no DOM, so the build can render it into the pages too.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { inspector } from "../extras.js";
import type { Control } from "../protocol.js";
import type { Running } from "../session.js";
import { say } from "../words.js";
import { control } from "./controls.js";
import { iconButton } from "./icons.js";
import { panel } from "./panels.js";

/** A tool or two do not need a row of their own. */
const MOST_INLINE_TOOLS = 2;

export interface Buttons {
  press(name: string): void;
  /** Whether each tool that stays down is down. */
  down: Record<string, boolean>;
}

export function below(session: Running, buttons: Buttons) {
  const { controls, notes, history } = session.view;
  const panels = new Map(notes.panels);
  const one = (item: Control) => {
    const content = panels.get(item.name);
    if (content) return panel(session, item.name, content);
    if (item.place === "tools") return tool(session, item, buttons);
    return control(session, item, buttons.press);
  };
  // Keyed, so that a control keeps the focus while others come and go.
  const group = (kind: string, items: Control[]) =>
    items.length === 0
      ? nothing
      : html`<div class=${kind} part=${kind}>${repeat(items, ({ name }) => name, one)}</div>`;

  const at = (place: Control["place"]) => controls.filter((item) => item.place === place);
  const [main, tools] = [at("main").filter(({ widget }) => widget.kind !== "panel"), at("tools")];
  if (tools.length <= MOST_INLINE_TOOLS) main.push(...tools.splice(0));
  // The source answers what the reader is doing just now, so it goes first.
  const urgency = ({ name }: Control) => Number(name === "source");
  const filled = at("main")
    .filter(({ name }) => panels.has(name))
    .sort((a, b) => urgency(b) - urgency(a));
  const more = html`<details><summary>${say("more")}</summary>
    ${group("controls", at("more"))}</details>`;

  return html`${group("controls", main)}${group("tools", tools)}
    ${history && inspector.get(session)?.historyPanel(history, session.lab)}${group("panels", filled)}
    ${at("more").length > 0 ? more : nothing}`;
}

function tool(session: Running, { name, value }: Control, { press, down }: Buttons) {
  const isDown = name === "inspect" ? Boolean(session.view.history) : down[name];
  if (name !== "paused") return iconButton(name, say(name), () => press(name), isDown);
  const [icon, next] = value === "on" ? ["play", "off"] : ["pause", "on"];
  return iconButton(icon, say(`paused.${icon}`), () => session.set(name, next));
}
