import { readdirSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { LABS } from "./site.js";

test("the home page opens on a live figure and leads to every lesson", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.locator("canvas").first()).toBeInViewport();
  await expect(page.locator("a.entry")).toHaveCount(LABS.length);
  await page.getByRole("link", { name: "Start with the first lesson" }).tap();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("A line on a grid");
});

test("the contents tick off a lesson that was read to its end", async ({ page, site }) => {
  await page.goto(`${site.url}lessons/lines/`);
  await page.getByRole("link", { name: /^Next/ }).scrollIntoViewIfNeeded();
  await page.waitForFunction(() => localStorage.length > 0);
  await page.getByRole("link", { name: "Lessons", exact: true }).tap();
  await expect(page.getByRole("link", { name: /✓ Read/ })).toHaveAttribute(
    "href",
    "lessons/lines/",
  );
  await expect(page.getByRole("link", { name: /Up next/ })).toContainText("2");
});

test("the playground has every lab in full", async ({ page, site }) => {
  await page.goto(`${site.url}playground/`);
  const shown = await page.locator("raster-lab").evaluateAll(async (labs) => {
    await Promise.all(labs.map((lab) => lab.ready));
    return labs.map(({ settings }) => `${settings.lab} ${settings.controls}`);
  });
  expect(shown.sort()).toEqual(LABS.map((lab) => `${lab} all`));
});

test("every link within the site leads somewhere", async ({ page, site }) => {
  const paths = readdirSync("dist", { recursive: true }).filter((file) =>
    /index\.html$/.test(file),
  );
  const [places, links] = [new Set(), new Set()];
  for (const path of paths) {
    await page.goto(site.url + path.replace("index.html", ""));
    const found = await page.evaluate(() => ({
      ids: [...document.querySelectorAll("[id]")].map(({ id }) => `#${id}`),
      links: [...document.links].map(({ href }) => href),
    }));
    for (const id of ["", ...found.ids]) places.add(page.url() + id);
    for (const link of found.links) links.add(link);
  }
  const inside = [...links].filter(
    (link) => link.startsWith(site.origin) && !/\.\w+(\?|$)/.test(link),
  );
  expect(inside.length).toBeGreaterThan(LABS.length);
  expect(inside.filter((link) => !places.has(link))).toEqual([]);
});

for (const lesson of LABS) {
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
