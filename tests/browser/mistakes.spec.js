import { expect, test } from "./fixtures.js";
import { expectAccessible, MARK, pixelsOf, watchRequests } from "./tutor/page.js";

test.use({ reducedMotion: "reduce" });

test("every mistake shows right, wrong and just the pixels in which they differ", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}mistakes/`);
  const mistakes = await page.locator("raster-mistake").all();
  expect(mistakes.length).toBeGreaterThanOrEqual(20);
  for (const mistake of mistakes) {
    await mistake.locator("h3").scrollIntoViewIfNeeded();
    await expect(mistake.locator(".difference figcaption")).toHaveText(/\d+ pixels differ/);
    await expect(mistake.locator("p").last()).toContainText("The fix.");
    const [right, wrong, difference] = await Promise.all(
      (await mistake.locator("canvas").all()).map(pixelsOf),
    );
    const apart = (a, b) =>
      [0, 8, 16].some((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)) > 2);
    const misMarked = difference.filter(
      (color, i) => (color === MARK) !== apart(right[i], wrong[i]),
    );
    expect(misMarked).toHaveLength(0);
  }
  await expectAccessible(page);
});

test("a mistake is found by its symptom, in the reader's own words", async ({ page, site }) => {
  await page.goto(`${site.url}mistakes/`);
  const links = page.locator("raster-symptoms a");
  for (const [query, name] of [
    ["my textures are swimming", "affine-textures"],
    ["black screen", "depth-cleared-near"],
    ["Z-fighting", "tiny-near-plane"],
    ["gaps in steep lines", "always-along-x"],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await expect(links.first()).toHaveAttribute("href", `#${name}`);
  }
  await links.first().tap();
  await expect(page.locator("#always-along-x h3")).toBeInViewport();
  await page.getByRole("searchbox").fill("xyzzy");
  await expect(page.getByText("Nothing matches")).toBeVisible();
});

test("a link lands on its mistake, which plays, pauses and scrubs", async ({ page, site }) => {
  await page.goto(`${site.url}mistakes/#matrix-order`);
  const mistake = page.locator("#matrix-order");
  await expect(mistake.locator(".difference figcaption")).toHaveText(/pixels differ/);
  await expect(mistake.locator("h3")).toBeInViewport();
  const [slider, wrong] = [mistake.getByRole("slider"), mistake.locator(".theirs canvas")];
  const before = await pixelsOf(wrong);
  await mistake.getByRole("button", { name: "Play" }).tap();
  await expect(slider).not.toHaveValue("0");
  await slider.press("Home");
  await expect(mistake.getByRole("button", { name: "Play" })).toBeVisible();
  expect(await pixelsOf(wrong)).toEqual(before);
  await slider.fill("50");
  expect(await pixelsOf(wrong)).not.toEqual(before);
});

test("a lesson downloads nothing of the gallery until the reader nears a mistake", async ({
  page,
  site,
}) => {
  const requests = watchRequests(page);
  await page.goto(`${site.url}lessons/cube/`);
  await page
    .locator("raster-lab")
    .first()
    .evaluate((lab) => lab.ready);
  expect(requests.filter((name) => /^(tutor|elements|coding)/.test(name))).toEqual([]);
  const mistake = page.locator("raster-mistake").first();
  await mistake.evaluate((element) => element.scrollIntoView());
  await expect(mistake.locator(".difference figcaption")).toHaveText(/pixels differ/);
});
