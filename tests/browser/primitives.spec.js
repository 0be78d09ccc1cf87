import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

test("a finger makes a list, and the topology reads it", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=primitives");
  await figure.button("Erase").tap();
  await figure.tap(50, 50);
  await figure.tap(50, 200);
  await figure.tap(200, 50);
  await figure.swipe([
    [200, 50],
    [250, 120],
  ]);
  expect((await figure.pixels())[120][230]).not.toBe("000000");
  await page.getByLabel("Topology").selectOption("Line strip");
  await expect(page.getByRole("listitem")).toHaveText("Line strip. Vertices: 3; lines: 2");
  expect((await figure.pixels())[120][150]).toBe("000000");
});

test("keys add, move and remove a vertex", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=primitives&vertices=10,10");
  await figure.canvas.press("ArrowLeft");
  await figure.canvas.press("Enter");
  await page.getByRole("application", { name: /^Vertex 1/ }).press("ArrowDown");
  expect(await figure.setting("vertices")).toBe("10,10 145,155");
  await figure.button("Remove last").press("Enter");
  expect(await figure.setting("vertices")).toBe("10,10");
});

test("Space and the button throw new corners", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=primitives&scene=surface&paused=on");
  const pictures = [await figure.art()];
  await figure.canvas.press("Space");
  pictures.push(await figure.art());
  await figure.button("New corners").tap();
  pictures.push(await figure.art());
  expect(new Set(pictures).size).toBe(3);
});

test("the star says which part was picked", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=primitives&scene=star&paused=on");
  const answer = figure.element.locator("svg text");
  await figure.tap(235, 122);
  await expect(answer).toHaveText("Blue 253: ray 2");
  await figure.button("Exaggerate").tap();
  await expect(answer).toHaveText("Blue 191: ray 2");
  await figure.tap(20, 20);
  await expect(answer).toHaveText("Blue 0: background");
  await figure.canvas.press("Enter");
  await expect(answer).toHaveText("Blue 255: pentagon");
});

test("a malformed list in a link gets a message", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html?lab=primitives&vertices=1,2 3`);
  await expect(page.getByText("The setting “vertices” cannot be “1,2 3”")).toBeVisible();
});
