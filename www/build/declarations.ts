// What the labs declare about their settings, in words for the reference and the manifest.

import { Figure, labNames } from "../../target/trunk/engine.js";
import type { Text } from "../element/protocol.js";
import { label, spell } from "../element/words.js";
import meanings from "../strings/reference.json";

export interface Declaration {
  name: string;
  /** Buttons and panels have neither. */
  value?: string;
  accepts?: Text;
}

export interface Catalogue {
  /** What every lab has. */
  common: Declaration[];
  labs: { lab: string; own: Declaration[] }[];
}

export function readCatalogue(): Catalogue {
  const labs = (labNames() as string[]).map((lab) => {
    const declared: [string, [string, Text]?][] = new Figure(lab).declarations();
    const all = declared.map(
      ([name, setting]): Declaration => ({ name, value: setting?.[0], accepts: setting?.[1] }),
    );
    return { lab, all };
  });
  const isCommon = ({ name }: Declaration) =>
    labs.every(({ all }) => all.some((other) => other.name === name));
  return {
    common: labs[0]?.all.filter(isCommon) ?? [],
    labs: labs.map(({ lab, all }) => ({ lab, own: all.filter((item) => !isCommon(item)) })),
  };
}

/** A control's label, unless it has none or needs more words. */
export function meaning(lab: string, { name }: Declaration): string {
  const longer: Record<string, string> = meanings;
  return longer[`${lab}.${name}`] ?? longer[name] ?? label(lab, name);
}

export function accepted({ name, accepts }: Declaration): string {
  return name === "controls" || !accepts ? meanings["controls.accepts"] : spell(accepts);
}
