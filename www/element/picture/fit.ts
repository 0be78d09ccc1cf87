// How large to show a picture, so that its pixels come out even.

import type { Point, View } from "../protocol.js";

/** Whole screen pixels are worth giving up this much of the room for. */
const LARGEST_LOSS = 0.15;

/** A flatter room would be too low for a finger. */
const WIDEST_ROOM = 4;

export interface Fit {
  /** In CSS pixels. */
  width: number;
  height: number;
  /** Whether to show pixels as squares rather than blend them. */
  crisp: boolean;
}

export function fit({ fullSize: [columns, rows], cells }: View, room: Point): Fit {
  const most = Math.min(room[0] / columns, room[1] / rows) * devicePixelRatio;
  // A hair's tolerance: 2.625 times a width in CSS pixels is seldom exact.
  const whole = Math.floor(most + 1e-3);
  const even = whole >= 1 && (cells || whole / most >= 1 - LARGEST_LOSS);
  const scale = (even ? whole : most) / devicePixelRatio;
  return { width: columns * scale, height: rows * scale, crisp: even || most >= 2 };
}

/** The proportions of the room that a figure gives its picture. */
export function aspect({ fullSize: [columns, rows] }: View): number {
  return Math.min(columns / rows, WIDEST_ROOM);
}
