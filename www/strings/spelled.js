/**
 * The words that a key spells: `cube.depth-test` is “Depth test”. A key that the table lacks is
 * shown like this, so the build leaves out every entry that says no more.
 *
 * @param {string} key
 */
export function spelled(key) {
  const words = key.replace(/^([a-z-]+\.)+/, "").replaceAll("-", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}
