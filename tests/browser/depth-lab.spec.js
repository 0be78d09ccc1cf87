import { expect, test } from "./fixtures.js";
import { countOf, expectToOrbit, openSmall } from "./space.js";

const ORANGE = "f0a020";

test("a finger and the keys turn the scene", async ({ page, site }) => {
  await expectToOrbit(await openSmall(page, site, "lab=depth"));
});

test("the painter cannot hide half of a triangle, and the buffer can", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=depth&yaw=0");
  const pierced = await countOf(figure, ORANGE);
  await figure.button("Painter").tap();
  expect(await countOf(figure, ORANGE)).toBeGreaterThan(pierced + 100);
  await figure.button("Buffer").press("Enter");
  expect(await countOf(figure, ORANGE)).toBe(pierced);
  await figure.button("Depths").tap();
  const isGrey = (color) => color === color.slice(0, 2).repeat(3);
  expect((await figure.pixels()).flat().every(isGrey)).toBe(true);
});

test("moving the near plane out ends the z-fighting", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=depth&scene=poster&near=0.0001&controls=near");
  const fighting = await countOf(figure, ORANGE);
  await figure.element.getByRole("combobox", { name: "Near plane" }).selectOption("0.1");
  expect(await countOf(figure, ORANGE)).toBeGreaterThan(fighting + 200);
});
