// The menu, and the start screen that it leaves the lab for.

import { html } from "lit-html";
import { addStyles } from "../sheet.js";
import styles from "../styles/menu.css";
import { label, say } from "../words.js";
import { dialogOf, showDialog } from "./dialog.js";
import { toggleFullScreen } from "./full-screen.js";
import type { Tools } from "./tools.js";

addStyles(styles);

export function openMenu(lab: string, tools: Tools): void {
  const figure = tools.host.box;
  const dialog = dialogOf(figure);
  const show = (cover: unknown, focus: string) => {
    tools.cover = cover;
    tools.host.render();
    figure.querySelector<HTMLElement>(focus)?.focus();
  };
  const startScreen = html`<div class="start">
    <strong>${label(lab, "title")}</strong><p>${say("start.kept")}</p>
    <button part="button" @click=${() => show(undefined, "canvas")}>${say("start")}</button></div>`;
  const exit = () => {
    dialog.close();
    if (tools.isFullScreen) toggleFullScreen(figure);
    else show(startScreen, ".start button");
  };
  const content = html`<p>${say("menu.title")}</p><div class="buttons">
    <button part="button" autofocus @click=${() => dialog.close()}>${say("menu.resume")}</button>
    <button part="button" @click=${exit}>${say("menu.exit")}</button></div>`;
  showDialog(dialog, "menu", content);
}
