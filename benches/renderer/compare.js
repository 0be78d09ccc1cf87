// How far two pictures of a scene differ.

/**
 * The share of pixels of `ours` with a channel more than `levels` away from `theirs`.
 * Lines follow another rule in OpenGL; for those, a `reach` of 1 lets a neighbour match instead.
 *
 * @param {ArrayLike<number>} ours @param {ArrayLike<number>} theirs @param {number} width
 */
export function difference(ours, theirs, width, { levels = 12, reach = 0 } = {}) {
  /** @param {number} a @param {number} b */
  const close = (a, b) => Math.abs((ours[a] ?? 0) - (theirs[b] ?? Infinity)) <= levels;
  const steps = reach ? [0, -4, 4] : [0];
  const nearby = steps.flatMap((down) => steps.map((right) => down * width + right));
  let differing = 0;
  for (let i = 0; i < ours.length; i += 4) {
    const matches = (/** @type {number} */ step) =>
      close(i, i + step) && close(i + 1, i + step + 1) && close(i + 2, i + step + 2);
    if (!nearby.some(matches)) differing++;
  }
  return differing / (ours.length / 4);
}
