import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";
import { LABS } from "./site.js";
import { expectAccessible } from "./tutor/page.js";

test("a pixel is picked by tap and by keys, and the pick is a setting", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=triangles&vertices=2,2 18,2 2,18");
  const history = figure.element.locator(".history");
  await figure.button("Why this pixel?").tap();
  await expect(history).toContainText("Triangle 1 passes it by");

  await figure.tap(6, 10);
  await expect(history).toContainText("Why pixel (6, 10) is");
  await expect(history).toContainText("Edge functions at the pixel’s centre: 64, 64 and 128.");
  await expect(history).toContainText("Weights of its three vertices: 0.25, 0.25 and 0.50.");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowUp");
  expect(await figure.settings()).toMatchObject({ pixel: "5,9", vertices: "2,2 18,2 2,18" });
  await expectAccessible(page);

  await figure.button("Why this pixel?").tap();
  await expect(history).toHaveCount(0);
  await figure.tap(25, 20);
  expect(await figure.setting("vertices")).toBe("2,2 18,2 2,18 25,20");
});

test("a link shows a hidden fragment, under a magnifier", async ({ page, site }) => {
  const query = "lab=models&scene=sphere&resolution=160&paused=on&pixel=80,60&controls=none";
  const figure = await Figure.embed(page, site, query);
  await expect(figure.element.locator(".history")).toContainText("passes the depth test");
  await expect(figure.element.locator(".lens")).toBeVisible();
  const { fragments } = await figure.element.evaluate((lab) => lab.inspect(80, 60));
  expect(fragments).toHaveLength(2);
  const nearest = Math.min(...fragments.map(({ depth }) => depth));
  expect(fragments.findLast(({ passed }) => passed).depth).toBe(nearest);
});

test("inspect() agrees with image() in every lab, and refuses other places", async ({
  page,
  article,
}) => {
  await article(LABS.map((lab) => `<raster-lab lab="${lab}" paused="on"></raster-lab>`).join(""));
  for (const element of await page.locator("raster-lab").all()) {
    const { told, shown, errors } = await element.evaluate(async (lab) => {
      await lab.ready;
      const { data, width, height } = lab.image();
      const places = [0.3, 0.5, 0.6].map((t) => [Math.floor(t * width), Math.floor(t * height)]);
      const refusal = (x, y) => {
        try {
          return lab.inspect(x, y);
        } catch (error) {
          return error.name;
        }
      };
      return {
        told: places.map((place) => lab.inspect(...place).color),
        shown: places.map(([x, y]) => [...data.subarray(4 * (y * width + x)).subarray(0, 3)]),
        errors: [refusal(width, 0), refusal(-1, 0), refusal(2 ** 32, 0), refusal(Number.NaN, 0)],
      };
    });
    expect(told).toEqual(shown);
    expect(errors).toEqual(Array(4).fill("RangeError"));
  }
});
