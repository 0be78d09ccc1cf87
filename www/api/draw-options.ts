// What `Device.draw` can be told, and the checks that name what is wrong with it.

import type { Texture } from "./resources.js";

/** Red, green and blue, each from 0 to 1. */
export type Rgb = ArrayLike<number>;

/** One white light, far away. */
export interface Light {
  /** Toward the light, in the mesh's own space: x, y and z, of any length. */
  direction: ArrayLike<number>;
  /** The brightness, from 0 to 1, of a surface that faces away. Default 0.2. */
  ambient?: number;
  /** The brightness of the highlight, from 0 to 1. Default 0. */
  specular?: number;
  /** A whole number; the higher, the smaller the highlight. Default 32. */
  shininess?: number;
  /** Lights whichever side of a triangle is seen. Default false. */
  twoSided?: boolean;
  /** Uses face normals even if the mesh has normals of its own. Default false. */
  faceNormals?: boolean;
}

/** Where values are listed, the first is the default. */
export interface DrawOptions {
  topology?:
    | "triangle-list"
    | "triangle-strip"
    | "triangle-fan"
    | "line-list"
    | "line-strip"
    | "point-list";
  /** The first vertex to read, or the first index if the mesh has them. Default 0. */
  first?: number;
  /** How many to read. Default: all the rest. */
  count?: number;
  /** 16 numbers, column-major, to OpenGL's clip space. Default: the identity. */
  matrix?: ArrayLike<number>;
  fill?: "solid" | "wireframe" | "points";
  shading?: "gouraud" | "flat" | "phong";
  light?: Light | null;
  /** A triangle faces front if its corners run counter-clockwise. */
  cull?: "none" | "back" | "front";
  /** Draws only where nearer than what is there. Default false. */
  depthTest?: boolean;
  blend?: "none" | "add" | "alpha";
  /** Repeats, with v = 0 at the image's first row, and multiplies the colour. */
  texture?: Texture | null;
  filter?: "bilinear" | "nearest" | "trilinear";
  /** Multiplies the colour of every vertex. Default white. */
  color?: Rgb;
  /** Opacity from 0 to 1, for `blend: "alpha"`. The texture's alpha multiplies it. Default 1. */
  alpha?: number;
}

/** @internal */
export function refuse(name: string, wanted: string, value: unknown): never {
  const found = typeof value === "string" ? `"${value}"` : describe(value);
  throw new TypeError(`${name} must be ${wanted}, not ${found}`);
}

function describe(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (!("length" in value)) return "an object";
  const list = value as ArrayLike<unknown>;
  return list.length > 16 ? `${list.length} values` : `[${Array.from(list).join(", ")}]`;
}

/** @internal Makes a check that an object has no members but these. */
export function members(what: string, names: string): (object: unknown) => void {
  const known = names.split(" ");
  // One draw's options mostly have the same members as the last one's, and comparing beats searching.
  const previous: string[] = [];
  return (object) => {
    if (typeof object !== "object" || object === null) refuse(what, "an object", object);
    let place = 0;
    for (const name in object) {
      if (name !== previous[place] && !known.includes(name)) {
        throw new TypeError(`${what}: "${name}" is not one of ${known.join(", ")}`);
      }
      previous[place++] = name;
    }
  };
}

/** @internal */
export function whole(name: string, value: number): number {
  const isWhole = typeof value === "number" && value >>> 0 === value;
  return isWhole ? value : refuse(name, "a whole number, 0 or more", value);
}

/** @internal */
export function fraction(name: string, value: number): number {
  const isFraction = typeof value === "number" && value >= 0 && value <= 1;
  return isFraction ? value : refuse(name, "a number from 0 to 1", value);
}

/** @internal */
export function flag(name: string, value: boolean): boolean {
  return typeof value === "boolean" ? value : refuse(name, "true or false", value);
}

/** @internal */
export function triple(name: string, value: ArrayLike<number>): [number, number, number] {
  const finite = Number.isFinite;
  const isTriple = value?.length === 3 && finite(value[0]) && finite(value[1]) && finite(value[2]);
  return isTriple ? (value as [number, number, number]) : refuse(name, "3 numbers", value);
}

/** @internal Makes a lookup from the name of an option's value to its place among `values`. */
export function choice(name: string, values: string[]): (value: string | undefined) => number {
  const places = new Map(values.map((value, place) => [value, place]));
  return (value) =>
    value === undefined
      ? 0
      : (places.get(value) ?? refuse(name, `one of ${values.join(", ")}`, value));
}
