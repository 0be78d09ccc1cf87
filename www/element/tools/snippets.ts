// A figure written out as HTML.

import type { Settings } from "../protocol.js";

/** The folder that holds `embed.html`. A page that bundles the library names it in a `<link>`. */
export function home(): string {
  const named = document.querySelector<HTMLLinkElement>("link[rel=rasterlab]")?.href;
  const script = import.meta.url;
  return new URL(".", named ?? script).href;
}

export function tag(settings: Settings, fallback = ""): string {
  const attributes = Object.entries(settings).map(
    ([name, value]) => `${name}="${escapeHtml(value)}"`,
  );
  return `<raster-lab ${attributes.join(" ")}>${escapeHtml(fallback)}</raster-lab>`;
}

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}
