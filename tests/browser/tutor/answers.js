// Programs for the exercises: correct ones written differently from the model solutions, and
// the model solutions with one mistake put in, as a learner would type it.

import { readFileSync } from "node:fs";

export const MODEL = Object.fromEntries(
  readFileSync("www/tutor/exercises/solutions.js", "utf8")
    .split("// Exercise: ")
    .slice(1)
    .flatMap((part) => {
      const [names, ...lines] = part.split("\n");
      return names.split(", ").map((name) => [name, lines.join("\n").replace("export ", "")]);
    }),
);

/** Takes the other cell of a tie when it is drawn from the other end. */
const TEXTBOOK_LINE = `function drawLine(x, y, x2, y2, plot) {
  const dx = Math.abs(x2 - x), dy = -Math.abs(y2 - y), sx = x < x2 ? 1 : -1, sy = y < y2 ? 1 : -1;
  for (let error = dx + dy; ; ) {
    plot(x, y);
    if (x === x2 && y === y2) break;
    const twice = 2 * error;
    if (twice >= dy) { error += dy; x += sx; }
    if (twice <= dx) { error += dx; y += sy; }
  }
}`;

const SOLVE = `const solve = (a, b, c, x, y) => {
  const d = (b.y - c.y) * (a.x - c.x) + (c.x - b.x) * (a.y - c.y);
  const s = ((b.y - c.y) * (x - c.x) + (c.x - b.x) * (y - c.y)) / d;
  const t = ((c.y - a.y) * (x - c.x) + (a.x - c.x) * (y - c.y)) / d;
  return [s, t, 1 - s - t];
};`;

export const OTHER = {
  line: TEXTBOOK_LINE,
  "line-both-ways": `const drawLine = (x1, y1, x2, y2, plot) => {
    n = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1)) || 1;
    for (i = 0; i <= n; i++) plot(Math.round(x1 + (x2 - x1) * i / n), Math.round(y1 + (y2 - y1) * i / n));
  }`,
  scanline: `function fillTriangle(a, b, c, plot) {
    for (let y = 0; y < 50; y++) {
      const xs = [[a, b], [b, c], [c, a]].flatMap(([p, q]) => {
        const t = (y - p.y) / (q.y - p.y);
        return t >= 0 && t <= 1 ? [p.x * (1 - t) + q.x * t] : [];
      });
      for (let x = 0; x < 50; x++) if (x >= Math.min(...xs) && x <= Math.max(...xs)) plot(x, y);
    }
  }`,
  coverage: `${SOLVE} function coverTriangle(a, b, c, plot) {
    for (let i = 0; i < 400; i++) {
      const x = i % 20, y = Math.floor(i / 20);
      if (solve(a, b, c, x + 0.5 + 1e-4, y + 0.5 + 1e-8).every((w) => w > 0)) { plot(x, y); plot(x, y); }
    }
  }`,
  weights: `${SOLVE} function shadeTriangle(a, b, c, plot) {
    for (let y = -5; y < 40; y++) for (let x = -5; x < 40; x++) {
      const [s, t, u] = solve(a, b, c, x + 0.5, y + 0.5);
      if (s > 0 && t > 0 && u > 0) plot(x, y, a.color.map((v, i) => Math.floor(v * s + b.color[i] * t + c.color[i] * u)));
    }
  }`,
  strip: `const stripTriangles = (n) =>
    Array.from({ length: n - 2 }, (_, i) => (i & 1 ? [i + 1, i, i + 2] : [i + 2, i, i + 1])).reverse()`,
  fire: `function rise(heat) {
    const next = heat.map((row) => new Float32Array(row.length));
    heat.forEach((row, y) => row.forEach((h, x) => {
      for (const up of [1, 2]) for (const side of [-1, 0, 1]) if (next[y - up]) next[y - up][x + side] += h;
    }));
    return next.map((row) => row.map((sum) => Math.max(Math.floor(sum / 6) - 4, 0)));
  }`,
  project: `function project(p, w, h) {
    const scale = (h / 2) * 2.41 / -p[2];
    return [w / 2 + p[0] * scale, h / 2 - p[1] * scale];
  }`,
  place: `function place([x, y, z], angle, [a, b, c]) {
    const r = Math.hypot(x, y), to = Math.atan2(y, x) + angle;
    return [a + r * Math.cos(to), b + r * Math.sin(to), c + z];
  }`,
  clip: `function clipNear(corners) {
    const d = (p) => p[2] + p[3];
    const cut = (p, q) => p.map((v, i) => (v * d(q) - q[i] * d(p)) / (d(q) - d(p)));
    return [2, 1, 0].flatMap((i) => {
      const p = corners[i], neighbours = [corners[(i + 1) % 3], corners[(i + 2) % 3]];
      return d(p) > 0 ? [p] : neighbours.filter((q) => d(q) > 0).map((q) => cut(p, q));
    });
  }`,
  depth: `function drawNearest(fragments, w, h, plot) {
    fragments.sort((p, q) => q.depth - p.depth).forEach((f) => plot(f.x, f.y, f.color));
  }`,
  light: `function brightness(a, b, c, l) {
    const n = [0, 0, 0];
    for (const [p, q] of [[a, b], [b, c], [c, a]])
      for (let i = 0; i < 3; i++) n[i] += (p[(i + 1) % 3] - q[(i + 1) % 3]) * (p[(i + 2) % 3] + q[(i + 2) % 3]);
    const cosine = n.reduce((sum, v, i) => sum + v * l[i], 0) / Math.hypot(...n);
    return cosine < 0 ? 0.2 : 0.2 + 0.8 * cosine;
  }`,
  texture: `function drawTextured(corners, pixels, texture, plot) {
    for (const p of pixels) {
      const mix = (f) => corners.reduce((sum, c, i) => sum + p.weights[i] * f(c), 0);
      const w = 1 / mix((c) => 1 / c.w), index = (t) => Math.min(7, Math.max(0, (t * 8) | 0));
      plot(p.x, p.y, texture[index(mix((c) => c.v / c.w) * w)][index(mix((c) => c.u / c.w) * w)]);
    }
  }`,
  // Culls back faces, keeps 1/w for depth, leaves edges out and truncates colours.
  renderer: `${SOLVE} ${MODEL.light} function render(s, plot) {
    const nearest = new Float32Array(s.width * s.height), n = s.texture.length;
    for (const corners of s.triangles) {
      const p = corners.map(({ position: [x, y, z], uv }) => {
        const [cx, cy, , w] = s.matrix.map((m) => m[0] * x + m[1] * y + m[2] * z + m[3]);
        return { x: s.width * (0.5 + cx / w / 2), y: s.height * (0.5 - cy / w / 2), q: 1 / w, u: uv[0] / w, v: uv[1] / w };
      });
      if ((p[1].x - p[0].x) * (p[2].y - p[0].y) > (p[1].y - p[0].y) * (p[2].x - p[0].x)) continue;
      const light = brightness(...corners.map((c) => c.position), s.toLight);
      for (let i = 0; i < nearest.length; i++) {
        const x = i % s.width, y = (i - x) / s.width, w = solve(p[0], p[1], p[2], x + 0.5, y + 0.5);
        if (!(w[0] > 0 && w[1] > 0 && w[2] > 0)) continue;
        const [q, u, v] = ["q", "u", "v"].map((k) => w[0] * p[0][k] + w[1] * p[1][k] + w[2] * p[2][k]);
        if (q <= nearest[i]) continue;
        nearest[i] = q;
        plot(x, y, s.texture[(v / q * n) | 0][(u / q * n) | 0].map((level) => (level * light) | 0));
      }
    }
  }`,
  accumulator: `function updatesPerFrame(times, step) {
    let steps = 0;
    return times.map((time) => -Math.floor(steps) + Math.floor((steps += time / step)));
  }`,
  blit: `const drawSprite = (left, top, sprite, screen) => screen.pixels.map((old, i) => {
    const x = (i % screen.width) - left, y = Math.floor(i / screen.width) - top;
    const texel = x >= 0 && x < sprite.width && sprite.pixels[y * sprite.width + x];
    return texel && texel.some(Boolean) ? texel : old;
  })`,
};

function edited(exercise, ...edits) {
  let code = MODEL[exercise];
  for (let i = 0; i < edits.length; i += 2) {
    const changed = code.replaceAll(edits[i], edits[i + 1]);
    if (changed === code) throw new Error(`the solution of ${exercise} has no ${edits[i]}`);
    code = changed;
  }
  return code;
}

const alongX = (snap) => `function drawLine(x1, y1, x2, y2, plot) {
  if (x1 > x2) [x1, y1, x2, y2] = [x2, y2, x1, y1];
  for (let x = x1, y = y1; x <= x2; x++, y += (y2 - y1) / (x2 - x1)) plot(x, Math.${snap}(y));
}`;
const BACKWARD = "if (x1 > x2) [x1, y1, x2, y2] = [x2, y2, x1, y1];";
const CENTRE = "{ x: x + 0.5, y: y + 0.5 }";
const TIE = " || (edge(p, q, r) === 0 && isTopLeft(p, q))";
const ROTATED = [
  "edge(b, c, centre)",
  "edge(A)",
  "edge(c, a, centre)",
  "edge(b, c, centre)",
].concat(["edge(a, b, centre)", "edge(c, a, centre)", "edge(A)", "edge(a, b, centre)"]);

/** For each exercise, pairs of a mistake and a program that makes it. */
export const MISTAKEN = {
  line: [
    ["always-along-x", alongX("round")],
    ["one-way-loop", edited("line", BACKWARD, "")],
    ["always-along-x", alongX("floor")],
    // The first loop of the lesson makes three mistakes, and hears of the first that shows.
    ["always-along-x", alongX("floor").replace(BACKWARD, "")],
    ["truncation", OTHER["line-both-ways"].replaceAll("Math.round", "Math.floor")],
  ],
  "line-both-ways": [["directed-ties", TEXTBOOK_LINE]],
  scanline: [
    ["short-span", edited("scanline", "x <= right", "x < right")],
    ["truncation", edited("scanline", "Math.ceil", "Math.floor")],
  ],
  coverage: [
    ["excluded-edges", edited("coverage", TIE, "")],
    ["no-fill-rule", edited("coverage", `> 0${TIE}`, ">= 0")],
    ["corner-samples", edited("coverage", CENTRE, "{ x, y }")],
    ["one-winding", edited("coverage", "[b, c] = [c, b]", "{}")],
    [
      "whole-pixel-vertices",
      edited(
        "coverage",
        "  const edge",
        "for (p of [a, b, c]) { p.x = Math.round(p.x); p.y = Math.round(p.y); } const edge",
      ),
    ],
  ],
  weights: [
    ["misplaced-weights", edited("weights", ...ROTATED)],
    ["corner-samples", edited("weights", CENTRE, "{ x, y }")],
    ["one-winding", edited("weights", "area = edge(a, b, c)", "area = Math.abs(edge(a, b, c))")],
  ],
  strip: [["strip-winding", edited("strip", "i % 2 === 0", "true")]],
  project: [
    ["no-divide", edited("project", "= -z", "= 1")],
    ["upside-down", edited("project", "1 - ndcY", "1 + ndcY")],
    ["no-divide", edited("project", "= -z", "= z")],
  ],
  place: [
    [
      "matrix-order",
      edited(
        "place",
        "const cos",
        "x += offset[0]; y += offset[1]; z += offset[2]; const cos",
        "value + offset[i]",
        "value",
      ),
    ],
  ],
  clip: [
    ["no-near-clipping", "function clipNear(corners) { return corners }"],
    ["unclipped-attributes", edited("clip", "value + t *", "value + (k < 4) * t *")],
  ],
  depth: [
    ["no-depth-test", edited("depth", "depths[y * width + x] = depth;", "")],
    ["reversed-depth", edited("depth", "fill(1)", "fill(0)", "depth <", "depth >")],
    ["depth-cleared-near", edited("depth", "fill(1)", "fill(0)")],
  ],
  light: [
    ["inward-normals", edited("light", "(a, b, c,", "(a, c, b,")],
    ["long-normals", edited("light", " / Math.hypot(...normal)", "")],
  ],
  texture: [
    ["affine-textures", edited("texture", / \/ [abc]\.w/g, "")],
    ["flipped-v", edited("texture", "texture, v)", "texture, 1 - v)")],
    ["misplaced-weights", edited("texture", /weights\[(\d)\]/g, "weights[($1 + 1) % 3]")],
  ],
  renderer: [
    ["upside-down", edited("renderer", "1 - y / w", "1 + y / w")],
    ["corner-samples", edited("renderer", CENTRE, "{ x, y }")],
    [
      "whole-pixel-vertices",
      edited(
        "renderer",
        "    const light",
        "for (p of [a, b, c]) { p.x = Math.round(p.x); p.y = Math.round(p.y); } const light",
      ),
    ],
    ["one-winding", edited("renderer", "area = edge(a, b, c)", "area = Math.abs(edge(a, b, c))")],
    [
      "misplaced-weights",
      edited("renderer", "[wa / a.w, wb / b.w, wc / c.w]", "[wc / a.w, wa / b.w, wb / c.w]"),
    ],
    ["no-depth-test", edited("renderer", "depths[y * width + x] = depth;", "")],
    ["reversed-depth", edited("renderer", "(Infinity)", "(-Infinity)", "depth >=", "depth <=")],
    ["affine-textures", edited("renderer", / \/ [abc]\.w/g, "")],
    ["flipped-v", edited("renderer", "texture, v)", "texture, 1 - v)")],
    ["inward-normals", edited("renderer", "dot(normal,", "-dot(normal,")],
    ["long-normals", edited("renderer", " / Math.hypot(...normal)", "")],
    [
      "culling-by-light",
      edited("renderer", "const area", "if (light <= 0.2) continue; const area"),
    ],
  ],
  accumulator: [
    ["update-per-frame", "const updatesPerFrame = (times) => times.map(() => 1)"],
    ["lost-remainder", edited("accumulator", "counts.push", "if (count) owed = 0; counts.push")],
  ],
  blit: [
    ["loose-key", edited("blit", " || g !== 0 || b !== 0", "")],
    [
      "unclipped-sprite",
      edited(
        "blit",
        "Math.max(0, left)",
        "left",
        "Math.min(screen.width, left + sprite.width)",
        "left + sprite.width",
        "return screen.pixels",
        "return screen.pixels.slice(0, 192)",
      ),
    ],
  ],
};

/** Worked out on paper: `#` is a cell to tap. */
export const PREDICTIONS = {
  "predict-line": [".#......", "..#.....", "...#....", "....##..", "......#.", ".......#"],
  "predict-spans": ["...#....", "...##...", "..#####.", "..##....", ".#......"],
  "predict-ties": ["........", ".#####..", "..####..", "...##..."],
  "predict-depth": ["........", "..####..", "....##..", ".....#.."],
  "predict-bounce": [".....#..", "....#.#.", ".......#", "......#.", "...#.#..", "....#..."],
};
