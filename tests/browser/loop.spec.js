import { Figure } from "./figure.js";
import { expect, test } from "./fixtures.js";

test("the keys change the frame rate, and only one penguin minds", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=loop&paused=on&frame=120");
  const facts = figure.element.getByRole("listitem");
  await expect(facts).toHaveText(["120 updates in 4.0 s", "240 updates in 4.0 s"]);
  await figure.element.getByRole("slider", { name: "Frames/s" }).press("End");
  await expect(facts).toHaveText(["576 updates in 4.0 s", "240 updates in 4.0 s"]);
});

test("a finger goes through a picture one copy at a time", async ({ page, site }) => {
  const figure = await Figure.embed(page, site, "lab=loop&paused=on&blits=60");
  await figure.button("Buffers").tap();
  await figure.button("Next frame").tap();
  await expect(figure.element.getByRole("listitem").first()).toHaveText("28 of 46 copies done");
});
