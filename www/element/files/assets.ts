// From the reader's files to a lab, and from a lab to a file. Downloaded when first needed.

import { loadEngine } from "../../api/engine.js";
import { type Model, type ReadOptions, readModel, writeModel } from "../../api/models.js";
import strings from "../../strings/files.json";
import type { Session } from "../session.js";
import { download } from "../tools/download.js";
import { addStrings, say } from "../words.js";
import { PACKED_ASSET, unpack } from "./asset-text.js";
import { readImage } from "./images.js";
import type { Source } from "./opener.js";

addStrings(strings);

export type Asset = { name: string } & ({ image: ImageData } | Model);

const IMAGE_NAME = /\.(png|jpe?g|bmp|gif|webp|avif)([?#]|$)/i;

export async function read(
  source: Source,
  session: Session | undefined,
  options: ReadOptions,
): Promise<Asset> {
  if (!session) throw new Error(say("open.not-running"));
  const { loads } = session.view;
  if (!loads.image && !loads.model) throw new Error(say("open.unwanted", session.lab));
  const names = typeof source === "string" ? [source] : source.map(({ name }) => name);
  if (names.length === 0) throw new Error(say("open.nothing"));
  if (typeof source !== "string" && source[0]?.type === PACKED_ASSET)
    return unpack(await source[0].text());
  const isImage = (name: string) => IMAGE_NAME.test(name);

  if (loads.model && !(loads.image && names.every(isImage))) {
    const name =
      names.find((name) => !isImage(name) && !/\.(mtl|bin|tga|dds|ktx2|tiff?)$/i.test(name)) ?? "";
    return { name: name.replace(/.*\//, ""), ...(await readModel(source, options)) };
  }
  return readImage(typeof source === "string" ? source : (source[0] as File), options.signal);
}

/** Copies an asset into the engine, and returns its warnings. The lab may change meanwhile. */
export async function show(
  asset: Asset,
  current: () => Session | undefined,
  signal?: AbortSignal,
): Promise<string[]> {
  if ("image" in asset) {
    const { width, data } = asset.image;
    signal?.throwIfAborted();
    current()?.load((figure) => figure.loadImage(asset.name, width, new Uint8Array(data.buffer)));
    return [];
  }

  const model = new (await loadEngine()).RawModel(asset.name);
  const textures: (ImageData | undefined)[] = [];
  try {
    let restedAt = performance.now();
    for (const { positions, colors, normals, uvs, indices, topology, texture } of asset.parts) {
      if (texture && !textures.includes(texture)) {
        model.addTexture(texture.width, texture.height, new Uint8Array(texture.data.buffer));
        textures.push(texture);
      }
      model.addPart(topology, positions, colors, normals, uvs, indices, textures.indexOf(texture));
      if (performance.now() - restedAt < 16) continue;
      await new Promise((resume) => setTimeout(resume));
      restedAt = performance.now();
    }
    signal?.throwIfAborted();
    current()?.load((figure) => figure.loadModel(model));
    return asset.warnings;
  } finally {
    model.free();
  }
}

export async function save(session: Session, form: "prepared" | "obj"): Promise<void> {
  const file = await writeModel(session.partsToSave(), form);
  download(file, file.name);
}
