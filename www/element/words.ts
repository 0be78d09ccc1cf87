// Turns the engine's keys and numbers into the words of the strings table.

import { strings } from "../strings/index.js";
import { spelled } from "../strings/spelled.js";
import type { Text, View } from "./protocol.js";

/** For the words of a part that is downloaded later. */
export function addStrings(more: Record<string, string>): void {
  Object.assign(strings, more);
}

/** `{0}` takes the first argument; `{0:3}` shows a number with exactly three decimals. */
export function say(key: string, ...values: Text["arguments"]): string {
  return (strings[key] ?? spelled(key)).replace(/\{(\d+)(?::(\d))?\}/g, (_, index, places) => {
    const value = values[index] ?? "";
    if (typeof value === "number") return formatNumber(value, places && Number(places));
    return typeof value === "string" ? value : spell(value);
  });
}

export function spell(text: Text): string {
  return say(text.key, ...text.arguments);
}

/** What the picture shows, for a reader who cannot see it. */
export function describe({ notes: { description } }: View): string {
  return description ? spell(description) : "";
}

/** With `places` decimals, or with as few as it takes to show two or two significant digits. */
export function formatNumber(value: number, places?: number): string {
  const short = Math.abs(value) < 0.01 && Math.abs(value) > 5e-5;
  const rounded = Number(short && !places ? value.toPrecision(2) : value.toFixed(places ?? 2));
  return (places ? rounded.toFixed(places) : String(rounded)).replace("-", "−");
}

/** The key of the lab's own wording if it has one, or else of the common one. */
export function keyFor(lab: string, key: string): string {
  return `${lab}.${key}` in strings ? `${lab}.${key}` : key;
}

/** The name of a control or an option. */
export function label(lab: string, ...path: string[]): string {
  return say(keyFor(lab, path.join(".")));
}
