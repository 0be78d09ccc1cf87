import { readdirSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const lessons = readdirSync("www/lessons").map((file) => file.replace(".md", ""));

test("the home page opens on a live figure and leads to every lesson", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.locator("canvas").first()).toBeInViewport();
  await expect(page.locator("a.entry")).toHaveCount(lessons.length);
  await page.getByRole("link", { name: "Start with the first lesson" }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A line on a grid");
});

for (const lesson of lessons) {
  test(`every figure of ${lesson} starts, and the page fits a phone`, async ({ page, site }) => {
    await page.goto(`${site.url}lessons/${lesson}/`);
    const figures = await page.locator("raster-lab").evaluateAll(async (labs) => {
      await customElements.whenDefined("raster-lab");
      await Promise.all(labs.map((lab) => lab.ready));
      return labs.map((lab) => lab.settings);
    });
    expect(figures.length).toBeGreaterThanOrEqual(5);
    expect(figures.at(-1)).toMatchObject({ lab: lesson, controls: "all" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    // A misspelt attribute is passed over in silence, so look for one.
    const strays = await page
      .locator("raster-lab")
      .evaluateAll((labs) =>
        labs.flatMap((lab) => lab.getAttributeNames().filter((name) => !(name in lab.settings))),
      );
    expect(strays.filter((name) => name !== "src")).toEqual([]);
  });
}
