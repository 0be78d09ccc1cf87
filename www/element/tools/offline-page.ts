// One HTML file that holds a figure, the library, the wasm and the reader's own model or image.

import { fetchBytes } from "../../api/loading.js";
import { dataUrl, pack } from "../files/asset-text.js";
import { read } from "../files/assets.js";
import type { Source } from "../files/opener.js";
import type { Settings } from "../protocol.js";
import type { Session } from "../session.js";
import { escapeHtml, home, tag } from "./snippets.js";

export async function offlinePage(
  title: string,
  { src: _, ...settings }: Settings,
  session: Session,
  source?: Source,
): Promise<Blob> {
  const script = await fetchBytes(new URL("./offline.js", import.meta.url));
  const asset = source ? await pack(await read(source, session, {})) : "";
  const page = `<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<link rel="rasterlab" href="${escapeHtml(home())}">
<title>${escapeHtml(title)}</title>
<style>main { max-width: 640px; margin: auto } h1 { font: 600 20px system-ui, sans-serif }</style>
<main><h1>${escapeHtml(title)}</h1>${tag(settings)}</main>
<script type="application/json" id="asset">${asset.replaceAll("<", "\\u003c")}</script>
<script type="module" src="${await dataUrl(script, "text/javascript")}"></script>
`;
  return new Blob([page], { type: "text/html" });
}
