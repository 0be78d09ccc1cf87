// The tutor's own table of strings, which ordinary figures do not download.

import { html } from "lit-html";
import table from "../strings/tutor.json";

const strings: Record<string, string | string[]> = table;

/** `{0}` takes the first value. A list in the table is the lines of one text. */
export function say(key: string, ...values: (string | number)[]): string {
  const text = [strings[key] ?? key].flat().join("\n");
  return text.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
}

/** Chooses between `<key>.one` and `<key>.many`. */
export function count(key: string, number: number, ...values: (string | number)[]): string {
  return say(`${key}.${number === 1 ? "one" : "many"}`, number, ...values);
}

/** Shows what stands between backticks as code. */
export function prose(key: string) {
  return say(key)
    .split("`")
    .map((part, i) => (i % 2 ? html`<code>${part}</code>` : part));
}

export function has(key: string): boolean {
  return Object.hasOwn(strings, key);
}

/** The names of the exercises, in the order of the course. */
export const EXERCISES = Object.keys(strings).flatMap(
  (key) => key.match(/^exercise\.(.+)\.title$/)?.[1] ?? [],
);
