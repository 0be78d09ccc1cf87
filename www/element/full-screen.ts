// Filling the screen with a figure.
//
// An iPhone lets only videos do that, and an iframe needs its host's permission. There the figure
// fills the window instead, as a popover, which no ancestor's style can clip.

export function isFullScreen(figure: HTMLElement): boolean {
  return figure.matches(":fullscreen") || figure.hasAttribute("popover");
}

export async function toggleFullScreen(figure: HTMLElement): Promise<void> {
  if (figure.matches(":fullscreen")) return document.exitFullscreen();
  if (figure.hasAttribute("popover")) return figure.hidePopover();
  if (document.fullscreenEnabled) return figure.requestFullscreen();

  const closed = (event: ToggleEvent) => {
    if (event.newState === "open") return;
    figure.removeAttribute("popover");
    figure.removeEventListener("toggle", closed);
  };
  figure.popover = "auto";
  figure.addEventListener("toggle", closed);
  figure.showPopover();
}
