import { PNG } from "pngjs";
import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";
import { LABS } from "./site.js";

for (const [width, height, deviceScaleFactor] of [
  [320, 568, 1],
  [375, 667, 2],
  [412, 915, 2.625],
  [915, 412, 2.625],
  [390, 844, 3],
]) {
  test.describe(`${width} × ${height} at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor });

    test("every cell is the same number of screen pixels", async ({ page, article }) => {
      // Points in alternate cells of the top row, each in its triangle's colour.
      const vertices = Array.from({ length: 15 }, (_, index) => `${2 * index},0`).join(" ");
      await article(`<raster-lab lab="triangles" columns="29" rows="4" mode="points" grid="off"
        vertices="${vertices}"></raster-lab>`);
      const figure = await new Figure(page).ready();
      await figure.element.locator(".marks").evaluate((marks) => marks.remove());
      const png = PNG.sync.read(await page.screenshot());
      const y = Math.round((await figure.place(0, 0)).y * deviceScaleFactor);
      const row = png.data.toString("hex", 4 * png.width * y, 4 * png.width * (y + 1));
      const runs = row.match(/(.{8})\1*/g);
      const first = runs.findIndex((run) => run.startsWith("14171f")) - 1;
      const lengths = runs.slice(first, first + 29).map((run) => run.length / 8);
      expect(lengths).toEqual(Array(29).fill(lengths[0]));
      expect(lengths[0]).toBeGreaterThan(9);
    });
  });
}

for (const viewport of [
  { width: 320, height: 568 },
  { width: 740, height: 360 },
]) {
  test(`at ${viewport.width} × ${viewport.height} every lab fits, with targets of 44 px`, async ({
    page,
    article,
  }) => {
    await page.setViewportSize(viewport);
    await article(LABS.map((lab) => `<raster-lab lab="${lab}" paused></raster-lab>`).join(""));
    const faults = await page.locator("raster-lab").evaluateAll(async (elements) => {
      await Promise.all(elements.map((lab) => lab.ready));
      return elements.flatMap((lab) => {
        lab.shadowRoot.querySelector("details")?.toggleAttribute("open");
        const targets = [...lab.shadowRoot.querySelectorAll("button, select, input, summary")];
        const isFaulty = (target) => {
          const { width, height, left, right } = target.getBoundingClientRect();
          const outside = (left < 0 || right > innerWidth) && !target.closest(".table");
          return width > 0 && (width < 44 || height < 44 || outside);
        };
        return targets.filter(isFaulty).map((target) => `${lab.settings.lab}: ${target.outerHTML}`);
      });
    });
    expect(faults).toEqual([]);
  });
}

for (const lab of ["triangles", "cube"]) {
  test(`a swipe over ${lab} scrolls the article`, async ({ page, article }) => {
    await article(`<raster-lab lab="${lab}" paused></raster-lab><div style="height:3000px"></div>`);
    const figure = await new Figure(page).ready();
    const before = await figure.settings();
    const { width, height } = await figure.element.evaluate((lab) => ({
      width: lab.image().width,
      height: lab.image().height,
    }));
    await figure.swipe([
      [width / 2, 0.9 * height],
      [width / 2, 0.1 * height],
    ]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await figure.settings()).toEqual(before);
  });
}

test("the wheel scrolls, and zooms only with Ctrl", async ({ page, article }) => {
  await article(`<raster-lab lab="cube" paused></raster-lab>`);
  const figure = await new Figure(page).ready();
  const isTaken = (ctrlKey) =>
    figure.canvas.evaluate(
      (canvas, ctrlKey) =>
        !canvas.dispatchEvent(new WheelEvent("wheel", { deltaY: 100, ctrlKey, cancelable: true })),
      ctrlKey,
    );
  expect([await isTaken(false), await figure.setting("distance")]).toEqual([false, "10"]);
  expect(await isTaken(true)).toBe(true);
  expect(Number(await figure.setting("distance"))).toBeGreaterThan(10);
});

test("no canvas has more pixels than iOS allows, however large the figure", async ({
  page,
  article,
}) => {
  await article(`<raster-lab lab="models" paused style="width:9000px; --raster-lab-max-height:none">
    </raster-lab>`);
  const figure = await new Figure(page).ready();
  const { width, height } = await figure.element.evaluate((lab) => {
    const { width, height } = lab.image();
    return { width, height };
  });
  expect(width).toBeGreaterThan(1000);
  expect(width * height).toBeLessThanOrEqual(16_777_216);
});

test("a lens shows what the finger hides", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=lines&vertices=3,6 28,17");
  const { x, y } = await figure.place(3, 6);
  const touch = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [{ x, y }]);
  await send("touchMove", [{ x: x + 20, y: y + 20 }]);
  const lens = figure.element.locator(".lens");
  await expect(lens).toBeVisible();
  expect((await lens.boundingBox()).x).toBeGreaterThan(x + 100);
  await send("touchEnd", []);
  await expect(lens).toHaveCount(0);
});

test("Pause shares a row with the control before it", async ({ page, article }) => {
  const tags = ['lab="fire" controls="fade paused"', 'lab="depth" controls="method paused"'];
  await article(tags.map((tag) => `<raster-lab ${tag} paused></raster-lab>`).join(""));
  for (const index of tags.keys()) {
    const figure = await new Figure(page, index).ready();
    const control = await figure.element.locator(".controls > :first-child").boundingBox();
    const pause = await figure.button("Play").boundingBox();
    expect(pause.x).toBeGreaterThanOrEqual(control.x + control.width);
  }
});
