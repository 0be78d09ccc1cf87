// What `src/web/tutor/` returns.

import type { Point } from "../element/protocol.js";

export type { Point };

export interface Comparison {
  right: ImageData;
  theirs: ImageData;
  difference: ImageData;
  /** The offsets of the pixels that differ. */
  differing: number[];
  /** Lines to show over the pictures, in pixels. */
  guides: Point[][];
}

export interface Problem {
  /** Of the learner's function. */
  name: string;
  /** Whether it calls `setPixel`, or else returns numbers. */
  draws: boolean;
  /** For each case, for each call, the arguments. */
  cases: unknown[][][];
}

export interface Verdict {
  passed: boolean[];
  /** Whether each case's answers made a picture. */
  painted: boolean[];
  /** The smallest case that failed. */
  failure?: number;
  mistake?: string;
}

export interface Finding {
  /** The mistakes that were undone to make `mended` from `original`. */
  undone: string[];
  mistake?: string;
  original: Comparison;
  mended: Comparison;
}
