// Filling the screen with a figure.
//
// An iPhone lets only videos do that, and an iframe needs its host's permission. There the figure
// fills the window instead, as a popover, which no ancestor's style can clip.

import { addStyles } from "../sheet.js";
import styles from "../styles/full-screen.css";

addStyles(styles);

export async function toggleFullScreen(figure: HTMLElement): Promise<void> {
  if (figure.matches(":fullscreen")) return document.exitFullscreen();
  if (figure.hasAttribute("popover")) return figure.hidePopover();
  try {
    await figure.requestFullscreen();
  } catch {
    fillWindow(figure);
  }
}

function fillWindow(figure: HTMLElement): void {
  const closed = (event: ToggleEvent) => {
    if (event.newState === "open") return;
    figure.removeAttribute("popover");
    figure.removeEventListener("toggle", closed);
  };
  figure.popover = "auto";
  figure.addEventListener("toggle", closed);
  figure.showPopover();
}
