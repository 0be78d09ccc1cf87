// @ts-nocheck: learners read these as plain JavaScript.
// A model solution for each exercise. The page shows what stands under its "Exercise:" line.

// Exercise: line, line-both-ways
export function drawLine(x1, y1, x2, y2, setPixel) {
  // Make the line shallow, and start from its left end.
  const steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
  if (steep) [x1, y1, x2, y2] = [y1, x1, y2, x2];
  if (x1 > x2) [x1, y1, x2, y2] = [x2, y2, x1, y1];

  const dx = x2 - x1;
  const dy = y2 - y1;
  let y = y1;
  let error = 0;
  for (let x = x1; x <= x2; x++) {
    if (error > dx) {
      y += Math.sign(dy);
      error -= 2 * dx;
    }
    if (steep) setPixel(y, x);
    else setPixel(x, y);
    error += 2 * Math.abs(dy);
  }
}

// Exercise: scanline
export function fillTriangle(a, b, c, setPixel) {
  const [top, middle, bottom] = [a, b, c].sort((p, q) => p.y - q.y);
  // A level edge answers with its first end.
  const crossing = (p, q, y) => (p.y === q.y ? p.x : p.x + ((q.x - p.x) * (y - p.y)) / (q.y - p.y));

  for (let y = top.y; y <= bottom.y; y++) {
    const long = crossing(bottom, top, y);
    const short = y < middle.y ? crossing(top, middle, y) : crossing(middle, bottom, y);
    const left = Math.ceil(Math.min(long, short));
    const right = Math.floor(Math.max(long, short));
    for (let x = left; x <= right; x++) setPixel(x, y);
  }
}

// Exercise: coverage
export function coverTriangle(a, b, c, setPixel) {
  const edge = (p, q, r) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  if (edge(a, b, c) < 0) [b, c] = [c, b]; // now they run clockwise
  const isTopLeft = (p, q) => q.y < p.y || (q.y === p.y && q.x > p.x);
  const inside = (p, q, r) => edge(p, q, r) > 0 || (edge(p, q, r) === 0 && isTopLeft(p, q));

  for (let y = Math.floor(Math.min(a.y, b.y, c.y)); y < Math.max(a.y, b.y, c.y); y++) {
    for (let x = Math.floor(Math.min(a.x, b.x, c.x)); x < Math.max(a.x, b.x, c.x); x++) {
      const centre = { x: x + 0.5, y: y + 0.5 };
      if (inside(a, b, centre) && inside(b, c, centre) && inside(c, a, centre)) setPixel(x, y);
    }
  }
}

// Exercise: weights
export function shadeTriangle(a, b, c, setPixel) {
  const edge = (p, q, r) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  const area = edge(a, b, c);

  for (let y = Math.floor(Math.min(a.y, b.y, c.y)); y < Math.max(a.y, b.y, c.y); y++) {
    for (let x = Math.floor(Math.min(a.x, b.x, c.x)); x < Math.max(a.x, b.x, c.x); x++) {
      // Dividing by the signed area makes the weights positive inside, whatever the winding.
      const centre = { x: x + 0.5, y: y + 0.5 };
      const wa = edge(b, c, centre) / area;
      const wb = edge(c, a, centre) / area;
      const wc = edge(a, b, centre) / area;
      if (wa < 0 || wb < 0 || wc < 0) continue;
      const color = [0, 1, 2].map((i) => wa * a.color[i] + wb * b.color[i] + wc * c.color[i]);
      setPixel(x, y, color);
    }
  }
}

// Exercise: strip
export function stripTriangles(count) {
  const triangles = [];
  for (let i = 0; i + 2 < count; i++) {
    triangles.push(i % 2 === 0 ? [i, i + 1, i + 2] : [i, i + 2, i + 1]);
  }
  return triangles;
}

// Exercise: fire
export function rise(heat) {
  const at = (x, y) => heat[y]?.[x] ?? 0;
  const three = (x, y) => at(x - 1, y) + at(x, y) + at(x + 1, y);
  const next = (x, y) => Math.max(0, (three(x, y + 1) + three(x, y + 2)) / 6 - 4);
  return heat.map((row, y) => row.map((_, x) => next(x, y)));
}

// Exercise: project
export function project([x, y, z], width, height) {
  const f = 1 / Math.tan(Math.PI / 8);
  const distance = -z;
  const ndcX = (f * (height / width) * x) / distance;
  const ndcY = (f * y) / distance;
  return [((ndcX + 1) / 2) * width, ((1 - ndcY) / 2) * height];
}

// Exercise: place
export function place([x, y, z], angle, offset) {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  const turned = [x * cos - y * sin, x * sin + y * cos, z];
  return turned.map((value, i) => value + offset[i]);
}

// Exercise: clip
export function clipNear(corners) {
  const distance = ([, , z, w]) => z + w;
  const kept = [];
  for (const [i, from] of corners.entries()) {
    const to = corners[(i + 1) % corners.length];
    const inside = distance(from) >= 0;
    if (inside) kept.push(from);
    if (inside !== distance(to) >= 0) {
      const t = distance(from) / (distance(from) - distance(to));
      kept.push(from.map((value, k) => value + t * (to[k] - value)));
    }
  }
  return kept;
}

// Exercise: depth
export function drawNearest(fragments, width, height, setPixel) {
  const depths = new Array(width * height).fill(1);
  for (const { x, y, depth, color } of fragments) {
    if (depth < depths[y * width + x]) {
      depths[y * width + x] = depth;
      setPixel(x, y, color);
    }
  }
}

// Exercise: light
export function brightness(a, b, c, toLight) {
  const [ux, uy, uz] = b.map((value, i) => value - a[i]);
  const [vx, vy, vz] = c.map((value, i) => value - a[i]);
  const normal = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const dot = normal[0] * toLight[0] + normal[1] * toLight[1] + normal[2] * toLight[2];
  return 0.2 + 0.8 * Math.max(0, dot / Math.hypot(...normal));
}

// Exercise: texture
export function drawTextured([a, b, c], pixels, texture, setPixel) {
  const texel = (list, t) => list[Math.floor((t - Math.floor(t)) * list.length)];
  for (const { x, y, weights } of pixels) {
    const [wa, wb, wc] = [weights[0] / a.w, weights[1] / b.w, weights[2] / c.w];
    const u = (wa * a.u + wb * b.u + wc * c.u) / (wa + wb + wc);
    const v = (wa * a.v + wb * b.v + wc * c.v) / (wa + wb + wc);
    setPixel(x, y, texel(texel(texture, v), u));
  }
}

// Exercise: renderer
export function render({ width, height, matrix, toLight, triangles, texture }, setPixel) {
  const dot = (p, q) => p.reduce((sum, value, i) => sum + value * q[i], 0);
  const edge = (p, q, r) => (q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x);
  const texel = (list, t) => list[Math.floor((t - Math.floor(t)) * list.length)];

  function toScreen({ position, uv }) {
    const [x, y, z, w] = matrix.map((row) => dot(row, [...position, 1]));
    return { x: ((x / w + 1) / 2) * width, y: ((1 - y / w) / 2) * height, z: z / w, w, uv };
  }

  function brightness([a, b, c]) {
    const [ux, uy, uz] = b.position.map((value, i) => value - a.position[i]);
    const [vx, vy, vz] = c.position.map((value, i) => value - a.position[i]);
    const normal = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
    return 0.2 + 0.8 * Math.max(0, dot(normal, toLight) / Math.hypot(...normal));
  }

  const depths = new Array(width * height).fill(Infinity);
  for (const triangle of triangles) {
    const [a, b, c] = triangle.map(toScreen);
    const light = brightness(triangle);
    const area = edge(a, b, c);
    const top = Math.max(0, Math.floor(Math.min(a.y, b.y, c.y)));
    const left = Math.max(0, Math.floor(Math.min(a.x, b.x, c.x)));
    const bottom = Math.min(height, Math.max(a.y, b.y, c.y));
    const right = Math.min(width, Math.max(a.x, b.x, c.x));

    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const centre = { x: x + 0.5, y: y + 0.5 };
        const wa = edge(b, c, centre) / area;
        const wb = edge(c, a, centre) / area;
        const wc = edge(a, b, centre) / area;
        if (!(wa >= 0 && wb >= 0 && wc >= 0)) continue;

        const depth = wa * a.z + wb * b.z + wc * c.z;
        if (depth >= depths[y * width + x]) continue;
        depths[y * width + x] = depth;

        const [pa, pb, pc] = [wa / a.w, wb / b.w, wc / c.w];
        const u = (pa * a.uv[0] + pb * b.uv[0] + pc * c.uv[0]) / (pa + pb + pc);
        const v = (pa * a.uv[1] + pb * b.uv[1] + pc * c.uv[1]) / (pa + pb + pc);
        const color = texel(texel(texture, v), u).map((level) => level * light);
        setPixel(x, y, color);
      }
    }
  }
}

// Exercise: accumulator
export function updatesPerFrame(frameTimes, step) {
  const counts = [];
  let owed = 0;
  for (const time of frameTimes) {
    owed += time;
    let count = 0;
    for (; owed >= step; owed -= step) count++;
    counts.push(count);
  }
  return counts;
}

// Exercise: blit
export function drawSprite(left, top, sprite, screen) {
  for (let y = Math.max(0, top); y < Math.min(screen.height, top + sprite.height); y++) {
    for (let x = Math.max(0, left); x < Math.min(screen.width, left + sprite.width); x++) {
      const [r, g, b] = sprite.pixels[(y - top) * sprite.width + (x - left)];
      if (r !== 0 || g !== 0 || b !== 0) screen.pixels[y * screen.width + x] = [r, g, b];
    }
  }
  return screen.pixels;
}
