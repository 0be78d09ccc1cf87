import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";
import { countOf, expectToOrbit, openSmall } from "./space.js";

const BACKDROP = "232938";

test("a finger and the keys turn the ship", async ({ page, site }) => {
  await expectToOrbit(await openSmall(page, site, "lab=models"));
});

test("points cover less than wires, and the silhouette all of the solid", async ({
  page,
  site,
}) => {
  const figure = await openSmall(page, site, "lab=models&scene=sphere&detail=6");
  const covered = async () => 160 * 120 - (await countOf(figure, BACKDROP));
  const solid = await covered();
  const mode = figure.element.getByRole("combobox", { name: "Mode" });
  await mode.selectOption("wireframe");
  const wires = await covered();
  expect(wires).toBeLessThan(solid / 2);
  await mode.press("ArrowUp");
  // Five rings of twelve vertices, and two poles.
  expect(await covered()).toBeLessThanOrEqual(62);
  expect(await covered()).toBeGreaterThan(55);
  await mode.selectOption("silhouette");
  expect(await countOf(figure, "000000")).toBe(solid);
});

test("the detail slider rebuilds the knot", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=models&detail=2");
  await figure.button("Knot").tap();
  await figure.element.getByRole("slider", { name: "Detail" }).press("ArrowRight");
  await expect(figure.element.getByText("knot: 532 vertices, 900 faces")).toBeVisible();
});

test("stepping shows the source and each triangle's indices", async ({ page, site }) => {
  const figure = await openSmall(page, site, "lab=cube&turn=0&step=0");
  await figure.button("Step forward").tap();
  await expect(figure.element.getByText("corners[2] = vertex 7 at")).toBeVisible();
  await expect(figure.element.locator(".source mark")).toContainText("self.outline(");
});

for (const lab of ["cube", "clipping", "depth", "lighting", "textures", "models"]) {
  test(`${lab} shows a tiny red model from a file`, async ({ page, site }) => {
    const figure = await openSmall(page, site, `lab=${lab}&turn=0&yaw=20&pitch=0`);
    const obj = "v 0 0 0 1 0 0\nv 2e-6 0 0 1 0 0\nv 1e-6 2e-6 0 1 0 0\nf 1 2 3\n";
    await figure.element.evaluate((lab, obj) => lab.load([new File([obj], "speck.obj")]), obj);
    expect(await figure.setting("scene")).toBe("own");
    const reds = (await figure.pixels()).flat().filter((color) => /^[4-9a-f].0.0.$/.test(color));
    expect(reds.length).toBeGreaterThan(150);
  });
}

test("a model too heavy for the device is sketched in motion, and sharpens at rest", async ({
  page,
  site,
}) => {
  const figure = await Figure.embed(page, site, "lab=models&scene=knot&detail=100");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const full = await figure.element.evaluate((lab) => lab.image().width);
  const width = () => figure.canvas.evaluate((canvas) => canvas.width);
  await expect.poll(width).toBeLessThan(full);
  await figure.button("Pause").tap();
  await expect.poll(width).toBe(full);
});
