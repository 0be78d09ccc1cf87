// What a reader sees while a picture is slow to come.

import { PNG } from "pngjs";
import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

const FIGURE = `<raster-lab lab="models" paused scene="knot" controls="detail normals"></raster-lab>`;

/** Whether the spinner was on the screen at any time during `work`. A busy page cannot say. */
async function spins(page, figure, work) {
  const box = await figure.element.locator(".spinner").boundingBox();
  const browser = await page.context().newCDPSession(page);
  let seen = false;
  browser.on("Page.screencastFrame", ({ data, sessionId }) => {
    const { width, data: pixels } = PNG.sync.read(Buffer.from(data, "base64"));
    const row = width * Math.round(box.y + box.height / 2);
    const sides = [box.x + 2, box.x + box.width - 2].map((x) => 4 * (row + Math.floor(x)));
    seen ||= sides.some((offset) => pixels[offset] > 200);
    browser.send("Page.screencastFrameAck", { sessionId }).catch(() => {});
  });
  await browser.send("Page.startScreencast", { format: "png" });
  await work();
  await figure.nextFrame();
  await browser.detach();
  return seen;
}

test.beforeEach(async ({ page, article }) => {
  await article(FIGURE);
  await new Figure(page).ready();
  await page.evaluate(() => {
    window.stall = () => {
      for (const end = performance.now() + 2000; performance.now() < end;);
    };
  });
});

test("a spinner shows while a slider's first move holds up the page", async ({ page }) => {
  const figure = new Figure(page);
  // The event is sent from within the change, so this stands for a mesh that is slow to build.
  await figure.element.evaluate((lab) => lab.addEventListener("change", window.stall));
  expect(await spins(page, figure, () => page.getByRole("slider").press("ArrowRight"))).toBe(true);
  expect(await figure.setting("detail")).toBe("13");

  const spinner = figure.element.locator(".spinner");
  await expect.poll(() => spinner.evaluate((element) => element.getAnimations())).toEqual([]);
  expect(await spins(page, figure, () => figure.nextFrame())).toBe(false);
});

test("a spinner shows while a picture is slow to draw", async ({ page }) => {
  const figure = new Figure(page);
  await figure.canvas.evaluate((canvas) => {
    const context = canvas.getContext("2d");
    context.putImageData = () => {
      delete context.putImageData;
      window.stall();
    };
  });
  expect(await spins(page, figure, () => figure.button("Of faces").tap())).toBe(true);
});

test("a script sees a slider's change at once", async ({ page }) => {
  const detail = await page.getByRole("slider").evaluate((slider) => {
    slider.value = "20";
    slider.dispatchEvent(new Event("input"));
    return slider.getRootNode().host.settings.detail;
  });
  expect(detail).toBe("20");
});

test("a slider whose change is refused goes back", async ({ page, article }) => {
  await article(
    `<raster-lab lab="triangles" vertices="1,1 5,1 1,5 9,9 12,9 9,12" controls="capacity"></raster-lab>`,
  );
  await page.getByRole("slider").press("Home");
  await expect(page.getByRole("status")).toContainText("capacity");
  await expect(page.getByRole("slider")).toHaveValue("8");
});

test("the frame that Next frame stops on is never a sketch", async ({ page, article }) => {
  await article(`<raster-lab lab="models" controls="next-frame"></raster-lab>`);
  const figure = await new Figure(page).ready();
  const full = await figure.element.evaluate((lab) => lab.image().width);
  await figure.canvas.evaluate((canvas) => {
    canvas.getContext("2d").putImageData = ({ width }) => {
      window.drawn?.(width);
      for (const end = performance.now() + 20; performance.now() < end;);
    };
  });
  const width = await figure.button("Next frame").evaluate(async (button, full) => {
    const nextWidth = () => new Promise((drawn) => Object.assign(window, { drawn }));
    while ((await nextWidth()) === full);
    // Between frames, as a reader's click is.
    await new Promise((resume) => setTimeout(resume));
    button.click();
    return nextWidth();
  }, full);
  expect(width).toBe(full);
});
