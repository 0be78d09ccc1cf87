// The data that the engine hands to the page. Each type mirrors one in `src/labs/kit/`.

import type { PixelHistory } from "../api/history.js";

export type Point = [x: number, y: number];
/** 0xRRGGBB */
export type Swatch = number;

export type Settings = Record<string, string>;

export interface Text {
  key: string;
  arguments: (number | string | Text)[];
}

export interface Refusal {
  setting: string;
  reason: Text;
}

export type Widget =
  | { kind: "toggle" | "field" | "button" | "panel" }
  | { kind: "choice"; options: string[] }
  | { kind: "slider"; min: number; max: number; step: number }
  | { kind: "stepper"; count: number; playing: boolean };

export interface Control {
  name: string;
  widget: Widget;
  place: "main" | "more" | "tools";
  value?: string;
}

export type Stroke = "solid" | "dashed" | "arrow" | "outline" | "region";

export type Mark =
  | { kind: "grid" }
  | { kind: "path"; points: Point[]; ink: Swatch; stroke: Stroke }
  | { kind: "dots"; points: Point[]; ink: Swatch }
  | { kind: "label"; at: Point; nudge: Point; text: Text; ink: Swatch };

export interface Handle {
  at: Point;
  name: Text;
  ink: Swatch;
  step: number;
}

export interface Fact {
  text: Text;
  swatch?: Swatch;
}

export interface Row {
  cells: Text[];
  swatch?: Swatch;
  selected: boolean;
}

export type Panel =
  | { kind: "facts"; facts: Fact[] }
  | { kind: "table"; head: Text[]; rows: Row[]; actions: string[] }
  | { kind: "matrix"; title: Text; columns: number[] }
  | { kind: "trace"; source: string; lines: string[]; variables: [string, Text["arguments"][0]][] };

export interface Notes {
  description?: Text;
  hint?: Text;
  marks: Mark[];
  handles: Handle[];
  panels: [name: string, panel: Panel][];
}

export interface View {
  size: Point;
  fullSize: Point;
  cells: boolean;
  running: boolean;
  gesture: "none" | "tap" | "orbit" | "point";
  keys: string[];
  loads: { image: boolean; model: boolean };
  controls: Control[];
  notes: Notes;
  history?: PixelHistory;
}

export function cssColor(swatch: Swatch): string {
  return `#${swatch.toString(16).padStart(6, "0")}`;
}
