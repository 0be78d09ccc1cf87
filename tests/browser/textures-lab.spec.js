import { expect, test } from "./fixtures.js";
import { expectToOrbit, handle, openSmall, pixelOf } from "./space.js";

test("a finger and the keys turn the square", async ({ page, site }) => {
  await expectToOrbit(await openSmall(page, site, "lab=textures"));
});

test("only the nearest filter keeps to the image's own two colours", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=textures&scene=floor");
  const colors = async () => new Set((await figure.pixels()).slice(60).flat()).size;
  await figure.button("Checks").tap();
  await figure.button("Nearest").tap();
  expect(await colors()).toBe(2);
  await figure.button("Bilinear").press("Enter");
  expect(await colors()).toBeGreaterThan(50);
});

test("a finger and the arrow keys move a corner's UV", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=textures&uv=on");
  const uv = async () => (await figure.setting("uvs")).split(" ")[2].split(",").map(Number);
  const [left, top] = await pixelOf(figure, "corner 1");
  const [right, bottom] = await pixelOf(figure, "corner 3");
  await figure.swipe([
    [right, bottom],
    [(left + right) / 2, (top + bottom) / 2],
  ]);
  for (const coordinate of await uv()) expect(coordinate).toBeCloseTo(0.5, 1);
  await handle(figure, "corner 3").press("Shift+ArrowRight");
  expect((await uv())[0]).toBeCloseTo(0.76, 1);
});
