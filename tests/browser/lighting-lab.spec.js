import { expect, test } from "./fixtures.js";
import { expectToOrbit, handle, openSmall, pixelOf } from "./space.js";

const red = async (figure, x, y) => Number.parseInt((await figure.pixels())[y][x].slice(0, 2), 16);

test("a finger and the keys turn the view", async ({ page, site }) => {
  await expectToOrbit(await openSmall(page, site, "lab=lighting"));
});

test("the bright side follows the light, by finger and by keys", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=lighting&specular=0");
  expect(await red(figure, 50, 60)).toBeGreaterThan((await red(figure, 110, 60)) + 50);
  await figure.swipe([await pixelOf(figure, "The light"), [120, 60]]);
  expect(await red(figure, 110, 60)).toBeGreaterThan((await red(figure, 50, 60)) + 50);
  expect(await figure.setting("yaw")).toBe("20");

  const below = await red(figure, 80, 95);
  await handle(figure, "The light").press("Shift+ArrowDown");
  expect(await red(figure, 80, 95)).toBeGreaterThan(below + 10);
});

test("a silhouette has one colour, flat shading a few, and Phong many", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=lighting&detail=4");
  const shades = async () => new Set((await figure.pixels()).flat()).size - 1;
  expect(await shades()).toBeGreaterThan(200);
  await figure.button("Flat").tap();
  expect(await shades()).toBeLessThanOrEqual(24);
  await figure.button("Silhouette").press("Enter");
  expect(await shades()).toBe(1);
});
