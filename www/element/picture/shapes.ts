// Marks as plain shapes, which the page shows as SVG and an export draws on a canvas.

import { cssColor, type Mark, type Point, type View } from "../protocol.js";
import { spell } from "../words.js";

const FONT_SIZE = 14;
export const FONT = `600 ${FONT_SIZE}px system-ui, sans-serif`;
/** A dark rim keeps a mark readable on any pixels. */
export const RIM = "#0b0d12b0";
/** Grid lines closer than this would hide the cells. */
const SMALLEST_GRID = 4;

export interface Outline {
  /** SVG path data. */
  path: string;
  color: string;
  width: number;
  fill?: string;
  dash?: number[];
  rim?: boolean;
}

export interface Caption {
  text: string;
  at: Point;
  color: string;
}

export type Shape = Outline | Caption;

/** The view's marks and handles, for a picture that is shown `width` CSS pixels wide. */
export function shapes(view: View, width: number): Shape[] {
  const scale = width / view.size[0];
  const place = ([x, y]: Point): Point => [x * scale, y * scale];
  const size = place(view.size);

  const marks = view.notes.marks.flatMap((mark): Shape[] => {
    if (mark.kind === "grid") return scale < SMALLEST_GRID ? [] : [grid(view.size, scale)];
    const color = cssColor(mark.ink);
    if (mark.kind === "label") return [caption(mark, place(mark.at), size)];
    const points = mark.points.map(place);
    if (mark.kind === "dots") {
      const radius = points.length > 16 ? 1.5 : 4;
      const path = points.map((point) => circle(point, radius)).join("");
      return [{ path, color, fill: color, width: 0.5, rim: radius > 2 }];
    }
    const closed = mark.stroke === "outline" || mark.stroke === "region";
    const path = `M${points.join("L")}${closed ? "Z" : ""}`;
    return [
      {
        path: mark.stroke === "arrow" ? path + arrowhead(points) : path,
        color,
        width: 2,
        rim: true,
        fill: mark.stroke === "region" ? `${color}38` : undefined,
        dash: mark.stroke === "dashed" ? [5, 6] : undefined,
      },
    ];
  });

  const handles = view.notes.handles.map(({ at, ink }): Shape => {
    const color = cssColor(ink);
    return { path: circle(place(at), 11), color, width: 2, fill: `${color}20`, rim: true };
  });
  return [...marks, ...handles];
}

function grid([columns, rows]: Point, cell: number): Outline {
  let path = "";
  for (let x = 1; x < columns; x++) path += `M${x * cell} 0v${rows * cell}`;
  for (let y = 1; y < rows; y++) path += `M0 ${y * cell}h${columns * cell}`;
  return { path, color: "#5a627555", width: 1 };
}

/** A label whose anchor is in the picture is kept wholly inside it. */
function caption(mark: Mark & { kind: "label" }, anchor: Point, size: Point): Caption {
  const text = spell(mark.text);
  const place = (axis: 0 | 1, margin: number) => {
    const at = anchor[axis] + mark.nudge[axis] * FONT_SIZE;
    const inside = anchor[axis] >= 0 && anchor[axis] <= size[axis];
    return inside ? Math.max(margin, Math.min(at, size[axis] - margin)) : at;
  };
  const at: Point = [place(0, 0.3 * FONT_SIZE * text.length + 2), place(1, 0.7 * FONT_SIZE)];
  return { text, at, color: cssColor(mark.ink) };
}

function circle([x, y]: Point, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
}

function arrowhead(points: Point[]): string {
  const [from, tip] = points.slice(-2);
  if (!from || !tip) return "";
  const back = Math.atan2(from[1] - tip[1], from[0] - tip[0]);
  const barb = (turn: number) => [
    tip[0] + 9 * Math.cos(back + turn),
    tip[1] + 9 * Math.sin(back + turn),
  ];
  return `M${barb(0.45)}L${tip}L${barb(-0.45)}`;
}
