import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

const SQUARE = "lab=coverage&columns=6&rows=6&vertices=0.5,0.5 4.5,0.5 0.5,4.5 4.5,4.5&probe=2,2";

test("the rule for ties makes and mends a seam", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, SQUARE);
  expect(await figure.art()).toBe("####.. ####.. ####.. ####.. ...... ......");
  await figure.button("Both").tap();
  await expect(page.getByText("Drawn twice: 5")).toBeVisible();
  await figure.button("Neither").press("Enter");
  expect(await figure.art()).toBe("...... .##... .#.#.. ..##.. ...... ......");
});

test("a finger drags a vertex and taps a cell for its values", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, SQUARE);
  await figure.swipe([
    [4, 4],
    [4.75, 3],
  ]);
  expect(await figure.setting("vertices")).toBe("0.5,0.5 4.5,0.5 0.5,4.5 5.25,3.5");
  await figure.tap(1, 1);
  await expect(page.getByText("B→C: 8")).toBeVisible();
  await expect(page.getByText("P is inside")).toBeVisible();
});

test("keys move a vertex by quarters of a cell, and P by cells", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, SQUARE);
  await page.getByRole("application", { name: /^Vertex A/ }).press("ArrowRight");
  await page.getByRole("application", { name: /^Point P/ }).press("ArrowUp");
  expect(await figure.settings()).toMatchObject({
    vertices: "0.75,0.5 4.5,0.5 0.5,4.5 4.5,4.5",
    probe: "2,1",
  });
});

test("more samples give more shades", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=coverage&neighbour=off");
  for (const samples of [1, 4, 16]) {
    await figure.button(String(samples)).tap();
    const shades = new Set((await figure.pixels()).flat()).size;
    expect(shades).toBeGreaterThan(samples / 2);
    expect(shades).toBeLessThanOrEqual(samples + 1);
  }
});

test("stepping shows the rasterizer's own source", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, `${SQUARE}&step=4`);
  await figure.button("Step forward").tap();
  expect(await figure.art()).toBe("####.. #..... ...... ...... ...... ......");
  await expect(page.locator("mark").first()).toContainText("is_top_left");
});
