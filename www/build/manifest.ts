// The custom elements manifest, from which editors complete the element's attributes.

import { writeFile } from "node:fs/promises";
import { accepted, type Catalogue, type Declaration, meaning } from "./declarations.js";

export async function writeManifest(catalogue: Catalogue): Promise<void> {
  const text = JSON.stringify(manifest(describeAttributes(catalogue)), null, 1);
  await writeFile("dist/custom-elements.json", text);
}

/** An attribute that several labs have gets a paragraph for each. */
function describeAttributes({ common, labs }: Catalogue): Map<string, string> {
  const attributes = new Map([
    ["lab", `Which lab to run: ${labs.map(({ lab }) => lab).join(", ")}.`],
    ["src", "The address of a model or an image to open."],
  ]);
  const add = (lab: string, item: Declaration) => {
    if (!item.accepts) return;
    const paragraph = `${lab && `In ${lab}: `}${meaning(lab, item)}; ${accepted(item)}.`;
    attributes.set(item.name, `${attributes.get(item.name) ?? ""}\n\n${paragraph}`.trim());
  };
  for (const item of common) add("", item);
  for (const { lab, own } of labs) for (const item of own) add(lab, item);
  return attributes;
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
