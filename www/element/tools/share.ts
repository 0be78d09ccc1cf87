// The Share dialog: the figure as it stands, in five forms.

import { html, nothing } from "lit-html";
import type { Settings } from "../protocol.js";
import type { Session } from "../session.js";
import { describe, label, say } from "../words.js";
import { dialogOf, showDialog } from "./dialog.js";
import { download } from "./download.js";
import { offlinePage } from "./offline-page.js";
import { fileName, savePng } from "./snapshot.js";
import { escapeHtml, home, tag } from "./snippets.js";
import type { ToolHost } from "./tools.js";

const FORMS = ["link", "tag", "iframe", "markdown", "file"] as const;
type Form = (typeof FORMS)[number];
const IFRAME_WIDTH = 640;

export function openShare(session: Session, { box, canvas, opener: { source } }: ToolHost): void {
  const dialog = dialogOf(box);
  // Taken now, since a running lab moves on while the dialog is open.
  const settings = session.changedSettings;
  const view = session.view;
  const still = Object.assign(document.createElement("canvas"), {
    width: canvas.width,
    height: canvas.height,
  });
  still.getContext("2d")?.drawImage(canvas, 0, 0);
  if (typeof source === "string") settings.src = new URL(source, document.baseURI).href;

  const name = fileName(session.lab);
  const title = label(session.lab, "title");
  const texts = snippets(settings, session, box.querySelector(".below")?.clientHeight ?? 0);
  const saves: Partial<Record<Form, () => Promise<void>>> = {
    markdown: () => savePng(still, view, name),
    file: async () => download(await offlinePage(title, settings, session, source), `${name}.html`),
  };

  const show = (form: Form, status = "") => {
    const attempt = (work: () => Promise<void>, done: string) => () =>
      work().then(
        () => dialog.open && show(form, done),
        (error: Error) => dialog.open && show(form, say("share.failed", error.message)),
      );
    const [text, save] = [texts[form], saves[form]];
    const copy = async () => {
      dialog.querySelector("textarea")?.select();
      // An iframe may be denied the clipboard; the text is selected for the reader either way.
      await navigator.clipboard.writeText(text ?? "");
    };
    const leavesFileOut = Array.isArray(source) && form !== "file";
    const tabs = FORMS.map(
      (other) => html`<button part="button" aria-pressed=${other === form}
        @click=${() => show(other)}>${say(`share.${other}`)}</button>`,
    );
    const content = html`<div class="buttons" role="group" aria-label=${say("share.form")}>${tabs}</div>
      <p>${say(`share.${form}.use`)} ${leavesFileOut ? say("share.own-file") : nothing}</p>
      ${text ? html`<textarea readonly rows="6" aria-label=${say(`share.${form}`)} .value=${text}></textarea>` : nothing}
      <div class="buttons">
        ${text ? html`<button part="button" @click=${attempt(copy, say("share.copied"))}>${say("share.copy")}</button>` : nothing}
        ${save ? html`<button part="button" @click=${attempt(save, say("share.saved"))}>${say(`share.${form}.save`)}</button>` : nothing}
        <button part="button" @click=${() => dialog.close()}>${say("share.close")}</button>
      </div>
      <p role="status">${status}</p>`;
    showDialog(dialog, "share", content);
  };
  show("link");
}

function snippets(
  settings: Settings,
  session: Session,
  controlsHeight: number,
): Partial<Record<Form, string>> {
  const { fullSize } = session.view;
  const description = describe(session.view);
  // Commas are safe in a query, and lists of points are far easier to read with them.
  const query = String(new URLSearchParams(settings)).replaceAll("%2C", ",");
  const link = `${home()}embed.html?${query}`;
  const height = Math.round(
    IFRAME_WIDTH * Math.min(fullSize[1] / fullSize[0], 0.75) + controlsHeight,
  );
  return {
    link,
    tag: `<script type="module" src="${escapeHtml(`${home()}rasterlab.js`)}"></script>\n${tag(settings, description)}`,
    iframe: `<iframe src="${escapeHtml(link)}" title="${escapeHtml(label(session.lab, "title"))}" width="100%" height="${height}" frameborder="0" allow="fullscreen" loading="lazy"></iframe>`,
    markdown: `[![${description.replace(/[[\]\\<]/g, "\\$&")}](${fileName(session.lab)}.png)](${link})`,
  };
}
