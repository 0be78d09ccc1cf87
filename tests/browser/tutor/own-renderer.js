// A renderer written from the words of the page "Check your own renderer" alone, and file writers.

import { crc32, deflateSync } from "node:zlib";

const dot = (p, q) => p.reduce((sum, value, i) => sum + value * q[i], 0);
const edge = (p, q, x, y) => (q.x - p.x) * (y - p.y) - (q.y - p.y) * (x - p.x);

/** Returns `{ width, height, rows }`, with each pixel as [r, g, b]. */
export function render(text, { affine = false, fillRule = true, whole = false } = {}) {
  const scene = {};
  for (const [, name, numbers] of text.matchAll(/([a-z]+)([^a-z]*)/g)) {
    scene[name] = numbers.trim().split(/\s+/).map(Number);
  }
  const chunks = (list, size) =>
    Array.from({ length: list.length / size }, (_, i) => list.slice(size * i, size * (i + 1)));
  const [width, height] = scene.size;
  const rows = Array.from({ length: height }, () => Array(width).fill([0, 0, 0]));
  const triangles = chunks(chunks(scene.triangles.slice(1), 5), 3);

  function fill(exact, paint) {
    const cut = (p) => ({ ...p, x: Math.floor(p.x) + 0.5, y: Math.floor(p.y) + 0.5 });
    const corners = whole ? exact.map(cut) : exact;
    const area = edge(corners[0], corners[1], corners[2].x, corners[2].y);
    const [a, b, c] = area > 0 ? corners : corners.toReversed();
    const sides = [
      [b, c],
      [c, a],
      [a, b],
    ];
    const owns = sides.map(([p, q]) => !fillRule || q.y < p.y || (q.y === p.y && q.x > p.x));
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const values = sides.map(([p, q]) => edge(p, q, x + 0.5, y + 0.5));
        if (!values.every((value, i) => value > 0 || (value === 0 && owns[i]))) continue;
        paint(x, y, (member) => dot(values, [a, b, c].map(member)) / Math.abs(area));
      }
    }
  }

  if (!scene.view) {
    for (const corners of triangles) {
      fill(
        corners.map(([x, y, ...color]) => ({ x, y, color })),
        (x, y, mix) => {
          rows[y][x] = [0, 1, 2].map((i) => Math.floor(mix((p) => p.color[i])));
        },
      );
    }
    return { width, height, rows };
  }

  const apply = (name, point) => chunks(scene[name], 4).map((row) => dot(row, point));
  const texels = chunks(chunks(scene.texture.slice(2), 3), scene.texture[0]);
  const depths = Array(width * height).fill(Infinity);
  for (const corners of triangles) {
    const world = corners.map(([x, y, z]) => apply("translation", apply("rotation", [x, y, z, 1])));
    const [s, t] = [1, 2].map((i) => world[i].map((value, k) => value - world[0][k]));
    const normal = [
      s[1] * t[2] - s[2] * t[1],
      s[2] * t[0] - s[0] * t[2],
      s[0] * t[1] - s[1] * t[0],
    ];
    const light = 0.2 + 0.8 * Math.max(0, dot(normal, scene.light) / Math.hypot(...normal));
    const clip = world.map((point, i) => [
      ...apply("projection", apply("view", point)),
      ...corners[i].slice(3),
    ]);
    const polygon = clip
      .flatMap((from, i) => {
        const to = clip[(i + 1) % 3];
        const [d, e] = [from[2] + from[3], to[2] + to[3]];
        const crossing = from.map((value, k) => value + ((to[k] - value) * d) / (d - e));
        return [...(d >= 0 ? [from] : []), ...(d * e < 0 ? [crossing] : [])];
      })
      .map(([x, y, z, w, u, v]) => ({
        x: ((1 + x / w) * width) / 2,
        y: ((1 - y / w) * height) / 2,
        z: z / w,
        w: affine ? 1 : w,
        u,
        v,
      }));
    for (let i = 2; i < polygon.length; i++) {
      fill([polygon[0], polygon[i - 1], polygon[i]], (x, y, mix) => {
        if (mix((p) => p.z) >= depths[y * width + x]) return;
        depths[y * width + x] = mix((p) => p.z);
        const [u, v] = ["u", "v"].map((k) =>
          Math.floor((16 * mix((p) => p[k] / p.w)) / mix((p) => 1 / p.w)),
        );
        rows[y][x] = (texels[v]?.[u] ?? [0, 0, 0]).map((level) => Math.floor(level * light));
      });
    }
  }
  return { width, height, rows };
}

const bgr = (rows, ...alpha) => rows.flat().flatMap(([r, g, b]) => [b, g, r, ...alpha]);
const words = (...numbers) => Buffer.from(Int32Array.from(numbers).buffer);

function tga({ width, height }, type, depth, descriptor, body) {
  const header = [0, 0, type, ...Array(9).fill(0), width, 0, height, 0, depth, descriptor];
  return Buffer.from([...header, ...body]);
}

function bmp({ width, height }, depth, direction, body) {
  const header = words(
    54 + body.length,
    0,
    54,
    40,
    width,
    direction * height,
    1 + (depth << 16),
    0,
    0,
    0,
    0,
    0,
    0,
  );
  return Buffer.concat([Buffer.from("BM"), header, Buffer.from(body)]);
}

export function png({ width, height, rows }, ...alpha) {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([words(data.length).swap32(), body, words(crc32(body)).swap32()]);
  };
  const header = Buffer.from([...words(width, height).swap32(), 8, alpha.length ? 6 : 2, 0, 0, 0]);
  const data = Buffer.from(
    rows.flatMap((row) => [0, ...row.flatMap((pixel) => [...pixel, ...alpha])]),
  );
  const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
  const linearGamma = chunk("gAMA", words(100_000).swap32());
  return Buffer.concat([
    signature,
    chunk("IHDR", header),
    linearGamma,
    chunk("IDAT", deflateSync(data)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export const p3 = ({ width, height, rows }) =>
  `P3\n# mine\n${width} ${height}\n255\n${rows.flat(2).join(" ")}\n`;
const p6 = ({ width, height }, most, body) =>
  Buffer.concat([Buffer.from(`P6\n${width} ${height}\n${most}\n`), Buffer.from(body)]);

/** The same picture, as real programs save it. */
export const WRITERS = {
  "plain.png": png,
  "bottom-up.bmp": (image) => bmp(image, 24, 1, bgr(image.rows.toReversed())),
  "top-down-no-alpha.BMP": (image) => bmp(image, 32, -1, bgr(image.rows, 0)),
  "bottom-up.tga": (image) => tga(image, 2, 24, 0, bgr(image.rows.toReversed())),
  "top-down-no-alpha.tga": (image) => tga(image, 2, 32, 0x28, bgr(image.rows, 0)),
  "runs.tga": (image) =>
    tga(
      image,
      10,
      24,
      0x20,
      image.rows.flat().flatMap(([r, g, b]) => [0x80, b, g, r]),
    ),
  "text.ppm": p3,
  "powershell.ppm": (image) =>
    Buffer.from(`\ufeff${p3(image).replaceAll("\n", "\r\n")}`, "utf16le"),
  "bytes.ppm": (image) => p6(image, 255, image.rows.flat(2)),
  "deep.ppm": (image) =>
    p6(
      image,
      65535,
      image.rows.flat(2).flatMap((level) => [level, level]),
    ),
  "text-mode.ppm": (image) =>
    Buffer.from(
      p6(image, 255, image.rows.flat(2)).toString("latin1").replaceAll("\n", "\r\n"),
      "latin1",
    ),
};
