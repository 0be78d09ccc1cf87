import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

const redAt = async (figure, x, y) =>
  Number.parseInt((await figure.pixels())[y][x].slice(0, 2), 16);

test("the fire opens burning, and a link shows the frame it was paused at", async ({
  page,
  site,
}) => {
  const figure = await Figure.embed(page, site, "lab=fire");
  expect(await redAt(figure, 100, 220)).toBeGreaterThan(100);
  await figure.tap(220, 90);
  await expect.poll(async () => Number(await figure.setting("frame"))).toBeGreaterThan(10);
  await figure.button("Pause").tap();
  const picture = String(await figure.pixels());
  const copy = await Figure.embed(page, site, new URLSearchParams(await figure.settings()));
  expect(String(await copy.pixels()) === picture).toBe(true);
});

test("a finger leaves a trail of fire", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=fire&paused=on");
  expect(await redAt(figure, 230, 40)).toBe(0);
  await figure.swipe([
    [180, 40],
    [280, 40],
  ]);
  expect(await redAt(figure, 230, 40)).toBe(255);
});

test("arrow keys carry the torch", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=fire&paused=on");
  expect(await redAt(figure, 97, 74)).toBe(0);
  await page.getByRole("application", { name: /^Torch/ }).press("Shift+ArrowRight");
  expect(await redAt(figure, 97, 74)).toBe(255);
});

test("zoom and wireframe show the squares", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=fire&paused=on");
  await page.getByRole("slider", { name: "Zoom" }).press("End");
  await expect(page.getByText("25 squares, 50 triangles")).toBeVisible();
  await figure.button("Wireframe").tap();
  expect(await redAt(figure, 60, 250)).toBeGreaterThan(200);
  expect(await redAt(figure, 70, 250)).toBe(0);
});
