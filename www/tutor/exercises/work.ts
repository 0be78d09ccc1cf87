// A learner's work, in the form in which it is stored and exported. docs/exercises.md describes it.

import { say } from "../words.js";

const FORMAT = "rasterlab-exercises";
const VERSION = 1;

/** The most that one exercise holds, in characters of code. */
export const LONGEST_CODE = 100_000;

export interface Entry {
  code?: string;
  /** The cells tapped in a prediction. */
  cells?: [x: number, y: number][];
  /** Whether it has ever been answered correctly. */
  solved?: boolean;
}

/** By the exercise's name. Names and members that this release does not know are kept. */
export type Work = Map<string, Entry>;

export function serialize(work: Work): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, exercises: Object.fromEntries(work) });
}

/** Throws an error whose message tells the reader what is wrong with the text. */
export function parse(text: string): Work {
  let form: { format?: unknown; version?: unknown; exercises?: unknown } | null;
  try {
    form = JSON.parse(text);
  } catch {
    throw new Error(say("work.foreign"));
  }
  if (form?.format !== FORMAT || !isObject(form.exercises)) throw new Error(say("work.foreign"));
  if (form.version !== VERSION) throw new Error(say("work.version", String(form.version), VERSION));
  const entries = Object.entries(form.exercises);
  const damaged = entries.find(([, entry]) => !isEntry(entry));
  if (damaged) throw new Error(say("work.damaged", damaged[0]));
  return new Map(entries);
}

/** The exercises that both hold an answer to, and not the same one. */
export function conflicts(mine: Work, theirs: Work): string[] {
  const clashes = (name: string) => {
    const [a, b] = [answer(mine.get(name)), answer(theirs.get(name))];
    return a && b && a !== b;
  };
  return [...theirs.keys()].filter(clashes);
}

/** All of both. Where they conflict, `winner` has its way. */
export function merge(winner: Work, loser: Work): Work {
  const merged = new Map(loser);
  for (const [name, entry] of winner) {
    const other = loser.get(name);
    const both = answer(entry) ? { ...other, ...entry } : { ...entry, ...other };
    merged.set(name, entry.solved || other?.solved ? { ...both, solved: true } : both);
  }
  return merged;
}

/** Empty if there is none yet. */
export function answer(entry?: Entry): string {
  return entry?.code || (entry?.cells ?? []).map(String).sort().join(" ");
}

function isObject(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isEntry(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { code = "", cells = [], solved = false } = value as Record<string, unknown>;
  const isCell = (cell: unknown) =>
    Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger);
  const isCode = typeof code === "string" && code.length <= LONGEST_CODE;
  return isCode && Array.isArray(cells) && cells.every(isCell) && typeof solved === "boolean";
}
