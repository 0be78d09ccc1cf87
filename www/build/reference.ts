// The table of every lab's settings and the custom elements manifest, from the labs' declarations.

import { writeFile } from "node:fs/promises";
import { Figure, labNames } from "../../target/trunk/engine.js";
import type { Text } from "../element/protocol.js";
import { label, spell } from "../element/words.js";
import meanings from "../strings/reference.json";

interface Declaration {
  name: string;
  /** Buttons and panels have neither. */
  value?: string;
  accepts?: Text;
}

const INTRODUCTION = `# Settings

Each setting is an attribute of \`<raster-lab>\` and a query parameter of \`embed.html\`. Values may be in
either case. Any name on this page can also be listed in \`controls\`, and shows while it has an effect.
[Embedding](embedding.md) covers \`lab\` and \`src\`.

This page is generated from the labs' declarations: \`cargo xtask build\` writes it to \`dist/settings.md\`.
`;

export async function writeReference(): Promise<void> {
  const labs = (labNames() as string[]).map((lab) => {
    const declared: [string, [string, Text]?][] = new Figure(lab).declarations();
    const declarations = declared.map(
      ([name, setting]): Declaration => ({ name, value: setting?.[0], accepts: setting?.[1] }),
    );
    return { lab, declarations };
  });
  const isCommon = ({ name }: Declaration) =>
    labs.every(({ declarations }) => declarations.some((other) => other.name === name));

  const sections = [
    section("Every lab", "", labs[0]?.declarations.filter(isCommon) ?? []),
    ...labs.map(({ lab, declarations }) =>
      section(
        `\`${lab}\`: ${label(lab, "title")}`,
        lab,
        declarations.filter((item) => !isCommon(item)),
      ),
    ),
  ];
  await writeFile("dist/settings.md", [INTRODUCTION, ...sections].join("\n"));

  const attributes = new Map([
    ["lab", `Which lab to run: ${labs.map(({ lab }) => lab).join(", ")}.`],
    ["src", "The address of a model or an image to open."],
  ]);
  for (const { lab, declarations } of labs) {
    for (const item of declarations.filter(({ accepts }) => accepts)) {
      const earlier = isCommon(item) ? "" : `${attributes.get(item.name) ?? ""}\n\nIn ${lab}: `;
      attributes.set(item.name, `${earlier}${meaning(lab, item)}; ${accepted(item)}.`.trim());
    }
  }
  await writeFile("dist/custom-elements.json", JSON.stringify(manifest(attributes), null, 1));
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

/** A control's label, unless it has none or needs more words. */
function meaning(lab: string, { name }: Declaration): string {
  const longer: Record<string, string> = meanings;
  return longer[`${lab}.${name}`] ?? longer[name] ?? label(lab, name);
}

function accepted({ name, accepts }: Declaration): string {
  return name === "controls" || !accepts ? meanings["controls.accepts"] : spell(accepts);
}

function code(value = ""): string {
  if (value === "") return "none";
  return `\`${value.length > 48 ? `${value.slice(0, 40)}…` : value}\``;
}

function manifest(attributes: Map<string, string>) {
  const type = (text: string) => ({ text });
  const field = (name: string, text: string) => ({
    kind: "field",
    name,
    readonly: true,
    type: type(text),
  });
  const method = (name: string, returns: string, parameters: Record<string, string> = {}) => ({
    kind: "method",
    name,
    parameters: Object.entries(parameters).map(([name, text]) => ({ name, type: type(text) })),
    return: { type: type(returns) },
  });
  const named = (names: string, prefix = "") =>
    names.split(" ").map((name) => ({ name: prefix + name }));
  const declaration = { name: "RasterLab", module: "rasterlab.js" };
  const element = {
    kind: "class",
    name: "RasterLab",
    tagName: "raster-lab",
    customElement: true,
    description: "A live figure from the Rasterlab course.",
    attributes: [...attributes].map(([name, description]) => ({ name, description })),
    members: [
      field("ready", "Promise<void>"),
      field("settings", "Record<string, string>"),
      method("image", "ImageData"),
      method("inspect", "PixelHistory", { x: "number", y: "number" }),
      method("load", "Promise<void>", { files: "Iterable<File> | File" }),
    ],
    events: [
      { name: "change", type: type("CustomEvent<Record<string, string>>") },
      { name: "error", type: type("ErrorEvent") },
    ],
    slots: [{ name: "", description: "Shown until the lab starts, and if it cannot." }],
    cssParts: named("figure stage controls tools panels panel button message dialog"),
    cssProperties: named("background text accent font radius max-height", "--raster-lab-"),
  };
  const exports = [
    { kind: "js", name: "RasterLab", declaration },
    { kind: "custom-element-definition", name: "raster-lab", declaration },
  ];
  return {
    schemaVersion: "1.0.0",
    modules: [
      { kind: "javascript-module", path: "dist/rasterlab.js", declarations: [element], exports },
    ],
  };
}
