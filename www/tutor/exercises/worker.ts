// Runs a learner's code on every case. Each run has a new worker, so nothing is left from the last.

import type { Fault, Job, Report, Result } from "./messages.js";
import { isList, preview } from "./preview.js";

/** More numbers than this from one case can only come from a loop that does not end. */
const MOST_NUMBERS = 2_500_000;
const MOST_PRINTED_LINES = 30;
const SOURCE = "your-code.js";

// The learner's functions become globals, and may be called anything.
const send: (report: Report) => void = postMessage.bind(self);
// biome-ignore lint/security/noGlobalEval: running the learner's code is this worker's one job
const evaluate = eval;

let printed: string[] = [];
console.log = (...values: unknown[]) => {
  const words = () => values.map((value) => (typeof value === "string" ? value : preview(value)));
  if (printed.length < MOST_PRINTED_LINES) printed.push(words().join(" ").slice(0, 500));
};

/** Misuse of the exercise's interface. It is an `Error` for the sake of its stack. */
class Misuse extends Error {
  constructor(
    readonly kind: Fault["kind"],
    detail = "",
  ) {
    super(detail);
  }
}

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  send("started");
  // A syntax error tells its line only to the `error` event, so nothing here may catch it.
  const solve = evaluate(
    `${job.code}\n;typeof ${job.name} === "function" && ${job.name}\n//# sourceURL=${SOURCE}`,
  );
  if (!solve) return send({ kind: "missing", detail: job.name });
  for (const calls of job.cases) send(attempt(solve, calls, job.draws));
});

addEventListener("error", (event) => {
  event.preventDefault();
  const fault = describe(event.error);
  const kind = event.error instanceof SyntaxError ? "syntax" : fault.kind;
  send({ ...fault, kind, line: fault.line ?? event.lineno });
});

function attempt(
  solve: (...values: unknown[]) => unknown,
  calls: unknown[][],
  draws: boolean,
): Result {
  printed = [];
  const returned: string[] = [];
  let total = 0;
  const answer = (values: unknown[]) => {
    const numbers: number[] = [];
    const add = (number: number) => {
      if (++total > MOST_NUMBERS) throw new Misuse("flood");
      numbers.push(number);
    };
    const setPixel = (x: unknown, y: unknown, color: unknown = [255, 255, 255]) => {
      if (!Number.isInteger(x) || !Number.isInteger(y)) {
        throw new Misuse("pixel", `${preview(x)}, ${preview(y)}`);
      }
      if (!isList(color) || ![0, 1, 2].every((i) => Number.isFinite(color[i]))) {
        throw new Misuse("color", preview(color));
      }
      for (const number of [x, y, color[0], color[1], color[2]]) add(number as number);
    };
    const value = draws ? solve(...values, setPixel) : solve(...values);
    if (!draws && !flatten(value, add)) throw new Misuse("returned", preview(value));
    if (!draws) returned.push(preview(value));
    return Float32Array.from(numbers);
  };
  try {
    return { answers: calls.map(answer), returned, printed };
  } catch (error) {
    return { fault: describe(error), returned, printed };
  }
}

/** Adds every number in nested lists. False if they hold anything else. */
function flatten(value: unknown, add: (number: number) => void): boolean {
  if (isList(value)) return Array.from(value).every((item) => flatten(item, add));
  if (Number.isFinite(value)) add(value as number);
  return Number.isFinite(value);
}

function describe(error: unknown): Fault {
  if (!(error instanceof Error)) return { kind: "thrown", detail: preview(error) };
  const line = Number(error.stack?.split(`${SOURCE}:`)[1]?.split(":")[0]) || undefined;
  if (error instanceof Misuse) return { kind: error.kind, detail: error.message, line };
  return { kind: "thrown", detail: String(error).slice(0, 500), line };
}
