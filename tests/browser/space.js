// What the tests of the labs in three dimensions share.

import { Figure } from "./figure.js";
import { expect } from "./fixtures.js";

/** A paused lab of 160 × 120 pixels. */
export const openSmall = (page, site, query) =>
  Figure.embed(page, site, `${query}&paused=on&resolution=160`);

export const countOf = async (figure, color) =>
  (await figure.pixels()).flat().filter((pixel) => pixel === color).length;

export const handle = (figure, name) =>
  figure.element.getByRole("application", { name: `${name}. Arrow keys move it` });

/** The pixel of the picture that a handle is on. */
export async function pixelOf(figure, name) {
  const [box, canvas] = [
    await handle(figure, name).boundingBox(),
    await figure.canvas.boundingBox(),
  ];
  const scale = 160 / canvas.width;
  return [(box.x + box.width / 2 - canvas.x) * scale, (box.y + box.height / 2 - canvas.y) * scale];
}

/** Turns the view with a finger and then with a key, and checks that the picture follows. */
export async function expectToOrbit(figure) {
  const angle = async (name) => Number(await figure.setting(name));
  const [yaw, pitch, before] = [await angle("yaw"), await angle("pitch"), await figure.pixels()];
  await figure.swipe([
    [20, 112],
    [60, 112],
  ]);
  expect(Math.abs((await angle("yaw")) - (yaw - 67.5))).toBeLessThan(1);
  await figure.canvas.press("ArrowDown");
  expect(await angle("pitch")).toBeCloseTo(pitch + 5, 0);
  expect(await figure.pixels()).not.toEqual(before);
}
