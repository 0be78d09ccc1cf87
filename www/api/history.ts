// What `inspect` returns. It mirrors `src/pipeline/history.rs`; docs/inspecting.md explains it.

export type Rgb = [red: number, green: number, blue: number];
type Pair = [x: number, y: number];

/** All that has happened to a pixel since the picture was cleared. Colours are from 0 to 255. */
export interface PixelHistory {
  pixel: Pair;
  background: Rgb;
  color: Rgb;
  /** In drawing order. */
  fragments: Fragment[];
  /** How many are left out before the last, to keep to 256. */
  omitted: number;
  /** If there are no fragments, the primitive that came nearest. */
  miss?: Fragment;
}

/** One primitive's attempt on the pixel. */
export interface Fragment {
  /** How many draws and sprites came before its own. */
  draw: number;
  /** Its number in that draw, from 0. */
  primitive: number;
  kind: "point" | "line" | "triangle" | "sprite" | "paint";
  outcome: "drawn" | "hidden" | "keyed" | Miss;
  passed: boolean;
  /** What was rasterized, in pixels: the primitive, an edge of it, or a piece left by clipping. */
  corners: Pair[];
  /** The edge opposite each corner, if there are three. */
  edges: { value: number; topLeft: boolean }[];
  /** Of the primitive's vertices, corrected for perspective. */
  weights: [number, number, number];
  depth: number;
  /** What `depth` was tested against, if it was. */
  storedDepth?: number;
  light?: { perPixel: boolean; facing: number; diffuse: number; highlight: number };
  texture?: { uv: Pair; mipLevel: number; color: Rgb };
  sprite?: string;
  /** The sprite's texel, or those that the texture's filter mixed. */
  texels: Texel[];
  /** From 0 to 1, for a pixel that was plotted by a lab's own algorithm. */
  coverage?: number;
  blended: boolean;
  /** The pixel afterwards. */
  color: Rgb;
}

export type Miss = "outside" | "culled" | "clipped" | "unfilled" | "degenerate";

export interface Texel {
  level: number;
  place: Pair;
  color: Rgb;
  weight: number;
}
