// Live facts, tables and matrices below the picture.

import { html, nothing } from "lit-html";
import { tracer } from "../extras.js";
import { cssColor, type Fact, type Panel, type Row, type Swatch } from "../protocol.js";
import type { Running } from "../session.js";
import { formatNumber, label, say, spell } from "../words.js";
import { hasIcon, iconButton } from "./icons.js";

export function panel(session: Running, name: string, panel: Panel) {
  switch (panel.kind) {
    case "facts":
      return facts(panel.facts);
    case "table":
      return table(session, label(session.lab, name), panel);
    case "trace":
      return tracer.get(session)?.trace(panel);
    case "matrix":
      return html`<table class="matrix" part="panel"><caption>${spell(panel.title)}</caption>
        ${matrix(panel.columns)}</table>`;
  }
}

function facts(facts: Fact[]) {
  const items = facts.map((fact) => html`<li>${swatch(fact.swatch)}${spell(fact.text)}</li>`);
  return html`<ul class="facts" part="panel">${items}</ul>`;
}

function swatch(color?: Swatch) {
  if (color === undefined) return nothing;
  return html`<span class="swatch" .style=${`background:${cssColor(color)}`}></span>`;
}

function table(
  session: Running,
  title: string,
  { head, rows, actions }: Panel & { kind: "table" },
) {
  const button = (name: string, row: Row, index: number) => {
    const title = label(session.lab, name);
    const press = () => session.send((figure) => figure.action(name, index));
    const pressed = name === "select" ? row.selected : undefined;
    return hasIcon(name)
      ? iconButton(name, `${title} ${index + 1}`, press)
      : html`<button part="button" aria-label="${title} ${index + 1}" aria-pressed=${pressed ?? nothing}
          @click=${press}>${title}</button>`;
  };
  const body = rows.map(
    (row, index) => html`<tr class=${row.selected ? "selected" : ""}>
      ${row.cells.map(
        (cell, column) =>
          html`<td>${column === 0 ? swatch(row.swatch) : nothing}${spell(cell)}</td>`,
      )}
      ${actions.map((name) => html`<td class="action">${button(name, row, index)}</td>`)}</tr>`,
  );
  return html`<div class="table" part="panel" role="group" aria-label=${title} tabindex="0"><table>
    <thead><tr>${head.map((cell) => html`<th>${spell(cell)}</th>`)}
      ${actions.map(() => html`<th><span class="unseen">${say("table.action")}</span></th>`)}</tr></thead>
    <tbody>${body}</tbody></table></div>`;
}

function matrix(columns: number[]) {
  const four = [0, 1, 2, 3];
  const cell = (row: number, column: number) => {
    const entry = formatNumber(columns[4 * column + row] ?? 0, 2);
    return html`<td class=${entry === "0.00" ? "zero" : ""}>${entry}</td>`;
  };
  const rows = four.map((row) => html`<tr>${four.map((column) => cell(row, column))}</tr>`);
  return html`<tbody>${rows}</tbody>`;
}
