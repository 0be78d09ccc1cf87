// Line icons on a 24 × 24 grid.

import { html } from "lit-html";

const PATHS: Record<string, string> = {
  "play-steps": "M4 6h6M4 12h6M4 18h6M13 7l8 5-8 5z",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  "next-frame": "M6 6l9 6-9 6zM19 6v12",
  reset: "M5 5v5h5M5.5 10a7 7 0 1 1 0 4.5",
  fullscreen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  png: "M12 4v11M7 11l5 5 5-5M5 20h14",
  record: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  share: "M12 15V4M8 8l4-4 4 4M6 12v8h12v-8",
  inspect: "M10.5 4a6.5 6.5 0 1 0 0 13a6.5 6.5 0 0 0 0-13M15.5 15.5L20 20M9 9h3v3H9z",
  delete: "M7 7l10 10M17 7L7 17",
};

export function hasIcon(name: string): boolean {
  return name in PATHS;
}

/** A button that shows an icon and is called `title`. `pressed` makes it a toggle. */
export function iconButton(icon: string, title: string, click: () => void, pressed?: boolean) {
  return html`<button class="icon" part="button" title=${title} aria-label=${title}
    .ariaPressed=${pressed === undefined ? null : String(pressed)} @click=${click}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[icon]}/></svg></button>`;
}
