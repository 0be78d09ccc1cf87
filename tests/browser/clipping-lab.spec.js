import { expect, test } from "./fixtures.js";
import { countOf, expectToOrbit, handle, openSmall, pixelOf } from "./space.js";

test("a finger and the keys walk around the frustum", async ({ page, site }) => {
  await expectToOrbit(await openSmall(page, site, "lab=clipping"));
});

test("moving the near plane by keyboard cuts more away", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=clipping&scene=triangle&view=camera");
  const empty = await countOf(figure, "000000");
  await figure.element.getByRole("slider", { name: "Near plane" }).press("End");
  expect(await figure.setting("near")).toBe("2.6");
  expect(await countOf(figure, "000000")).toBeGreaterThan(empty + 500);
});

test("each step is a plane, with the clipper's source beside it", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=clipping&scene=triangle&step=0");
  const corners = figure.element
    .getByRole("group", { name: "The polygon in clip space" })
    .locator("tbody tr");
  await expect(corners).toHaveCount(3);
  await figure.button("Step forward").tap();
  await expect(corners).toHaveCount(4);
  await expect(figure.element.locator(".source mark").last()).toContainText(
    "self.crossing(to, from)",
  );
  await figure.button("Step forward").press("Enter");
  await expect(corners).toHaveCount(5);
});

test("a corner follows a finger and the arrow keys", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=clipping&scene=triangle");
  const [x, y] = await pixelOf(figure, "Corner b");
  await figure.swipe([
    [x, y],
    [x - 20, y],
  ]);
  await handle(figure, "Corner b").press("ArrowUp");
  await figure.nextFrame();
  const moved = await pixelOf(figure, "Corner b");
  expect(moved[0]).toBeCloseTo(x - 20, 0);
  expect(moved[1]).toBeCloseTo(y - 3.2, 0);
});
