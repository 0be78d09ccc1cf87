import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

const yellowCount = async (figure) =>
  (await figure.pixels()).flat().filter((color) => color !== "000000").length;

test("the cube turns until it is paused", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=cube&resolution=80");
  const first = await figure.art();
  await expect.poll(() => figure.art()).not.toBe(first);
  await figure.button("Pause").tap();
  const frame = Number(await figure.setting("frame"));
  await figure.nextFrame();
  await figure.button("Next frame").tap();
  expect(await figure.setting("frame")).toBe(String(frame + 1));
});

test("points, edges and filled draw more and more", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=cube&paused=on&mode=points");
  expect(await yellowCount(figure)).toBe(8);
  await figure.button("Edges").tap();
  const edges = await yellowCount(figure);
  expect(edges).toBeGreaterThan(500);
  await figure.button("Filled").tap();
  expect(await yellowCount(figure)).toBeGreaterThan(3 * edges);
});

test("a finger orbits, two pinch, and so do the keys", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=cube&paused=on");
  await figure.swipe([
    [100, 120],
    [180, 120],
  ]);
  expect(Number(await figure.setting("yaw"))).toBeCloseTo(-67.5, 0);
  await figure.tap(20, 20);
  await figure.swipe(
    [
      [140, 120],
      [120, 120],
    ],
    [
      [180, 120],
      [200, 120],
    ],
  );
  expect(Number(await figure.setting("distance"))).toBeCloseTo(5, 0);

  await figure.button("Reset").tap();
  await figure.canvas.press("ArrowDown");
  await figure.canvas.press("-");
  expect(await figure.settings()).toMatchObject({ yaw: "0", pitch: "5", distance: "11" });
});
