import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

test("a finger drags the sprite over the border and picks a key", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=sprites");
  await figure.swipe([
    [47, 30],
    [39, 10],
  ]);
  expect(await figure.setting("position")).toBe("-6,-4");
  await expect(figure.element.getByRole("listitem")).toContainText("10 × 12 texels");
  await figure.tap(8, 30);
  expect(await figure.setting("key")).toBe("a8d8f8");
});

test("the keys move the source rectangle", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=sprites");
  const corner = figure.element.getByRole("application", { name: "Corner on the sheet" });
  await corner.press("Shift+ArrowRight");
  await corner.press("ArrowDown");
  expect(await figure.setting("corner")).toBe("5,1");
});

test("a tap opens the drawn menu, and the keys close it", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=sprites&scene=interface");
  await figure.tap(50, 36);
  await figure.tap(5, 36);
  expect(await figure.settings()).toMatchObject({ state: "menu", place: "2" });
  await expect(figure.element.getByRole("listitem")).toContainText("not active");
  for (const key of ["Shift+ArrowLeft", "Shift+ArrowUp", "Enter"]) await figure.canvas.press(key);
  expect(await figure.setting("state")).toBe("run");
});

test("no magnifier covers the sheet", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=sprites&pixel=55,38");
  await expect(figure.element.locator(".history")).toBeVisible();
  await figure.nextFrame();
  await expect(figure.element.locator(".lens")).toHaveCount(0);
});
