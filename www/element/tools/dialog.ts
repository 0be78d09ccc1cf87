// A figure's one dialog, which Share and the menu take turns to fill.

import { render } from "lit-html";
import { addStyles } from "../sheet.js";
import styles from "../styles/dialog.css";
import { say } from "../words.js";

addStyles(styles);

export function dialogOf(figure: HTMLElement): HTMLDialogElement {
  return figure.querySelector("dialog") as HTMLDialogElement;
}

/** Opens it if it is not open yet. */
export function showDialog(dialog: HTMLDialogElement, name: "share" | "menu", content: unknown) {
  dialog.className = name;
  dialog.setAttribute("aria-label", say(name));
  render(content, dialog);
  if (!dialog.open) dialog.showModal();
}
