import { expect, test } from "./fixtures.js";
import { p3, png, render, WRITERS } from "./tutor/own-renderer.js";
import { choose, downloaded, expectAccessible, MARK, pixelsOf } from "./tutor/page.js";

async function open(page, site, scene) {
  await page.goto(`${site.url}check/`);
  const text = await downloaded(page.getByRole("button", { name: `Download ${scene}.txt` }));
  return { text, verdict: page.locator(".verdict") };
}

for (const scene of ["flat", "solid"]) {
  test(`a renderer written from the page draws the ${scene} scene, in every format`, async ({
    page,
    site,
  }) => {
    const { text, verdict } = await open(page, site, scene);
    await expect(page.locator("main")).toContainText(text.match(/triangles \d+/)[0]);
    const image = render(text);
    for (const [name, write] of Object.entries(WRITERS)) {
      await choose(page, name, write(image));
      await expect(verdict).toHaveText(`${name} is a correct picture of the ${scene} scene.`);
    }
  });
}

test("a flipped picture is named, and so is the mistake beneath it", async ({ page, site }) => {
  const { text, verdict } = await open(page, site, "solid");
  const flipped = (image) => p3({ ...image, rows: image.rows.toReversed() });
  await choose(page, "out.ppm", flipped(render(text)));
  await expect(verdict).toContainText("Rows run the other way. Apart from that, it is correct.");
  await page.getByRole("button", { name: "Put that right" }).tap();
  expect(await pixelsOf(page.locator(".difference canvas"))).not.toContain(MARK);

  await choose(page, "out.ppm", flipped(render(text, { affine: true })));
  await expect(verdict).toContainText("Rows run the other way; Affine interpolation");
  await expectAccessible(page);
});

test("any differing pixel can be picked by tap or keys, and tells its history", async ({
  page,
  site,
}) => {
  const { text, verdict } = await open(page, site, "flat");
  await choose(page, "out.png", png(render(text, { fillRule: false })));
  await expect(verdict).toContainText("No fill rule");

  const pixel = page.locator(".pixel");
  const picture = page.locator(".difference .picture");
  const { width } = await picture.boundingBox();
  await picture.tap({ position: { x: (16.5 * width) / 64, y: (10.5 * width) / 64 } });
  await expect(pixel).toContainText(
    /Pixel \(16, 10\) should be\s+61, 155, 224, and yours is\s+238, 143, 196/,
  );
  await expect(page.locator(".history")).toContainText("That is a top or left edge");
  await page.keyboard.press("ArrowRight");
  await expect(pixel).toContainText("Pixel (17, 10)");
  await page.getByRole("button", { name: "Next wrong pixel" }).press("Enter");
  await expect(pixel).not.toContainText("Pixel (17, 10)");
});

test("a first renderer, in whole pixels and with no fill rule, is told of the graver", async ({
  page,
  site,
}) => {
  for (const scene of ["flat", "solid"]) {
    const { text, verdict } = await open(page, site, scene);
    await choose(page, "out.ppm", p3(render(text, { whole: true, fillRule: false })));
    await expect(verdict).toContainText("Vertices are rounded to whole pixels");
  }
});

test("a picture can be dropped anywhere on the page", async ({ page, site }) => {
  const { text, verdict } = await open(page, site, "flat");
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "<i>out</i>.ppm"));
      return transfer;
    },
    p3(render(text)),
  );
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await expect(verdict).toContainText("<i>out</i>.ppm is a correct picture");
});

test("a file that cannot be checked is told why, and the last result stays", async ({
  page,
  site,
}) => {
  const { text, verdict } = await open(page, site, "flat");
  const image = render(text);
  await choose(page, "good.png", png(image));
  await expect(verdict).toContainText("correct");
  const cut = (name) => WRITERS[name](image).subarray(0, 200);
  for (const [index, [content, message]] of [
    ["", "not a PNG, BMP, TGA or PPM"],
    [text, "not a PNG, BMP, TGA or PPM"],
    ["P6 90000 90000 255 ", "90000 × 90000 pixels, but the flat scene is 64 × 48"],
    [png({ ...image, width: 30000, height: 30000 }), "30000 × 30000 pixels"],
    ["P3 64 48 255 1 2 3", "ends after 3 of its 9216 levels"],
    ["P3 64 48 255 1 2 nan", "damaged"],
    [cut("plain.png"), "damaged"],
    [cut("bottom-up.tga"), "damaged"],
    [cut("runs.tga"), "damaged"],
    [png(image, 0), "transparent"],
    [Buffer.alloc(5_000_001), "larger than 5 MB"],
  ].entries()) {
    await choose(page, `bad${index}`, content);
    await expect(verdict).toContainText(new RegExp(`bad${index} was not checked.*${message}`));
  }
  await expect(page.locator(".caption")).toContainText("good.png");
});
