// The table of every lab's settings.

import { writeFile } from "node:fs/promises";
import { label } from "../element/words.js";
import { accepted, type Catalogue, type Declaration, meaning } from "./declarations.js";

const INTRODUCTION = `# Settings

Each setting is an attribute of \`<raster-lab>\` and a query parameter of \`embed.html\`. Values may be in
either case. Any name on this page can also be listed in \`controls\`, and shows while it has an effect.
[Embedding](embedding.md) covers \`lab\` and \`src\`.

This page is generated from the labs' declarations: \`cargo xtask build\` writes it to \`dist/settings.md\`.
`;

export async function writeReference({ common, labs }: Catalogue): Promise<void> {
  const sections = [
    section("Every lab", "", common),
    ...labs.map(({ lab, own }) => section(`\`${lab}\`: ${label(lab, "title")}`, lab, own)),
  ];
  await writeFile("dist/settings.md", [INTRODUCTION, ...sections].join("\n"));
}

function section(title: string, lab: string, declarations: Declaration[]): string {
  const settings = declarations
    .filter(({ accepts }) => accepts)
    .map((item) => [code(item.name), meaning(lab, item), accepted(item), code(item.value)]);
  const others = declarations
    .filter(({ accepts }) => !accepts)
    .map((item) => [code(item.name), meaning(lab, item)]);
  return [
    `## ${title}\n`,
    table(["Setting", "Meaning", "Accepts", "Default"], settings),
    ...(others.length > 0 ? [table(["Button or panel", "Meaning"], others)] : []),
  ].join("\n");
}

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`).join("");
}

function code(value = ""): string {
  if (value === "") return "none";
  return `\`${value.length > 48 ? `${value.slice(0, 40)}…` : value}\``;
}
