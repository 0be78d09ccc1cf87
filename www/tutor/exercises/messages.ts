// What the page and the worker that runs a learner's code tell each other.

import type { Problem } from "../protocol.js";

export interface Job extends Problem {
  code: string;
}

export interface Fault {
  /** The end of the key of its words, after `fault.`. */
  kind:
    | "thrown"
    | "syntax"
    | "missing"
    | "pixel"
    | "color"
    | "returned"
    | "flood"
    | "timeout"
    | "refused";
  detail: string;
  line?: number;
}

/** How one case went: an answer for each of its calls, or else a fault. */
export interface Result {
  answers?: Float32Array[];
  fault?: Fault;
  /** What each call returned, as text. */
  returned: string[];
  /** What `console.log` was given. */
  printed: string[];
}

/** After "started" comes a result for each case, or one fault that ends the run. */
export type Report = "started" | Result | Fault;
